import msgspec
import pytest

from citadel import events
from citadel.match import Match
from citadel.moves import IllegalMoveError
from citadel.narration import explain
from citadel.pieces import Kind, Side
from citadel.snapshot import Snapshot
from citadel.view import View
from tests.citadel.positions import played, position, random_match

OPENING = ("W@1-d1", "C@4-j9", "R@2-i1")


def all_that_is_shown(view):
    turns = range(view.ply)
    return (
        view.position.setup,
        view.remembered.setup,
        view.legal_moves,
        view.last_move,
        [view.events(index) for index in turns],
        [view.narration(index) for index in turns],
        [turn.record for turn in view.turns],
    )


def test_good_is_shown_the_same_wherever_the_wall_was_set():
    one, other = (played(Match(seed=1), *OPENING, f"set-{at}", "d1-c1", "lift") for at in ("b7", "k6"))
    for ply in range(one.ply + 1):
        assert all_that_is_shown(one.view(Side.GOOD).rewound(ply)) == all_that_is_shown(
            other.view(Side.GOOD).rewound(ply)
        )
    assert one.view(Side.EVIL).narration(3) != other.view(Side.EVIL).narration(3)


def test_good_sees_the_wall_only_at_the_moment_that_it_is_met():
    match = played(Match(seed=1), *OPENING, "set-d7", "d1-d9")
    view = match.view(Side.GOOD)
    wall = match.board.octagon_named["d7"]
    assert view.events()[-1] == events.Blocked(Kind.WIZARD, match.board.octagon_named["d6"], wall, None)
    assert view.narration() == "The Wizard walks and runs into the Wall."
    assert (view.position.wall.octagon, view.last_seen_wall) == (None, wall)
    assert wall not in view.last_move
    assert played(match, "lift").view(Side.GOOD).events()[0].before.octagon is None


def test_good_sees_a_grue_only_while_it_moves():
    view = played(Match(seed=1), *OPENING, "G@3-c9", "d1-d2", "c9-c7").view(Side.GOOD)
    assert [place.name for place in view.events()[0].path] == ["c9", "c8", "c7"]
    assert view.narration() == "A Grue prowls. The Mirror lies flat."
    assert (view.last_move, view.position.unseen_grues) == ((), 1)
    assert Kind.GRUE not in [piece.kind for piece in view.position.pieces.values()]


def test_the_no_cure_mark_does_not_give_away_a_stoned_grue():
    match = played(Match(position("Wa1,Ga7,Cm9")), "a1*N")
    assert (match.view(Side.GOOD).position.fresh, match.view(Side.EVIL).position.fresh.name) == (None, "a7")


def test_the_seed_decides_the_fools_steps_and_taking_back_does_not_roll_afresh():
    def stagger(match):
        return played(match, "J@1-c1").records(Side.GOOD)[-1].stagger

    assert len({stagger(played(Match(seed=seed), *OPENING[:2])) for seed in range(10)}) > 5
    match = played(Match(seed=3), *OPENING[:2])
    first = stagger(match)
    match.rewind(match.last_ply_of(Side.GOOD))
    assert match.assisted
    assert stagger(match) == first


def test_a_view_follows_a_takeback():
    match = played(Match(seed=1), *OPENING)
    before = match.view(Side.GOOD)
    match.rewind(2)
    view = played(match, "U@2-k1").view(Side.GOOD)
    assert view.narration() == "The Uncle enters by door 2 to k1."
    assert all_that_is_shown(before.following(match.records(Side.GOOD))) == all_that_is_shown(view)


def test_an_illegal_move_changes_nothing():
    match = Match(seed=1)
    with pytest.raises(IllegalMoveError, match="not one of Good's moves"):
        played(match, "R@1-c1")
    assert match.snapshot() == Match(seed=1).snapshot()


def test_resigning_ends_the_match():
    match = played(Match(seed=1), *OPENING)
    match.resign(Side.EVIL)
    assert explain(match.view(Side.EVIL).outcome) == "Evil resigns, and Good wins."
    assert not match.view(Side.EVIL).legal_moves
    with pytest.raises(IllegalMoveError, match="over"):
        played(match, "set-b7")


def test_a_snapshot_restores_the_whole_match():
    match = random_match(5, plies=60)
    match.agree_draw()
    restored = Match.restore(msgspec.convert(msgspec.to_builtins(match.snapshot()), Snapshot))
    assert restored.snapshot() == match.snapshot()
    assert all_that_is_shown(restored.view(Side.GOOD)) == all_that_is_shown(match.view(Side.GOOD))


def test_a_snapshot_whose_records_no_longer_play_resumes_from_its_position():
    snapshot = played(Match(seed=1), *OPENING, "set-d7").snapshot()
    restored = Match.restore(msgspec.structs.replace(snapshot, records=("W@1-d9",)))
    assert str(restored.view(Side.EVIL).position) == snapshot.position
    assert restored.view(Side.GOOD).remembered.wall.octagon is None


@pytest.mark.parametrize(
    ("start", "move", "words"),
    [
        (
            {"pieces": "Wa1,Ta7,Cm9"},
            "a1*N",
            "The Wizard throws the Talon north. A Troll turns to stone from the waist down.",
        ),
        ({"pieces": "Wa1,Fc2,Tc4,Cm9"}, "c2-c4/d4", "The Fairy stuns a Troll on c4 and retreats to d4."),
        ({"pieces": "Wa1,Rd8,Cm9"}, "d8-@3", "Rebecca escapes through door 3. Good takes door 3."),
        ({"pieces": "Wa1,Rc3,Cm9"}, "c3-e5", "Rebecca walks from c3 to d4 and falls into a pit."),
        (
            {"pieces": "Wd2,Cj2", "turn": 7},
            "d2*NE",
            "The Wizard throws the Talon north-east off the Mirror. Canuk turns to stone.",
        ),
    ],
)
def test_a_turn_is_told_in_plain_words(start, move, words):
    start = position(**start)
    assert View.of(Side.GOOD, start, played(Match(start), move).records(Side.GOOD)).narration() == words
