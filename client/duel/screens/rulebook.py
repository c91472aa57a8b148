"""The rules as a player reads them in the game. Figures come from the same tables as the rules themselves."""

from dataclasses import dataclass

from citadel.outcomes import LAST_TURN, STALL_COUNT
from citadel.pieces import DOOR_VALUE, LONGEST_STUN, WALL_STRENGTH, WALL_VALUE, Kind, Side

type Point = tuple[float, float]

TRAITS = {
    Kind.WIZARD: "Throws the Talon, which stones a foe or cures a friend. Slays the Vulture.",
    Kind.FAIRY: "Attacks, then retreats. Any attack destroys her.",
    Kind.UNCLE: "Takes two Spells to stone. Slays the Vulture.",
    Kind.REBECCA: "The swiftest walker. Slays the Vulture.",
    Kind.PUGNEY: "Stuns, blocks bolts and takes doors.",
    Kind.SNOOT: "Stuns, blocks bolts and takes doors.",
    Kind.MOADIKUM: "Stuns, blocks bolts and takes doors.",
    Kind.FOOL: "May stumble on a foe, or into a pit.",
    Kind.CANUK: "Casts Spells, which stone a foe or cure a friend.",
    Kind.VULTURE: "Attacks, then retreats. The Wizard, the Uncle, Rebecca and the Talon destroy it.",
    Kind.GRUE: "Good sees a Grue only while it moves.",
    Kind.TROLL: "Takes two throws of the Talon to stone, and two Spells to cure.",
}


def gait(kind: Kind) -> str:
    if kind is Kind.FOOL:
        return "takes one step, then up to three at random"
    if kind.is_mage:
        return "walks any distance in a straight line"
    return (
        f"flies by any route, with {kind.points} points"
        if kind.flies
        else f"walks straight, with {kind.points} points"
    )


@dataclass(frozen=True)
class Diagram:
    """A patch of floor, north first: g and e are green and crimson octagons, and m is the Mirror.

    Places count columns from the west and rows from the south. Squares and pits lie at the halves.
    """

    floor: str
    pieces: dict[Point, str]  # A piece's letter or # for the Wall, then s for a statue or ? if unseen.
    caption: str
    routes: tuple[tuple[Point, ...], ...] = ()
    bolt: tuple[Point, ...] = ()
    labels: tuple[tuple[Point, str], ...] = ()
    pit: Point | None = None
    door: int | None = None  # The column of the middle of a door in the north wall.


@dataclass(frozen=True)
class Page:
    title: str
    paragraphs: tuple[str, ...] = ()
    diagram: Diagram | None = None
    roster: Side | None = None


