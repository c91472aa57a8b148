"""The window: from a choice on the title screen to the first frame that shows all that was asked for.

Each feature has a process of its own, whose title has come to rest. So its first time includes whatever it still has
to import and load.
"""

import os
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from benchmarks.features import sizes
from benchmarks.features.measuring import Cost, Feature, best, peak_megabytes, timed
from benchmarks.features.sizes import EPISODE, RECORD, TAPE, Scale
lazy from client.commands.window import show_title
lazy from client.duel.preparation import prepare
lazy from client.ui.app import App
lazy from client.ui.launch import open_window

TICK = 1 / 60
PATIENCE = 120  # Seconds.

type Step = Callable[[App], object]


def wait(app: App, condition: Step) -> None:
    """Run the app's loop until a frame has been drawn after which `condition` holds."""
    deadline = time.monotonic() + PATIENCE
    while True:
        began = time.monotonic()
        app.step(TICK)
        if app.wants_frame:
            app.draw()
            app.window.flip()
        if condition(app):
            return
        assert began < deadline, f"still waiting at {app.top}, which reads {app.canvas.written}"
        time.sleep(max(began + TICK - time.monotonic(), 0))


def top(app: App) -> Any:
    """Untyped, since importing a scene's class here would hide what that costs."""
    return app.top


def showing(scene: str) -> Step:
    return lambda app: type(app.top).__name__ == scene


def reading(words: str) -> Step:
    return lambda app: any(words in text for text in app.canvas.written)


def press(text: str) -> Step:
    def step(app: App) -> None:
        next(widget for widget in top(app).widgets if getattr(widget, "text", None) == text).on_action(
            "accept"
        )

    return step


def drop(name: str) -> Step:
    return lambda app: app.top.on_drop([Path(os.environ["CITADEL_HOME"], name)])


def act(action: str) -> Step:
    return lambda app: app.top.on_action(action)


def until(condition: Step) -> Step:
    return partial(wait, condition=condition)


def load_rules(app: App) -> None:
    wait(app, lambda _: prepare())


@dataclass(frozen=True)
class Case:
    """The steps `before` are not timed."""

    step: Step
    done: Step
    scale: Scale | None = None
    before: Sequence[Step] = ()


def _edit(app: App) -> None:
    top(app).filing.open_file(Path(os.environ["CITADEL_HOME"], EPISODE))


def _change_a_level(app: App) -> None:
    draft = top(app).draft
    level = draft.episode.level(1)
    draft.change("rename the level", draft.episode.with_level(1, replace(level, title=level.title + "!")))


def _is_saved(app: App) -> bool:
    return not top(app).filing.unsaved


def _is_editing(app: App) -> bool:
    return bool(top(app).draft.episode.title == "Sample")


_IN_A_DUEL = load_rules, press("Continue duel")
_EDITING = press("Editor"), _edit, until(_is_editing), _change_a_level

CASES = {
    "Options": Case(press("Options"), showing("Options")),
    "Rules": Case(press("Rules"), showing("RulesScreen")),
    "Learn": Case(press("Learn"), showing("School")),
    "New duel": Case(press("Duel"), showing("NewGame")),
    "Begin a duel": Case(press("Begin"), showing("StandaloneScene"), before=[load_rules, press("Duel")]),
    "Demo, loading the AI first": Case(press("Demo"), showing("DemoScene")),
    "Continue a duel": Case(press("Continue duel"), showing("StandaloneScene"), sizes.MOVES, [load_rules]),
    "Save a duel": Case(lambda app: top(app).keep(), showing("StandaloneScene"), sizes.MOVES, _IN_A_DUEL),
    "List the saved duels": Case(press("Load duel"), reading("Save "), sizes.SAVES),
    "List the records": Case(press("Records"), reading("Drawn as"), sizes.RECORDS),
    "Watch a record": Case(drop(RECORD), showing("Viewer"), sizes.MOVES, [load_rules]),
    "Go to a record's end": Case(act("end"), showing("Viewer"), sizes.MOVES, [load_rules, drop(RECORD)]),
    "Review a record": Case(
        press("Review"),
        reading("Turning points"),
        sizes.MOVES,
        [load_rules, drop(RECORD), until(reading("Review"))],
    ),
    "LAN menu": Case(press("LAN match"), showing("LanMenu")),
    "New campaign": Case(press("New Campaign"), lambda app: top(app).is_ready),
    "Continue the campaign's dungeon": Case(press("Continue"), showing("Adventure"), sizes.ACTIONS),
    "Save the campaign's dungeon": Case(
        lambda app: top(app).keep(), showing("Adventure"), sizes.ACTIONS, [press("Continue")]
    ),
    "Continue the campaign's duel": Case(
        press("Continue"), showing("CampaignDuel"), sizes.MOVES, [load_rules]
    ),
    "List the episodes": Case(press("Episodes"), reading("Sample"), sizes.EPISODES),
    "Play an episode": Case(drop(EPISODE), showing("Adventure"), sizes.LEVELS),
    "Guide to objects": Case(press("Help and guide"), showing("Guide"), before=[press("Episodes")]),
    "Watch a tape": Case(drop(TAPE), showing("TapeViewer"), sizes.ACTIONS),
    "Wind a tape to its end": Case(
        lambda app: top(app)._scrub(1), lambda app: not top(app).reel.upcoming, sizes.ACTIONS, [drop(TAPE)]
    ),
    "List the endless seeds": Case(press("Endless"), reading("seed 0"), sizes.SEEDS),
    "Enter an endless dungeon": Case(
        lambda app: top(app).play("benchmark"), showing("EndlessScene"), before=[press("Endless")]
    ),
    "Editor": Case(press("Editor"), showing("Editor")),
    "Open an episode to edit": Case(_edit, _is_editing, sizes.LEVELS, [press("Editor")]),
    "Save an edited episode": Case(act("save"), _is_saved, sizes.LEVELS, _EDITING),
}


def _measure(name: str, homes: Sequence[Path]) -> list[Cost]:
    os.environ["CITADEL_HOME"] = str(homes[0])
    window = open_window()
    window.set_vsync(False)

    case, app = CASES[name], App(window)
    show_title(app)
    title = app.top
    wait(app, lambda _: not any(thread.name.endswith("(run)") for thread in threading.enumerate()))

    def carry_out() -> None:
        case.step(app)
        app.redraw()
        wait(app, case.done)

    def once(home: Path) -> Cost:
        os.environ["CITADEL_HOME"] = str(home)
        title.on_show()
        for step in case.before:
            step(app)
            wait(app, lambda _: True)
        cost = timed(carry_out)
        cost = cost._replace(megabytes=peak_megabytes(Path("/proc/self/status").read_text()))
        app.remove(app.scenes[1])
        wait(app, lambda _: True)
        return cost

    costs = [once(homes[0]), *(best(partial(once, home), runs=2, patience=0.2) for home in homes)]
    app.quit()
    window.close()
    return costs


def _apart(name: str, homes: Sequence[Path]) -> list[Cost]:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_measure, name, homes).result()


FEATURES = [Feature(name, partial(_apart, name), case.scale) for name, case in CASES.items()]
