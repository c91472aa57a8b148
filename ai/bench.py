"""A fixed search whose node count fingerprints the AI: a refactor that keeps the count has changed nothing."""

from ai.searcher import Limits, Root, Searcher
from assets import ASSETS
from citadel.position import Position

DEPTH = 8


def middle_games() -> list[Position]:
    """Positions from self-play, on both boards and with each side to move."""
    return [Position.parse(line) for line in (ASSETS / "ai" / "bench.txt").read_text("ascii").splitlines()]


def bench() -> tuple[int, float]:
    """The nodes searched, and the seconds that took."""
    reports = [Searcher().search(Root(position), Limits(depth=DEPTH)) for position in middle_games()]
    return sum(report.nodes for report in reports), sum(report.seconds for report in reports)
