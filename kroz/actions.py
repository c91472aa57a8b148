"""Everything that a player can ask of the game."""

from enum import StrEnum

from kroz.grid import Direction


class Action(StrEnum):
    """Each value is the action's character on a tape. Steps are laid out as on a numeric keypad."""

    UP_LEFT = "7"
    UP = "8"
    UP_RIGHT = "9"
    LEFT = "4"
    RIGHT = "6"
    DOWN_LEFT = "1"
    DOWN = "2"
    DOWN_RIGHT = "3"
    WAIT = "5"  # One iteration passes.
    WHIP = "w"
    TELEPORT = "t"
    RESTART = "r"

    CHEAT_INVULNERABLE = "i"
    CHEAT_SKIP = "n"
    CHEAT_SUPPLIES = "g"
    CHEAT_CLEAR = "c"

    @classmethod
    def step(cls, direction: Direction) -> Action:
        return cls[direction.name]


DIRECTION_OF = {Action.step(direction): direction for direction in Direction}

CHEAT_CODES = {
    "stoneskin": Action.CHEAT_INVULNERABLE,
    "trapdoor": Action.CHEAT_SKIP,
    "plenty": Action.CHEAT_SUPPLIES,
    "elbowroom": Action.CHEAT_CLEAR,
}
