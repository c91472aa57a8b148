"""The adventure in play: it hands the player's actions to the game, and runs its clock."""

from collections import deque
from collections.abc import Callable, Sequence

from pyglet.window import mouse

from client import music
from client.dungeon.play.bars import TITLE_BAR, Message
from client.dungeon.play.menus import Menus
from client.dungeon.play.options import Adventure
from client.dungeon.play.pointing import Pointing
from client.dungeon.play.stage import Stage
from client.dungeon.play.steering import HEADINGS, Steering
from client.dungeon.play.tablet import Tablet
from client.dungeon.run import Run
from client.storage import StorageError
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import confirm
from client.ui.geometry import Rect
from client.ui.scene import Scene
from client.ui.widgets import Button
from kroz import events
from kroz.actions import Action
from kroz.episode import Episode
from kroz.game import Status
from kroz.kinds import Kind
from kroz.pacing import Pacer

type OnWon = Callable[[AdventureScene], object]

DEEDS = {"whip": Action.WHIP, "teleport": Action.TELEPORT, "wait": Action.WAIT}
AUTOSAVE_EVERY = 300  # Actions, which is all that a crash can lose.
HASTE = 3  # How much quicker steps and effects are in fast-forward.
LAST_LOOK = 1.3  # Seconds between the end of a game and the dialog about it.
BECKON_EVERY = 1.6  # Seconds between the rings that show a waiting player where they are.


