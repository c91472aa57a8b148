"""Makes the pictures in docs/images again, by playing the real game. From the project's folder, run:

xvfb-run -s "-screen 0 1600x900x24" .venv/bin/python -m scripts.screenshots
"""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.client.driver import Driver

# isort: split
from ai.levels import LEVELS
from ai.player import Computer
from citadel.events import Attacked, Bolt, Cured, DoorTaken, Stoned
from citadel.match import Match
from citadel.moves import Action
from citadel.pieces import Body, Side
from citadel.threats import preview
from citadel.view import View
from client import library
from client.duel.saves import Lineup
from client.duel.standalone import StandaloneScene
from client.dungeon.run import Run
from client.dungeon.shelf import Shelf
from client.dungeon.start import Adventure
from client.title import Title
from client.ui.launch import open_window
from kroz.actions import Action as Act
from kroz.game import Game
from kroz.saving.tape import read_tape

IMAGES = Path(__file__).parents[1] / "docs" / "images"
STILL, FILM = (1600, 900), (896, 504)
LEVEL, SEEDS, LAST_PLY = LEVELS[1], range(40), 70
FILM_PLIES, FRAME_MILLISECONDS, LARGEST_FILM = 8, 60, 2_500_000
DUNGEON_LEVEL, SHARE_PLAYED = 17, 0.45

type Moment = tuple[int, View]  # A game's seed, and Good's view when it is to move.


def play(seed: int, plies: int) -> Match:
    match, players = Match(seed=seed), [Computer(LEVEL, seed) for _ in Side]
    while match.ply < plies and not match.outcome:
        match.play(players[match.to_move].choose(match.view(match.to_move)))
    return match


def moments() -> Iterator[Moment]:
    for seed in SEEDS:
        view = play(seed, LAST_PLY).view(Side.GOOD)
        yield from ((seed, view.rewound(ply)) for ply in range(FILM_PLIES, view.ply, 2))


def best_shot(view: View) -> Bolt | None:
    """The longest bolt that would turn something to stone."""
    casts = (preview(view.position, move) for move in view.legal_moves if move.action is Action.CAST)
    hits = (events[0] for events in casts if any(isinstance(event, Stoned) for event in events))
    return max(
        (bolt for bolt in hits if isinstance(bolt, Bolt)), key=lambda bolt: len(bolt.path), default=None
    )


def cast_of(view: View) -> int:
    """Marks for each kind of living figure in sight, most of all the mages, less those that stand behind another."""
    pieces = view.position.pieces
    kinds = {piece.kind for piece in pieces.values() if piece.body is not Body.STATUE}
    hidden = sum(a.x == b.x and b.y - a.y == 1 for a in [*pieces, view.board.mirror] for b in pieces)
    return sum(3 if kind.is_mage else 1 for kind in kinds) - hidden


def beauty(moment: Moment) -> int:
    shot = best_shot(moment[1])
    return 3 * cast_of(moment[1]) + len(shot.path) if shot else 0


def drama(moment: Moment) -> int:
    view = moment[1]
    events = [*view.events(-1 - back) for back in range(FILM_PLIES)]
    deeds = [type(event) for event in events if isinstance(event, Attacked | Stoned | Cured | DoorTaken)]
    return cast_of(view.rewound(view.ply - FILM_PLIES)) + len(deeds) + 2 * len(set(deeds))


def open_duel(ui: Driver, moment: Moment) -> StandaloneScene:
    seed, view = moment
    scene = StandaloneScene(ui.app, play(seed, view.ply), Lineup("good", LEVEL.number))
    ui.show(scene)
    ui.until(lambda: scene.chooser)
    return scene


def shoot_title(ui: Driver) -> None:
    title = ui.show(Title(ui.app))
    ui.app.draw()
    ui.until(lambda: title.backdrop.is_sharp, step=0.001)  # Slowly, or the demo would begin.
    ui.screenshot(IMAGES / "title.png")


def shoot_dungeon(ui: Driver) -> None:
    """Part of the way through the level's stored solution."""
    episode = library.load(library.CAMPAIGN)
    tape = read_tape(episode.level(DUNGEON_LEVEL).tape)
    run = Run(Game.enter(episode, tape.entry, tape.seed), Shelf.of(episode))
    scene = ui.show(Adventure(ui.app, episode, run))
    scene.waiting = False
    for act in tape.actions[: round(len(tape.actions) * SHARE_PLAYED)]:
        scene.act(Act(act))
        scene.stage.update(0.1)
    ui.screenshot(IMAGES / "dungeon.png")


def shoot_duel(ui: Driver, moment: Moment) -> None:
    scene, shot = open_duel(ui, moment), best_shot(moment[1])
    assert shot
    ui.press("C")
    ui.hover(scene.stage.locate(shot.path[-2]))
    ui.screenshot(IMAGES / "duel.png")


def film_duel(ui: Driver, moment: Moment) -> None:
    scene, frames = open_duel(ui, moment), []
    scene.cut_to(moment[1].ply - FILM_PLIES)
    while not scene.chooser:
        ui.app.step(FRAME_MILLISECONDS / 1000)
        frames.append(ui.screenshot().resize(FILM, Image.Resampling.LANCZOS))
    # With one palette and no dithering, what keeps still is stored only once.
    samples = frames[:: len(frames) // 6]
    strip = Image.new("RGB", (FILM[0], FILM[1] * len(samples)))
    for index, frame in enumerate(samples):
        strip.paste(frame, (0, index * FILM[1]))
    palette = strip.quantize(255, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    film, durations = IMAGES / "duel.gif", [FRAME_MILLISECONDS] * len(rest) + [1500]
    first.save(film, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    if film.stat().st_size > LARGEST_FILM:
        raise SystemExit(f"{film} is over {LARGEST_FILM:,} bytes. Film fewer moves, or make it smaller.")


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["CITADEL_HOME"] = home  # Default settings, and the player's own are left alone.
        ui, found = Driver(open_window()), list(moments())
        ui.app.change_general(effects_volume=0, music_volume=0)
        ui.show(Title(ui.app))
        ui.resize(*STILL)
        shoot_title(ui)
        shoot_dungeon(ui)
        shoot_duel(ui, max(found, key=beauty))
        ui.resize(1280, 720)
        film_duel(ui, max(found, key=drama))
        ui.close()


if __name__ == "__main__":
    main()
