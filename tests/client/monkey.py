"""Sends seeded random input to a real window, and collects whatever is raised.

The seed fixes the monkey's choices. The game's own dice and threads can still make two runs part ways, so each
fault comes with the input that led to it.
"""

import threading
import traceback
from collections import Counter, deque
from itertools import cycle
from random import Random

from benchmarks.soak import frame
from benchmarks.tour import ROUTES, Tour
from client.title import Title
from client.ui.bindings import SYMBOLS
from client.ui.geometry import HEIGHT, WIDTH
from tests.client.driver import MOTIONS
from tests.client.lan.meddling import meddle

# isort: split
from pyglet.window import key, mouse

WORDS = (
    *("", " ", "0", "1", "7", "-1", "99999999999999999999", "1e9", "nan", "²", "٣", "a", "Zoë", "名前", "🙂"),
    *("x" * 300, "..", "a/b", "~nobody", "con.xml", "<&]]>", '"', "\\", "{0}%s", "\u202e", "\t", "\x00"),
    *("localhost", "127.0.0.1:0", "[::1", "gem", "score 5", "go 3 4", "1 1 5 5"),
)
SIZES = ((WIDTH, HEIGHT), (1024, 600), (1024, 880), (1500, 600))
BUTTONS = (mouse.LEFT,) * 6 + (mouse.RIGHT, mouse.MIDDLE)
MODIFIERS = (0,) * 6 + (key.MOD_SHIFT, key.MOD_CTRL, key.MOD_ALT)
LONGEST_VISIT = 400  # Events, before taking the next route.
RESTLESSNESS = 0.25  # The chance of going through with what is known to close the scene.
LIVELINESS = 0.15  # The chance that someone else on the LAN does something too.
DRAW_EVERY = 100  # Events. A new kind of scene is drawn at once.


