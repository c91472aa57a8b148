"""One tick of the world."""

from kroz.kinds import Kind
from kroz.rules import nature
from kroz.rules.effects.ropes import resume_ropes
from kroz.rules.effects.scripts import settle
from kroz.rules.monsters import move_monsters
from kroz.rules.player.compensation import compensate
from kroz.rules.player.steps import feel_gravity
from kroz.rules.world import World

PUSH_TIME = 6  # How far the clock runs in the iteration after a push.


def iterate(world: World) -> None:
    world.iterations += 1
    world.clock += PUSH_TIME if world.pushed else 1
    world.pushed = False
    features = world.features

    move_monsters(world)
    if Kind.STATUE in world.grid and not world.halted:
        nature.steal(world)
    if world.halted:
        return
    if Kind.GENERATOR in world.grid:
        nature.generate(world)
    if features.lava_rate:
        nature.spread_lava(world)
    if features.gravity:
        feel_gravity(world)
        settle(world)
        if world.halted:
            return
    if features.blinking_walls:
        nature.blink_walls(world)
    if features.evaporation_rate:
        nature.evaporate(world)
    if features.tree_rate:
        nature.grow_trees(world)
    if world.waiting_ropes:
        resume_ropes(world)
    compensate(world)
    settle(world)
