"""What a run of games says about two contestants' strength."""

import math
from collections import Counter
from dataclasses import dataclass, field
from statistics import NormalDist, fmean, median, pvariance

from ai.arena.games import Game
from citadel.pieces import Side

_Z = NormalDist().inv_cdf(0.975)
_SPRT_BOUND = math.log(0.95 / 0.05)  # Each kind of wrong verdict has a 5% chance.


def elo(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def expected_score(elo: float) -> float:
    return 1 / (1 + 10 ** (-elo / 400))


@dataclass
class Standings:
    """From the first contestant's side. A pair shares an opening, so the pair is the unit of chance."""

    pairs: list[tuple[Game, Game]] = field(default_factory=list)

    @property
    def games(self) -> list[Game]:
        return [*pair for pair in self.pairs]

    @property
    def score(self) -> float:
        return fmean(game.points for game in self.games)

    @property
    def variance(self) -> float:
        """Of one pair's score. A made-up won pair and lost pair keep a short or one-sided run from looking sure."""
        scores = [0.0, 1.0, *((good.points + evil.points) / 2 for good, evil in self.pairs)]
        return pvariance(scores)

    @property
    def margin(self) -> float:
        """Half the width of the score's 95% interval."""
        return _Z * math.sqrt(self.variance / len(self.pairs))

    def log_likelihood_ratio(self, elo0: float, elo1: float) -> float:
        """How much better a lead of `elo1` explains the games than one of `elo0`."""
        low, high = expected_score(elo0), expected_score(elo1)
        return len(self.pairs) * (high - low) * (2 * self.score - low - high) / (2 * self.variance)

    def verdict(self, elo0: float, elo1: float) -> float | None:
        """The sequential test: whichever lead has been accepted, or None to play on."""
        ratio = self.log_likelihood_ratio(elo0, elo1)
        return elo1 if ratio >= _SPRT_BOUND else elo0 if ratio <= -_SPRT_BOUND else None

    def __str__(self) -> str:
        results, score, margin = Counter(game.points for game in self.games), self.score, self.margin
        return (
            f"score {score:.1%} +/- {margin:.1%}  "
            f"Elo {elo(score):+.0f} ({elo(score - margin):+.0f} to {elo(score + margin):+.0f})  "
            f"won {results[1]} drawn {results[0.5]} lost {results[0]}"
        )

    def describe_games(self) -> list[str]:
        """For each board: the first contestant's score, Good's, the games' length and how they ended."""
        lines = []
        for board in dict.fromkeys(game.board for game in self.games):
            games = [game for game in self.games if game.board is board]
            good = fmean(game.points if game.first_side is Side.GOOD else 1 - game.points for game in games)
            endings = Counter(game.outcome.reason.value for game in games).most_common()
            lines.append(
                f"{board.name}: {len(games)} games, score {fmean(game.points for game in games):.0%}, "
                f"Good {good:.0%}, median {median(game.turns for game in games):.0f} turns, "
                + ", ".join(f"{reason} {count / len(games):.0%}" for reason, count in endings)
            )
        return lines
