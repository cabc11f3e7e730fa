"""Helpers that prepare probabilities and lists for analysis reports."""

from collections.abc import Sequence
from math import sqrt

from solo_arc.text import listed

Z_95, Z_SURE = 1.959964, 3.3
"""The standard errors either side of a mean within which the truth lies 95 times in 100, and 999 in 1,000."""


def interval(chance: float, runs: int, errors: float = Z_95) -> tuple[float, float]:
    """Wilson's interval, which stays honest near 0 and 1."""
    pull = errors**2 / runs
    middle = (chance + pull / 2) / (1 + pull)
    reach = sqrt(pull * chance * (1 - chance) + pull**2 / 4) / (1 + pull)
    return middle - reach if chance else 0.0, middle + reach if chance < 1 else 1.0


def share(chance: float, places: int = 1) -> str:
    """As a percentage. Only the impossible reads 0, and only the certain 100."""
    least = 10.0 ** -(places + 2)
    if 1e-9 < chance < least / 2:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if 1e-9 < 1 - chance < least / 2 else f"{chance:.{places}%}"


def few(names: Sequence[str], most: int, conjunction: str = "and") -> str:
    """The first of them, and how many more."""
    more = len(names) - most
    return listed([*names[:most], f"{more} more"] if more > 1 else names, conjunction)
