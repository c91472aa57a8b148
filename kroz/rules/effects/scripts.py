"""Runs the scripts of tablets, artifacts, message trees and fields."""

from typing import assert_never

from kroz.episode import Item, Level, Script
from kroz.events import Said
from kroz.grid import Cell, xy
from kroz.kinds import Kind
from kroz.objects import TYPE_OF
from kroz.rules.destruction import finish_deaths
from kroz.rules.effects.triggers import change, fire
from kroz.rules.monsters import MOVERS, first_delay
from kroz.rules.sight import conceal, hide, unmask
from kroz.rules.world import World
from kroz.script import (
    Change,
    Command,
    Fire,
    Give,
    Hide,
    Put,
    Say,
    Score,
    SetFeature,
    Show,
    Win,
    parse_script,
)

ARTIFACT_VALUE = 25_000

_UNWRITTEN = {
    Kind.TABLET: "Time has worn the writing away.",
    Kind.MESSAGE_TREE: "Someone carved a name in this bark, long ago.",
}


def settle(world: World) -> None:
    """Play out what an action or a fall left pending: blasts, burst pods and the scripts of fields."""
    finish_deaths(world)
    while world.cues:
        _run(world, world.cues.pop(0))
        finish_deaths(world)


def script_for(level: Level, kind: Kind, cell: Cell) -> Script | None:
    """The script of the object in that very cell, or else the one for all of its kind."""
    by_place = {script.at: script for script in level.scripts if script.kind is kind}
    return by_place.get(xy(cell)) or by_place.get(None)


def read_object(world: World, kind: Kind, cell: Cell) -> None:
    script = script_for(world.level, kind, cell)
    if not (script and script.footnote):
        world.add_score(TYPE_OF[kind].score)
    if script:
        _run(world, script.source, footnote=script.footnote)
    elif kind in _UNWRITTEN:
        world.events.append(Said(_UNWRITTEN[kind]))
    else:
        world.add_score(ARTIFACT_VALUE)
        if world.number == len(world.episode.levels):
            world.win()


def _run(world: World, source: str, *, footnote: bool = False) -> None:
    for command in parse_script(source):
        if not world.halted:
            _obey(world, command, footnote)


def _obey(world: World, command: Command, footnote: bool) -> None:
    match command:
        case Say(text):
            world.events.append(Said(text, footnote))
        case Score(points):
            world.add_score(points)
        case Give(Item.GEMS, number) if number < 0:
            world.hurt(-number, Kind.TABLET, world.player)
        case Give(item, number):
            world.give(item, number)
        case Change(old, new, rect):
            change(world, old, new, rect)
        case Put(kind, cell) if cell == world.player:
            world.under = kind  # It appears as the player steps off.
        case Put(kind, cell):
            world.put(cell, kind)
        case Fire(kind):
            score = world.score
            fire(world, kind)
            finish_deaths(world)
            world.score = score
        case SetFeature(name, value):
            _set_feature(world, name, value)
        case Hide(kind):
            hide(world, kind)
        case Show(kind):
            _show(world, kind)
        case Win():
            world.win()
        case _:
            assert_never(command)


def _set_feature(world: World, name: str, value: str) -> None:
    before = world.features
    world.settings[name] = value
    world.features = before.overridden({name: value})
    # Most features are read as play goes on. These few are otherwise read only at load.
    if name in ("hide", "hide_level"):
        for cell in [cell for cell, mask in world.masks.items() if mask is Kind.FLOOR]:
            unmask(world, cell)
        conceal(world)
    for kind in MOVERS:
        if first_delay(kind, world.features) != first_delay(kind, before):
            world.due[kind] = world.clock + first_delay(kind, world.features)


def _show(world: World, kind: Kind) -> None:
    for cell in world.cells_of(kind):
        unmask(world, cell)
    shown = sorted(world.features.show | {kind})
    _set_feature(world, "show", " ".join(TYPE_OF[each].name for each in shown))
