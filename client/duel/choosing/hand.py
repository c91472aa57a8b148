"""The player's hand over the hall: what it points at, what it holds, and the move that it makes."""

from collections.abc import Callable
from dataclasses import replace

from citadel.boards import Board, Place
from citadel.moves import Move
from citadel.view import View
from client.duel.choosing import words
from client.duel.choosing.chooser import Chooser, Target
from client.duel.choosing.cursor import Cursor
from client.duel.choosing.refusals import refusal
from client.duel.choosing.second_thoughts import check_move
from client.hall.marks import Marks
from client.ui.app import App


class Hand:
    """It can point at any time. It has a `chooser` only between `begin` and the move, or `drop`."""

    def __init__(self, app: App, board: Board, play: Callable[[Move], None]) -> None:
        self._app, self._play = app, play
        self.cursor = Cursor(board)
        self.chooser: Chooser | None = None
        self.pointed: Target | None = None
        self.refusal = ""  # Why the last pick did nothing.

    @property
    def by_mouse(self) -> bool:
        return self._app.controls.device == "mouse"

    def begin(self, view: View) -> None:
        chooser = Chooser(view.position, view.legal_moves)
        # On the first turn only the mage can enter, so it starts in hand.
        mage = chooser.pick(chooser.sources[0]) if view.position.turn == 1 and chooser.sources else None
        self._hold(mage if isinstance(mage, Chooser) else chooser)

    def drop(self) -> None:
        self.chooser, self.refusal = None, ""

    def point(self, target: Target | None) -> None:
        if target != self.pointed:
            self.pointed, self.refusal = target, ""

    def move(self, east: int, north: int) -> None:
        self.cursor.move(east, north)
        self.point(self.cursor.target)

    def cycle(self, step: int) -> None:
        if self.chooser:
            self.cursor.cycle(self.chooser.stops, step)
            self.point(self.cursor.target)

    def pick(self, target: Target) -> None:
        if not self.chooser:
            return
        self.cursor.jump(target)
        result = self.chooser.pick(target)
        if isinstance(result, Move):
            self._offer(self.chooser, result)
        elif result:
            self._hold(result)
        else:
            self.refusal = refusal(self.chooser, target)

    def accept(self) -> None:
        if self.chooser and not self.chooser.sources:
            self.do_deed()
        else:
            self.pick(self.cursor.target)

    def back(self) -> bool:
        """Undo the last pick. Returns whether there was one."""
        if not self.chooser or not self.chooser.source:
            return False
        self._hold(self.chooser.back())
        return True

    def toggle_aim(self) -> None:
        if self.chooser and self.chooser.caster:
            self._hold(self.chooser.toggle_aim())
        elif self.chooser:
            self.refusal = "Your mage cannot cast now."

    @property
    def deed(self) -> str:
        """The words on the button for what has no place in the hall to click."""
        chooser = self.chooser
        if chooser and chooser.placeless:
            return words.PLACELESS[chooser.placeless.action]
        if not chooser or not chooser.caster:
            return ""
        deed = "Walk instead" if chooser.aiming else f"Aim {words.bolt_of(chooser.position.to_move)}"
        key = self._app.hint("duel", "cast")
        return f"{deed} ({key})" if key else deed

    def do_deed(self) -> None:
        if self.chooser and self.chooser.placeless:
            self._offer(self.chooser, self.chooser.placeless)
        else:
            self.toggle_aim()

    def marks(self) -> Marks:
        marks = self.chooser.marks(self.pointed) if self.chooser else Marks()
        place = self.pointed if isinstance(self.pointed, Place) else None
        return replace(marks, hovered=place) if self.by_mouse else replace(marks, cursor=place)

    def _hold(self, chooser: Chooser) -> None:
        self.chooser, self.refusal = chooser, ""
        if self.by_mouse:
            return
        # The keyboard starts on something that can be picked, or stays on the piece in hand.
        on_piece = self.cursor.target == chooser.source and isinstance(chooser.source, Place)
        if chooser.placeless and chooser.source:
            self.cursor.jump(chooser.source)
        elif self.cursor.target not in chooser.stops and (chooser.aiming or not on_piece):
            self.cursor.cycle(chooser.stops, 1)
        self.pointed = self.cursor.target

    def _offer(self, chooser: Chooser, move: Move) -> None:
        def play() -> None:
            # A clock may have run out, or a takeback been agreed, while the player was being asked.
            if self.chooser is chooser:
                self.drop()
                self._play(move)

        check_move(self._app, chooser.position, move, play)
