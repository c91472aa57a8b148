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
from client.duel.chooser import Chooser, Target, Token
from client.duel.cursor import Cursor
from client.duel.hud import words
from client.duel.hud.bar import Command, strip_buttons
from client.duel.hud.desk import DEED, HALL, LOG, Desk, Readout
from client.duel.hud.log import Log
from client.duel.portraits import BRIGHT
from client.duel.preferences import DuelPreferences
from client.duel.screens.ending import Ending
from client.duel.screens.rules import RulesScreen
from client.duel.second_thoughts import check_move
from client.duel.stage import Stage
from client.duel.table import Table
from client.hall.marks import Marks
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

    keymap = "duel"
    has_strip = False

    def __init__(self, app: App, table: Table, on_end: Callable[[Outcome], object] | None = None) -> None:
        super().__init__(app)
        self.table = table
        self.on_end = on_end
        self.stage = Stage(app, HALL, table.view)
        self.desk = Desk()
        self.log = self.add(Log(LOG))
        self.log.rewrite(table.view)
        self.cursor = Cursor(table.view.board)
        self.chooser: Chooser | None = None  # Only while the player is choosing.
        self._pointed: Target | None = None
        self._refusal = ""
        self._finished = False
        self._standing = Marks()
        self._marked: tuple[object, ...] = ()
        self._advised: tuple[tuple[object, ...], str] = (), ""
        self._strip: list[Button] = []
        self._strip_shows: list[tuple[str, bool]] = []
        self._deed = self.add(Button(DEED, "", self._do_deed, look="primary", style=DEED_STYLE))
        self._deed.focusable = self._deed.visible = False

    # What other ways to play change.

    def commands(self) -> list[Command]:
        return [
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
        key = self.chooser, self._pointed, self.stage.view.position
        if key != self._advised[0]:
            if self.chooser and (move := self.chooser.move_at(self._pointed)):
                self._advised = key, words.forecast(self.chooser, move)
            else:
                in_hand = self.chooser and self._pointed == self.chooser.source
                self._advised = (
                    key,
                    "" if in_hand else words.describe(self.stage.view.position, self._pointed),
                )
        by_mouse = self.app.controls.device == "mouse" and self._pointed is None
        note = self.desk.note_at(*self.app.controls.pointer) if by_mouse else ""
        outcome = self.stage.view.outcome
        standing = words.instruction(self.chooser) if self.chooser else explain(outcome) if outcome else ""
        return self._advised[1] or note or standing

    def marks(self) -> Marks:
        place = self._pointed if isinstance(self._pointed, Place) else None
        by_mouse, standing = self.app.controls.device == "mouse", self._standing
        marks = self.chooser.marks(self._pointed) if self.chooser else Marks()
        aids = {name: value for name, value in vars(standing).items() if value}
        return replace(marks, **aids, hovered=place if by_mouse else None, cursor=None if by_mouse else place)

    # Following the table.

    def sit_at(self, table: Table) -> None:
        """Leave the table for another."""
        self.table.close()
        self.table = table
        self.cursor = Cursor(table.view.board)
        self.cut_to(table.view.ply)

    def cut_to(self, ply: int) -> None:
        """Show the table's view at once as it was at `ply`. Any later turns are then acted out."""
        view = self.table.view
        self.stage.cut_to(view if ply == view.ply else view.rewound(ply))
        self.log.rewrite(self.stage.view)
        self._pointed = None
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
            self._choose(None)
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
            self._choose(None)
        elif not self.chooser:
            chooser = Chooser(view.position, view.legal_moves)
            only = chooser.pick(chooser.sources[0]) if view.position.turn == 1 and chooser.sources else None
            self._choose(only if isinstance(only, Chooser) else chooser)
        self.caught_up()

    def _settle(self) -> None:
        self._finished = False
        self._choose(None)
        self._standing = self.stage.standing_marks()
        self.app.redraw()

    def _refresh(self) -> None:
        """Bring the marks and buttons up to date, if anything that they show has changed."""
        commands = self.commands() if self.has_strip else [Command("Menu", self._open_menu, "menu")]
        shows = [(command.text, command.enabled) for command in commands]
        if shows != self._strip_shows:
            self.remove(*self._strip)
            hint = partial(self.app.hint, "duel")
            self._strip, self._strip_shows = (
                [self.add(button) for button in strip_buttons(commands, hint)],
                shows,
            )
            self.app.redraw()
        players = self._players()
        marked = self.chooser, self._pointed, id(self._standing), self.app.controls.device, players
        if marked != self._marked:
            self._marked = marked
            self.stage.hall.marks = self.marks()
            self._deed.text = self._deed_text()
            self._deed.visible = bool(self._deed.text)
            self.app.redraw()

    def _players(self) -> dict[Side, str]:
        return {side: f"{self.table.clock(side)}  {self.table.name(side)}".strip() for side in Side}

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        self.stage.draw(canvas)
        view, chooser = self.stage.view, self.chooser
        side = view.outcome.winner if view.outcome else view.to_move
        lit = self._pointed, chooser.source if chooser else None
        readout = Readout(
            view.position,
            self._players(),
            self.headline(),
            theme.GOLD if side is None else BRIGHT[side],
            self._refusal or self.advice(),
            theme.WARNING if self._refusal else theme.PARCHMENT,
            tuple(chooser.sources) if chooser else (),
            tuple(target for target in lit if target and not isinstance(target, Place)),
        )
        self.desk.draw(canvas, readout)

    def on_show(self) -> None:
        self.stage.fit()
        self._standing, self._marked, self._strip_shows = self.stage.standing_marks(), (), []
        self._refresh()

    def on_scale(self) -> None:
        self.stage.fit()

    def on_leave(self) -> None:
        self.table.close()
        self.stage.hall.delete()

    # Choosing a move.

    def on_hover(self, x: float, y: float) -> None:
        self._point(self.desk.slot_at(x, y) or self.stage.pick(x, y))

    def on_press(self, x: float, y: float, button: int) -> None:
        self.on_hover(x, y)
        if button == mouse.LEFT:
            self._pick(self._pointed)
        elif self.chooser:
            self._choose(self.chooser.back())
        self._refresh()  # What the next click picks depends on the marks.

    def on_action(self, action: str) -> bool:
        chooser, preferences = self.chooser, self.app.settings.get(DuelPreferences)
        match action:
            case "up" | "down" | "left" | "right":
                turned = -1 if self.stage.side is Side.EVIL else 1
                self.cursor.move(*(turned * part for part in DIRECTIONS[action]))
                self._point(self.cursor.target)
            case "next" | "previous" if chooser:
                self.cursor.cycle(chooser.stops, 1 if action == "next" else -1)
                self._point(self.cursor.target)
            case "accept" if chooser and not chooser.sources:
                self._do_deed()
            case "accept":
                self._pick(self.cursor.target)
            case "back" if chooser and chooser.source:
                self._choose(chooser.back())
            case "back" | "menu":
                self._open_menu()
            case "cast" if chooser:
                self._choose(
                    chooser.toggle_aim(), refusal="" if chooser.caster else "Your mage cannot cast now."
                )
            case "wall" if chooser:
                self._pick(Token.WALL)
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

    def _point(self, target: Target | None) -> None:
        if target != self._pointed:
            self._pointed, self._refusal = target, ""

    def _pick(self, target: Target | None) -> None:
        if not self.chooser:
            self.stage.hurried = True
        elif target:
            self.cursor.jump(target)
            result = self.chooser.pick(target)
            if isinstance(result, Move):
                self._offer(result)
            elif result:
                self._choose(result)
            else:
                self._refusal = words.refusal(self.chooser, target)

    def _choose(self, chooser: Chooser | None, refusal: str = "") -> None:
        if chooser and self.app.controls.device != "mouse":
            # The keyboard starts on something that can be picked, or stays on the piece in hand.
            in_hand = self.cursor.target == chooser.source and isinstance(chooser.source, Place)
            if chooser.placeless and chooser.source:
                self.cursor.jump(chooser.source)
            elif self.cursor.target not in chooser.stops and (chooser.aiming or not in_hand):
                self.cursor.cycle(chooser.stops, 1)
            self._pointed = self.cursor.target
        self.chooser, self._refusal = chooser, refusal

    def _offer(self, move: Move) -> None:
        chooser = self.chooser

        def play() -> None:
            # A clock may have run out, or a takeback been agreed, while the player was being asked.
            if self.chooser is chooser and self.table.my_move:
                self._choose(None)
                self.play(move)

        check_move(self.app, self.stage.view.position, move, play)

    def _deed_text(self) -> str:
        """The words on the button for what has no place in the hall to click."""
        chooser = self.chooser
        if chooser and chooser.placeless:
            return words.PLACELESS[chooser.placeless.action]
        if not chooser or not chooser.caster:
            return ""
        deed = "Walk instead" if chooser.aiming else f"Aim {words.bolt_of(chooser.position.to_move)}"
        key = self.app.hint("duel", "cast")
        return f"{deed} ({key})" if key else deed

    def _do_deed(self) -> None:
        if self.chooser and self.chooser.placeless:
            self._offer(self.chooser.placeless)
        elif self.chooser:
            self._choose(self.chooser.toggle_aim())

    def _open_menu(self) -> None:
        choices = {command.text: command.run for command in self.commands() if command.enabled}
        controls = {"Controls": lambda: self.app.push(KeyHelp(self.app, "duel"))}
        self.app.push(Menu(self.app, "Menu", {"Back to the hall": None, **controls, **choices}))
