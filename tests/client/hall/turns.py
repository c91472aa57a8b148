"""One turn for each thing that the hall animates, played by the real rules."""

from citadel.moves import Record
from citadel.pieces import Side
from citadel.position import Position
from citadel.view import View


def position(pieces, *, reserve="RT", wall="ready:10", side="g", turn=7, doors="ggee"):
    floor = "great 58g1x58e 39g1x8g8e1x39e"
    return Position.parse(f"{floor} {doors} {pieces} {reserve} - {wall} - {side} {turn} 0")


def seen(start, record, seat=Side.EVIL):
    """The position before, the events and the position after, as one seat is told them."""
    before = View.of(seat, start)
    after = before.after(Record.parse(record, start.board))
    return before.position, after.events(), after.position


# Each has the sounds that it must make, in order.
TURNS = {
    "a walk grows green": ("Wd5", {}, "d5-d8", "step step step growth"),
    "a walk spills blood": ("Ci5", {"side": "e"}, "i5-i3", "step step blood"),
    "entering": ("-", {}, "R@1-d1", "enter step"),
    "an attack dazes": ("Ud4,Td5", {}, "d4-d5", "blow daze"),
    "an attack destroys": ("Fd4,Td5", {"side": "e"}, "d5-d4", "blow slain"),
    "a strike misses": ("Ud4h", {}, "d4-d5", "whiff"),
    "an exit takes a door": ("Ud9", {}, "d9-@3", "step escape door"),
    "an exit by a home door": ("Ud1", {}, "d1-@1", "step desert"),
    "the Talon stones": ("Wc3,Cc7", {}, "c3*N", "talon stoning catch"),
    "the Talon glances": ("We3,Ti3", {}, "e3*NE", "talon glance half_stoning glance catch"),
    "the Talon slays": ("Wc3,Vc7", {}, "c3*N", "talon slain catch"),
    "a Spell glances": ("Fe7,Ci7", {"side": "e"}, "i7*SW", "spell glance stoning"),
    "a Spell at nothing": ("Ci7", {"side": "e"}, "i7*E", "spell"),
    "a cure": ("Wc3,Uf3s", {}, "c3*E", "talon cure catch"),
    "a bolt at a friend": ("Wc3,Uf3", {}, "c3*E", "talon fizzle catch"),
    "the Mirror turns": ("Td8", {"side": "e", "turn": 9}, "d8-d7", "step mirror"),
    "walking into the Wall": ("Ud5", {"wall": "d6:10"}, "d5-d6!d6", "wall_met"),
    "the Wall is hit": ("Wd3", {"wall": "d6:10"}, "d3*N!d6", "talon wall_hit catch"),
    "the Wall is destroyed": ("Wd3", {"wall": "d6:1"}, "d3*N!d6", "talon wall_destroyed catch"),
    "the Wall is set": ("Td8", {"side": "e"}, "set-e6", "wall_worked"),
    "the Wall is lifted": ("Td8", {"side": "e", "wall": "e6:9"}, "lift", "wall_worked"),
    "a dive and retreat": ("Fd3,Td6", {}, "d3-d6/d4", "wings dive blow daze wings perch"),
    "a flyer is turned back": ("Fd4", {"wall": "d6:10"}, "d4-d6!d6", "wings dive wall_met wings perch"),
    "a Grue creeps": ("Gd8", {"side": "e"}, "d8-d6", "slither"),
    "a stone Grue blocks": ("Ud5,Gd6s", {}, "d5-d6", "bump"),
    "the Fool staggers": ("Jb2", {}, "b2-c2~c3d3d2", "step stagger stagger stagger"),
    "a pit": ("Ud4", {}, "d4-e5", "fall"),
    "a pass": ("Ud4z1", {"reserve": "T"}, "pass", "passing"),
    "the last door": ("Ud9", {"doors": "ggeg"}, "d9-@3", "step escape door ending"),
}


def turn_named(name, seat=Side.EVIL):
    pieces, options, record, _ = TURNS[name]
    return seen(position(pieces, **options), record, seat)
