"""What a frame of each screen costs, but for the adventure, which has its own benchmark. Needs a display.

Each scene runs in the real app, taking turns frame by frame with a bare pyglet batch in the same window, and the
median main-thread CPU times are compared. The story is the shot with the most cut-outs.
The duel is a seeded random match, twenty turns in: once with the
mouse on a new octagon in every frame, and once with its later turns being acted out.

Then those turns are acted out at 60 frames a second in alternate spells, with and without the top level
searching on its own thread, and the 99th percentiles of a frame's wall-clock time are compared.
"""

import os
import time
from collections.abc import Callable
from itertools import cycle
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import client.ui  # noqa: F401  (sets pyglet's options, which must come before the imports below)

# isort: split
from ai.levels import TOP_LEVEL
from ai.player import Computer
from benchmarks.bare_batch import TARGET, cost_ratio
from citadel.match import Match
from citadel.pieces import Side
from citadel.records import Contestant, MatchRecord
from citadel.view import View
from client.campaign.story import script
from client.campaign.story.beats import Beat, Moment
from client.campaign.story.theatre import Theatre
from client.duel.contest import record_of
from client.duel.scene import DuelScene
from client.duel.screens.rules import RulesScreen
from client.duel.table import LocalTable, Seat
from client.dungeon.screens.episodes import EpisodeList
from client.dungeon.screens.guide import Guide
from client.editor.model.manuscript import Manuscript
from client.editor.scene import Editor
from client.lan.screens.menu import LanMenu
from client.library import CAMPAIGN_PATH
from client.options import Options
from client.records.viewer import Viewer
from client.teaching.school import School
from client.teaching.tutorial import LessonScene
from client.title import Title
from client.ui.app import App
from client.ui.launch import open_window
from client.ui.scene import Scene

TICK = 1 / 60
MIDDLE_GAME, LAST_PLY = 40, 60
SPELLS, FRAMES_IN_A_SPELL = 4, 50
THINKING_TARGET = 1.5
SCREENS: dict[str, Callable[[App], Scene]] = {
    "options": Options,
    "rules": RulesScreen,
    "lessons and puzzles": lambda app: School(app, print, print),
    "a lesson": lambda app: LessonScene(app, 0),
    "episodes": EpisodeList,
    "guide to objects": Guide,
    "editor": lambda app: Editor(app, Manuscript.open(CAMPAIGN_PATH)),
    "LAN menu, over the title": LanMenu,
    "replay viewer": lambda app: Viewer(app, random_record()),
}


def random_match() -> Match:
    match, dice = Match(seed=1), Random(1)
    while match.ply < LAST_PLY:
        match.play(dice.choice(match.view(match.to_move).legal_moves))
    return match


def random_record() -> MatchRecord:
    match = random_match()
    match.agree_draw()
    return record_of(match.view(Side.EVIL), (Contestant("Good"), Contestant("Evil")), None, assisted=False)


def slow_frame_ratio(frame: Callable[[], object], view: View) -> float:
    computer = Computer(TOP_LEVEL)

    def think(_last_move: object = None) -> None:
        computer.ask(view, think)

    def spell() -> list[float]:
        times = []
        for _ in range(FRAMES_IN_A_SPELL):
            start = time.perf_counter()
            frame()
            times.append(time.perf_counter() - start)
            time.sleep(max(TICK - times[-1], 0))
        return times

    Computer(TOP_LEVEL, movetime=50).choose(view)  # Loading the compiled search is not a frame's cost.
    idle, thinking = list[float](), list[float]()
    for _ in range(SPELLS):
        idle += spell()
        think()
        thinking += spell()
        computer.cancel()
    return quantiles(thinking, n=100)[-1] / quantiles(idle, n=100)[-1]


def staged(app: App, beat: Beat) -> Theatre:
    """The beat, loaded and held on the screen."""
    app.push(theatre := Theatre(app))
    theatre.ask(beat, {"Continue": print}, print)
    while not theatre.is_ready:
        app.step(0)
        time.sleep(TICK)
    app.step(beat.seconds / 2)
    return theatre


def measure(app: App) -> None:
    def report(name: str, frame: Callable[[], object], frames: int = 60) -> None:
        print(
            f"{name}: {cost_ratio(app.window, frame, frames):.2f}x the bare batch (target: at most {TARGET}x)"
        )

    def advance() -> None:
        app.step(TICK)
        app.draw()

    app.push(Title(app))
    report("title", app.draw)
    for name, screen in SCREENS.items():
        app.push(shown := screen(app))
        report(name, app.draw, frames=30)
        shown.close()

    beats = *script.OPENING, *script.GREETING, *script.ACCEPTED, *script.REFUSED, *script.ENDING
    theatre = staged(app, max(beats, key=lambda beat: len(list(beat.shot(Moment(beat.seconds / 2))))))
    report("story, fullest shot", advance, frames=30)
    theatre.close()

    match = random_match()
    table = LocalTable(match, {side: Seat.person() for side in Side})
    table.viewer = Side.EVIL  # Who sees the most figures.
    scene = DuelScene(app, table)
    app.push(scene)
    scene.cut_to(MIDDLE_GAME)
    spots = cycle([scene.stage.locate(octagon) for octagon in match.board.octagons])

    def point() -> None:
        scene.on_hover(*next(spots))
        app.draw()

    def act() -> None:
        if scene.stage.view.ply == LAST_PLY:
            scene.cut_to(MIDDLE_GAME)
        advance()

    def act_and_show() -> None:
        act()
        app.window.flip()

    report("duel, pointing", point)
    report("duel, animating", act, frames=120)
    ratio = slow_frame_ratio(act_and_show, match.view(match.to_move))
    print(f"99th-percentile frame while thinking: {ratio:.2f}x idle (target: at most {THINKING_TARGET}x)")


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["CITADEL_HOME"] = home  # Default settings, and the player's own are left alone.
        window = open_window()
        window.set_vsync(False)
        app = App(window)
        measure(app)
        app.quit()
        window.close()


if __name__ == "__main__":
    main()
