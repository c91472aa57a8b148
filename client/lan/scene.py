"""The duel's screen, with what a match between computers adds: offers, chat, and word of the link."""

from dataclasses import replace
from functools import partial

from citadel.outcomes import Outcome
from citadel.pieces import Side
from citadel.records import Contestant, MatchRecord
from client.duel.contest import Contest, record_of
from client.duel.hud.bar import Command
from client.duel.screens.ending import Ending
from client.duel.stage import ghosts_of
from client.hall.marks import Marks
from client.lan.clocks import draw_clocks
from client.lan.screens.briefing import brief_if_new
from client.lan.screens.chat import Chat, line_of
from client.lan.screens.players import Players, may_substitute, opponent_is_missing
from client.lan.screens.questions import Questioner, unasked
from client.lan.table import LanTable
from client.lan.visit import Visit
from client.ui.app import App
from client.ui.canvas import Canvas
from client.ui.dialogs import Answer, Question, confirm, tell
from net.messages import Offer, Presence, Resign, Substitute, Topic

GRACE = 6.0  # Seconds for a dropped link to mend before the other player is asked what to do.
SAFE = "Your seat and your moves are safe."

ARRIVALS = {
    Presence.HERE: "{} is at the table.",
    Presence.AWAY: "The link to {} has dropped.",
    Presence.LEFT: "{} has left.",
    Presence.COMPUTER: "The computer has taken the seat.",
}


