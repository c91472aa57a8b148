"""Commands that work on episode files."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from client.commands.mistakes import Mistake, refusing
from client.wording import counted
lazy from ai.solver import plan_of
lazy from client import library
lazy from client.importing import Outcome, import_episodes
lazy from client.storage import StorageError, backup_of
lazy from kroz.actions import Action
lazy from kroz.episode import Episode, Level
lazy from kroz.formats.census import census, places
lazy from kroz.formats.checks import Fault, check_episode
lazy from kroz.formats.files import FormatError, printable
lazy from kroz.game import Game
lazy from kroz.grid import xy
lazy from kroz.kinds import Kind
lazy from kroz.objects import TYPE_OF

_KEYS = "123456789wt"


@click.command("import")
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write. By default, your episode folder.",
)
@click.option("--replace", is_flag=True, help="Replace files that differ, and keep each as a .bak.")
def import_(path: Path, out: Path | None, replace: bool) -> None:
    """Convert the Kroz source or a text grid to episode files.

    PATH is your copy of Apogee's source release, as a folder or a zip, or a bare text grid.
    """
    with refusing(FormatError, StorageError):
        results = import_episodes(path, out, replace=replace)
    for result in results:
        what = {
            Outcome.WRITTEN: "written to",
            Outcome.UNCHANGED: "already in",
            Outcome.KEPT: "NOT written over",
            Outcome.REPLACED: f"replacing what is now {backup_of(result.path).name}, written to",
        }[result.outcome]
        click.echo(printable(f"{result.title}: {counted(result.levels, 'level')}, {what} {result.path}"))
        for note in result.notes:
            click.echo(f"  {note}")
    if kept := [result.path.name for result in results if result.outcome is Outcome.KEPT]:
        raise Mistake(
            printable(f"Left alone, since you may have edited it: {', '.join(kept)}. ")
            + "Add --replace to import afresh and keep yours as a backup, or choose another folder with --out."
        )


@click.command()
@click.argument("episode")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def check(episode: str, as_json: bool) -> None:
    """List an episode's levels and faults.

    EPISODE is a file, the name of an imported episode, or "campaign". The exit status is 1 if there are faults.
    """
    loaded = _load(episode)
    reports = [
        _report(number, loaded.level(number), [*faults, *_plan_faults(loaded, number)])
        for number, faults in enumerate(check_episode(loaded), 1)
    ]
    faults = sum(len(report["faults"]) for report in reports)
    if as_json:
        click.echo(json.dumps({"levels": reports}))
    else:
        for report in reports:
            layout = "ordered" if report["ordered"] else "unordered"
            click.echo(printable(f"{report['number']:4}  {layout:9}  {report['title']}".rstrip()))
            for fault in report["faults"]:
                click.echo(printable(f"      fault: {fault}"))
        click.echo(f"{counted(len(reports), 'level')}, {counted(faults, 'fault')}")
    if faults:
        raise SystemExit(1)


def _plan_faults(episode: Episode, number: int) -> list[Fault]:
    try:
        plan_of(episode, number)
    except ValueError as error:
        return [Fault(str(error))]
    return []


def _report(number: int, level: Level, faults: list[Fault]) -> dict[str, Any]:
    objects = sorted(census(level).items())
    return {
        "number": number,
        "title": level.title,
        "ordered": level.ordered,
        "start": next(iter(places(level, {Kind.PLAYER})), None),
        "counts": {
            TYPE_OF[kind].char: count
            for kind, count in objects
            if kind not in (Kind.FLOOR, Kind.PLAYER, Kind.TEXT)
        },
        "faults": [f"{fault.message} See {fault.at}." if fault.at else fault.message for fault in faults],
    }


@click.command()
@click.argument("file")
@click.option(
    "--keys", required=True, help="As on a numeric keypad: 8 is up and 5 waits. w whips, t teleports."
)
@click.option("--level", type=int, default=1, show_default=True, help="The level to start on.")
@click.option(
    "--seed", type=click.IntRange(-(2**63) + 1, 2**63 - 1), default=0, metavar="N", help="Decides all chance."
)
def simulate(file: str, keys: str, level: int, seed: int) -> None:
    """Play keys with no window, and print the state as JSON.

    FILE is an episode or a bare text grid.
    """
    keys = "".join(keys.lower().split())
    if strange := [key for key in keys if key not in _KEYS]:
        raise Mistake(f"{strange[0]!r} is not a key. Use the digits 1 to 9, w and t.")
    episode = _load(file)
    with refusing(ValueError):
        first = episode.level(level)
    if first.ordered and not census(first)[Kind.PLAYER]:
        raise Mistake(f"Level {level} has no start. Draw a P.")
    game = Game.new(episode, seed, level)
    for key in keys:
        game.act(Action(key))
    x, y = xy(game.player)
    held = {item: count for item, count in asdict(game.inventory).items() if item != "power"}
    state = {"x": x, "y": y, "score": game.score, **held, "level": game.number, "status": game.status}
    click.echo(json.dumps({**state, "grid": game.rows()}, indent=1))


def _load(name: str) -> Episode:
    with refusing(FormatError):
        return library.load(name)


COMMANDS: list[click.Command] = [import_, check, simulate]
