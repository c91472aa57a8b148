import shlex
import sys

import pytest
from click.testing import CliRunner

from ai.arena.games import Game, opening
from ai.arena.standings import Standings, elo, expected_score
from citadel.boards import DEFAULT_BOARD
from citadel.outcomes import Outcome, Reason
from citadel.pieces import Side
from client.commands import main

ENGINE = shlex.join([sys.executable, "-P", "-m", "client", "engine"])


def standings(won, split, lost):
    def pair(*winners):
        return tuple(
            Game(DEFAULT_BOARD, side, Outcome(winner, Reason.DOORS, 0), 30)
            for side, winner in zip(Side, winners, strict=True)
        )

    return Standings(
        [pair(Side.GOOD, Side.EVIL)] * won
        + [pair(Side.GOOD, Side.GOOD)] * split
        + [pair(Side.EVIL, Side.GOOD)] * lost
    )


def test_elo_and_score_are_inverses():
    assert elo(0.75) == pytest.approx(190.85, abs=0.01)
    assert expected_score(elo(0.3)) == pytest.approx(0.3)


def test_the_error_bar_is_that_of_the_pairs():
    even = standings(250, 500, 250)
    assert (even.score, even.margin) == (0.5, pytest.approx(1.96 * (0.125 / 1000) ** 0.5, rel=0.01))
    assert standings(3, 0, 0).margin > 0.3


def test_the_sequential_test_waits_for_evidence():
    assert standings(3, 2, 1).verdict(0, 50) is None
    assert standings(60, 40, 20).verdict(0, 50) == 50
    assert standings(60, 120, 70).verdict(0, 50) == 0


def test_a_seed_gives_one_opening():
    assert opening(DEFAULT_BOARD, 1).snapshot() == opening(DEFAULT_BOARD, 1).snapshot()
    assert opening(DEFAULT_BOARD, 1).snapshot().position != opening(DEFAULT_BOARD, 2).snapshot().position


@pytest.mark.slow
def test_an_engine_beats_the_lowest_level_until_the_sequential_test_stops():
    result = CliRunner().invoke(
        main, ["arena", ENGINE, "1", "--nodes=3000", "--workers=1", "--sprt", "0", "300"]
    )
    assert result.exit_code == 0
    assert "SPRT accepts +300 Elo" in result.output


@pytest.mark.parametrize(
    ("contestant", "cause"),
    [
        ("9", "no level 9"),
        ("no-such-engine", "Could not start"),
        (f"{shlex.quote(sys.executable)} -c pass", "stopped without"),
    ],
)
def test_a_contestant_that_cannot_play_is_named(contestant, cause):
    result = CliRunner().invoke(main, ["arena", "1", contestant, "--games=2"])
    assert result.exit_code == 2
    assert cause in result.output


def test_the_text_demo_finishes_games_and_repeats_them_from_a_seed():
    first, again = (
        CliRunner().invoke(main, "demo --text --games 2 --seed 4 --good-level 2 --evil-level 3")
        for _ in range(2)
    )
    results = [line.split() for line in first.output.splitlines() if line.startswith("result ")]
    assert [(len(result), result[1] in ("good", "evil", "draw")) for result in results] == [(4, True)] * 2
    assert first.output == again.output
