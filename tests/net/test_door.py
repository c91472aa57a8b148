"""Who gets which seat."""

import pytest

from citadel.pieces import Side
from net import messages as m
from net.failures import Cause
from net.limits import Limits
from net.server.ledger import Holder
from tests.net.lan import OPENING, Lan, token_of


@pytest.fixture
def hosted():
    lan = Lan(neutral=False)
    lan.server.open_room("CODE", m.Terms(), Holder("Ann", "the key to her seat"))
    return lan


def test_the_first_to_give_a_code_makes_the_match_and_the_guest_plays_evil(lan):
    first, second, elsewhere = lan.join("Ann"), lan.join("Bob"), lan.join("Cat", "OTHER")
    assert [peer.last(m.Table).seat for peer in (first, second, elsewhere)] == [
        Side.GOOD,
        Side.EVIL,
        Side.GOOD,
    ]
    assert [player.name for player in first.last(m.Table).players] == ["Ann", "Bob"]


@pytest.mark.parametrize("typed", ["code", " co-de\n", "C O D E", "ＣＯＤＥ", "\ufeffcode\u00a0"])
def test_a_code_may_be_typed_loosely(hosted, typed):
    assert hosted.join("Bob", typed).last(m.Table).seat is Side.EVIL


def test_a_side_can_be_asked_for_but_not_taken_twice(lan):
    assert lan.join("Ann", side=Side.EVIL).last(m.Table).seat is Side.EVIL
    assert lan.join("Bob", side=Side.EVIL).dismissed_for is Cause.SIDE_TAKEN


def test_a_third_player_finds_the_match_full(lan):
    lan.begin()
    assert lan.join("Cat").dismissed_for is Cause.MATCH_FULL


def test_playing_and_watching_have_different_codes(hosted):
    assert hosted.join("Bob", "NOPE").dismissed_for is Cause.WRONG_CODE
    assert hosted.join("Bob", "CODE", watch=True).dismissed_for is Cause.WRONG_CODE
    assert hosted.join("Bob", "WATCH0").last(m.Table).seat is None


def test_a_password_closes_the_whole_server():
    lan = Lan(password="sésame")
    assert lan.join("Ann").dismissed_for is Cause.WRONG_PASSWORD
    assert not lan.server.rooms
    assert lan.join("Ann", password="sésame").dismissed_for is None
    assert lan.watch().dismissed_for is Cause.WRONG_PASSWORD
    assert lan.join("Ann", returning=True).dismissed_for is None  # Her token is proof enough.
    assert lan.join("Eve", returning=True).dismissed_for is Cause.SEAT_GONE


def test_after_five_wrong_guesses_even_the_right_code_must_wait(hosted):
    assert {hosted.join("Bob", f"NO{n}").dismissed_for for n in range(5)} == {Cause.WRONG_CODE}
    assert hosted.join("Bob").dismissed_for is Cause.TOO_MANY_GUESSES
    assert hosted.watch().dismissed_for is None
    hosted.wait(5)
    assert hosted.join("Bob").dismissed_for is None


def test_guesses_from_many_addresses_are_limited_together_but_lock_no_player_out(hosted):
    hosted.join("Bob").drop()
    causes = [hosted.join(f"Eve {n}", "NOPE").dismissed_for for n in range(61)]
    assert causes == [Cause.WRONG_CODE] * 60 + [Cause.TOO_MANY_GUESSES]
    assert hosted.join("Bob").dismissed_for is None


def test_on_a_neutral_server_making_matches_is_no_way_round_the_limit(lan):
    lan.join("Ann")
    assert {lan.join("Eve", f"TRY{n}").dismissed_for for n in range(30)} == {None}
    assert lan.join("Eve").dismissed_for is Cause.TOO_MANY_GUESSES


def test_a_token_displaces_its_own_stale_connection(lan):
    _, evil = lan.begin(OPENING)
    assert lan.join("Bob", at="a new address", returning=True).last(m.Game).records == tuple(OPENING)
    assert evil.dismissed_for is Cause.DISPLACED


def test_a_token_from_an_earlier_run_wins_a_seat_only_if_nobody_is_in_it(lan):
    old = (token_of("Ann"),)
    good = lan.join("Ann")
    assert lan.join("Another window", old_tokens=old).last(m.Table).seat is Side.EVIL
    good.drop()
    assert lan.join("Ann again", old_tokens=old).last(m.Welcome).token == token_of("Ann")


def test_coming_back_never_makes_a_match(lan):
    assert lan.join("Ann", returning=True).dismissed_for is Cause.SEAT_GONE
    assert not lan.server.rooms


def test_a_dropped_players_seat_is_kept_for_a_while_before_anyone_may_ask(lan):
    _, evil = lan.begin(OPENING)
    evil.drop()
    assert lan.join("Cat").dismissed_for is Cause.MATCH_FULL
    lan.wait(Limits().seat_kept_for)
    asking = lan.join("Cat")
    assert asking.heard() == [m.Waiting()]
    lan.join("Bob")
    assert asking.dismissed_for is Cause.MATCH_FULL


def test_a_left_seat_goes_to_a_newcomer_only_if_the_remaining_player_agrees(lan):
    good, evil = lan.begin(OPENING)
    evil.send(m.Leave())
    refused = lan.join("Cat")
    refused.send(m.Answer(good.last(m.Table).question.number, True), m.Say("Let me in"))
    good.answer(False)
    assert refused.dismissed_for is Cause.DECLINED
    assert not refused.heard(m.Game) + good.heard(m.Said)
    admitted = lan.join("Dan")
    good.answer(True)
    assert admitted.last(m.Game).seat is Side.EVIL
    assert lan.join("Bob", returning=True).dismissed_for is Cause.SEAT_GONE


def test_with_nobody_left_to_ask_a_newcomer_is_turned_away(lan):
    good, evil = lan.begin(OPENING)
    evil.send(m.Leave())
    asking = lan.join("Cat")
    good.drop()
    assert asking.dismissed_for is lan.join("Dan").dismissed_for is Cause.MATCH_FULL


def test_a_guest_who_leaves_the_lobby_frees_the_seat_and_a_host_closes_it(lan):
    host = lan.join("Ann")
    lan.join("Bob").send(m.Leave())
    guest = lan.join("Cat")
    assert guest.last(m.Table).seat is Side.EVIL
    host.send(m.Leave())
    assert guest.dismissed_for is Cause.CLOSED


def test_a_code_is_free_again_once_both_have_left_a_finished_game(lan):
    good, evil = lan.begin()
    good.send(m.Resign(), m.Leave())
    evil.send(m.Leave())
    assert not lan.server.rooms
