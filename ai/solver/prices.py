"""What the solver thinks it costs to pass through each object. The unit is one step on bare floor."""

from dataclasses import dataclass
from functools import cache

from kroz.episode import Item
from kroz.kinds import ACTIVATORS, CLOSE_SPELLS, COMPENSATIONS, DOORS, PUSHABLE, TUNNELS, Kind
from kroz.objects import TYPE_OF, ObjectType
from kroz.rules.destruction import BLAST_DAMAGE
from kroz.rules.player.steps import REVEALED_AS
from kroz.rules.player.whip import MOST_STRIKES, toughness_of
from kroz.rules.world import World

NEVER = 0.0  # The price of what cannot be passed.
DOOR_PRICE = 400.0
PUSH_PRICE = 45.0  # High, because a push cannot be undone.
TUNNEL_PRICE = 12.0

_FORBIDDEN = COMPENSATIONS | {Kind.PIT}
# Objects that are better left alone, though they do no direct harm.
_WARINESS = {
    **dict.fromkeys(ACTIVATORS, 3),
    **dict.fromkeys(CLOSE_SPELLS, 120),
    Kind.SPEED_TIME: 40,
    Kind.QUAKE_TRAP: 50,
    Kind.CREATION_TRAP: 40,
    Kind.SURROUND_WALLS: 40,
    Kind.SURROUND_TREES: 40,
    Kind.SURROUND_BOULDERS: 80,
    Kind.VOLVOX_POD: 40,
    Kind.TABLET: 5,
}


@dataclass(frozen=True)
class Style:
    """One way to play. The search varies it from try to try."""

    greed: float = 0.0  # How far out of its way the solver goes for supplies. At 1, while they just pay.
    patience: float = 1.0  # How little a step counts against everything else.
    gem_care: float = 1.0
    whip_care: float = 1.0
    wariness: float = 1.0
    whim: float = 0.0  # How much chance there is in its choice of errand.


def gem_price(world: World, style: Style) -> float:
    return style.patience * style.gem_care * (8 + 150 / (world.held[Item.GEMS] + 3))


def whip_price(world: World, style: Style) -> float:
    return style.patience * style.whip_care * (14 + 60 / (world.held[Item.WHIPS] + 2))


def whips_to_break(world: World, kind: int) -> float:
    """The number to expect, or 0 if no whip will do it."""
    toughness = toughness_of(world, REVEALED_AS.get(Kind(kind), kind))
    return _expected_strikes(toughness, world.held[Item.POWER]) if toughness else 0


def price_list(world: World, style: Style) -> list[float]:
    """By kind. A boulder is priced as if it had to be broken; a push is priced where it is tried."""
    gem, whip = gem_price(world, style), whip_price(world, style)
    prices = [NEVER] * 256
    for row in TYPE_OF.values():
        if row.kind in (Kind.FLOOR, world.under) or row.kind in world.grid:
            prices[row.kind] = _price(world, row, gem, whip, style)
    return prices


def _price(world: World, row: ObjectType, gem: float, whip: float, style: Style) -> float:
    kind = row.kind
    if kind in _FORBIDDEN:
        return NEVER
    if kind in DOORS:
        return style.patience * DOOR_PRICE
    if kind in TUNNELS:
        return TUNNEL_PRICE
    ways = []
    blast = BLAST_DAMAGE if kind is Kind.EXPLODER else 0
    if not row.blocks and kind is not Kind.TELEPORT_TRAP and row.damage + blast <= world.held[Item.GEMS]:
        ways.append((row.damage + blast) * gem)
    if row.blocks or row.enemy or kind is Kind.TELEPORT_TRAP:
        strikes = whips_to_break(world, kind)
        enough = strikes / 2 if kind in PUSHABLE else 1
        if strikes and world.held[Item.WHIPS] >= enough:
            ways.append(strikes * whip + blast * gem)
    return 1 + min(ways) + style.patience * style.wariness * _WARINESS.get(kind, 0) if ways else NEVER


@cache
def _expected_strikes(toughness: int, power: int) -> float:
    if toughness == 1:
        return 1
    if power == 0:
        return 0
    expected, standing = 0.0, 1.0
    for strike in range(1, MOST_STRIKES + 1):
        expected += standing
        standing *= max(1 - strike * power / toughness, 0)
    return expected + standing * max(toughness / ((MOST_STRIKES + 1) * power), 1)
