"""Who won, why, and the final score."""

from collections.abc import Mapping

from citadel.narration import explain
from citadel.pieces import Side
from client.duel.portraits import BRIGHT, CRESTS
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Answer, Dialog
from client.ui.geometry import Rect
lazy from citadel.view import View

PARTS = {
    "ground": "Floor",
    "doors": "Doors",
    "safe": "Pieces safe",
    "enemies": "Foes lost or stone",
    "wall": "The Wall",
}


class Ending(Dialog):
    """`you` is the reader's side, if they have one. The back key gives the answer `back`, or the last."""

    def __init__(
        self,
        app: App,
        view: View,
        you: Side | None,
        answers: Mapping[str, Answer],
        note: str = "",
        back: str = "",
    ):
        assert view.outcome
        self._outcome = outcome = view.outcome
        if outcome.winner is None:
            title = "A Draw"
        elif you is None:
            title = f"{outcome.winner.label} Wins"
        else:
            title = "Victory" if outcome.winner is you else "Defeat"
        super().__init__(app, title, 660, 440)
        self._scores = {side: view.position.score(side) for side in Side}
        self._note = note
        self.buttons({text: self.closing(answer) for text, answer in answers.items()})
        self._back = self.closing(answers[back or list(answers)[-1]])

    def cancel(self) -> None:
        self._back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.label(explain(self._outcome), self.body.row(0, 28), theme.BOLD, "centre")
        table = self.body.inset(150, 0).moved(0, -48)
        for index, (part, name) in enumerate({**PARTS, "total": "Score"}.items()):
            row, style = table.row(index, 30), theme.HEADING if part == "total" else theme.BODY
            if part == "total":
                canvas.rule(row.x, row.top - 8, row.width)
                row = row.moved(0, -20)
            canvas.label(name, row, style if part == "total" else style.tinted(theme.MUTED), "centre")
            for side, score in self._scores.items():
                canvas.label(
                    str(getattr(score, part) or "–"),
                    row,
                    style.tinted(BRIGHT[side]),
                    "right" if side else "left",
                )
        for side, x in ((Side.GOOD, self.body.x + 68), (Side.EVIL, self.body.right - 68)):
            crest = Rect.around(x, self.body.centre[1], 110, 110)
            if self._outcome.winner is side:
                canvas.glow(crest.inset(24), theme.faded(BRIGHT[side], 0.5), 44)
            canvas.picture(
                CRESTS[side], crest, (110, 110, 110) if self._outcome.winner is side.other else theme.WHITE
            )
            canvas.text(side.label, x, crest.y - 16, theme.BUTTON.tinted(BRIGHT[side]), "centre")
        canvas.label(self._note, self.body._replace(height=24), theme.NOTE, "centre")
