"""Small levels drawn as text, for the rules' tests. A drawing lies at the top left of an empty level."""

from kroz.actions import Action
from kroz.episode import Episode, FieldEffect, FieldType, Inventory, Level, layer
from kroz.game import Game
from kroz.grid import Rect, cell_at, xy
from kroz.kinds import Kind
from kroz.objects import TYPE_OF

ELSEWHERE = Level("Elsewhere", layer(["P L"]))


def field(type_, x1, y1, x2, y2, script=""):
    return FieldEffect(FieldType(type_), Rect(x1, y1, x2, y2), script)


def level(*rows, fill=" ", text=(), counts=None, fields=(), scripts=(), plan="", **features):
    """`fill` is what lies outside the drawing."""
    main = layer([row.ljust(64, fill) for row in (*rows, *[""] * (23 - len(rows)))]) if rows else ()
    settings = {"chance_odds": "none"} | {name: str(value) for name, value in features.items()}
    text = layer(text) if text else ()
    return Level("Drawn", main, text, (), counts or {}, settings, tuple(fields), tuple(scripts), plan)


def draw(*rows, seed=1, number=2, last=False, gems=20, whips=10, teleports=0, keys=0, power=2, **details):
    """A game on the drawing. It is level 2 unless told, so that the score can fall below zero."""
    levels = [ELSEWHERE] * (number - 1) + [level(*rows, **details)] + [ELSEWHERE] * (not last)
    inventory = Inventory(gems, whips, teleports, keys, power)
    return Game.new(Episode("Test", tuple(levels)), seed, number, inventory)


def play(game, keys):
    """Keys are as on a tape. Returns all the events."""
    return [*game.act(Action(key)) for key in keys]


def wait(game, iterations):
    return play(game, "5" * iterations)


def after(keys, /, *rows, **details):
    game = draw(*rows, **details)
    play(game, keys)
    return game


def shows(game, *rows):
    """Assert that the top left of the level is as drawn."""
    found = [row[: len(drawn)] for row, drawn in zip(game.rows(), rows, strict=False)]
    assert found == list(rows), found


def where(game):
    return xy(game.player)


def count(game, char):
    return "".join(game.rows()).count(char)


def places(game, char):
    return [(x, y) for y, row in enumerate(game.rows()) for x, found in enumerate(row) if found == char]


def face(game, x, y):
    return Kind(game.faces()[cell_at(x, y)])


def char(kind):
    return TYPE_OF[kind].char


def only(events, type_):
    return [event for event in events if isinstance(event, type_)]


def share(trial, runs=600):
    """The fraction of seeds for which `trial(seed)` is true."""
    return sum(bool(trial(seed)) for seed in range(runs)) / runs
