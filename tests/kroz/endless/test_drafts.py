from itertools import islice

import pytest

from kroz.endless.drafts import CHAPTER_LENGTH, drafts
from kroz.endless.furnishing import MONSTERS
from kroz.endless.layouts import LAYOUTS
from kroz.endless.seeds import fresh_seed, read_seed
from kroz.episode import Episode
from kroz.formats.census import census
from kroz.formats.checks import check_level
from kroz.kinds import Kind


def draft(seed, number):
    return next(drafts(seed, number))


@pytest.mark.parametrize(
    "typed", ["Mossy Toad 12", "  mossy_toad,12\n", "MOSSY–TOAD–１２", "\ufeff“mossy toad 12”"]
)
def test_a_seed_reads_the_same_however_it_is_typed(typed):
    assert read_seed(typed) == "mossy-toad-12"


@pytest.mark.parametrize(("typed", "cause"), [(" -!", "at least one"), ("x" * 41, "at most 40")])
def test_a_bad_seed_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_seed(typed)


def test_a_fresh_seed_reads_as_itself():
    seed = fresh_seed()
    assert read_seed(seed) == seed


def test_a_level_depends_on_its_seed_and_number_alone():
    assert draft("newt", 3) == draft("newt", 3)
    others = draft("toad", 3), draft("newt", 4), *islice(drafts("newt", 3), 2)
    assert len({level.main for level in others}) == 4


def test_every_layout_makes_faultless_levels_and_none_comes_twice_in_a_chapter():
    levels = tuple(draft("newt", number) for number in range(1, 41))
    kinds = [next(each for each in LAYOUTS if level.title.split()[-1] in each.names) for level in levels]
    assert set(kinds) == set(LAYOUTS)
    assert all(len(set(kinds[start:][:CHAPTER_LENGTH])) == 5 for start in range(0, 40, CHAPTER_LENGTH))
    for number in range(1, 41):
        assert check_level(Episode("Drafts", levels), number, tapes=False) == []


def test_deeper_levels_have_more_monsters_and_fewer_gems():
    found = {number: [census(draft(seed, number)) for seed in "abcd"] for number in (1, 12, 35)}

    def total(number, kinds):
        return sum(counts[kind] for counts in found[number] for kind in kinds)

    assert total(1, MONSTERS) < total(12, MONSTERS) < total(35, MONSTERS)
    assert total(1, [Kind.GEM]) > total(12, [Kind.GEM]) > total(35, [Kind.GEM])
