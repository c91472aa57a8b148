from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from citadel.boards import DEFAULT_BOARD
from citadel.moves import NotationError, Record, RuleError
from citadel.position import Position

SOUND = "great 58g1x58e 39g1x8g8e1x39e ggee Wa1,Tg8hz2,Cm9 FGG U e6:9 - g 10 0"


@pytest.mark.parametrize(
    ("sound", "faulty", "cause"),
    [
        ("Wa1", "Wa1,Wb1", "too many of the Wizard"),
        ("FGG", "WFGG", "too many of the Wizard"),
        ("FGG", "GGGGGG", "too many of the Grue"),
        ("Wa1", "Wg5", "nothing can stand on the Mirror"),
        ("e6:9", "g5:9", "nothing can stand on the Mirror"),
        ("Wa1", "Wm9", "two pieces are on m9"),
        ("e6:9", "a1:9", "the Wall and a piece are both on a1"),
        ("Wa1", "Wn1", "no octagon 'n1'"),
        ("Wa1", "Xa1", "no piece has the letter 'X'"),
        ("Wa1", "Wa1h", "only the Uncle and the Trolls"),
        ("hz2", "sz2", "statue on g8 cannot be stunned"),
        ("hz2", "hz4", "a stun is a number from 1 to 3"),
        ("58g1x58e", "58g1x57e", "cover 116 octagons, but the board has 117"),
        ("58g1x58e", "57g1x59e", "x must mark the Mirror"),
        ("1x39e", "1x40e", "cover 97 squares"),
        ("58g1x58e", "99999999999g", "runs such as"),
        ("great", "small", "no board 'small'"),
        ("ggee", "gge", "four letters"),
        ("e6:9", "e6:11", "from 0 to 10"),
        ("e6:9", "gone:3", "gone when, and only when"),
        (" g 10", " x 10", "side to move"),
        (" 10 0", " 0 0", "the turn is a number from 1"),
        (" 10 0", " 10", "12 fields, not 11"),
        ("great", "great" * 300, "at most 1000 characters"),
    ],
)
def test_a_malformed_position_is_refused_with_its_cause(sound, faulty, cause):
    with pytest.raises(NotationError, match=cause):
        Position.parse(SOUND.replace(sound, faulty))


def test_spacing_and_order_do_not_matter():
    typed = " great  50g8g1x58e 39g1x8g8e1x39e ggee Cm9,Wa1,Tg8hz2 GFG U e6:9 - g 10 0\r\n"
    assert str(Position.parse(typed)) == SOUND


@given(
    st.lists(
        st.tuples(st.integers(0, len(SOUND)), st.integers(0, 2), st.text("gexWTGahsz0159,:?- ٣", max_size=2))
    )
)
def test_a_mangled_position_is_refused_or_is_safe_to_play(edits):
    text = SOUND
    for at, cut, new in edits[:3]:
        text = text[:at] + new + text[at + cut :]
    with suppress(NotationError):
        position = Position.parse(text)
        assert Position.parse(str(position)).setup == position.setup
        assert position.perft(1) == len(position.legal_moves)


@given(
    st.from_regex(
        r"([WFJX]@[0-5]|[a-n][0-9]|set|lift)[-*]?([a-n][0-9]|@[0-5]|NE?|\?)?([/~!][a-n][0-9]){0,2}",
        fullmatch=True,
    )
)
def test_a_record_is_refused_or_round_trips(text):
    with suppress(RuleError):
        record = Record.parse(text, DEFAULT_BOARD)
        assert str(record) == text
        assert Position.parse(SOUND).replay(record).record.move == record.move


def test_a_refusal_shows_no_control_characters():
    with pytest.raises(NotationError) as refusal:
        Record.parse("\x1b[2J", DEFAULT_BOARD)
    assert str(refusal.value).isprintable()
