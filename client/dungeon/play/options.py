"""The adventure's own settings."""

from typing import Annotated

import msgspec

from client.settings import Section
from client.ui.app import App
from client.ui.geometry import Rect
from client.ui.widgets import Slider

SLOWEST, FASTEST = 0.25, 2.0


class Adventure(Section, frozen=True):
    section = "adventure"
    speed: Annotated[float, msgspec.Meta(ge=SLOWEST, le=FASTEST)] = 1.0


def speed_slider(app: App, rect: Rect) -> Slider:
    return Slider(
        rect,
        "Speed",
        app.settings.get(Adventure).speed,
        lambda speed: app.settings.change(Adventure, speed=speed),
        low=SLOWEST,
        high=FASTEST,
        step=0.25,
        tooltip="How fast monsters move while you stand still.",
    )
