"""Sends seeded random input to a real window, and collects whatever is raised.

The seed fixes the monkey's choices. The game's own dice and threads can still make two runs part ways, so each
fault comes with the input that led to it.
"""

import threading
import traceback
from collections import Counter, deque
from random import Random

from client.title import ENTRIES, LESSER_ENTRIES, Title
from client.ui.bindings import SYMBOLS
from client.ui.geometry import HEIGHT, WIDTH
from tests.client.driver import MOTIONS

# isort: split
from pyglet.window import key, mouse

WAYS_IN = [entry for entry in (*ENTRIES, *LESSER_ENTRIES) if entry.text != "Quit"]
WORDS = (
    *("", " ", "0", "1", "7", "-1", "99999999999999999999", "1e9", "nan", "²", "٣", "a", "Zoë", "名前", "🙂"),
    *("x" * 300, "..", "a/b", "~nobody", "con.xml", "<&]]>", '"', "\\", "{0}%s", "\u202e", "\t", "\x00"),
    *("localhost", "127.0.0.1:0", "[::1", "gem", "score 5", "go 3 4", "1 1 5 5"),
)
SIZES = ((WIDTH, HEIGHT), (1024, 600), (1024, 880), (1500, 600))
BUTTONS = (mouse.LEFT,) * 6 + (mouse.RIGHT, mouse.MIDDLE)
MODIFIERS = (0,) * 6 + (key.MOD_SHIFT, key.MOD_CTRL, key.MOD_ALT)
LONGEST_VISIT = 400  # Events, before going back to the title for its next entry.
RESTLESSNESS = 0.05  # The chance of backing out of a menu, which leaves more events for the games.
DRAW_EVERY = 60  # Events. Software OpenGL is slow, so otherwise only a new kind of scene is drawn.


class Monkey:
    """`files` are what it may drop on the window."""

    def __init__(self, ui, seed, files):
        self.ui, self.chance, self.files = ui, Random(seed), files
        self.faults = {}  # The whole story of each, by the place where it was raised.
        self.scenes = Counter()  # How many events each kind of scene has had.
        self.entered = set()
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
        """Share the events among the entries of the title."""
        visit = min(LONGEST_VISIT, max(events // len(WAYS_IN), 1))
        former_hook, threading.excepthook = (
            threading.excepthook,
            lambda failure: self._note(failure.exc_value),
        )
        try:
            while self.scenes.total() < events:
                for entry in filter(lambda entry: entry.offered(), WAYS_IN):
                    self._visit(entry, min(visit, events - self.scenes.total()))
        finally:
            threading.excepthook = former_hook

    def _visit(self, entry, events):
        try:
            for _ in range(events):
                if len(self.ui.app.scenes) < 2:
                    self._enter(entry)
                self._act()
            self.ui.close()
        except Exception as error:
            self._note(error)
            self.scenes["(fault)"] += 1
            self.ui.restart()

    def _enter(self, entry):
        if not self.ui.app.scenes:
            self.ui.restart()
            self.ui.show(Title(self.ui.app))
        if self.ui.has(entry.text):
            self._trail.append(f"Title: {entry.text}")
            self.ui.click(entry.text)
            self.entered.add(entry.text)

    def _act(self):
        ui = self.ui
        name = type(ui.top).__name__
        if not self.scenes[name] or not self.chance.randrange(DRAW_EVERY):
            ui.app.draw()
        self.scenes[name] += 1
        if self.chance.random() < RESTLESSNESS and not ui.top.keymap:
            self._do("press", "Escape")
        else:
            self.chance.choices(list(self._tricks), list(self._tricks.values()))[0]()
        if ui.app.scenes and self.chance.random() < 0.7:  # Several events can arrive between two ticks.
            ui.app.step(self.chance.choice((0.016, 0.05, 0.25)))

    def _do(self, method, *arguments, **options):
        self._trail.append(f"{type(self.ui.top).__name__}: {method} {arguments} {options or ''}")
        getattr(self.ui, method)(*arguments, **options)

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
        spots = [spot for w in scene.widgets if w.visible and w.solid for spot in w.spots().items()]
        if spots:
            weights = [1 / (1 + self._clicked[type(scene), words]) ** 2 for words, _ in spots]
            words, rect = self.chance.choices(spots, weights)[0]
            self._clicked[type(scene), words] += 1
            self._trail.append(f"aiming at {words!r}")
            self._do("click", (rect.x + rect.width * self.chance.random(), rect.centre[1]))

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
        self._do("press", self._a_bound_key())

    def _press_on(self):
        """In a duel these keys make a move, so that matches get beyond their first turns."""
        self._do("press", self.chance.choice(("Tab", "Enter")))
        if self.ui.app.scenes:
            self._do("press", "Enter")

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
