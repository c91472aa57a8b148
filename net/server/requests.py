"""What a client may ask of its room. No refusal depends on a secret."""

from typing import assert_never

from citadel.match import Match
from citadel.moves import Move, RuleError
from citadel.pieces import Side
from net import messages as m
from net.messages import Objection, Topic
lazy from net.server.connection import Connection
lazy from net.server.room import Room


class _RefusalError(Exception):
    def __init__(self, objection: Objection = Objection.NOT_ALLOWED) -> None:
        self.objection = objection


def hear(room: Room, peer: Connection, intent: m.Intent) -> None:
    side = room.side_of(peer)
    try:
        if isinstance(intent, m.Say):
            _require(intent.text and peer is not room.newcomer)
            _require(peer.chat_allowance.spend(peer.last_heard), Objection.TOO_CHATTY)
            room.say(m.Said(peer.name, side, intent.text))
        elif side is not None:
            _act(room, peer, side, intent)
        else:
            _require(isinstance(intent, m.Leave))
            peer.dismiss(None)
    except _RefusalError as refusal:
        peer.send(m.Refused(refusal.objection))


def _act(room: Room, peer: Connection, side: Side, intent: m.Action) -> None:
    match intent:
        case m.Play():
            _play(room, side, intent)
        case m.Propose(terms):
            _require(side is room.terms.host_side and not room.contest)
            room.propose(terms)
        case m.Ready(terms):
            _require(terms == room.terms and not room.contest, Objection.STALE)
            room.ready(side)
        case m.Resign():
            _game_in_play(room).resign(side)
            room.retell()
        case m.Offer(topic):
            _offer(room, peer, side, topic)
        case m.Answer(number, yes):
            question = room.question
            if not question or (question.number, question.to) != (number, side):
                raise _RefusalError(Objection.STALE)
            _answer(room, question.topic, side.other, yes=yes)
        case m.Substitute():
            _require(room.has_computer and room.in_play and not room.seats[side.other].is_attended)
            room.substitute(side.other)
        case m.Leave():
            room.vacate(peer, side)
        case _:
            assert_never(intent)


def _play(room: Room, side: Side, play: m.Play) -> None:
    match = _game_in_play(room, Objection.STALE)
    _require(play.epoch == room.epoch and play.ply == match.ply, Objection.STALE)
    _require(side is match.to_move, Objection.NOT_YOUR_TURN)
    try:
        room.play(Move.parse(play.move, match.board))
    except RuleError:
        raise _RefusalError(Objection.ILLEGAL) from None


def _offer(room: Room, peer: Connection, side: Side, topic: Topic) -> None:
    other = room.seats[side.other]
    _require(other.is_attended and not room.newcomer and topic is not Topic.NEWCOMER)
    if topic is Topic.REMATCH:
        _require(room.contest and room.contest.is_over)
    else:
        has_moved = _game_in_play(room).last_ply_of(side) is not None
        _require(has_moved or topic is Topic.DRAW)
    if room.question and (room.question.topic, room.question.to) == (topic, side):
        # The same offer from both sides is an agreement, but each side's takeback means a different move.
        _require(topic is not Topic.TAKEBACK)
        _answer(room, topic, side, yes=True)
        return
    room.ask(side.other, topic, peer.name)
    if other.holder.computer:
        _answer(room, topic, side, yes=topic is not Topic.DRAW)


def _answer(room: Room, topic: Topic, asker: Side, *, yes: bool) -> None:
    if not yes:
        room.decline()
    elif topic is Topic.NEWCOMER:
        room.admit_newcomer(asker)
    elif topic is Topic.REMATCH:
        room.rematch()
    elif topic is Topic.DRAW:
        _game_in_play(room).agree_draw()
        room.retell()
    else:
        room.take_back(_game_in_play(room).last_ply_of(asker) or 0)


def _game_in_play(room: Room, objection: Objection = Objection.NOT_ALLOWED) -> Match:
    if not room.contest or room.contest.is_over:
        raise _RefusalError(objection)
    return room.contest.match


def _require(condition: object, objection: Objection = Objection.NOT_ALLOWED) -> None:
    if not condition:
        raise _RefusalError(objection)
