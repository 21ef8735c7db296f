"""Each side's wins in a number of battles, with confidence intervals."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tactics.model.state import DRAW

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations


def wilson_interval(count: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share. Unlike the normal approximation, it holds near 0 and 1.

    >>> [round(end, 4) for end in wilson_interval(81, 263)]
    [0.2553, 0.3662]
    """
    if not trials:
        return 0.0, 1.0
    middle = (count + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * math.sqrt(count * (trials - count) / trials + _Z**2 / 4) / (trials + _Z**2)
    return middle - half if count else 0.0, middle + half if count < trials else 1.0


@dataclass(frozen=True, slots=True)
class WinCounts:
    wins: Mapping[str, int]  # every side is listed
    draws: int = 0

    @staticmethod
    def of(sides: Iterable[str], winners: Iterable[str]) -> "WinCounts":
        """A side that a trigger makes in the course of the battle is listed too, if it ever wins."""
        counts = Counter(winners)
        return WinCounts({side: counts[side] for side in (*sides, *sorted(counts)) if side != DRAW}, counts[DRAW])

    @property
    def battles(self) -> int:
        return sum(self.wins.values()) + self.draws

    @property
    def results(self) -> tuple[str, ...]:
        """Each side, and then "draw"."""
        return *self.wins, DRAW

    def count(self, result: str) -> int:
        """A result is a side, or "draw"."""
        return self.draws if result == DRAW else self.wins.get(result, 0)

    def share(self, result: str) -> float:
        return self.count(result) / (self.battles or 1)

    def interval(self, result: str) -> tuple[float, float]:
        return wilson_interval(self.count(result), self.battles)
