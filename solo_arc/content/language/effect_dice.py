"""Dice in a `set` or an `add`: how they are written, and how they are rolled so that odds stay exact."""

from solo_arc.dice import notation
from solo_arc.dice.notation import MOST_EXPLOSIONS, DiceTerm
from solo_arc.dice.roller import Dice, Faces, Roll
from solo_arc.errors import Refused

WRITTEN = r"(?<![\w.])[0-9]*[dD](?:[0-9]+|%)(?:!(?!=))?(?:(?:k[hl]?|d[hl])[0-9]*)?(?:[<>]=?[0-9]+)?(?!\w)"
MOST_FACES = 2000
"""Of plain dice thrown together: their number times their sides."""
MOST_WAYS = 20_000
"""In which all the dice of one expression can come out."""


def _is_plain(term: DiceTerm) -> bool:
    return not (term.explodes or term.comparison or term.digits) and term.kept == term.count


def read_dice(text: str) -> DiceTerm:
    """Raises Refused for dice that cannot be read, or are too many."""
    [term] = notation.parse(text).terms
    if _is_plain(term) and term.count > 1 and term.count * term.sides > MOST_FACES:
        raise Refused(f"Dice thrown together have at most {MOST_FACES:,} faces in all.")
    if term.comparison and term.comparison[1] > term.sides and not term.explodes:
        raise Refused(f"{text} counts single dice. To compare their total, put spaces round the sign.")
    return term


def ways_to_fall(term: DiceTerm) -> int:
    """How many results of these dice a search must tell apart."""
    if _is_plain(term):
        return term.count * (term.sides - 1) + 1
    one = 36 if term.digits else term.sides * (MOST_EXPLOSIONS + 1 if term.explodes else 1)
    return int(one**term.count)


def roll_dice(term: DiceTerm, dice: Dice, label: str) -> tuple[int, Faces]:
    """The total, and the faces."""
    if _is_plain(term):
        return dice.roll(Roll((term.sides,) * term.count), sum, label=label)
    thrown = notation.throw(notation.Expression((term,)), dice, label)
    return thrown.total, thrown.faces
