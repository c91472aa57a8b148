"""Controls that work by mouse, by keyboard alone and by gamepad."""

from client.ui.widgets.base import Label, Progress, Widget
from client.ui.widgets.buttons import Button, Choice, Slider, Toggle
from client.ui.widgets.field import TextField
from client.ui.widgets.lists import ListBox, Row, TextBox

__all__ = [
    "Button",
    "Choice",
    "Label",
    "ListBox",
    "Progress",
    "Row",
    "Slider",
    "TextBox",
    "TextField",
    "Toggle",
    "Widget",
]
