"""The screens that put a level to the test: playing it, watching a tape, and every level's faults."""

from contextlib import suppress

from ai.solver import plan_of
from client.dungeon.reel import Reel
from client.dungeon.screens.tapes import TapeViewer
from client.dungeon.start import try_level
from client.editor.model.draft import Draft
from client.editor.model.proofs import Proofs
from client.editor.view.sidebar import fault_text, level_name
from client.ui.app import App
from client.ui.dialogs import Dialog, tell
from client.ui.widgets import ListBox, Row
from client.wording import counted
from kroz.episode import Inventory
from kroz.formats.checks import Fault
from kroz.grid import Cell
from kroz.saving.replay import tape_of
from kroz.saving.tape import Tape, TapeError


def play(app: App, draft: Draft, proofs: Proofs, cell: Cell | None = None) -> None:
    """With what the level's plan says a player brings, or else with a new game's inventory."""

    def back(tape: Tape, won: bool) -> None:
        if won and cell is None:
            proofs.note_win(tape)

    inventory: Inventory | None = None
    with suppress(ValueError):  # The solver reports a faulty plan. It need not stop a test.
        inventory = plan_of(draft.episode, draft.number).start
    # The keys that begin a test also end it, unless the game has a use for them.
    editor, game = app.keymap("editor"), app.keymap("adventure")
    keys = [name for name in editor.keys["play"] + editor.keys["play_here"] if not game.action(name)]
    try_level(app, draft.episode, draft.number, back, cell=cell, inventory=inventory, exit_keys=keys)


def watch(app: App, draft: Draft, proofs: Proofs) -> None:
    try:
        tape = proofs.win or tape_of(draft.episode, draft.number)
        app.push(TapeViewer(app, Reel(draft.episode, tape)))
    except TapeError as error:
        tell(app, "Nothing to watch", str(error))


class Survey(Dialog):
    """What `citadel check` would say. Choosing a fault turns to its level."""

    def __init__(self, app: App, draft: Draft, proofs: Proofs) -> None:
        super().__init__(app, "Every level", 1100, 600)
        self._draft, self._episode = draft, draft.episode
        self._list: ListBox[int] = self.add(
            ListBox(self.body, on_choose=self._turn_to, empty="Checking…"), focus=True
        )
        self.buttons({"Close": self.cancel}, "plain")
        proofs.check_all(self._show)

    def _show(self, faults: list[list[Fault]]) -> None:
        levels = self._episode.levels
        taped = sum(bool(level.tape) for level in levels)
        self._list.empty = f"No faults. A tape proves {taped:,} of {counted(len(levels), 'level')}."
        self._list.set_rows([
            Row(number, f"{level_name(number, level)}:  {fault_text(fault)}")
            for number, (level, own) in enumerate(zip(levels, faults, strict=True), 1)
            for fault in own
        ])  # fmt: skip

    def _turn_to(self, number: int) -> None:
        self._draft.turn_to(number)
        self.close()
