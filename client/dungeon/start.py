"""The ways into the adventure, for the title screen, the campaign, the editor and the command line."""

import zipfile
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from pathlib import Path

from client import library
from client.dungeon.play.menus import confirm_new_game
from client.dungeon.play.scene import AdventureScene
from client.dungeon.run import Run, fresh_seed
from client.dungeon.screens.importing import ImportDialog
from client.dungeon.screens.saves import opened
from client.dungeon.screens.tapes import watch_file
from client.dungeon.shelf import AUTOSAVE, Shelf
from client.ui.app import App
from client.ui.dialogs import tell
from kroz.episode import Episode, Inventory, layer
from kroz.formats.files import FormatError
from kroz.game import Game, Status
from kroz.grid import HEIGHT, Cell, xy
from kroz.saving.tape import Tape


class Adventure(AdventureScene):
    def on_drop(self, paths: list[Path]) -> None:
        open_file(self.app, paths[0], self._make_way)

    def _make_way(self, episode: Episode) -> None:
        """Two scenes of one episode would each write its autosave, so this one goes."""
        go = partial(play, self.app, episode, leaving=self)
        if self.may_go("Leave", go):
            go()


class Trial(AdventureScene):
    """A level played with nothing stored."""

    def __init__(self, app: App, game: Game, then: Callable[[Tape, bool], object]) -> None:
        super().__init__(app, game.episode, Run(game, None), lambda scene: scene.close())
        self._number, self._then = game.number, then
        self.exit_keys: Collection[str] = ()

    def on_key(self, name: str) -> bool:
        if name not in self.exit_keys:
            return super().on_key(name)
        self.close()
        return True

    def update(self, dt: float) -> None:
        if self.run.game.number == self._number:
            super().update(dt)
        else:
            self.close()

    def on_leave(self) -> None:
        game = self.run.game
        self.app.post(
            partial(self._then, self.run.tape, game.number != self._number or game.status is Status.WON)
        )


def play(app: App, episode: Episode, *, leaving: Adventure | None = None) -> None:
    """Continue the episode's game in progress, or begin one if there is none."""
    shelf = Shelf.of(episode)
    run = (
        opened(app, shelf, AUTOSAVE, partial(Run.continued, episode))
        if shelf.has(AUTOSAVE)
        else Run.new(episode)
    )
    if run is None:
        return
    if run.game.status is Status.WON:
        run = Run.new(episode)
    if run.game.episode != episode:
        app.toast("The episode has changed. This game goes on in the edition that it began in.")
    scene = Adventure(app, episode, run)
    if leaving:
        app.replace(leaving, scene)
    else:
        app.push(scene)


def new_game(app: App, episode: Episode) -> None:
    """Begin at level 1, asking first if that would replace a game in progress."""

    def begin() -> None:
        app.push(Adventure(app, episode, Run.new(episode)))

    if Shelf.of(episode).has(AUTOSAVE):
        confirm_new_game(app, begin)
    else:
        begin()


def try_level(
    app: App,
    episode: Episode,
    number: int,
    then: Callable[[Tape, bool], object] = lambda _tape, _won: None,
    *,
    cell: Cell | None = None,
    inventory: Inventory | None = None,
    seed: int | None = None,
    exit_keys: Collection[str] = (),
) -> None:
    """Play one level and store nothing. Once the scene has closed, `then` gets the tape and whether it won.

    A tape that begins at a `cell` of the caller's choosing will not replay on the level as it is.
    """
    if cell is not None:
        episode = _starting_at(episode, number, cell)
    trial = Trial(app, Game.new(episode, fresh_seed() if seed is None else seed, number, inventory), then)
    trial.exit_keys = exit_keys
    app.push(trial)


def open_file(app: App, path: Path, then: Callable[[Episode], object] | None = None) -> None:
    """Play a dropped episode or hand it to `then`, watch a dropped tape, or import a folder or a zip."""
    if path.suffix.lower() == ".tape":
        watch_file(app, path)
    elif path.is_dir() or zipfile.is_zipfile(path):
        app.push(ImportDialog(app, path))
    else:
        try:
            episode = library.load(path)
        except FormatError as error:
            tell(app, "The episode will not open", str(error))
        else:
            (then or partial(play, app))(episode)


def _starting_at(episode: Episode, number: int, cell: Cell) -> Episode:
    def with_at_cell(rows: tuple[str, ...], char: str) -> tuple[str, ...]:
        x, y = xy(cell)
        return layer(row[:x] + char + row[x + 1 :] if index == y else row for index, row in enumerate(rows))

    level = episode.level(number)
    startless = layer(row.replace("P", " ") for row in level.main or [""] * HEIGHT)
    moved = replace(
        level, main=with_at_cell(startless, "P"), text=level.text and with_at_cell(level.text, " ")
    )
    return episode.with_level(number, moved)
