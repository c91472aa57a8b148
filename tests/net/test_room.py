"""What players may ask of a match."""

import pytest

from citadel.match import Match
from citadel.moves import Move
from citadel.outcomes import Reason
from citadel.pieces import Side
from net import messages as m
from net.messages import Objection, Presence, Topic
from net.server.ledger import Holder
from net.server.seat import key_of
from tests.net.lan import OPENING, SEED, Lan, token_of

TIMED = m.Terms(minutes=1, increment=2)


def test_play_begins_when_both_are_ready_on_the_terms_that_the_host_chose(lan):
    host, guest = lan.join("Ann"), lan.join("Bob")
    terms = m.Terms("lattice", Side.EVIL, 10, 5)
    guest.send(m.Propose(terms))
    assert guest.last() == m.Refused(Objection.NOT_ALLOWED)
    guest.send(m.Ready(m.Terms()))
    host.send(m.Propose(terms), m.Ready(terms))
    guest.send(m.Ready(m.Terms()))
    assert guest.last() == m.Refused(Objection.STALE)
    assert not host.heard(m.Game)
    guest.send(m.Ready(terms))
    assert (host.last(m.Game).seat, guest.last(m.Game).seat) == (Side.EVIL, Side.GOOD)
    assert guest.last(m.Game).start.startswith("lattice")
    assert guest.last(m.Table).clocks == m.Clocks((600_000, 600_000), Side.GOOD)


@pytest.mark.parametrize(
    ("who", "play", "objection"),
    [
        (0, m.Play(1, 1, "W@1-d1"), Objection.STALE),
        (0, m.Play(0, 0, "W@1-d1"), Objection.STALE),
        (1, m.Play(1, 0, "W@1-d1"), Objection.NOT_YOUR_TURN),
        (0, m.Play(1, 0, "C@3-d9"), Objection.ILLEGAL),
        (0, m.Play(1, 0, "W@1-z9"), Objection.ILLEGAL),
        (0, m.Play(1, 0, "W@1-d1~d2"), Objection.ILLEGAL),
        (0, m.Play(1, 0, "set-?"), Objection.ILLEGAL),
        (2, m.Play(1, 0, "W@1-d1"), Objection.NOT_ALLOWED),
        (2, m.Resign(), Objection.NOT_ALLOWED),
    ],
)
def test_every_intent_is_checked(lan, who, play, objection):
    peer = (*lan.begin(), lan.watch())[who]
    peer.send(play)
    assert peer.last() == m.Refused(objection)
    assert (lan.match.ply, lan.match.outcome) == (0, None)


def test_a_draw_needs_both_and_a_move_declines_it(lan):
    good, evil = lan.begin(OPENING)
    good.send(m.Offer(Topic.DRAW))
    number = evil.last(m.Table).question.number
    good.send(m.Answer(number, True))
    evil.play("set-a6")
    evil.send(m.Answer(number, True))
    assert (lan.match.outcome, good.heard(m.Declined)) == (None, [m.Declined(Topic.DRAW)])
    good.play("d2-d3")
    evil.send(m.Offer(Topic.DRAW))
    evil.play("lift")
    good.answer(True)
    assert evil.last(m.Game).outcome.reason is Reason.AGREEMENT


@pytest.mark.parametrize(("asker", "left"), [(0, 2), (1, 1)])
def test_an_agreed_takeback_returns_to_the_askers_last_move(lan, asker, left):
    players = lan.begin(OPENING)
    players[asker].send(m.Offer(Topic.TAKEBACK))
    players[1 - asker].answer(False)
    assert lan.match.ply == 3
    players[asker].send(m.Offer(Topic.TAKEBACK))
    players[1 - asker].answer(True)
    game = players[0].last(m.Game)
    assert (game.records, game.assisted) == (tuple(OPENING[:left]), True)
    players[asker].send(m.Play(1, left, OPENING[left]))  # The first time's message, arriving late.
    assert players[asker].last() == m.Refused(Objection.STALE)


