"""Makes the inputs, each in a home folder of its own. The same seeds give the same samples on every run."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import count as counting
from itertools import cycle, islice
from pathlib import Path
from random import Random
from time import time

from ai.endless import undug
from benchmarks.features import sizes
from benchmarks.features.sizes import EPISODE, RECORD, TAPE, Scale, home_for
from citadel.match import Match
from citadel.pieces import Kind, Side
from citadel.records import Contestant, MatchRecord, write_record
from client import library
from client.campaign.saves import AUTOSAVE, BOOKMARK, Bookmark, Place, path_of
from client.duel import saves, start
from client.duel.contest import record_of
from client.dungeon.run import Run
from client.lan import keeping
from client.records import archive
from kroz.actions import DIRECTION_OF, Action
from kroz.episode import Episode
from kroz.formats.originals.editions import EDITIONS
from kroz.formats.writer import write_episode
from kroz.grid import HEIGHT, WIDTH
from kroz.saving.tape import write_tape
from net.addresses import LOOPBACK
from net.messages import Terms
from net.server.ledger import Holder, SavedRoom
from net.wire import encode

LINEUP = saves.Lineup("good", 2)
USUAL_MATCH = 80  # Moves, in each of many saves or records.
PROVED = (
    3,
    11,
    22,
    34,
)  # Levels of the campaign. Larger samples repeat them, so the work for each stays the same.
CHAPTER = 5


@cache
def long_match() -> Match:
    """Random moves that never end the game. The Fool stays out of it, so any referee's dice give the same game."""
    for seed in counting():
        match, chance = Match(seed=seed), Random(seed)
        while not match.outcome:
            if match.ply == sizes.MOVES.counts[-1]:
                return match
            view = match.view(match.to_move)
            moves = [move for move in view.legal_moves if view.position.mover(move) is not Kind.FOOL]
            match.play(chance.choice(moves or view.legal_moves))
    raise AssertionError


def match_of(moves: int) -> Match:
    match = Match.restore(long_match().snapshot())
    match.rewind(moves)
    return match


def record_of_a_draw(moves: int) -> MatchRecord:
    match = match_of(moves)
    match.agree_draw()
    return record_of(match.view(Side.EVIL), (Contestant("You"), Contestant("AI", 2)), Side.GOOD, False)


@cache
def campaign() -> Episode:
    return library.load(library.CAMPAIGN)


def episode_of(count: int, numbers: tuple[int, ...] = ()) -> Episode:
    levels = [campaign().level(number) for number in numbers] or campaign().levels
    return replace(campaign(), title="Sample", levels=tuple(islice(cycle(levels), count)), tape="")


def _moves(home: Path, count: int) -> None:
    match = match_of(count)
    (home / RECORD).write_bytes(write_record(record_of_a_draw(count)))
    (home / "moves").write_text(" ".join(map(str, match.records(Side.EVIL))))
    saves.save(saves.new_path(start.AUTOSAVE), "", match, LINEUP)
    BOOKMARK.save(
        path_of(AUTOSAVE), Bookmark(Place.DUEL, saves.FORMAT.encode(saves.packed("", match, LINEUP)))
    )


def _levels(home: Path, count: int) -> None:
    (home / EPISODE).write_bytes(write_episode(episode_of(count)))


def _proofs(home: Path, count: int) -> None:
    (home / EPISODE).write_bytes(write_episode(episode_of(count, PROVED)))


def _actions(home: Path, count: int) -> None:
    """A campaign in which an invulnerable player wanders, and skips to the next level now and then."""
    run, chance = Run.new(campaign(), seed=1), Random(1)
    keys = chance.choices([*DIRECTION_OF, Action.WAIT], k=count)
    (home / "keys").write_text("".join(keys))
    keys[::1000] = [Action.CHEAT_SKIP] * len(keys[::1000])
    for key in (Action.CHEAT_INVULNERABLE, *keys[1:]):
        run.act(key)
    run.keep()
    BOOKMARK.save(path_of(AUTOSAVE), Bookmark(Place.DUNGEON))
    (home / TAPE).write_text(write_tape(run.tape))
    # A level with monsters to move, and no way for them to end the game.
    pen = ["###", "#P#", "# #", "###"]
    rows = [pen[y].ljust(WIDTH) if y < len(pen) else "1  2  3  %  " * 5 for y in range(HEIGHT)]
    (home / "grid.txt").write_text("\n".join(rows))


def _records(_home: Path, count: int) -> None:
    archive.keep(record_of_a_draw(USUAL_MATCH), 0)
    (first,) = archive.folder().iterdir()
    for number in range(1, count):
        first.with_stem(f"{first.stem}{number}").write_bytes(first.read_bytes())


def _saves(_home: Path, count: int) -> None:
    match = match_of(USUAL_MATCH)
    for number in range(count):
        saves.save(saves.new_path(start.SAVE), f"Save {number}", match, LINEUP)


def _episodes(_home: Path, count: int) -> None:
    library.folder().mkdir()
    data = write_episode(episode_of(sizes.LEVELS.usual))
    for number in range(count):
        (library.folder() / f"{number}.xml").write_bytes(data.replace(b"Sample", b"Sample %d" % number, 1))


def _seeds(_home: Path, count: int) -> None:
    for number in range(count):
        Run.new(replace(undug(f"seed {number}"), levels=campaign().levels[:CHAPTER]), seed=1).keep()


def _matches(_home: Path, count: int) -> None:
    """The journal of a server that was stopped. Its port is yet to be chosen."""
    match, holders = match_of(USUAL_MATCH).snapshot(), (Holder("One", "1"), Holder("Two", "2"))
    rooms = [SavedRoom(f"M{n}", f"W{n}", Terms(), holders, time(), 1, match) for n in range(count)]
    keeping.journal("server", LOOPBACK, 0).replace([encode(room) for room in rooms])


def _release(home: Path, count: int) -> None:
    """Made-up Pascal in the shape of the original source. The levels that are not drawn hold only stairs."""
    chance, drawn = Random(1), iter(range(count))
    for edition in EDITIONS:
        lines = []
        for number in range(1, edition.levels + 1):
            if next(drawn, None) is None:
                lines.append(f"DF[{number}] := '{'1':>18}';")
                continue
            rows = ["".join(chance.choices("      ##X1+W", k=WIDTH)) for _ in range(HEIGHT - 1)]
            grid = (f"FP[{y}]:= '{row:{WIDTH}}';" for y, row in enumerate(["P L", *rows], 1))
            lines += [f"procedure Level{number};", "begin", *grid, "end;"]
        folder = home / "release" / edition.folder
        folder.mkdir(parents=True, exist_ok=True)
        for name in edition.files:
            (folder / name).write_text("\n".join(lines) if name == edition.files[0] else "")


MAKERS: dict[Scale, Callable[[Path, int], None]] = {
    sizes.MOVES: _moves,
    sizes.LEVELS: _levels,
    sizes.PROOFS: _proofs,
    sizes.ACTIONS: _actions,
    sizes.RECORDS: _records,
    sizes.SAVES: _saves,
    sizes.EPISODES: _episodes,
    sizes.SEEDS: _seeds,
    sizes.MATCHES: _matches,
    sizes.DRAWN: _release,
}


def make(samples: Path, scale: Scale) -> None:
    for count in scale.counts:
        home = home_for(samples, scale, count)
        home.mkdir(parents=True)
        os.environ["CITADEL_HOME"] = str(home)
        MAKERS[scale](home, count)