PAGES = (
    Page(
        "How to win",
        (
            "Take both of the enemy's doors. You take a door by leaving the hall through it.",
            "Or leave the enemy no living piece, in the hall or in reserve. Bolts turn pieces to stone.",
            "Two rarer wins: bring every piece of yours out by the enemy's doors, or turn the whole floor your colour.",
            "Good moves first. On turn 1 each side brings in its mage. After that, a turn is one deed: "
            "move a piece, bring in a reserve, cast a bolt, or work the Wall.",
        ),
        Diagram(
            "eeeee eeeee ggeee ggggg",
            {(2, 3): "R", (0, 0): "W", (4, 2): "T"},
            "Rebecca leaves by one of Evil's doors, and takes it.",
            routes=(((2, 3), (2, 3.9)),),
            door=2,
        ),
    ),
    Page(
        "Walking",
        (
            "A walker goes in one straight line, as far as its points pay for. Its first step is always allowed.",
            "An octagon of your colour costs 1, and so does any in front of a door. Others cost 2. "
            "A diagonal step also crosses a small square, for 1 more.",
            "Whatever you walk on turns your colour. Crossing a square of the enemy's colour ends the walk.",
            "Two of the squares are pits. A walker that crosses one is lost.",
        ),
        Diagram(
            "eeeee eeeee ggggg ggggg",
            {(1, 0): "R"},
            "What each goal costs Rebecca, who has 3 points.",
            routes=(((1, 0), (1, 2)), ((1, 0), (4, 0)), ((1, 0), (2, 1))),
            labels=(((1, 1), "1"), ((1, 2), "3"), ((2, 1), "2"), ((2, 0), "1"), ((3, 0), "2"), ((4, 0), "3")),
            pit=(3.5, 1.5),
        ),
    ),
    Page(
        "Attacks",
        (
            "Walk at an enemy to attack it. You stop just short, and it is stunned.",
            f"A stunned piece cannot act. Stuns add up to {LONGEST_STUN}, and wear off by one in each turn "
            "that the attacker lets up. The badge on a piece shows the turns that it will really miss.",
            "Any attack destroys the Fairy. The Wizard, the Uncle and Rebecca destroy the Vulture.",
            "A piece that is stone from the waist down cannot walk, but can strike at a touching octagon.",
        ),
        Diagram(
            "eeeee eeeee ggggg ggggg",
            {(2, 1): "U", (2, 2): "T", (4, 3): "C"},
            "The Uncle stuns a Troll, and stays where he is.",
            routes=(((2, 1), (2, 1.8)),),
        ),
    ),
    Page(
        "Flying",
        (
            "The Fairy and the Vulture pay for the floor as walkers do, but turn as they please, "
            "and pass over pieces, pits and the Wall.",
            "Only the octagon where a flyer lands changes colour.",
            "A flyer attacks by flying onto its victim. It must then retreat to an empty octagon, "
            "with 2 fresh points or by any single step.",
        ),
        Diagram(
            "eeeee eeeee ggggg ggggg",
            {(1, 0): "F", (2, 0): "P", (2, 2): "C"},
            "The Fairy dives at Canuk, then retreats.",
            routes=(((1, 0), (1, 1), (2, 1), (2, 2), (3, 1)),),
        ),
    ),
    Page(
        "Bolts and the Mirror",
        (
            "Instead of moving, a mage may cast along any straight line. The bolt hits the first thing in its way.",
            "It turns a foe to stone. The Uncle and the Trolls take two hits. "
            "It cures a friend, though not in the very next turn.",
            "A mage is never cured. Keep yours off the enemy's lines.",
            "The Mirror stands for three turns, then lies flat for three. While it stands, "
            "it turns back any bolt that is not flying east or west.",
        ),
        Diagram(
            "eeeee ggmee ggggg ggggg",
            {(0, 0): "W", (4, 0): "Ts", (0, 3): "C"},
            "The Talon glances off the upright Mirror.",
            bolt=((0, 0), (2, 2), (4, 0)),
        ),
    ),
    Page(
        "Doors",
        (
            "A reserve enters by any door that you hold. The step in costs 2, and it may go on with what is left.",
            "Leaving costs 1, from any of the three octagons in front of a door. "
            "A mage must begin its turn on one of them.",
            "The door is then yours, and the piece never returns. It is safe if it left by an enemy door.",
            "You can win back a door of your own by leaving through it, but that piece is lost.",
        ),
        Diagram(
            "eeeee eeeee eeeee ggggg",
            {(1, 3): "T", (3, 2): "P", (0, 0): "M"},
            "One guard cannot cover a whole door.",
            routes=(((3, 2), (3, 3.9)),),
            labels=(((3, 3), "1"),),
            door=2,
        ),
    ),
    Page(
        "Grues and the Wall",
        (
            "Good sees a Grue only while it moves, and the Wall only when something meets it.",
            "Good may try any move that looks open. A walker stops short of what is hidden, "
            "and attacks it if it is a living Grue. Bolts hit both.",
            "Evil spends a turn to set the Wall on an empty crimson octagon, another to lift it, "
            "and another to make it ready again.",
            f"The Wall has {WALL_STRENGTH} strength. Each bolt takes 1, and it mends while off the floor.",
        ),
        Diagram(
            "eeeee eeeee ggggg ggggg",
            {(1, 0): "W", (1, 3): "C", (1, 2): "#?", (3, 2): "G?"},
            "The unseen Wall shields Canuk from the Talon.",
            bolt=((1, 0), (1, 2)),
        ),
    ),
    Page(
        "The score",
        (
            f"The higher score wins after turn {LAST_TURN}, or after {STALL_COUNT // 2} turns each without progress. "
            "Progress is a piece entering, becoming safe, being stoned or being destroyed, "
            "a door changing hands, or the fall of the Wall.",
            f"You score 1 for each octagon and square of your colour, and {DOOR_VALUE} for each door that you hold.",
            "You also score the worth of your safe pieces and of foes that are lost or stone, "
            f"or half for the half-stoned. The Wall's fall gives Good {WALL_VALUE}.",
        ),
        Diagram(
            "eeeee egeee ggege ggggg",
            {(1, 2): "S", (3, 3): "Gs", (4, 0): "Ps"},
            f"The stone Grue scores {Kind.GRUE.worth} for Good, and Pugney {Kind.PUGNEY.worth} for Evil.",
        ),
    ),
    Page("Good's pieces", roster=Side.GOOD),
    Page("Evil's pieces", roster=Side.EVIL),
)
