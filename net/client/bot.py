"""Seats a `Player` in a session, and plays one game with it."""

from functools import partial
from time import monotonic

from citadel.moves import Move
from citadel.outcomes import Outcome
from citadel.player import Player
from net.client.session import Session
from net.messages import Answer, Ready, Topic

PATIENCE = 300.0  # Seconds to go on dialling a server that has vanished.


class Bot:
    def __init__(self, session: Session, player: Player) -> None:
        self._session, self._player = session, player
        self._asked: tuple[int, int] | None = None  # The epoch and ply that the player is thinking about.
        self._answered: object = None  # The table that was last acted on.
        self._last_online = monotonic()

    def act(self) -> Outcome | None:
        """Do what the session now calls for, after each poll, until this returns how the game ended.

        Raises `NetworkError` if the session ends first.
        """
        session = self._session
        if session.game and session.game.outcome:
            self._player.cancel()
            return session.game.outcome
        if session.online:
            self._last_online = monotonic()
        elif session.trouble and (session.ended or monotonic() - self._last_online > PATIENCE):
            self._player.cancel()
            raise session.trouble
        table, game, view = session.table, session.game, session.view
        if table and table is not self._answered and table.seat is not None:
            self._answered = table
            if not (game or table.players[table.seat].ready):
                session.send(Ready(table.terms))
            if question := session.question:
                session.send(Answer(question.number, question.topic is not Topic.DRAW))
        if game and view and session.may_move and self._asked != (game.epoch, view.ply):
            self._asked = moment = game.epoch, view.ply
            self._player.ask(view, lambda move: session.post(partial(self._play, moment, move)))
        return None

    def _play(self, moment: tuple[int, int], move: Move) -> None:
        game, view = self._session.game, self._session.view
        if game and view and moment == (game.epoch, view.ply):
            self._session.play(move)