def test_a_rematch_swaps_sides(lan):
    ann, bob = lan.begin(OPENING)
    ann.send(m.Offer(Topic.REMATCH))
    assert ann.last() == m.Refused(Objection.NOT_ALLOWED)
    ann.send(m.Resign(), m.Offer(Topic.REMATCH))
    assert bob.last(m.Game).outcome.winner is Side.EVIL
    bob.send(m.Offer(Topic.REMATCH))
    game = bob.last(m.Game)
    assert (game.seat, game.records, game.outcome) == (Side.GOOD, (), None)
    bob.play("W@1-d1")
    assert ann.last(m.Moved).record == "W@1-d1"


def test_the_clock_charges_the_mover_adds_the_increment_and_ends_the_game(lan):
    good, evil = lan.begin(terms=TIMED)
    lan.wait(5)
    good.play("W@1-d1")
    assert evil.last(m.Moved).clocks == m.Clocks((57_000, 60_000), Side.EVIL)
    lan.wait(59.5)
    assert lan.match.outcome is None
    lan.wait(0.5)
    outcome = evil.last(m.Game).outcome
    assert (outcome.winner, outcome.reason) == (Side.GOOD, Reason.TIME)


@pytest.mark.parametrize("thought", [3, 55], ids=["early", "with the flag about to fall"])
def test_a_silent_link_costs_no_time(lan, thought):
    good, evil = lan.begin(terms=TIMED)
    lan.wait(thought)
    good.silent = True
    lan.wait(90)
    assert evil.last(m.Table).players[Side.GOOD].presence is Presence.AWAY
    assert lan.join("Ann").last(m.Table).clocks == m.Clocks((60_000 - 1000 * thought, 60_000), Side.GOOD)


def test_chat_reaches_everyone_and_whoever_comes_later(lan):
    good, evil = lan.begin()
    evil.send(m.Say("Beware"))
    assert (
        good.heard(m.Said) == list(lan.watch().last(m.Welcome).chat) == [m.Said("Bob", Side.EVIL, "Beware")]
    )


class StandIn:
    """Answers when the test says so."""

    def __init__(self):
        self.view = self.answer = None

    def ask(self, view, answer):
        self.view, self.answer = view, answer

    def cancel(self):
        self.view = None


@pytest.fixture
def drop_in():
    """Ann's match against the computer, which is thinking, has been opened to the LAN."""
    computer, match = StandIn(), Match(seed=SEED)
    for text in OPENING:
        match.play(Move.parse(text, match.board))
    lan = Lan(neutral=False, new_computer=lambda: computer)
    lan.server.open_room("CODE", m.Terms(), Holder("Ann", key_of(token_of("Ann"))), match.snapshot())
    return lan, lan.join("Ann"), computer


def test_the_computer_plays_from_its_own_view_until_a_guest_comes(drop_in):
    lan, good, computer = drop_in
    assert computer.view.seat is Side.EVIL
    computer.answer(Move.parse("set-a6", lan.match.board))
    lan.settle()
    assert good.last(m.Moved).record == "set-?"
    assert lan.join("Bob").last(m.Game).records[-1] == "set-a6"


def test_a_resumed_drop_in_is_assisted_since_its_host_could_have_looked_at_the_solo_copy(drop_in):
    lan, _, _ = drop_in
    assert not lan.match.assisted
    lan.kill()
    lan.start()
    assert lan.match.assisted


def test_a_guest_who_drops_in_cuts_the_computer_short(drop_in):
    lan, good, computer = drop_in
    computer.answer(Move.parse("set-a6", lan.match.board))  # Still on its way between the threads.
    evil = lan.connect("Bob")
    evil.protocol.heard(m.Hello(m.VERSION, "Bob", "CODE", token_of("Bob")))
    lan.settle()
    assert (computer.view, lan.match.ply) == (None, 3)
    evil.play("set-k7")
    assert good.last(m.Moved).ply == 3


def test_the_computer_takes_a_seat_back_only_when_asked_and_gives_it_up_again(drop_in):
    lan, good, computer = drop_in
    evil = lan.join("Bob")
    good.send(m.Substitute())
    assert good.last() == m.Refused(Objection.NOT_ALLOWED)
    evil.drop()
    lan.wait(3)
    assert computer.view is None
    good.send(m.Substitute())
    assert computer.view.ply == 3
    assert good.last(m.Table).players[Side.EVIL].presence is Presence.COMPUTER
    lan.join("Bob", returning=True)
    assert computer.view is None
    assert good.last(m.Table).players[Side.EVIL].name == "Bob"
