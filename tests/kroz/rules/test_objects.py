"""Every object meets the player, the whip, a bomb, a spear, a boulder and a monster.

The expected outcomes are spelled out here by level character, apart from the table that the rules read.
"""

import pytest

from kroz.episode import Inventory, Script
from kroz.events import Bumped, ChestOpened, Lacked, Said
from kroz.game import Status
from kroz.kinds import Kind
from kroz.objects import BY_CHAR, BY_NAME, OBJECTS, Cover, kind_named
from tests.kroz.drawing import after, count, draw, face, only, play, share, shows

LATE_ACTIVATORS = "αßΓπΣσµτ"
ACTIVATORS = "@()$" + LATE_ACTIVATORS
SURROUNDS = "æÆôöòûù"
SPEARS_AND_BRIDGES = "»«àåçê"
MONSTERS = "123euvsgh"  # Those that the player can walk into.
PRECIOUS = 'K<[|"?!Aâ╣║╗╝╜±≥≤ct'
EVERYTHING = [char for char in BY_CHAR if char not in " P"]


def survivors(scene):
    """The characters that are still at (3, 0) once `scene` has been played on each."""
    return {char for char in EVERYTHING if scene(char).rows()[0][3] == char}


def all_but(*groups):
    return set(EVERYTHING) - set("".join(groups))


def test_there_are_115_types_each_with_its_own_name_character_and_title():
    assert len(OBJECTS) == len(BY_NAME) == len({row.title for row in OBJECTS}) == 115
    assert len(BY_CHAR) == 114  # Text has a layer instead.
    assert all(row.hint.endswith((".", "?")) and len(row.hint) <= 64 for row in OBJECTS)


def test_names_are_read_in_any_case():
    assert kind_named("Breakable-Wall") is Kind.BREAKABLE_WALL
    with pytest.raises(ValueError, match="no object called 'fence'"):
        kind_named("fence")


def test_what_blocks_the_player():
    blocking = {char for char in EVERYTHING if only(play(draw(f"P{char}#"), "6"), Bumped)}
    assert blocking == set("XD#R/\\;:`GMO>456Y0~ⁿanpjmizUd")  # A lone tunnel leads nowhere.


@pytest.mark.parametrize(
    ("chars", "score"),
    [
        ("X#R/\\MOz456Y", -20),
        (".~m", -50),
        ("ct", -5000),
        ('KD;:`G>0ⁿ-E&HN<[|"789±⌠│╣U=%B»' + ACTIVATORS + SURROUNDS, 0),
        ("1WS+T", 10),
        ("2FZ", 20),
        ("3L", 30),
        ("]", 40),
        ("CQ", 50),
        ("I", 100),
        ("V", 250),
        ("*", 500),
        ("?", 1000),
        ("!", 2500),
        ("Aâ", 25_000),
    ],
)
def test_the_score_for_a_touch(chars, score):
    assert {char: after("6", f"P{char}#").score for char in chars} == dict.fromkeys(chars, score)


@pytest.mark.parametrize(
    ("char", "held"),
    [
        ("+", {"gems": 21}),
        ("?", {"gems": 45}),
        ("W", {"whips": 11}),
        ("T", {"teleports": 1}),
        ("K", {"keys": 1}),
        ("Q", {"power": 3}),
        ("1", {"gems": 19}),
        ("2", {"gems": 18}),
        ("3", {"gems": 17}),
        ("V", {"gems": 10}),
    ],
)
def test_what_a_step_gives_or_takes_and_that_it_uses_the_object_up(char, held):
    game = after("66", "P" + char)
    assert game.inventory == Inventory(**held)
    shows(game, "  P")


def test_only_ropes_and_closeable_spots_outlast_a_step():
    walkable = all_but("XD#R/\\;:`GMO>456Y0~ⁿanpjmizUd", "L=.EÆæùv]")
    assert {char for char in walkable if after("66", f"P{char} ").rows()[0][1] == char} == set("│789")


def test_a_chest_holds_2_to_4_whips_and_2_to_9_gems():
    games = [draw("PC", seed=seed, gems=0, whips=0) for seed in range(150)]
    chests = [only(play(game, "6"), ChestOpened)[0] for game in games]
    assert {chest.whips for chest in chests} == {2, 3, 4}
    assert {chest.gems for chest in chests} == set(range(2, 10))
    assert all(game.inventory.gems == chest.gems for game, chest in zip(games, chests, strict=True))


def test_a_door_takes_a_key():
    game = draw("PDD", keys=1)
    assert only(play(game, "66"), Lacked) == [Lacked("keys")]
    assert (game.rows()[0][:3], game.inventory.keys, game.score) == (" PD", 0, 20)


def test_a_pit_kills_the_richest():
    assert after("6", "P=", gems=999).status is Status.DEAD


def test_an_electrified_wall_costs_a_gem_and_can_kill():
    assert after("6", "P~").inventory.gems == 19
    assert after("6", "P~", gems=0).status is Status.DEAD


@pytest.mark.parametrize(("invisible", "shown"), [";X", ":#", "`D"])
def test_a_bump_reveals_an_invisible_wall(invisible, shown):
    shows(after("6", "P" + invisible, keys=1), "P" + shown)


def test_a_message_tree_speaks_and_stays():
    game = draw("Pⁿ", scripts=[Script("say Psst.", Kind.MESSAGE_TREE)])
    assert only(play(game, "66"), Said) == [Said("Psst.")] * 2


def test_what_a_strong_whip_breaks():
    broken = '123XIF.Q/\\-GMO><[|"Y0ⁿevuanspjghiz'
    assert survivors(lambda char: after("w", f"  P{char}", power=50)) == all_but(broken)