class LanScene(Contest):
    has_strip = True
    table: LanTable

    def __init__(self, app: App, visit: Visit) -> None:
        self.visit, self.session = visit, visit.session
        super().__init__(app, LanTable(visit))
        self._questioner = Questioner(app, self.session)
        self._seen = self.session.table, self.session.game
        self._ending_shown = False
        self._missing_for = 0.0
        self._absence: Question | None = None  # Kept once answered, so that one absence is asked about once.

    def commands(self) -> list[Command]:
        app, session = self.app, self.session
        commands = [
            Command("Players", lambda: app.push(Players(app, self.visit))),
            Command("Chat", lambda: app.push(Chat(app, session)), "chat"),
        ]
        if session.seat is not None and session.in_play:
            has_moved = any(turn.side is session.seat for turn in self.table.own_view.turns)
            takeback = partial(self._make_offer, Topic.TAKEBACK)
            commands += [
                Command("Takeback", takeback, "undo", self._may_offer and has_moved),
                Command("Draw", partial(self._make_offer, Topic.DRAW), enabled=self._may_offer),
                Command("Resign", self._ask_to_resign, enabled=session.online),
            ]
        elif session.seat is not None:
            commands += [
                Command("Rematch", partial(self._make_offer, Topic.REMATCH), enabled=self._may_offer)
            ]
        if self.table.may_glance:
            commands += [Command(f"{self.table.view.seat.other.label}’s view", self._glance, "viewer")]
        usual = [command for command in super().commands() if command.run != self.close]
        return [*commands, *usual, Command("Leave", self.ask_to_leave)]

    def update(self, dt: float) -> None:
        if self.visit.poll(partial(self.app.toast, warning=True)):
            self.take_news()
            self.app.redraw()
        free = self.app.top is self and self.stage.shows(self.table.view)
        self._questioner.update(may_interrupt=free or isinstance(self.app.top, Ending))
        self._mind_the_other_seat(dt)
        if self.app.top is self:
            brief_if_new(self.app, self.session.seat)
        if not isinstance(self.app.top, Chat):
            while self.session.unread:
                self.app.toast(line_of(self.session.unread.popleft()))
        super().update(dt)

    def headline(self) -> str:
        session = self.session
        if session.in_play and not session.online:
            return "Disconnected" if session.ended else "Reconnecting…"
        if self.table.glancing:
            return f"What {self.table.view.seat.label} knows"
        if session.unconfirmed:
            return f"{self.stage.view.to_move.label} moves"
        return super().headline()

    def advice(self) -> str:
        session = self.session
        question = session.table.question if session.table else None
        if session.trouble and session.in_play:
            return str(session.trouble) if session.ended else f"{session.trouble.problem} {SAFE}"
        if self.table.glancing and session.in_play:
            return "A ghost is something that Good once saw, and may remember."
        if usual := super().advice():
            return usual
        if question and question.topic is not Topic.NEWCOMER:
            return f"{question.name} has asked for a {question.topic}, and waits for an answer."
        if opponent_is_missing(session):
            return "The other player is away. Their seat is kept, and their clock stands still."
        return "You are watching, and see what Good sees." if session.seat is None else ""

    def marks(self) -> Marks:
        view, marks = self.stage.view, super().marks()
        if not self.table.glancing:
            return marks
        return replace(marks, ghosts=ghosts_of(view))

    def draw_over(self, canvas: Canvas) -> None:
        draw_clocks(canvas, self.table)

    def finish(self, outcome: Outcome) -> None:
        if self._ending_shown:  # The scene asks again after each change of view.
            return
        self._ending_shown = True
        answers: dict[str, Answer] = {"Review": self.review, "Leave": self.leave, "See the hall": None}
        if self._may_offer:
            answers = {"Rematch": partial(self._make_offer, Topic.REMATCH), **answers}
        assisted = self.session.game and self.session.game.assisted
        note = "Assisted: a move was taken back, or a secret could have been seen." if assisted else ""
        self.app.push(Ending(self.app, self.stage.view, self.session.seat, answers, note))

    def record(self) -> MatchRecord | None:
        session, level = self.session, self.visit.level
        if not (session.true_story and session.table and session.game):
            return None
        good, evil = (
            Contestant(player.name, level.number if level and player.presence is Presence.COMPUTER else None)
            for player in session.table.players
        )
        return record_of(session.true_story, (good, evil), session.seat, session.game.assisted)

    def occasion(self) -> object:
        assert self.session.game
        return self.visit.code, self.session.game.epoch

    def keep_record(self) -> bool:
        """A spectator keeps none."""
        return self.session.seat is None or super().keep_record()

    def ask_to_leave(self) -> None:
        session = self.session
        if not session.in_play or session.seat is None or session.ended:
            self.leave()
            return
        end = "Closing the match ends it for everyone." if self.visit.service else "Or give up your seat."
        answers = {
            "Leave for now": self.close,
            "Close the match" if self.visit.service else "Give up the seat": self.leave,
            "Stay": None,
        }
        self.app.push(
            Question(self.app, "Leave?", f"You can come back to this game under LAN match. {end}", answers)
        )

    def leave(self) -> None:
        if not self.session.ended:
            self.visit.leave()
        self.close()

    def take_news(self) -> None:
        """Tell the player of whatever has changed besides the moves."""
        app, session = self.app, self.session
        was, game_was = self._seen
        assert session.table and session.game and was and game_was
        self._seen = table, game = session.table, session.game
        if game.epoch != game_was.epoch:
            is_rematch = not game.records and not game.assisted
            app.toast("A new game, with sides swapped." if is_rematch else "A move was taken back.")
            self.table.glancing = self._ending_shown = False
            self.stage.balcony = None
            if isinstance(app.top, Ending):
                app.top.close()
        elif table.terms == was.terms:
            for side, before, now in zip(Side, was.players, table.players, strict=True):
                if side is not table.seat and before.presence is not now.presence:
                    app.toast(ARRIVALS[now.presence].format(now.name))
        if session.ended and session.trouble and session.in_play:
            tell(app, "The match is off", str(session.trouble))
        elif session.ended and session.trouble:
            app.toast(session.trouble.problem)

    @property
    def _may_offer(self) -> bool:
        table, opponent = self.session.table, self.session.opponent
        present = opponent is not None and opponent.presence in (Presence.HERE, Presence.COMPUTER)
        return bool(self.session.online and present and table and not table.question)

    def _make_offer(self, topic: Topic) -> None:
        self.session.send(Offer(topic))
        self.app.toast(f"You have asked for a {topic}.")

    def _ask_to_resign(self) -> None:
        resign = partial(self.session.send, Resign())
        confirm(self.app, "Resign?", f"{self.table.own_view.seat.other.label} will win.", "Resign", resign)

    def _glance(self) -> None:
        self.table.glancing = not self.table.glancing
        self.stage.balcony = self.table.own_view.seat
        self.cut_to(self.table.view.ply)

    def _mind_the_other_seat(self, dt: float) -> None:
        app, opponent = self.app, self.session.opponent
        if not (opponent and may_substitute(self.session)):
            if self._absence and self._absence in app.scenes:
                app.withdraw(self._absence)
            self._missing_for, self._absence = 0, None
            return
        self._missing_for += dt
        is_gone = opponent.presence is Presence.LEFT or self._missing_for > GRACE
        if is_gone and not self._absence and app.top is self:
            answers = {"Let the computer play": partial(self.session.send, Substitute()), "Wait": None}
            news = ARRIVALS[opponent.presence].format(opponent.name)
            choice = "You can wait, or play on against the computer until someone takes the seat."
            self._absence = unasked(app, "An empty seat", f"{news} {choice}", answers)
