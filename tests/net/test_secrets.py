"""What Good and the spectators are sent, byte for byte."""

import pytest

from citadel.match import Match
from citadel.moves import Move
from citadel.pieces import Side
from net import messages as m
from net.failures import Cause
from net.server.ledger import Holder
from net.server.seat import key_of
from tests.net.lan import OPENING, SEED, Lan, token_of

TIMED = m.Terms(minutes=5, increment=3)


def an_eventful_match(wall):
    """The bytes sent to everyone but Evil, and those sent to Evil."""
    lan = Lan()
    good, evil = lan.begin(OPENING, TIMED)
    early = lan.watch("Early")
    lan.wait(2)
    evil.play(f"set-{wall}")
    for mistake in ("d2-k7", "set-a6", "set-k7", "lift", "nonsense", "d2-a6"):
        good.play(mistake)
    good.send(m.Play(1, 0, "d2-d3"), m.Substitute(), m.Say("Where is it?"))
    good.drop()
    back, late = lan.join("Ann", returning=True), lan.watch("Late")
    lan.wait(1)
    back.play("d2-d3")
    back.send(m.Offer(m.Topic.TAKEBACK))
    evil.answer(True)
    evil.send(m.Offer(m.Topic.TAKEBACK))
    back.answer(True)
    evil.play(f"set-{wall}")
    lan.kill()
    lan.start()
    again, last, evil_again = lan.join("Ann"), lan.watch("Last"), lan.join("Bob")
    again.play("d2-d3")
    evil_again.play("lift")
    assert lan.match.ply == 6
    return [peer.raw for peer in (good, early, back, late, again, last)], evil.raw


def test_good_and_spectators_get_the_same_bytes_wherever_the_wall_stands():
    (one, evil_one), (other, evil_other) = an_eventful_match("a6"), an_eventful_match("k7")
    assert one == other
    assert all(b"set-?" in raw for raw in one)
    assert b"set-a6" in evil_one
    assert b"set-k7" in evil_other


def test_a_wall_that_stands_in_the_starting_position_is_hidden_too():
    def sent(wall):
        before = Match(seed=SEED)
        for text in [*OPENING, f"set-{wall}"]:
            before.play(Move.parse(text, before.board))
        lan, match = Lan(), Match(before.view(Side.EVIL).position, SEED)
        lan.server.open_room("CODE", m.Terms(), Holder("Ann", key_of(token_of("Ann"))), match.snapshot())
        return lan.join("Ann").raw, lan.watch().raw

    assert sent("a6") == sent("k7")
    assert all(b"?:10" in raw for raw in sent("a6"))


def test_meeting_the_wall_tells_where_it_is(lan):
    good, _ = lan.begin([*OPENING, "set-d6", "d2*N"])
    assert good.last(m.Moved).record == "d2*N!d6"


def test_all_is_told_once_the_game_is_over_but_never_the_seed(lan):
    good, evil = lan.begin([*OPENING, "set-a6"])
    watcher = lan.watch()
    evil.send(m.Resign())
    for peer in (good, evil, watcher):
        assert peer.last(m.Game).records[-1] == "set-a6"
        assert str(SEED).encode() not in peer.raw
        assert SEED.to_bytes(8) not in peer.raw


def test_there_is_no_takeback_once_all_is_told(lan):
    good, _ = lan.begin([*OPENING, "set-a6"])
    good.send(m.Resign(), m.Offer(m.Topic.TAKEBACK))
    assert good.last() == m.Refused(m.Objection.NOT_ALLOWED)


def test_a_spectator_is_never_sent_the_code_for_playing(lan):
    lan.begin(OPENING)
    watcher = lan.watch()
    assert watcher.last(m.Game).seat is None
    assert b"CODE" not in watcher.raw


def test_goods_token_wins_only_goods_seat(lan):
    _, evil = lan.begin([*OPENING, "set-a6"])
    evil.send(m.Leave())
    assert lan.join("Ann", side=Side.EVIL).last(m.Game).seat is Side.GOOD


def test_good_cannot_take_evils_seat_under_another_name(lan):
    _, evil = lan.begin([*OPENING, "set-a6"])
    evil.send(m.Leave())
    disguised = lan.join("Not Ann", at="Ann")
    assert disguised.heard() == [m.Goodbye(Cause.NO_PEEKING)]


@pytest.mark.parametrize(("moves", "assisted"), [(OPENING, False), ([*OPENING, "set-a6"], True)])
def test_a_newcomer_who_is_shown_a_secret_marks_the_match_as_assisted(lan, moves, assisted):
    good, evil = lan.begin(moves)
    evil.send(m.Leave())
    newcomer = lan.join("Cat")
    good.answer(True)
    assert newcomer.last(m.Game).assisted is assisted


def test_the_journal_holds_no_token(lan):
    lan.begin(OPENING)
    kept = b"".join(lan.shelf.entries)
    assert b"Ann" in kept
    assert token_of("Ann").encode() not in kept