def test_what_a_bomb_clears():
    cleared = "123XD./E;:`-]GMOYzevuaspjgh" + ACTIVATORS + SURROUNDS
    assert survivors(lambda char: after("6", f"PB {char}")) == all_but(cleared)


def test_what_a_spear_clears_and_what_stops_it():
    cleared = MONSTERS + "WCS+ITF.Q/\\BZ*%]ⁿanp" + SPEARS_AND_BRIDGES + LATE_ACTIVATORS
    assert survivors(lambda char: after("6", f"P» {char}")) == all_but(cleared)
    stopping = {char for char in EVERYTHING if after("6", f"P» {char}  *").rows()[0][6] == "*"}
    assert stopping == set("XLD#U`GM!O>456Y0~âjmidz")


def test_what_a_boulder_crushes_and_what_swallows_it():
    outcome = {char: after("6", f" P0{char}", gems=99).rows()[0][2:4] for char in EVERYTHING}
    crushed = MONSTERS + "npWCS+IT.QBZ*-%]&HäN789⌠⌡÷" + SPEARS_AND_BRIDGES + ACTIVATORS + SURROUNDS
    assert {char for char, row in outcome.items() if row == "P0"} == set(crushed)
    assert {char for char, row in outcome.items() if row == "P" + char} == set("LRV=")
    assert {char for char, row in outcome.items() if row == "P "} == set("~m")
    assert {char for char, row in outcome.items() if row == "0" + char} == all_but(crushed, "LRV=~ma")


def test_what_a_monster_tramples_and_what_it_dies_on():
    scenes = {char: after("5", f"P #{char}1", delay_slow=1).rows()[0][3:5] for char in all_but("1")}
    trampled = "WCS+ITF.QZ*" + SPEARS_AND_BRIDGES + SURROUNDS
    assert {char for char, row in scenes.items() if row == "1 "} == set(trampled)
    assert {char for char, row in scenes.items() if row == "  "} == set("XMOYz")
    assert {char for char, row in scenes.items() if row == char + "1"} == all_but(trampled, "XMOYz1")


@pytest.mark.parametrize(
    ("cover", "chars"),
    [
        (Cover.TREES, " .*E-@()"),
        (Cover.QUAKE, " anpjWCS+ITF.Z-" + MONSTERS + ACTIVATORS),
        (Cover.SURROUND, " -&N" + ACTIVATORS + SURROUNDS),
        (Cover.TUNNEL_EXIT, " -79" + ACTIVATORS),
        (Cover.LAVA, " anpjXWCS+ITF.Q/\\BZ*E-@()$%]M&OzHäN9Y" + MONSTERS + SURROUNDS + SPEARS_AND_BRIDGES),
    ],
)
def test_what_may_be_covered(cover, chars):
    assert {row.char for row in OBJECTS if cover in row.cover} == set(chars)


@pytest.mark.parametrize("char", PRECIOUS)
def test_what_is_needed_to_finish_is_never_lost_by_accident(char):
    game = after(
        "6666" + "5" * 200, f"PB»E0{char}1", "####V/", fill="#", lava_rate=1000, tree_rate=1000, gems=999
    )
    assert count(game, char) == 1


def test_what_is_invisible_disguised_or_a_question_mark():
    looks = {char: face(draw("P" + char), 1, 0) for char in EVERYTHING}
    odd = {char: kind for char, kind in looks.items() if kind is not BY_CHAR[char].kind}
    assert odd == {
        **dict.fromkeys("E;:`-&HäN789⌠⌡÷" + ACTIVATORS + SURROUNDS, Kind.FLOOR),
        **dict.fromkeys("]?", Kind.MYSTERY),
        **dict.fromkeys("Oz", Kind.BREAKABLE_WALL),
        **dict.fromkeys("45", Kind.WALL),
        **dict.fromkeys("ⁿn", Kind.TREE),
    }


@pytest.mark.parametrize(
    ("char", "odds"), [("F", 10), ("Q", 15), ("C", 20), ("N", 20), ("K", 25), ("S", 35), ("B", 40)]
)
def test_chance_items_are_sometimes_question_marks(char, odds):
    usual = {"chance_odds": "speed_time=10 power_ring=15 chest=20 wall_vanish=20 key=25 slow_time=35 bomb=40"}
    games = [draw("P", fill=char, seed=seed, **usual) for seed in range(8)]
    assert sum(game.faces().count(Kind.MYSTERY) for game in games) == pytest.approx(8 * 1471 / odds, rel=0.2)
    assert games[0].features.chance_odds == type(games[0].features)().chance_odds


def test_a_chance_item_acts_as_itself():
    game = draw("PK", chance_odds="key=1")
    assert face(game, 1, 0) is Kind.MYSTERY
    play(game, "66")
    assert (game.inventory.keys, face(game, 1, 0)) == (1, Kind.FLOOR)


def test_an_episode_may_change_what_bombs_destroy():
    shows(after("6", "PB1X#", bomb_destroys="wall red"), " P X ")


def test_text_can_be_whipped_only_where_the_level_says():
    def breaks(seed, **features):
        return after("w", "P", text=[" a"], seed=seed, **features).rows()[0][1] == " "

    assert share(breaks, runs=30) == 0
    assert share(lambda seed: breaks(seed, whippable_text="on")) == pytest.approx(2 / 7, abs=0.06)


def test_a_spear_clears_text_and_a_bomb_does_not():
    shows(after("6", "P»", text=["   a"]), " P  ")
    shows(after("6", "PB", text=["   a"]), " P #")
