"""The list of levels, and the report on the one in view."""

from collections.abc import Callable

from client.editor.model.draft import Draft
from client.editor.model.proofs import Proofs
from client.ui import theme
from client.ui.canvas import Canvas
from client.ui.geometry import Rect
from client.ui.widgets import ListBox, Row, TextBox
from kroz.episode import Level
from kroz.formats.checks import Fault


def level_name(number: int, level: Level) -> str:
    return f"{number}.  {level.title or 'Untitled'}"


def fault_text(fault: Fault) -> str:
    return fault.message + (f" At {fault.at[0]}, {fault.at[1]}." if fault.at else "")


class LevelList(ListBox[int]):
    focusable = False
    style = theme.SMALL

    def __init__(
        self, draft: Draft, on_select: Callable[[int], object], on_choose: Callable[[], object]
    ) -> None:
        super().__init__(
            Rect(8, 497, 224, 176), on_select=on_select, on_choose=lambda _: on_choose(), row_height=24
        )
        self._draft = draft
        self._shown: object = None

    def refresh(self) -> None:
        levels, number = self._draft.episode.levels, self._draft.number
        if self._shown != (levels, number):
            self._shown = levels, number
            self.rows = [Row(each, level_name(each, level)) for each, level in enumerate(levels, 1)]
            self.index = number - 1
            self.set_rows(self.rows)


class Report(TextBox):
    focusable = False

    def __init__(self, draft: Draft, proofs: Proofs) -> None:
        super().__init__(Rect(8, 212, 224, 152), style=theme.Style("body", 15))
        self._draft, self._proofs = draft, proofs
        self._paragraphs: list[tuple[str, theme.Colour]] = []

    def draw(self, canvas: Canvas) -> None:
        canvas.text("Checks", self.rect.x + 4, self.rect.top + 14, theme.CAPTION)
        if (paragraphs := self._news()) != self._paragraphs:
            self._paragraphs = paragraphs
            self.set_text("")
            for text, colour in paragraphs:
                self.append(text, colour)
            self.scroll_to(0)
        super().draw(canvas)

    def _news(self) -> list[tuple[str, theme.Colour]]:
        proofs = self._proofs
        news: list[tuple[str, theme.Colour]] = []
        if proofs.solving:
            news.append(("The solver is at work…", theme.GOLD))
        elif proofs.attempt:
            news.append((proofs.attempt.report, theme.GREEN if proofs.attempt.tape else theme.WARNING))
        if proofs.faults:
            news += [(f"• {fault_text(fault)}", theme.CRIMSON) for fault in proofs.faults]
        elif not proofs.checked:
            news.append(("Checking…", theme.MUTED))
        elif self._draft.level.tape:
            news.append(("No faults, and the level’s tape wins.", theme.GREEN))
        else:
            news.append(("No faults. Keep a tape, to prove that the level can be won.", theme.PARCHMENT))
        return news
