"""Commands that prove an episode can be won."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import click

from client.commands.mistakes import Mistake, refusing
lazy from ai.solver import RunUnsolvedError, plan_of, solve_run, try_level
lazy from client import library, storage
lazy from kroz.episode import Episode, Inventory, read_inventory, write_inventory
lazy from kroz.formats.files import FormatError, printable, read_bytes
lazy from kroz.formats.reader import read_document
lazy from kroz.formats.writer import write_episode
lazy from kroz.saving.replay import verify_level, verify_run
lazy from kroz.saving.tape import Tape, TapeError, write_tape

_LEVEL = click.option("--level", type=int, metavar="N", help="Only this level.")


@click.command()
@click.argument("episode")
@_LEVEL
@click.option("--seed", type=click.IntRange(0, 2**62), default=1, metavar="N", help="The first seed to play.")
@click.option(
    "--seeds",
    type=click.IntRange(1, 1000),
    default=1,
    metavar="N",
    help="Play each level on this many seeds. It counts if nine in ten are won.",
)
@click.option("--run", is_flag=True, help="Win the whole episode in one run, on carried inventory.")
@click.option("--inventory", metavar="ITEMS", help='Enter each level with these, such as "gems 50 keys 1".')
@click.option("--effort", type=click.IntRange(1, 100), default=1, metavar="N", help="Search N times as long.")
@click.option("--dry-run", is_flag=True, help="Leave the episode's file as it is.")
def solve(
    episode: str,
    level: int | None,
    seed: int,
    seeds: int,
    run: bool,
    inventory: str | None,
    effort: int,
    dry_run: bool,
) -> None:
    """Find tapes that win an episode's levels, and store them in its file.

    EPISODE is a file, the name of an imported episode, or "campaign". A stored tape that still wins is kept.
    The exit status is 1 if a level is not won.
    """
    if run and (level is not None or seeds > 1 or inventory is not None):
        raise Mistake("--run plays a new game once, so it does not go with --level, --seeds or --inventory.")
    with refusing(ValueError):
        loaded = library.load(episode)
        numbers = _numbers(loaded, level)
        carried = None if inventory is None else read_inventory(inventory.split(), loaded.inventory)
        for number in numbers:
            plan_of(loaded, number)
    if run:
        won, solved = _solve_run(loaded, seed, effort)
    else:
        won, solved = _solve_levels(loaded, numbers, range(seed, seed + seeds), carried, effort)
    if solved != loaded and not dry_run:
        _store(episode, loaded, solved)
    _conclude(won, len(numbers))


@click.command()
@click.argument("episode")
@_LEVEL
def verify(episode: str, level: int | None) -> None:
    """Replay an episode's tapes, to check that each level's still wins, and the unbroken run's if it has one.

    EPISODE is a file, the name of an imported episode, or "campaign". The exit status is 1 if any fails.
    """
    with refusing(ValueError):
        loaded = library.load(episode)
        numbers = _numbers(loaded, level)
    won, run_failed = 0, False
    for number in numbers:
        try:
            _report(loaded, number, _described(verify_level(loaded, number)))
            won += 1
        except TapeError as error:
            _report(loaded, number, f"FAILED. {error}")
    if loaded.tape and level is None:
        try:
            _say(f"The unbroken run is {_described(verify_run(loaded))}")
        except TapeError as error:
            _say(f"The unbroken run FAILED. {error}")
            run_failed = True
    _conclude(won, len(numbers), failed=run_failed)


def _solve_levels(
    episode: Episode, numbers: Sequence[int], seeds: range, carried: Inventory | None, effort: int
) -> tuple[int, Episode]:
    """How many levels were won, and the episode with their tapes."""
    won, solved = 0, episode
    for number in numbers:
        trial = try_level(episode, number, seeds, carried, effort=effort)
        won += trial.passed
        outcome = _described(trial.solutions[0].tape) if trial.solutions else "NOT won"
        if len(seeds) > 1:
            outcome = f"{len(trial.solutions)} of {len(seeds)} seeds; {outcome}"
        if trial.failures:
            seed, obstacle = next(iter(trial.failures.items()))
            outcome += f"; on seed {seed} {obstacle}"
        _report(episode, number, outcome)
        if trial.solutions and not _has_current_tape(episode, number):
            tape = write_tape(trial.solutions[0].tape).strip()
            solved = solved.with_level(number, replace(episode.level(number), tape=tape))
    return won, solved


def _has_current_tape(episode: Episode, number: int) -> bool:
    with suppress(TapeError):
        return plan_of(episode, number).start in (None, verify_level(episode, number).entry.inventory)
    return False


def _solve_run(episode: Episode, seed: int, effort: int) -> tuple[int, Episode]:
    """How many levels were won, and the episode with the run's tape."""

    def report(entries: Sequence[Inventory]) -> None:
        for number, inventory in enumerate(entries, 1):
            _report(episode, number, f"entered with {write_inventory(inventory)}")

    try:
        run = solve_run(episode, seed, effort=effort)
    except RunUnsolvedError as error:
        report(error.entries)
        _say(f"The run did NOT get past level {len(error.entries)}: {error}")
        return len(error.entries) - 1, episode
    report(run.entries)
    with suppress(TapeError):
        verify_run(episode)
        return len(episode.levels), episode
    return len(episode.levels), replace(episode, tape=write_tape(run.tape).strip())


def _store(name: str, before: Episode, solved: Episode) -> None:
    with refusing(FormatError, storage.StorageError):
        path = library.locate(name)
        if library.load(name) != before:
            raise Mistake(f"{path} changed while it was being solved, so no tapes were stored.")
        data = read_bytes(path)
        if not library.is_episode_file(path, data):
            _say("A bare grid has no place for a tape, so none was stored.")
            return
        storage.write_atomically(path.resolve(), write_episode(solved, like=read_document(data)))
    _say(f"Stored the new tapes in {path}")


def _numbers(episode: Episode, level: int | None) -> Sequence[int]:
    if level is None:
        return range(1, len(episode.levels) + 1)
    episode.level(level)
    return [level]


def _described(tape: Tape) -> str:
    return f"won in {len(tape.actions):,} actions from {write_inventory(tape.entry.inventory)}"


def _report(episode: Episode, number: int, outcome: str) -> None:
    _say(f"{number:4}  {episode.level(number).title or 'Untitled'}: {outcome}")


def _say(line: str) -> None:
    click.echo(printable(line))


def _conclude(won: int, total: int, *, failed: bool = False) -> None:
    click.echo(f"{won} of {total} levels")
    if failed or won < total:
        raise SystemExit(1)


COMMANDS: list[click.Command] = [solve, verify]
