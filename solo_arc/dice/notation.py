"""Reading and rolling dice notation: 3d6+2, d%, 4d6kh3, 3d6!, 5d6>=4, d66."""

import operator
import re
from dataclasses import dataclass

from solo_arc.dice.roller import Dice, Faces, Roll
from solo_arc.errors import Refused
from solo_arc.text import shorten

LONGEST_EXPRESSION = 200
MOST_DICE = 1000
MOST_SIDES = 10_000
MOST_EXPLOSIONS = 20

COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_TERM = re.compile(
    r"(?P<sign>[-+])(?:(?P<count>[0-9]*)d(?P<sides>[0-9]+|%)(?P<explodes>!)?"
    r"(?:(?P<keep>kh|kl|k|dh|dl)(?P<kept>[0-9]*))?(?:(?P<comparison>>=|<=|>|<|=)(?P<mark>[0-9]+))?"
    r"|(?P<constant>[0-9]{1,9}))"
)


@dataclass(frozen=True, slots=True)
class DiceTerm:
    """Dice of one size. An exploding die adds its further rolls to its own value."""

    sign: int
    count: int
    sides: int
    kept: int
    highest: bool = True
    explodes: bool = False
    comparison: tuple[str, int] | None = None
    digits: bool = False
    """d66: two d6, read as tens and ones."""

    def score(self, value: int) -> int:
        """What one kept die adds: its value, or 1 if it meets the comparison."""
        if self.comparison is None:
            return value
        return int(COMPARISONS[self.comparison[0]](value, self.comparison[1]))


@dataclass(frozen=True, slots=True)
class Expression:
    """A parsed dice expression: groups of dice, and a number added to them."""

    terms: tuple[DiceTerm, ...]
    constant: int = 0


@dataclass(frozen=True, slots=True)
class Throw:
    """A rolled expression. `shown` is its faces as a person would write them, dropped dice in brackets."""

    faces: Faces
    total: int
    shown: str


def parse(text: str) -> Expression:
    if len(text) > LONGEST_EXPRESSION:
        raise Refused(f"A dice expression has at most {LONGEST_EXPRESSION} characters.")
    # A space between two digits is kept, so that "2d6 3" is refused rather than read as 2d63.
    rest = re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(text.lower().replace("−", "-").split()))
    rest = rest if rest[:1] in ("+", "-") else "+" + rest
    terms, constant = [], 0
    while rest:
        if not (match := _TERM.match(rest)):
            examples = "3d6+2, d%, 4d6kh3, 3d6!, 5d6>=4 or d66"
            raise Refused(f'Cannot read "{shorten(text, 40)}" as dice. Try {examples}.')
        if match["constant"]:
            constant += int(match["sign"] + match["constant"])
        else:
            terms.append(_term(match))
        rest = rest[match.end() :]
    if not 1 <= sum(term.count for term in terms) <= MOST_DICE:
        raise Refused(f"Roll from 1 to {MOST_DICE:,} dice, such as 3d6.")
    return Expression(tuple(terms), constant)


def _term(match: re.Match[str]) -> DiceTerm:
    count = int(match["count"] or 1)
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    if count < 1:
        raise Refused("Roll at least one die.")
    if not 1 <= sides <= MOST_SIDES:
        raise Refused(f"A die has 1 to {MOST_SIDES:,} sides.")
    if match["explodes"] and sides in (1, 66):
        raise Refused(f"A d{sides} cannot explode.")
    keep, kept = match["keep"] or "kh", int(match["kept"] or 1) if match["keep"] else count
    if keep.startswith("d"):
        kept = count - kept
    if not 1 <= kept <= count:
        raise Refused(f"Of {count} dice, keep from 1 to {count}.")
    comparison = (match["comparison"], int(match["mark"])) if match["comparison"] else None
    sign = -1 if match["sign"] == "-" else 1
    highest = keep in ("k", "kh", "dl")
    return DiceTerm(sign, count, sides, kept, highest, bool(match["explodes"]), comparison, sides == 66)


def throw(expression: Expression, dice: Dice, label: str = "") -> Throw:
    faces: list[int] = []
    total, shown = expression.constant, []
    for term in expression.terms:
        rolled = _dice(term, dice, label)
        values = [die[0] * 10 + die[1] if term.digits else sum(die) for die in rolled]
        kept = set(sorted(range(term.count), key=values.__getitem__, reverse=term.highest)[: term.kept])
        total += term.sign * sum(term.score(values[index]) for index in kept)
        faces += (face for die in rolled for face in die)
        written = [("" if term.digits else "!").join(map(str, die)) for die in rolled]
        group = " ".join(text if index in kept else f"({text})" for index, text in enumerate(written))
        shown.append(f"{'−' if term.sign < 0 else '+'} [{group}]")
    if expression.constant:
        shown.append(f"{'−' if expression.constant < 0 else '+'} {abs(expression.constant)}")
    return Throw(tuple(faces), total, " ".join(shown).removeprefix("+ "))


def _dice(term: DiceTerm, dice: Dice, label: str) -> list[Faces]:
    """Each die's faces. A die that explodes is rolled again before the next die is."""

    def once() -> Faces:
        return dice.roll(Roll((6, 6) if term.digits else (term.sides,)), tuple, label=label)[1]

    rolled = []
    for _ in range(term.count):
        die = once()
        while term.explodes and die[-1] == term.sides and len(die) <= MOST_EXPLOSIONS:
            die += once()
        rolled.append(die)
    return rolled
