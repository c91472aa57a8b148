"""The engine protocol, CEI: text commands in, text answers out. docs/engine.md describes it."""

from collections import deque
from collections.abc import Callable, Iterable
from threading import Condition, Event, Thread

from ai.bench import bench
from ai.levels import LEVELS, TOP_LEVEL, Level
from ai.mind import Mind
from ai.searcher import DEEPEST, Limits, Report
from ai.warmup import compile_everything
from citadel.moves import Record, RuleError, quoted
from citadel.notation import board_named, read_number
from citadel.pieces import Side
from citadel.position import DEEPEST_PERFT, Position
from citadel.view import View

LONGEST_LINE = 100_000  # Characters. A whole game's records need under 4,000.
MOST_THREADS = 64


class Engine:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._lock = Condition()
        self._search: tuple[Mind, Event] | None = None
        self._waiting = deque[list[str]]()
        self._level: Level | None = None
        self._seed, self._threads = 0, 1
        self._loaded = False
        self._new_game()

    def run(self, lines: Iterable[str]) -> None:
        """Obey each line. Return at `quit`, or once the lines have run out and all are answered."""
        try:
            for line in lines:
                words = line.split()
                if words == ["quit"]:
                    return
                with self._lock:
                    if len(line) > LONGEST_LINE:
                        self._say(f"error a line has at most {LONGEST_LINE} characters")
                    elif words:
                        self._take(words)
            with self._lock:
                self._lock.wait_for(lambda: not self._search)
        finally:
            with self._lock:
                self._waiting.clear()
                self._stop()
                self._lock.wait_for(lambda: not self._search)

    def _take(self, words: list[str]) -> None:
        if not self._search or words[0] in ("isready", "stop"):
            self._obey(words)
        else:
            self._waiting.append(words)
        if words[0] == "stop" and any(waiting[0] == "go" for waiting in self._waiting):
            self._waiting.append(["stop"])  # It was meant for the search that has yet to begin.

    def _obey(self, words: list[str]) -> None:
        command, *arguments = words
        if not self._loaded and command != "cei":
            compile_everything()  # Now, so that no search is charged for it.
            self._loaded = True
        try:
            match command:
                case "cei":
                    self._say("id name Citadel")
                    self._say("ceiok")
                case "isready":
                    self._say("readyok")
                case "setoption":
                    self._set_option(arguments)
                case "newgame":
                    self._new_game()
                case "position":
                    self._set_position(arguments)
                case "legal":
                    self._say(" ".join(["legal", *sorted(map(str, self._position.legal_moves))]))
                case "show":
                    self._say(f"position {self._position}")
                case "result":
                    self._say(f"result {self._position.outcome or f'none none {self._position.lead}'}")
                case "perft":
                    depth = read_number(" ".join(arguments), "perft's depth", 0, DEEPEST_PERFT)
                    self._say(f"perft {self._position.perft(depth)}")
                case "bench":
                    nodes, seconds = bench()
                    self._say(f"bench nodes {nodes} nps {round(nodes / seconds)}")
                case "go":
                    self._go(arguments)
                case "stop":
                    self._stop()
                case _:
                    raise RuleError(f"{quoted(command)} is not a command")
        except RuleError as error:
            self._say(f"error {error}")

    @property
    def _position(self) -> Position:
        return self._views[Side.EVIL].remembered

    def _set_option(self, arguments: list[str]) -> None:
        match [word.lower() for word in arguments]:
            case ["name", "level", "value", value]:
                self._level = LEVELS[read_number(value, "the level", 1, len(LEVELS)) - 1]
            case ["name", "threads", "value", value]:
                self._threads = read_number(value, "the number of threads", 1, MOST_THREADS)
            case ["name", "seed", "value", value]:
                self._seed = read_number(value, "the seed", 0, 10**18 - 1)
            case ["name", name, *_] if name not in ("level", "threads", "seed"):
                return
            case _:
                raise RuleError("an option is set by: setoption name NAME value VALUE")
        self._minds.clear()

    def _new_game(self) -> None:
        self._views = {side: View.of(side, Position.start()) for side in Side}
        self._minds: dict[Side, Mind] = {}

    def _set_position(self, arguments: list[str]) -> None:
        split = arguments.index("moves") if "moves" in arguments else len(arguments)
        match arguments[:split]:
            case ["start", name]:
                start = Position.start(board_named(name))
            case ["text", *fields]:
                start = Position.parse(" ".join(fields))
            case _:
                raise RuleError("a position is `start BOARD` or `text POSITION`, and then any `moves`")
        records = [Record.parse(text, start.board) for text in arguments[split + 1 :]]
        views = self._views
        if start.setup != views[Side.EVIL].start.setup:
            views = {side: View.of(side, start) for side in Side}
        truth = views[Side.EVIL].following(records)
        # Good's view masks each record itself, so Good plays fair even when it is sent the Wall's place.
        self._views = {
            Side.EVIL: truth,
            Side.GOOD: views[Side.GOOD].following([t.record for t in truth.turns]),
        }

    def _go(self, arguments: list[str]) -> None:
        given = dict(zip(arguments[::2], arguments[1::2], strict=False))
        if not given or len(arguments) != 2 * len(given) or given.keys() - {"movetime", "depth", "nodes"}:
            raise RuleError("go needs `movetime MS`, `depth D` or `nodes N`")
        bounds = {
            name: read_number(text, name, 1 if name == "depth" else 0, 10**15) for name, text in given.items()
        }
        limits = Limits(
            depth=bounds.get("depth", DEEPEST),
            nodes=min(bounds.get("nodes", Limits.nodes), self._level.nodes if self._level else Limits.nodes),
            seconds=min(bounds["movetime"] / 1000, 10**6) if "movetime" in bounds else None,
        )
        if self._position.outcome:
            self._say("bestmove none")
            return
        side = self._position.to_move
        if side not in self._minds:
            self._minds[side] = Mind(self._level or TOP_LEVEL, self._seed, self._threads)
        self._search = self._minds[side], Event()
        Thread(target=self._think, args=(*self._search, self._views[side], limits), name="search").start()

    def _think(self, mind: Mind, stopped: Event, view: View, limits: Limits) -> None:
        try:
            self._say(f"bestmove {mind.think(view, limits, self._inform, stopped).move}")
        except BrokenPipeError:
            self._waiting.clear()  # Nobody is listening.
        finally:
            with self._lock:
                self._search = None
                self._lock.notify_all()
                while self._waiting and (not self._search or self._waiting[0] == ["stop"]):
                    self._obey(self._waiting.popleft())

    def _inform(self, report: Report) -> None:
        self._say(
            f"info depth {report.depth} nodes {report.nodes} nps {round(report.nodes / report.seconds)} "
            f"score {report.score} pv {' '.join(map(str, report.plan))}"
        )

    def _stop(self) -> None:
        if self._search:
            mind, stopped = self._search
            mind.halt(stopped)
