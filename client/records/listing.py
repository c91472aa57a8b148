"""The screen that lists the records, beside the player's wins and losses."""

from collections import Counter
from functools import partial
from pathlib import Path

from ai.levels import LEVELS
from citadel.pieces import Side
from citadel.records import Summary
from client import storage
from client.duel.portraits import CRESTS
from client.duel.preparation import prepare
from client.duel.screens.new_game import LEVEL_NAMES
from client.records import archive
from client.records.start import open_file
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Dialog, confirm, tell
from client.ui.geometry import Rect
from client.ui.widgets import Label, ListBox, Row
from client.wording import counted

LIST_WIDTH, NAME_WIDTH, ROW_HEIGHT = 700, 140, 39
INKS = {"Won": theme.GREEN, "Lost": theme.CRIMSON, "Drawn": theme.PARCHMENT}
OPPONENTS: dict[int | None, str] = {level.number: LEVEL_NAMES[level.number] for level in LEVELS} | {
    None: "People"
}
EMPTY = "Every match that you finish is kept here, to watch again and to review."


class Listing(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Records", 1220, 672)
        self._standings: dict[int | None, archive.Standing] = {}
        self._readings = 0
        rect = Rect(self.body.x, self.body.y + 26, LIST_WIDTH, self.body.height - 26)
        self._sheet = Rect(rect.right + 24, rect.y, self.body.right - rect.right - 24, rect.height)
        self._list = ListBox[Path](rect, on_choose=partial(open_file, app), on_select=lambda _: None)
        self.add(self._list, focus=True)
        small = theme.SMALL.tinted(theme.MUTED)
        self._where = self.add(Label(self.body._replace(height=20), "Reading the records…", small, "centre"))
        *self._need_a_record, _ = self.buttons(
            {
                "Watch": partial(self._list.on_action, "accept"),
                "Review": lambda: open_file(app, self._chosen.value, review=True),
                "Delete": self._ask_to_delete,
                "Close": self.cancel,
            }
        )
        self._enable_buttons()

    def on_show(self) -> None:
        """A match may have been finished since this was last in sight."""
        self._readings += 1
        self.app.in_background(archive.summaries, partial(self._fill, self._readings))

    def update(self, dt: float) -> None:
        if self._list.rows:
            prepare()  # While the player makes up their mind.

    def on_drop(self, paths: list[Path]) -> None:
        open_file(self.app, paths[0])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_headings(canvas)
        for index, (level, name) in enumerate(OPPONENTS.items(), 2):
            row, standing = self._sheet.row(index, ROW_HEIGHT), self._standings.get(level)
            if index % 2 == 0:
                canvas.box(row, theme.faded(theme.NIGHT, 0.45), cut=5)
            canvas.label(
                name, row.inset(10, 0), theme.BODY if standing else theme.BODY.tinted(theme.DISABLED)
            )
            if standing:
                for counts, cells in zip((standing.unaided, standing.assisted), _halves(row), strict=True):
                    _draw_counts(canvas, counts, cells)
        note = "A match is assisted after an undo, a hint, a loaded save or a take-over."
        canvas.paragraph(note, self._sheet._replace(height=46), theme.NOTE, "centre")

    def _draw_headings(self, canvas: Canvas) -> None:
        second = self._sheet.row(1, ROW_HEIGHT).moved(0, 4)
        canvas.label("Against", second.inset(10, 0), theme.SMALL.tinted(theme.MUTED))
        for title, half in zip(("Unaided", "Assisted"), _halves(second), strict=True):
            canvas.label(title, half.moved(0, 30), theme.BUTTON.tinted(theme.GOLD), "centre")
            for fortune, cell in zip(INKS, half.columns(len(INKS)), strict=True):
                canvas.label(fortune, cell, theme.SMALL.tinted(theme.MUTED), "centre")

    @property
    def _chosen(self) -> Row[Path]:
        return self._list.rows[self._list.index]

    def _fill(self, reading: int, summaries: dict[Path, Summary | None]) -> None:
        if reading != self._readings:
            return  # It may list a record that has since been deleted.
        self._standings = archive.standings(summaries.values())
        self._list.set_rows([_row(path, summary) for path, summary in summaries.items()])
        self._list.empty = EMPTY
        self._where.text = f"{counted(len(summaries), 'record')} in {archive.folder()}"
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        for button in self._need_a_record:
            button.enabled = bool(self._list.rows)

    def _ask_to_delete(self) -> None:
        row = self._chosen
        message = f"“{row.text}” will be gone for good, and will no longer count."
        confirm(self.app, "Delete it?", message, "Delete", partial(self._delete, row.value))

    def _delete(self, path: Path) -> None:
        try:
            storage.delete(path)
        except storage.StorageError as error:
            tell(self.app, "The record was not deleted", str(error))
        else:
            self.on_show()


def _halves(row: Rect) -> list[Rect]:
    return Rect(row.x + NAME_WIDTH, row.y, row.width - NAME_WIDTH, row.height).columns(2, 14)


def _draw_counts(canvas: Canvas, counts: Counter[str], rect: Rect) -> None:
    for (fortune, ink), cell in zip(INKS.items(), rect.columns(len(INKS)), strict=True):
        count = counts[fortune]
        canvas.label(str(count or "–"), cell, theme.BOLD.tinted(ink if count else theme.DISABLED), "centre")


def _row(path: Path, summary: Summary | None) -> Row[Path]:
    if summary is None:
        return Row(path, path.name, "cannot be read")
    names, winner = [player.name for player in summary.players], summary.outcome.winner
    if (seat := summary.seat) is not None:
        text = f"{archive.fortune(summary)} as {seat.label} against {names[seat.other]}"
    elif winner is None:
        text = f"{names[Side.GOOD]} drew with {names[Side.EVIL]}"
    else:
        text = f"{names[winner]} beat {names[winner.other]}"
    details = ["assisted"] * summary.assisted + [
        summary.outcome.reason.value,
        f"{summary.date:%d %b %Y, %H:%M}",
    ]
    return Row(path, text, " · ".join(details), CRESTS[(winner or Side.GOOD) if seat is None else seat])