class Monkey:
    """`files` are what it may drop on the window."""

    def __init__(self, ui, seed, files):
        self.ui, self.chance, self.files = ui, Random(seed), files
        self.faults = {}  # The whole story of each, by the place where it was raised.
        self.scenes = Counter()  # How many events each kind of scene has had.
        self.events = self._sent = 0
        self._exits = set()
        self._tour = None
        self._clicked = Counter()
        self._trail = deque(maxlen=12)
        self._held = []
        self._tricks = {
            self._click_widget: 200,
            self._click: 160,
            self._drag: 40,
            self._hover: 50,
            self._scroll: 30,
            self._bound_key: 300,
            self._any_key: 40,
            self._press_on: 60,
            self._hold_or_release: 30,
            self._type: 50,
            self._wait: 30,
            self._change_focus: 15,
            self._drop: 3,
            self._close: 1,
            self._resize: 1,
        }

    def run(self, events):
        """Share the events among the routes."""
        visit = min(LONGEST_VISIT, max(events // len(ROUTES), 1))
        routes = cycle(ROUTES)
        former_hook, threading.excepthook = (
            threading.excepthook,
            lambda failure: self._note(failure.exc_value),
        )
        try:
            while self.events < events:
                self._visit(next(routes), min(visit, events - self.events))
        finally:
            threading.excepthook = former_hook

    def _visit(self, route, events):
        """It ends early if the monkey finds its way out."""
        ui = self.ui
        if not ui.app.scenes:
            ui.restart()
        tour = self._tour = Tour(ui.app, self.chance)
        try:
            self._trail.append(f"to {route.scene.__name__}")
            tour.follow(route)
            for _ in range(events):
                self._act()
                if not ui.app.scenes or (len(ui.app.scenes) == 1 and route.scene is not Title):
                    break
            if ui.app.scenes:
                tour.go_home()
        except Exception as error:
            self._note(error)
            self.events += 1
            ui.restart()
        finally:
            tour.dismiss_others()

    def _act(self):
        ui = self.ui
        kind = type(ui.top)
        if not self.scenes[kind] or not self.chance.randrange(DRAW_EVERY):
            frame(ui.app)
        sent = self._sent
        while self._sent == sent:
            self.chance.choices(list(self._tricks), list(self._tricks.values()))[0]()
        self.scenes[kind] += 1
        self.events += 1
        if self._tour.others and self.chance.random() < LIVELINESS:
            self._trail.append(f"another player: {meddle(self._tour.others, self.chance)}")
        if ui.app.scenes and self.chance.random() < 0.7:  # Several events can arrive between two ticks.
            ui.app.step(self.chance.choice((0.016, 0.05, 0.25)))

    def _do(self, method, *arguments, **options):
        self._trail.append(f"{type(self.ui.top).__name__}: {method} {arguments} {options or ''}")
        self._sent += 1
        getattr(self.ui, method)(*arguments, **options)

    def _do_warily(self, name, method, *arguments):
        """It seldom repeats what has closed this kind of scene, or it would spend its time opening them."""
        scene = self.ui.top
        if (type(scene), name) not in self._exits or self.chance.random() < RESTLESSNESS:
            self._do(method, *arguments)
            if scene not in self.ui.app.scenes:
                self._exits.add((type(scene), name))

    def _press(self, name):
        self._do_warily(name, "press", name)

    def _note(self, error):
        place = traceback.extract_tb(error.__traceback__)[-1]
        story = "\n".join([*self._trail, "".join(traceback.format_exception(error))])
        if self.faults.setdefault((place.filename, place.lineno), story) is story:
            print(story, flush=True)  # A long run need not be waited for.

    def _point(self):
        return self.chance.randint(-20, WIDTH + 20), self.chance.randint(-20, HEIGHT + 20)

    def _click_widget(self):
        """Favours what it has clicked least, and so finds its way to every screen."""
        scene = self.ui.top
        spots = [*w.spots().items() for w in scene.widgets if w.visible and w.solid]
        if spots:
            weights = [1 / (1 + self._clicked[type(scene), words]) ** 2 for words, _ in spots]
            words, rect = self.chance.choices(spots, weights)[0]
            self._clicked[type(scene), words] += 1
            self._trail.append(f"aiming at {words!r}")
            self._do_warily(words, "click", (rect.x + rect.width * self.chance.random(), rect.centre[1]))

    def _click(self):
        self._do("click", self._point(), self.chance.choice(BUTTONS), self.chance.choice(MODIFIERS))

    def _drag(self):
        self._do("drag", self._point(), self._point(), self._point(), button=self.chance.choice(BUTTONS))

    def _hover(self):
        self._do("hover", self._point())

    def _scroll(self):
        self._do("scroll", self._point(), self.chance.choice((-30, -1, -0.2, 0, 1, 30)))

    def _a_bound_key(self):
        keymap = self.ui.app.keymap(self.chance.choice([self.ui.top.keymap or "menu"] * 2 + ["menu"]))
        return self.chance.choice(self.chance.choice(list(keymap.keys.values())) or ["Space"])

    def _bound_key(self):
        self._press(self._a_bound_key())

    def _press_on(self):
        """In a duel these keys make a move, so that matches get beyond their first turns."""
        self._press(self.chance.choice(("Tab", "Enter")))
        if self.ui.app.scenes:
            self._press("Enter")

    def _any_key(self):
        name = self.chance.choice([*SYMBOLS, *MOTIONS, *"ACVXZ"])
        self._do("send", "on_key_press", SYMBOLS[name], self.chance.choice(MODIFIERS))
        self.ui.send("on_key_release", SYMBOLS[name], 0)

    def _hold_or_release(self):
        """Keys and the mouse stay down while other things happen."""
        if self._held:
            self._do(*self._held.pop())
        elif self.chance.random() < 0.5:
            self._held.append(("release", name := self._a_bound_key()))
            self._do("hold", name)
        else:
            self._held.append(("send", "on_mouse_release", *self._point(), mouse.LEFT, 0))
            self._do("send", "on_mouse_press", *self._point(), mouse.LEFT, 0)

    def _type(self):
        words = self.chance.choice(WORDS)
        if len(words) < 12:
            self._do("type", words)
        else:
            self._do("send", "on_text", words)

    def _wait(self):
        self._do("wait", self.chance.choice((0.5, 2)), 0.25)

    def _change_focus(self):
        self._do("send", self.chance.choice(("on_deactivate", "on_activate", "on_hide", "on_show")))

    def _drop(self):
        self._do("send", "on_file_drop", 0, 0, [str(self.chance.choice(self.files))])

    def _close(self):
        self._do("send", "on_close")

    def _resize(self):
        self.ui.app.change_general(full_screen=False)
        self._do("resize", *self.chance.choice(SIZES))
