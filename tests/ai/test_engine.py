import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.engine import LONGEST_LINE, Engine

GAME = "position start great moves W@1-d1 C@4-j9 R@2-i1"
ENDLESS = "go depth 60"
WON = "position text great 58g1x58e 39g1x8g8e1x39e ggee Wa1,Ca9 - - ready:10 - g 10 0 moves a1*N"


def talk(*lines):
    answers = []
    Engine(answers.append).run(lines)
    return answers


def without_info(answers):
    return [answer for answer in answers if not answer.startswith("info")]


def test_it_answers_questions_about_a_position():
    assert talk("cei", "isready", "position start lattice", "legal", "perft 2", "result", "show") == [
        "id name Citadel",
        "ceiok",
        "readyok",
        "legal W@1-a1 W@1-c1 W@1-e1 W@2-i1 W@2-k1 W@2-m1",
        "perft 36",
        "result none none 0",
        "position lattice 29g1x29e 27g1x1g1e1x27e ggee - WFURPSMJCVGGGGGTT - ready:10 - g 1 0",
    ]


def test_newgame_sets_up_the_great_hall():
    assert talk("position start lattice", "newgame", "show") == talk("position start great", "show")


def test_a_search_reports_each_depth_and_then_its_move():
    *infos, last = (answer.split() for answer in talk(GAME, "go depth 4"))
    assert [info[:3] for info in infos] == [["info", "depth", str(depth)] for depth in (1, 2, 3, 4)]
    assert infos[-1][3:10:2] == ["nodes", "nps", "score", "pv"]
    assert last == ["bestmove", infos[-1][10]]


def test_a_finished_game_has_no_move():
    assert talk(WON, "go movetime 10", "legal") == ["bestmove none", "legal"]
    assert talk(WON, "result")[0].startswith("result good stone")


def test_isready_and_stop_are_obeyed_during_a_search_and_the_rest_wait():
    answers = without_info(talk(GAME, ENDLESS, "result", "isready", "stop"))
    assert [answer.split()[0] for answer in answers] == ["readyok", "bestmove", "result"]


def test_stop_reaches_a_search_that_is_still_waiting():
    assert len(without_info(talk(GAME, ENDLESS, ENDLESS, "stop"))) == 2


def test_quit_ends_a_search_and_what_was_waiting():
    assert not any(answer.startswith("result") for answer in talk(GAME, ENDLESS, "result", "quit", "result"))


@pytest.mark.parametrize(
    "line",
    [
        "dance",
        "position start",
        "position start small",
        "position text great 58g",
        "position start great moves W@1-d1 W@1-d1",
        "position start great moves W@1-d1!d2",
        "perft -1",
        "perft 99",
        "go",
        "go depth 0",
        "go nodes many",
        "go depth 2 depth",
        "setoption name Level value 9",
        "setoption name Threads",
        "x" * (LONGEST_LINE + 1),
    ],
    ids=lambda line: line[:40],
)
def test_a_bad_command_gets_one_error_and_changes_nothing(line):
    before, error, later = talk(GAME, "show", line, "show")
    assert error.startswith("error ")
    assert before == later


def test_an_unknown_option_is_ignored():
    assert talk("setoption name Hash value 64", "setoption name Threads value 2") == []


def test_a_level_spends_no_more_than_its_budget():
    *_, info, _ = talk("setoption name Level value 2", GAME, ENDLESS)
    assert int(info.split()[4]) < 1000


def test_good_plays_fair_even_when_it_is_told_where_the_wall_is():
    def thoughts(wall):
        answers = talk(f"{GAME} set-{wall}", "go nodes 20000")
        return [answer.split()[:5] + answer.split()[7:] for answer in answers]

    assert thoughts("d6") == thoughts("k7") == thoughts("?")


WORDS = "position start text great lattice moves W@1-d1 C@3-c9 set-? J@1-c1~c2 go nodes perft 0 2 legal show stop \0"


@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join), max_size=4))
def test_any_lines_are_answered_or_refused_and_leave_it_working(lines):
    answers = talk(*lines, "stop", "newgame", "perft 1")
    assert answers[-1] == "perft 6"
    assert all(answer.isprintable() for answer in answers)


def test_the_command_reads_windows_line_ends_and_answers_all_before_it_exits():
    lines = f"\ufeffcei\r\n\r\n{GAME}\r\ngo nodes 2000\r\nperft 0\r\n"
    command = [sys.executable, "-P", "-m", "client", "engine"]
    done = subprocess.run(command, input=lines.encode(), capture_output=True, check=True)
    first_words = [answer.split()[0] for answer in without_info(done.stdout.decode().splitlines())]
    assert (first_words, done.stderr) == (["id", "ceiok", "bestmove", "perft"], b"")