class AdventureScene(Scene):
    """`on_won` takes the place of the victory dialog, and decides what follows: the scene is still open."""

    keymap = "adventure"

    def __init__(self, app: App, episode: Episode, run: Run, on_won: OnWon | None = None) -> None:
        super().__init__(app)
        self.episode = episode  # As it is now. A run that was saved may be in an older edition.
        self.run, self._on_won = run, on_won
        self.stage = Stage(app, run.game)
        self.menus = Menus(self)
        self.waiting = True  # The clock stands until the player's next action.
        self._steering, self._pointing, self._pacer = Steering(), Pointing(), Pacer()
        self.messages: list[str] = []  # What scripts have said on this level.
        self._unread: deque[events.Said] = deque()
        self._cause: Kind | None = None
        self._bonus = 0
        self._since_end = 0.0
        self._unsaved = 0
        self._warned = ""
        self._until_beckon = 0.0
        menu = Button(Rect(1164, TITLE_BAR.y + 5, 88, 28), "Menu", self.menus.pause)
        self.add(menu).focusable = False
        if run.shelf:
            run.shelf.claim_autosave()
        self._begin()

    def switch_to(self, run: Run) -> None:
        """Carry on with another run of the episode, such as a restored one."""
        self.keep()
        self.run = run
        self.stage.cut_to(run.game)
        self._begin()

    def act(self, action: Action) -> None:
        game = self.run.game
        iterations = game.iterations
        happened = self.run.act(action)
        if game.iterations != iterations and action is not Action.WAIT:
            self._pacer.reset()
        self._show(happened)
        self._unsaved += 1
        if self._unsaved >= AUTOSAVE_EVERY:
            self.keep()

    def keep(self) -> None:
        """Autosave. A full disk must not end the game, so it only warns."""
        self._unsaved = 0
        try:
            self.run.keep()
        except StorageError as error:
            if str(error) != self._warned:
                self.app.toast(str(error), warning=True)
            self._warned = str(error)
        else:
            self._warned = ""

    def update(self, dt: float) -> None:
        fast = "fast" in self.app.controls.held.values()
        haste = HASTE if fast else 1
        self.stage.field.alive = self.app.top is self and not self.stage.overview
        self.stage.update(dt, haste)
        music.play(self.app, self.run.game.features.palette)
        if self.app.top is not self or self.stage.field.in_set_piece:
            return
        if self._unread:
            self.app.push(Tablet(self.app, self._unread.popleft()))
        elif self.run.game.status is not Status.PLAYING:
            self._end(dt)
        elif action := self._next_action(dt * haste):
            self.waiting = self.stage.overview = False
            self.act(action)
        elif self.waiting:
            self._beckon(dt)
        else:
            for _ in range(self._pacer.due(dt * self.app.settings.get(Adventure).speed, fast=fast)):
                self.act(Action.WAIT)
                if self._interrupted:
                    break

    def draw(self, canvas: Canvas) -> None:
        note = "Test play" if self.run.shelf is None else self.run.game.episode.title
        self.stage.draw(canvas, note, self._prompt(), self._pointing.marks, top=self.app.top is self)

    def on_action(self, action: str) -> bool:
        if action in HEADINGS:
            self._pointing.cancel()
            self._steering.press(HEADINGS[action])
        elif action in DEEDS:
            self._pointing.cancel()
            self._steering.request(DEEDS[action])
        elif action == "fast":
            self.waiting = self.stage.overview = False
        elif action == "zoom":
            self.stage.switch_zoom()
        elif action == "pause":
            self._pause(not self.stage.overview)
        else:
            return self.menus.open(action)
        return True

    def on_release(self, action: str) -> None:
        if action in HEADINGS:
            self._steering.release(HEADINGS[action])

    def on_press(self, x: float, y: float, button: int) -> None:
        cell = self.stage.field.cell_at(x, y)
        if button != mouse.LEFT or cell is None:
            self._pointing.cancel()
        elif remark := self._pointing.click(self.run.game, cell):
            self.stage.tell(Message(remark))

    def on_blur(self) -> None:
        self._pause(True)
        self.keep()

    def on_cover(self) -> None:
        self._stand()

    def on_show(self) -> None:
        self.stage.overview = False

    def on_leave(self) -> None:
        self.keep()

    def may_quit(self) -> bool:
        return self.may_go("Quit", self.app.quit)

    def close(self) -> None:
        if self.may_go("Leave", super().close):
            super().close()

    def may_go(self, verb: str, go: Callable[[], object]) -> bool:
        """If the game cannot be saved, ask first: the player may yet make room for it."""
        self.keep()
        if self._warned:
            terms = f"{self._warned} What you have done since the last save will be lost."
            confirm(self.app, f"{verb} anyway?", terms, verb, go)
        return not self._warned

    @property
    def _interrupted(self) -> bool:
        over = self.run.game.status is not Status.PLAYING
        return over or self.waiting or bool(self._unread) or self.stage.field.in_set_piece

    def _begin(self) -> None:
        self._unread.clear()
        self.messages, self._cause, self._since_end = [], None, 0
        self._stand()
        self.keep()  # The first one copies the episode, which is too slow to do in mid-play.
        self._show(self.run.game.opening)

    def _stand(self) -> None:
        self.waiting, self._until_beckon = True, 0
        self._steering.stop()
        self._pointing.cancel()
        self._pacer.reset()

    def _pause(self, paused: bool) -> None:
        self._stand()
        self.waiting = self.stage.overview = paused

    def _next_action(self, dt: float) -> Action | None:
        return self._steering.next_action(dt) or self._pointing.next_action(self.run.game, dt)

    def _show(self, happened: Sequence[events.Event]) -> None:
        self.stage.show(happened)
        for event in happened:
            match event:
                case events.Said():
                    self._unread.append(event)
                    self.messages.append(event.text)
                case events.LevelEntered():
                    self.messages = []
                case events.Bumped() | events.Lacked():
                    self._steering.halt()
                case events.Teleported() | events.Tunnelled():
                    self._steering.stop()
                    self._pointing.cancel()
                case events.Died(cause):
                    self._cause = cause
                case events.Won(bonus):
                    self._bonus = bonus
        if any(isinstance(event, events.LevelEntered | events.Died | events.Won) for event in happened):
            self._since_end = 0
            self._stand()
            self.keep()

    def _beckon(self, dt: float) -> None:
        self._until_beckon -= dt
        attended = self.app.controls.idle < 5 * BECKON_EVERY
        if self._until_beckon <= 0 and attended and not self.stage.overview and not self.run.game.blind:
            self._until_beckon = BECKON_EVERY
            self.stage.field.effects.beckon(self.run.game.player)

    def _end(self, dt: float) -> None:
        before, self._since_end = self._since_end, self._since_end + dt
        if not before < LAST_LOOK <= self._since_end:
            return
        if self.run.game.status is Status.DEAD:
            self.menus.after_death(self._cause)
        elif self._on_won:
            self._on_won(self)
        else:
            self.menus.after_victory(self._bonus)

    def _prompt(self) -> Message | None:
        def key(action: str) -> str:
            return self.app.hint("adventure", action)

        game = self.run.game
        if game.status is not Status.PLAYING or self.app.top is not self:
            return None
        if self.stage.overview:
            return Message(f"Move, or press {key('pause')}, to carry on.", "Paused")
        if self.waiting:
            keys = (
                f"{key('whip')} whips, {key('teleport')} teleports, {key('zoom')} zooms, {key('help')} helps."
            )
            if game.number == 1:
                steps = ", ".join(map(key, ("north", "south", "west", "east")))
                keys = f"{steps} or a click walks. {keys}"
            return Message(keys, "Nothing stirs until you move.")
        return Message("The mist turns every step around.", "Confused") if game.confused else None
