"""The duel's screen. It shows a table's view and passes on the player's moves, and decides nothing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pyglet.window import mouse

from citadel.boards import Place
from citadel.moves import Move
from citadel.narration import explain
from citadel.outcomes import Outcome
from citadel.pieces import Side
from client import music
from client.duel.choosing import words
from client.duel.choosing.chooser import Chooser, Token
from client.duel.choosing.hand import Hand
from client.duel.choosing.refusals import objection
from client.duel.hud.bar import Command, strip_buttons
from client.duel.hud.desk import DEED, HALL, LOG, Desk, Readout
from client.duel.hud.log import Log
from client.duel.portraits import BRIGHT
from client.duel.preferences import DuelPreferences
from client.duel.screens.ending import Ending
from client.duel.screens.rules import RulesScreen
from client.duel.stage import Stage
from client.duel.table import Table
from client.hall.marks import Marks
from client.lan.start import lan_commands
from client.options import Options
from client.ui import theme
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import KeyHelp, Menu
from client.ui.scene import DIRECTIONS, Scene
from client.ui.widgets import Button

DEED_STYLE = theme.Style("bold", 17)


class DuelScene(Scene):
    """By itself this has no menu strip, and hands the outcome to `on_end` once the player has read it.

    Other ways to play override `commands`, `finish`, `caught_up`, `headline`, `advice`, `marks` or `play`.
    """

    keymap: str = "duel"
    hall_rect = HALL
    has_strip = False

    def __init__(self, app: App, table: Table, on_end: Callable[[Outcome], object] | None = None) -> None:
        super().__init__(app)
        self.table = table
        self.on_end = on_end
        self.stage = Stage(app, self.hall_rect, table.view)
        self.desk = Desk()
        self.log = self.add(Log(LOG))
        self.log.rewrite(table.view)
        self.hand = Hand(app, table.view.board, self.play)
        self._finished = False
        self._standing = Marks()
        self._marked: tuple[object, ...] = ()
        self._remark = ""
        self._strip: list[Button] = []
        self._strip_shows: list[tuple[str, bool]] = []
        self._deed = self.add(Button(DEED, "", lambda: self.hand.do_deed(), look="primary", style=DEED_STYLE))
        self._deed.focusable = self._deed.visible = False

    @property
    def chooser(self) -> Chooser | None:
        """How far the player has got with a move, while it is theirs to choose."""
        return self.hand.chooser

    # What other ways to play change.

    def commands(self) -> list[Command]:
        return [
            *lan_commands(self),
            Command("Rules", lambda: self.app.push(RulesScreen(self.app)), "rules"),
            Command("Options", lambda: self.app.push(Options(self.app))),
            Command("Leave", self.close),
        ]

    def caught_up(self) -> None:
        """Called over and over while everything has been shown and no dialog is open."""
        self.table.advance()

    def finish(self, outcome: Outcome) -> None:
        """The end of the match has been shown."""
        then = partial(self.on_end, outcome) if self.on_end else self.close
        self.app.push(Ending(self.app, self.stage.view, self.stage.view.seat, {"Continue": then}))

    def play(self, move: Move) -> None:
        """The player has chosen, and has been warned if need be."""
        if self.table.my_move:
            self.table.play(move)

    def headline(self) -> str:
        view = self.stage.view
        if view.outcome:
            return "A draw" if view.outcome.winner is None else f"{view.outcome.winner.label} wins"
        if self.chooser:
            return f"Your move, {view.seat.label}"
        return f"{view.to_move.label} {'moves' if self.stage.busy else 'is thinking…'}"

    def advice(self) -> str:
        """The lines under the headline: what is being pointed at, or else what to do."""
        by_mouse = self.hand.by_mouse and self.hand.pointed is None
        if remark := self._remark or (self.desk.note_at(*self.app.controls.pointer) if by_mouse else ""):
            return remark
        outcome = self.stage.view.outcome
        return words.instruction(self.chooser) if self.chooser else explain(outcome) if outcome else ""

    def marks(self) -> Marks:
        aids = {name: value for name, value in vars(self._standing).items() if value}
        return replace(self.hand.marks(), **aids)

    def mark_again(self) -> None:
        """Something that `marks` depends on has changed."""
        self._marked = ()
        self.app.redraw()

    # Following the table.

    def sit_at(self, table: Table) -> None:
        """Leave the table for another."""
        self.table.close()
        self.table = table
        self.cut_to(table.view.ply)

    def cut_to(self, ply: int) -> None:
        """Show the table's view at once as it was at `ply`. Any later turns are then acted out."""
        view = self.table.view
        self.stage.cut_to(view if ply == view.ply else view.rewound(ply))
        self.log.rewrite(self.stage.view)
        self.hand.drop()
        # A new hand, since where the last player's cursor rested may be a secret.
        self.hand = Hand(self.app, view.board, self.play)
        self._settle()

    def update(self, dt: float) -> None:
        stage, view, on_top = self.stage, self.table.view, self.app.top is self
        if not stage.leads_to(view):
            self.cut_to(view.ply)
        logged = stage.view.ply
        # A turn waits while a dialog covers it, since a Grue is seen only as it moves.
        if on_top and stage.update(dt):
            self.log.extend(stage.view, logged)
            self._settle()
        if not stage.busy and not stage.shows(view):
            self.hand.drop()
            stage.play_towards(view)
        elif on_top and not stage.busy:
            self._carry_on()
        self._refresh()

    def _carry_on(self) -> None:
        view = self.stage.view
        if view.outcome and not self._finished:
            self._finished = True
            self.finish(view.outcome)
            return
        if not self.table.my_move:
            self.hand.drop()
        elif not self.chooser:
            self.hand.begin(view)
        self.caught_up()

    def _settle(self) -> None:
        self._finished = False
        self.hand.drop()
        self._standing, self._marked = self.stage.standing_marks(gentle=self.table.is_gentle), ()
        self.app.redraw()

    def _refresh(self) -> None:
        """Bring the marks and buttons up to date, if anything that they show has changed."""
        commands = self.commands() if self.has_strip else [Command("Menu", self._open_menu, "menu")]
        shows = [(command.text, command.enabled) for command in commands]
        if shows != self._strip_shows:
            self.remove(*self._strip)
            hint = partial(self.app.hint, self.keymap)
            self._strip = [self.add(button) for button in strip_buttons(commands, hint)]
            self._strip_shows = shows
            self.app.redraw()
        hand = self.hand
        marked = hand.chooser, hand.pointed, self._standing, self.app.controls.device, self._players()
        if marked != self._marked:
            self._marked = marked
            self.stage.hall.marks = self.marks()
            remark = words.remark(self.stage.view.position, hand.chooser, hand.pointed, self._standing)
            self._remark = objection(hand.chooser, hand.pointed) or remark
            self._deed.text, self._deed.visible = hand.deed, bool(hand.deed)
            self.app.redraw()

    def _players(self) -> dict[Side, str]:
        return {side: f"{self.table.clock(side)}  {self.table.name(side)}".strip() for side in Side}

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        self.stage.draw(canvas)
        view, chooser = self.stage.view, self.chooser
        side = view.outcome.winner if view.outcome else view.to_move
        lit = self.hand.pointed, chooser.source if chooser else None
        readout = Readout(
            view.position,
            self._players(),
            self.headline(),
            theme.GOLD if side is None else BRIGHT[side],
            self.hand.refusal or self.advice(),
            theme.WARNING if self.hand.refusal else theme.PARCHMENT,
            tuple(chooser.sources) if chooser else (),
            tuple(target for target in lit if target and not isinstance(target, Place)),
        )
        self.desk.draw(canvas, readout)

    def on_show(self) -> None:
        music.play(self.app, "duel")
        self.stage.fit()
        self._standing = self.stage.standing_marks(gentle=self.table.is_gentle)
        self._marked, self._strip_shows = (), []
        self._refresh()

    def on_scale(self) -> None:
        self.stage.fit()

    def on_leave(self) -> None:
        self.table.close()
        self.stage.hall.delete()

    # Input.

    def on_hover(self, x: float, y: float) -> None:
        self.hand.point(self.desk.slot_at(x, y) or self.stage.pick(x, y))

    def on_press(self, x: float, y: float, button: int) -> None:
        self.on_hover(x, y)
        self.stage.hurried = True
        if button != mouse.LEFT:
            self.hand.back()
        elif self.hand.pointed:
            self.hand.pick(self.hand.pointed)
        self._refresh()  # What the next click picks depends on the marks.

    def on_action(self, action: str) -> bool:
        hand, preferences = self.hand, self.app.settings.get(DuelPreferences)
        match action:
            case "up" | "down" | "left" | "right":
                east, north = DIRECTIONS[action]
                hand.move(*((-east, -north) if self.stage.side is Side.EVIL else (east, north)))
            case "next" | "previous":
                hand.cycle(1 if action == "next" else -1)
            case "accept":
                self.stage.hurried = True
                hand.accept()
            case "back" | "menu":
                if action == "menu" or not hand.back():
                    self._open_menu()
            case "cast":
                hand.toggle_aim()
            case "wall":
                hand.pick(Token.WALL)
            case "threats":
                self.app.settings.change(DuelPreferences, show_threats=not preferences.show_threats)
                self.on_show()
            case "top_down":
                self.app.settings.change(DuelPreferences, top_down=not preferences.top_down)
                self.on_show()
            case "log_up" | "log_down":
                self.log.on_action(action.replace("log", "page"))
            case _:
                command = next((command for command in self.commands() if command.action == action), None)
                if command and command.enabled:
                    command.run()
                return command is not None
        return True

    def _open_menu(self) -> None:
        choices = {command.text: command.run for command in self.commands() if command.enabled}
        controls = {"Controls": lambda: self.app.push(KeyHelp(self.app, self.keymap))}
        self.app.push(Menu(self.app, "Menu", {"Back to the hall": None, **controls, **choices}))
