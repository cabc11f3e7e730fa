"""The dice of a table. "d66" is two d6 read as digits, while "1d66" picks evenly among 66 rows."""

import re
from functools import lru_cache
from itertools import product
from math import floor

from solo_arc.dice.expression import extent
from solo_arc.dice.notation import parse
from solo_arc.dice.roller import Dice, Faces, Roll
from solo_arc.dice.throwing import throw
from solo_arc.dice.total_odds import totals

Run = tuple[int, int]
"""The numbers from one to another, both included."""

DIGIT_DICE = re.compile(r"d[2-9]{2,4}")
_ONE_DIE = re.compile(r"1d([1-9][0-9]{0,6})([-+][0-9]{1,7})?")


def roll_die(notation: str, dice: Dice, label: str) -> tuple[int, Faces]:
    """Roll a table's dice, and give the total and the faces."""
    if DIGIT_DICE.fullmatch(notation):
        return dice.roll(Roll(tuple(map(int, notation[1:]))), _as_digits, label=label)
    if one := _ONE_DIE.fullmatch(notation):
        face, faces = dice.roll(Roll((int(one[1]),)), _as_digits, label=label)
        return face + int(one[2] or 0), faces
    thrown = throw(parse(notation), dice, label)
    return thrown.total, thrown.faces


def _as_digits(faces: Faces) -> int:
    return int("".join(map(str, faces)))


@lru_cache(maxsize=64)
def possible_totals(notation: str) -> list[Run]:
    """The totals that the dice can give, lowest first. Raises Refused for what is not dice."""
    if DIGIT_DICE.fullmatch(notation):
        leads = product(*(range(1, int(sides) + 1) for sides in notation[1:-1]))
        return [(_as_digits((*lead, 1)), _as_digits((*lead, int(notation[-1])))) for lead in leads]
    if one := _ONE_DIE.fullmatch(notation):
        return [(1 + int(one[2] or 0), int(one[1]) + int(one[2] or 0))]
    if re.search("[*x×r]", notation) and (spread := totals(parse(notation), most_steps=300)):
        starts, ends = ([total for total in spread if total + step not in spread] for step in (-1, 1))
        return list(zip(starts, ends, strict=True))
    low, high = extent(parse(notation))
    return [(floor(low), floor(high))]


def run_name(low: int, high: int) -> str:
    """A range as it is shown: "3" or "3–5"."""
    return str(low) if low == high else f"{low}–{high}"
