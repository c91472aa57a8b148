"""The dialogs that save and load in the Hall of Statues."""

from functools import partial

from client import storage
from client.campaign import saves
from client.campaign.saves import BOOKMARK, Bookmark, Place
from client.dungeon.run import Run
from client.dungeon.screens.saves import ROW_HEIGHT, RestoreDialog, save_in_slot
from client.dungeon.screens.scores import HighScores
from client.dungeon.shelf import AUTOSAVE, SLOTS
from client.ui.app import App
from client.ui.dialogs import FOOTER, HEADER, Dialog, confirm
from client.ui.widgets import ListBox, Row
lazy from client.campaign.journey import Journey

WIDTH = 760


def _height(rows: int) -> float:
    return HEADER + FOOTER + rows * ROW_HEIGHT + 10


def _is_used(slot: str) -> bool:
    return storage.exists(saves.path_of(slot))


def _row(slot: str) -> Row[str]:
    name = slot.replace("slot-", "Slot ")
    try:
        bookmark = BOOKMARK.load(saves.path_of(slot)).value
    except storage.StorageError:
        return Row(slot, name, "will not open" if _is_used(slot) else "empty")
    place = f"the duel, {bookmark.note}" if bookmark.place is Place.DUEL else "the Mutant’s question"
    return Row(slot, f"{name}: {place}", f"{bookmark.saved:%d %b %H:%M}")


class SaveDialog(Dialog):
    def __init__(self, app: App, bookmark: Bookmark) -> None:
        super().__init__(app, "Save in the Hall of Statues", WIDTH, _height(len(SLOTS)))
        self._bookmark = bookmark
        rows = [_row(slot) for slot in SLOTS]
        self.add(ListBox(self.body, rows, on_choose=self._choose, row_height=ROW_HEIGHT), focus=True)
        self.buttons({"Cancel": self.cancel}, "plain")

    def _choose(self, slot: str) -> None:
        write = partial(BOOKMARK.save, saves.path_of(slot), self._bookmark)
        save_in_slot(self, write, partial(_row, slot), used=_is_used(slot))


class LoadDialog(Dialog):
    """Lists the dungeon's autosave as well, so that loading a later save never puts it out of reach."""

    def __init__(self, journey: Journey) -> None:
        super().__init__(app := journey.app, "Load the Campaign", WIDTH, _height(len(SLOTS) + 1))
        self._journey = journey
        rows = [_row(slot) for slot in SLOTS if _is_used(slot)]
        if journey.shelf.has(AUTOSAVE):
            rows.append(Row(AUTOSAVE, "The dungeon, where you left it"))
        empty = "Nothing has been saved yet."
        self.add(
            ListBox(self.body, rows, on_choose=self._choose, empty=empty, row_height=ROW_HEIGHT), focus=True
        )
        others = {
            "Dungeon slots": lambda: app.push(RestoreDialog(app, journey.episode, self._restore)),
            "High scores": lambda: app.push(HighScores(app, journey.shelf)),
        }
        self.buttons({**others, "Cancel": self.cancel}, "plain")

    def _restore(self, run: Run) -> None:
        self.close()
        self._journey.descend(run)

    def _choose(self, slot: str) -> None:
        journey = self._journey
        load = self.closing(journey.return_to_dungeon if slot == AUTOSAVE else partial(journey.open, slot))
        if saves.is_under_way():
            confirm(
                self.app, "Load it?", "Continue will lead there, and not to where you are now.", "Load", load
            )
        else:
            load()
