"""A dice expression as a tree: groups of dice and numbers, joined by arithmetic."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

MOST_EXPLOSIONS = 20
Number = int | Fraction

COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
UNARY: dict[str, Callable[[Number], Number]] = {
    "-": lambda number: -number,
    "abs": lambda number: max(number, -number),
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda number: math.floor(number + Fraction(1, 2)),
}
BINARY: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "*": operator.mul,
    "/": lambda left, right: Fraction(left) / right,
    "max": max,
    "min": min,
}


class Comparison(NamedTuple):
    """A test of a number, such as >=4."""

    sign: str
    mark: int

    def passes(self, value: int) -> bool:
        return bool(COMPARISONS[self.sign](value, self.mark))

    def __str__(self) -> str:
        words = {">=": "{} or more", "<=": "{} or less", ">": "more than {}", "<": "less than {}", "=": "{}"}
        return words[self.sign].format(self.mark)


@dataclass(frozen=True, slots=True)
class DiceTerm:
    """Dice of one size. Each is rerolled, then explodes, then is held to its bounds; some are then kept.

    An exploding die adds its further rolls to its own value.
    """

    count: int
    sides: int
    kept: int
    highest: bool = True
    rerolls: tuple[Comparison, ...] = ()
    rerolls_once: bool = False
    explodes: Comparison | None = None
    least: int | None = None
    most: int | None = None
    comparison: Comparison | None = None
    """With this, the dice that pass are counted, less any that are a `failure`."""
    failure: Comparison | None = None
    digits: bool = False
    """d66: two d6, read as tens and ones."""
    fate: bool = False
    """dF: a d3, read as −1, 0 and +1."""

    def is_rerolled(self, face: int) -> bool:
        return any(test.passes(face) for test in self.rerolls)

    def value(self, rolled: int) -> int:
        """What one die is worth, given the sum of its faces."""
        value = rolled - 2 if self.fate else max(rolled, self.least or 0)
        return value if self.most is None else min(value, self.most)

    def score(self, value: int) -> int:
        """What one kept die adds: its value, or 1 if it meets the comparison."""
        if self.comparison is None:
            return value
        return self.comparison.passes(value) - bool(self.failure and self.failure.passes(value))


@dataclass(frozen=True, slots=True)
class Expression:
    """An operation of UNARY or BINARY on its operands. The outermost may have a `target` for its total."""

    operands: tuple["Node", ...]
    operation: str = "+"
    target: Comparison | None = None

    @property
    def terms(self) -> tuple[DiceTerm, ...]:
        """Its groups of dice, in the order that they are rolled."""
        nested = (node.terms if isinstance(node, Expression) else (node,) for node in self.operands)
        return tuple(term for nodes in nested for term in nodes if isinstance(term, DiceTerm))

    def applied(self, values: list[Number]) -> Number:
        """The result, given the value of each operand."""
        if self.operation in UNARY:
            return UNARY[self.operation](values[0])
        return reduce(BINARY[self.operation], values)


Node = Number | DiceTerm | Expression


def extent(node: Node) -> tuple[Number, Number]:
    """A least and a most, between which every result lies."""
    if isinstance(node, DiceTerm):
        top = node.sides * (1 + MOST_EXPLOSIONS * bool(node.explodes))
        low, high = node.value(11 if node.digits else 1), node.value(top)
        low, high = (-bool(node.failure), 1) if node.comparison else (low, high)
        return low * node.kept, high * node.kept
    if not isinstance(node, Expression):
        return node, node
    first, *rest = map(extent, node.operands)
    ends = list(first)
    if node.operation in UNARY:
        ends = [node.applied([end]) for end in ends + [0] * (first[0] < 0 < first[1])]
    for other in rest:
        ends = [node.applied([left, right]) for left in (min(ends), max(ends)) for right in other]
    return min(ends), max(ends)
