from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from citadel.boards import BOARDS
from citadel.match import Match
from citadel.outcomes import Outcome, Reason
from citadel.pieces import Side
from citadel.position import Position
from citadel.records import (
    LARGEST_RECORD,
    Contestant,
    MatchRecord,
    RecordError,
    Summary,
    read_record,
    read_summary,
    write_record,
)

SAMPLE = Path(__file__).with_name("version-1.match").read_text()
MIDDLE = "great 58g1x58e 39g1x8g8e1x39e ggee Wd1,Ue3h,Cj9,Tg8hz2 FJV R a6:9 - e 12 3"


def resigned(start, seed, plies):
    match, chance = Match(start, seed), Random(seed)
    while match.ply < plies and not match.outcome:
        match.play(chance.choice(match.view(match.to_move).legal_moves))
    if not match.outcome:
        match.resign(Side.GOOD)
    players = Contestant("Ann"), Contestant("Knight", 4)
    summary = Summary(datetime(2030, 1, 2, 3, 4, 5), players, Side.GOOD, match.board, True, match.outcome)
    return MatchRecord(summary, match.view(Side.EVIL))


def gist(record):
    story = record.story
    return record.summary, str(story.start), [turn.record for turn in story.turns], story.outcome


def test_a_version_1_record_reads_and_is_written_the_same():
    record = read_record(SAMPLE.encode())
    players = Contestant("You"), Contestant("Champion, level 5", 5)
    outcome = Outcome(Side.EVIL, Reason.STONE, -910)
    assert record.summary == Summary(
        datetime(2026, 12, 31, 16), players, Side.GOOD, BOARDS["great"], False, outcome
    )
    assert (record.story.ply, record.story.outcome) == (78, outcome)
    assert write_record(record) == SAMPLE.encode()


@settings(max_examples=15)
@given(st.sampled_from(list(BOARDS.values())), st.integers(0, 2**32), st.integers(0, 200))
def test_any_match_comes_back_as_it_was_written(board, seed, plies):
    record = resigned(board, seed, plies)
    assert gist(read_record(write_record(record))) == gist(record)


@pytest.mark.parametrize("case", [bytes, bytes.upper, bytes.lower])
def test_a_match_may_begin_from_any_position(case):
    record = resigned(Position.parse(MIDDLE), 1, 9)
    assert gist(read_record(case(write_record(record))))[1:] == gist(record)[1:]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n\n" + text.replace("\n", " \t\n\n"),
        lambda text: text.replace(" ", "\u00a0\t"),
        lambda text: text.replace(". ", ".").rstrip(),
        lambda text: "# From the club night\n" + text.replace("  5. ", "# A mistake: see d1\n  5. "),
        lambda text: text.upper().replace("YOU", "You").replace("CHAMPION, LEVEL", "Champion, level"),
        lambda text: text.lower().replace("you", "You").replace("champion", "Champion"),
    ],
)
def test_it_reads_the_same_however_it_was_saved(change):
    assert gist(read_record(change(SAMPLE).encode())) == gist(read_record(SAMPLE.encode()))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("citadel match 1", "citadel tape 1", "line 1: this is not a match record"),
        ("match 1", "match 2", "line 1: this record has format 2, from a newer Citadel"),
        ("2026-12-31", "31/12/2026", "line 2: a date is written like"),
        ("You", "x" * 81, "line 3: a name has at most 80"),
        ("evil level: 5", "evil level: high", "line 5: a level is a number"),
        ("seat: good", "good: Bob", "line 6: 'good' was already given on line 3"),
        ("seat:", "chair:", "line 6: a record has no field 'chair'"),
        ("board: great", "board: round", "line 7: there is no board 'round'"),
        ("board: great", f"start: {MIDDLE}\nboard: lattice", "line 7: the start is in the Great Hall"),
        ("assisted: no\n", "", "line 10: the fields end here, without 'assisted:'"),
        ("assisted: no", "assisted: maybe", "line 8: assisted is one of yes, no"),
        ("evil stone", "good stone", "line 9: .* but the moves lead to 'evil stone -910'"),
        ("evil stone", "draw resignation", "line 9: 'resignation' cannot give a draw"),
        (" 39. e2-e1            c1*E\n", "", "line 9: .* the moves stop before the match is over"),
        ("set-i6", "set-?", "line 13: a record must say where the Wall was set"),
        ("e2-d1", "e2-z9", "line 15: the Great Hall has no octagon 'z9'"),
        ("e2-d1", "e2-m9", "line 15: e2-m9 cannot be played"),
        ("c1*E", "c1*E pass", "line 49: pass cannot be played: the game is over"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    with pytest.raises(RecordError, match=message):
        read_record(SAMPLE.replace(old, new).encode())


def test_another_encoding_and_a_huge_file_are_refused():
    with pytest.raises(RecordError, match="line 3: this is not UTF-8"):
        read_summary(SAMPLE.replace("You", "Zoë").encode("latin-1"))
    with pytest.raises(RecordError, match="at most 64 KB"):
        read_summary(SAMPLE.encode() + b"\n" * LARGEST_RECORD)


@settings(max_examples=40)
@given(
    st.text(max_size=100) | st.sampled_from(["A\nresult: good doors 1", "# x", "a: b", "\x1b[2J", "\ud800"])
)
def test_no_name_can_change_the_rest_of_a_record(name):
    record = resigned(BOARDS["great"], 1, 0)
    named = replace(record.summary, players=(Contestant(name), record.summary.players[1]))
    summary = read_record(write_record(replace(record, summary=named))).summary
    assert replace(summary, players=named.players) == named
    assert summary.players[1] == named.players[1]
    if name.isprintable():
        assert summary.players[0].name == " ".join(name.split())[:80].rstrip()


SCRAPS = st.sampled_from([*SAMPLE.split(), "\n", ":", "set-?", f"\nstart: {MIDDLE}\n"]).map(str.encode)


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 12), SCRAPS | st.binary(max_size=4)), max_size=3
    )
)
def test_a_damaged_record_is_refused_cleanly_or_round_trips(splices):
    data = SAMPLE.encode()
    for at, length, scrap in splices:
        data = data[:at] + scrap + data[at + length :]
    try:
        record = read_record(data)
    except RecordError as error:
        assert str(error).startswith("line ") and str(error).isprintable()
    else:
        assert gist(read_record(write_record(record))) == gist(record)
