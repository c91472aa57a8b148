"""Attacks, stuns, and the strikes of half-stoned pieces."""

from citadel.compiler import Numbers, inlined, rule, wide
from citadel.core.codes import add, going
from citadel.core.floor import Floor
from citadel.core.state import (
    FAIRY,
    LOST,
    NOBODY,
    NOWHERE,
    REBECCA,
    UNCLE,
    VULTURE,
    WIZARD,
    State,
    is_living_enemy,
    make_progress,
    pieces_of,
    retire,
    seen_at,
)
from citadel.pieces import LONGEST_STUN


@inlined
def destroys(attacker: int, victim: int) -> bool:
    """Any attack destroys the Fairy, but only three of Good's pieces can bring down the Vulture."""
    return victim == FAIRY or (victim == VULTURE and attacker in (WIZARD, UNCLE, REBECCA))


@rule
def attack(pos: State, attacker: int, victim: int) -> None:
    pos.victim = victim
    if destroys(attacker, victim):
        retire(pos, victim, LOST)
        make_progress(pos)
    elif pos.stun[victim] < LONGEST_STUN:
        pos.stun[victim] += 1


@inlined
def run_into(pos: State, piece: int, octagon: int) -> None:
    """Meet whatever holds an octagon. A living enemy is attacked, whether or not that was the plan."""
    pos.met = octagon
    occupant = wide(pos.occupant[octagon])
    if is_living_enemy(pos, occupant):
        attack(pos, piece, occupant)


@inlined
def wear_off_stuns(pos: State) -> None:
    """Each enemy piece that was left alone this turn recovers a little."""
    victim = wide(pos.victim)
    for piece in pieces_of(1 - wide(pos.side)):
        if pos.stun[piece] > 0 and piece != victim:
            pos.stun[piece] -= 1


@rule
def add_strikes(floor: Floor, pos: State, piece: int, moves: Numbers, count: int) -> int:
    """A half-stoned piece can only strike at a touching octagon, even at one that looks empty."""
    origin = wide(pos.place[piece])
    for heading in range(8):
        octagon = wide(floor.beyond[origin, heading])
        if octagon == NOWHERE or octagon == floor.mirror or floor.crossed[origin, heading] != NOWHERE:
            continue
        occupant = seen_at(pos, octagon)
        if occupant == NOBODY or is_living_enemy(pos, occupant):
            count = add(moves, count, going(piece, origin, octagon, NOWHERE))
    return count


@inlined
def strike(pos: State, piece: int, octagon: int) -> None:
    if pos.occupant[octagon] != NOBODY:
        run_into(pos, piece, octagon)
