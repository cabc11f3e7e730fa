"""The dice of a table. "d66" is two d6 read as digits, while "1d66" picks evenly among 66 rows."""

import re
from itertools import product

from solo_arc.dice.notation import MOST_EXPLOSIONS, DiceTerm, parse, throw
from solo_arc.dice.roller import Dice, Faces, Roll

Run = tuple[int, int]
"""The numbers from one to another, both included."""

DIGIT_DICE = ("d44", "d66", "d88", "d444", "d666", "d888")
_ONE_DIE = re.compile(r"1d([1-9][0-9]{0,6})([-+][0-9]{1,7})?")


def roll_die(notation: str, dice: Dice, label: str) -> tuple[int, Faces]:
    """Roll a table's dice, and give the total and the faces."""
    if notation in DIGIT_DICE:
        return dice.roll(Roll(tuple(map(int, notation[1:]))), _as_digits, label=label)
    if one := _ONE_DIE.fullmatch(notation):
        face, faces = dice.roll(Roll((int(one[1]),)), _as_digits, label=label)
        return face + int(one[2] or 0), faces
    thrown = throw(parse(notation), dice, label)
    return thrown.total, thrown.faces


def _as_digits(faces: Faces) -> int:
    return int("".join(map(str, faces)))


def possible_totals(notation: str) -> list[Run]:
    """The totals that the dice can give, lowest first. Raises Refused for what is not dice."""
    if notation in DIGIT_DICE:
        sides = int(notation[1])
        leads = product(range(1, sides + 1), repeat=len(notation) - 2)
        return [(_as_digits((*lead, 1)), _as_digits((*lead, sides))) for lead in leads]
    if one := _ONE_DIE.fullmatch(notation):
        shift = int(one[2] or 0)
        return [(1 + shift, int(one[1]) + shift)]
    expression = parse(notation)
    ends = [sorted(term.sign * term.kept * end for end in _ends(term)) for term in expression.terms]
    low, high = (expression.constant + sum(side) for side in zip(*ends, strict=True))
    return [(low, high)]


def _ends(term: DiceTerm) -> Run:
    """The least and the most that one kept die adds."""
    if term.comparison:
        return 0, 1
    return 11 if term.digits else 1, term.sides * (1 + MOST_EXPLOSIONS * term.explodes)


def run_name(low: int, high: int) -> str:
    """A range as it is shown: "3" or "3–5"."""
    return str(low) if low == high else f"{low}–{high}"
