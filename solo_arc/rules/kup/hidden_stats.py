"""What the player can work out about an Unknown Stat.

A higher stat never does worse with the same die, so the values that fit every roll seen are one unbroken run.
"""

from collections.abc import Callable

from solo_arc.dice.roller import Dice
from solo_arc.rules.kup.rolls import SCORES

Bounds = tuple[int, int]
UNTESTED: Bounds = (1, 10)
WAYS = dict(zip(SCORES, (1, 3, 6, 10, 12, 12, 10, 6, 3, 1), strict=True))
"""How many throws of 3d4−2 give each score."""
BARS = "▁▂▃▄▅▆▇█"


def roll_in_secret(dice: Dice) -> int:
    return sum(dice.draw(4) + 1 for _ in range(3)) - 2


def likelihoods(bounds: Bounds) -> dict[int, float]:
    possible = range(bounds[0], bounds[1] + 1)
    ways = sum(WAYS[score] for score in possible)
    return {score: WAYS[score] / ways for score in possible}


def narrowed(bounds: Bounds, fits: Callable[[int], bool]) -> Bounds:
    possible = range(bounds[0], bounds[1] + 1)
    return next(filter(fits, possible)), next(filter(fits, reversed(possible)))


def described(bounds: Bounds) -> str:
    return str(bounds[0]) if bounds[0] == bounds[1] else f"{bounds[0]} to {bounds[1]}"


def chart(bounds: Bounds) -> str:
    """A bar for each score from 1 to 10, and a dot where it is ruled out."""
    odds = likelihoods(bounds)
    top = max(odds.values())
    return " ".join(BARS[round(odds[score] / top * 7)] if score in odds else "·" for score in SCORES)
