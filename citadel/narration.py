"""Turns and endings in plain words."""

from collections.abc import Sequence
from typing import assert_never

from citadel import events
from citadel.boards import Door, Place
from citadel.events import Event
from citadel.outcomes import LAST_TURN, STALL_COUNT, Outcome, Reason
from citadel.pieces import Body, Kind, Piece, Side, Wall, WallState


def narrate(happenings: Sequence[Event], seat: Side) -> str:
    """One turn, for the log. For Good, a turn that involves a Grue or the Wall names no octagon or heading."""
    discreet = seat is Side.GOOD and any(map(_involves_a_secret, happenings))
    actor, deeds, results = "", list[str](), list[str]()
    for index, event in enumerate(happenings):
        following = happenings[index + 1] if index + 1 < len(happenings) else None
        if isinstance(event, events.Flew) and isinstance(following, events.Attacked | events.Blocked):
            continue  # The attack says where it flew.
        if _is_stagger(event) and any(map(_is_stagger, happenings[index + 1 :])):
            continue  # Only where he ends up is worth a line.
        if kind := getattr(event, "kind", None):
            actor = kind.mention
        if words := _words(event, happenings[:index], discreet):
            (deeds if kind else results).append(words)
    if deeds:
        results.insert(0, f"{actor} {', '.join(deeds[:-1])}{' and ' if deeds[1:] else ''}{deeds[-1]}")
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in results)


def explain(outcome: Outcome) -> str:
    """Who won and why."""
    winner, loser = ("", "") if outcome.winner is None else (outcome.winner.label, outcome.winner.other.label)
    points = f"{abs(outcome.lead)} point{'' if abs(outcome.lead) == 1 else 's'}"
    by_score = f"{winner} wins by {points}" if winner else "the scores are level, so it is a draw"
    return {
        Reason.DOORS: f"{winner} holds both of {loser}'s doors, and wins.",
        Reason.EXODUS: f"Every one of {winner}'s pieces is safe, and {winner} wins.",
        Reason.TERRITORY: f"The whole floor is {winner}'s colour, and {winner} wins.",
        Reason.STONE: f"{loser} has no living piece left, so {winner} wins.",
        Reason.LIMIT: f"After {LAST_TURN} turns, {by_score}.",
        Reason.STALL: f"After {STALL_COUNT // 2} turns each without progress, {by_score}.",
        Reason.RESIGNATION: f"{loser} resigns, and {winner} wins.",
        Reason.AGREEMENT: "The players agree to a draw.",
        Reason.TIME: f"{loser} runs out of time, and {winner} wins.",
    }[outcome.reason]


def _is_stagger(event: Event) -> bool:
    return isinstance(event, events.Walked) and event.staggered


def _involves_a_secret(event: Event) -> bool:
    piece: Piece | None = getattr(event, "piece", None) or getattr(event, "victim", None)
    kinds = getattr(event, "kind", None), piece and piece.kind
    return Kind.GRUE in kinds or isinstance(event, events.Blocked | events.WallHit)


def _words(event: Event, earlier: Sequence[Event], discreet: bool) -> str:
    """What the mover did, if the event has one, and otherwise a whole sentence."""

    def placed(words: str, place: Place) -> str:
        return "" if discreet else f" {words} {place.label if isinstance(place, Door) else place}"

    match event:
        case events.Walked(_, (start, *_, end)) | events.Flew(_, start, end):
            if any(isinstance(other, events.Blocked | events.Attacked) for other in earlier):
                return "retreats" + placed("to", end)
            if _is_stagger(event):
                return "staggers on" + placed("to", end)
            if isinstance(start, Door):
                return f"enters by {start.label}" + placed("to", end)
            if isinstance(end, Door):
                return ""
            verb = "flies" if event.kind.flies else "prowls" if event.kind is Kind.GRUE else "walks"
            return verb + placed("from", start) + placed("to", end)
        case events.Attacked(_, _, victim, destroyed):
            blow = "destroys" if destroyed else "stuns"
            return f"{blow} {victim.kind.mention}" + placed("on", victim.octagon)
        case events.Missed(_, _, octagon):
            return "strikes at nothing" + placed("on", octagon)
        case events.Blocked(_, _, _, grue):
            stone = " stone" if grue and grue.body is Body.STATUE else ""
            return f"runs into a{stone} Grue" if grue else "runs into the Wall"
        case events.Fell():
            return "falls into a pit"
        case events.Exited(_, door, safe):
            return f"escapes through {door.label}" if safe else f"leaves by {door.label}, never to return"
        case events.Bolt(kind, heading, _, glanced, hit):
            bolt = "throws the Talon" if kind is Kind.WIZARD else "casts a Spell"
            way = "" if discreet else f" {heading.label}"
            return bolt + way + (" off the Mirror" if glanced else "") + ("" if hit else ", at nothing")
        case events.Stoned(piece):
            extent = "" if piece.body is Body.STATUE else " from the waist down"
            return f"{piece.kind.mention} turns to stone{extent}"
        case events.Cured(piece):
            return f"{piece.kind.mention} is {'cured' if piece.body is Body.WHOLE else 'half cured'}"
        case events.Slain(piece):
            return f"{piece.kind.mention} is destroyed"
        case events.Unharmed(piece):
            return f"it has no effect on {piece.kind.mention}"
        case events.WallHit(_, strength):
            return f"the Wall weakens to {strength}" if strength else "the Wall is destroyed"
        case events.WallWorked(_, wall):
            return _wall_work(wall)
        case events.DoorTaken(door, side):
            return f"{side.label} takes {door.label}"
        case events.Passed(side):
            return f"{side.label} has no move, and passes"
        case events.MirrorTurned(upright):
            return "the Mirror stands upright" if upright else "the Mirror lies flat"
        case events.Walked() | events.Coloured() | events.Ended():
            return ""
        case _:
            assert_never(event)


def _wall_work(wall: Wall) -> str:
    if wall.state is WallState.STANDING:
        return f"Evil sets the Wall {f'on {wall.octagon}' if wall.octagon else 'somewhere'}"
    return "Evil lifts the Wall" if wall.state is WallState.LIFTED else "Evil readies the Wall"
