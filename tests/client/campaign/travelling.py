"""Gets a player to each part of the campaign."""

from client.campaign.challenge import Challenge
from client.campaign.saves import AUTOSAVE, BOOKMARK, Bookmark, Place, path_of
from client.campaign.story.theatre import Theatre
from client.duel.scene import DuelScene
from client.title import Title


def relaunch(ui):
    ui.restart()
    ui.show(Title(ui.app))


def continue_from(ui, bookmark):
    BOOKMARK.save(path_of(AUTOSAVE), bookmark)
    relaunch(ui)
    ui.click("Continue")


def face_the_question(ui):
    continue_from(ui, Bookmark(Place.QUESTION))


def showing(ui):
    """The beats still to come."""
    assert isinstance(ui.top, Theatre)
    return tuple(ui.top.beats)


def accept(ui, level=1):
    """From the question to the first move of the duel."""
    ui.click("Yes")
    ui.press("Escape")
    assert isinstance(ui.top, Challenge)
    choice = ui.find("Level")
    while choice.value != level:
        ui.click("Level")
    ui.click("Begin")
    return wait_for_duel(ui)


def wait_for_duel(ui):
    ui.until(lambda: isinstance(ui.top, DuelScene), timeout=500)
    scene = ui.top
    ui.until(lambda: scene.chooser or ui.top is not scene)
    return scene


def open_menu(ui):
    """In the duel, the first press may only put down a piece."""
    scene = ui.top
    for _ in range(2):
        if ui.top is scene:
            ui.press("Escape")


def choose_from_menu(ui, text):
    open_menu(ui)
    ui.click(text)


def click_row(ui, words):
    ui.click(next(text for widget in ui.top.widgets for text in widget.spots() if words in text))
    if ui.top.focus and hasattr(ui.top.focus, "rows"):
        ui.press("Enter")
