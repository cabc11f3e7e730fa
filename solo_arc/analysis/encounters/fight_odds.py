"""The odds of a fight: the chance of winning, how long it lasts and what it costs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from solo_arc.analysis.report_figures import interval

MOST_ROUNDS = 1000
"""A fight that lasts longer is counted as unfinished, and not as won."""


@dataclass(frozen=True, slots=True)
class FightOdds:
    """The heroes' chance of winning.

    `lengths` is the chance of ending after each number of the heroes' turns, from none.
    `cost` is the life that the heroes lose in a fight that they win, net of any gained, and `fallen` how
    many of them it leaves beaten. Both are means. `runs` is 0 where nothing was sampled.
    """

    chance: float
    lengths: Sequence[float]
    cost: float
    fallen: float = 0.0
    runs: int = 0

    @property
    def unfinished(self) -> float:
        return round(max(0.0, 1 - sum(self.lengths)), 7)

    @property
    def rounds(self) -> float:
        return sum(n * chance for n, chance in enumerate(self.lengths)) / (sum(self.lengths) or 1)

    def rounds_by(self, share: float) -> int:
        """The round by which this share of the fights that end have ended."""
        wanted = share * sum(self.lengths)
        return max(1, next((n for n, ended in enumerate(accumulate(self.lengths)) if ended >= wanted), 0))

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.chance, self.runs) if self.runs else (self.chance, self.chance)
