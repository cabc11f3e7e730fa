"""Facts as bits of one whole number, so that following a move is a mask and a sum.

A fact is given bits only as it is found to take new values, and its first value is all zeroes. So a state
that was packed earlier still reads the same. Facts that are never live together share bits.
"""

from bisect import bisect, insort
from collections.abc import Callable, Hashable, Iterable
from itertools import count

from solo_arc.content.conditions import Fact

Span = tuple[float, float]


class _Field:
    def __init__(self, first: Hashable) -> None:
        self.bits: list[int] = []
        self.mask = 0
        self.codes = {first: 0}
        self.values = {0: first}


class Packing:
    """The bits of each fact, above the lowest `reserved`. `version` rises whenever a fact gains one."""

    def __init__(
        self, reserved: int, first: Callable[[Fact], Hashable], span: Callable[[Fact], Span]
    ) -> None:
        self.version = 0
        self._reserved, self._first, self._span = reserved, first, span
        self._fields: dict[Fact, _Field] = {}
        self._taken: list[list[Span]] = []

    def _field(self, fact: Fact) -> _Field:
        return self._fields.get(fact) or self._fields.setdefault(fact, _Field(self._first(fact)))

    def mask(self, facts: Iterable[Fact]) -> int:
        found, fields = 0, self._fields
        for fact in facts:
            if field := fields.get(fact):
                found |= field.mask
        return found

    def widest(self, count: int) -> list[Fact]:
        """The facts that have taken the most values so far."""
        return sorted(self._fields, key=lambda fact: -len(self._fields[fact].codes))[:count]

    def value(self, fact: Fact, packed: int) -> Hashable:
        field = self._field(fact)
        return field.values[packed & field.mask]

    def code(self, fact: Fact, value: Hashable) -> int:
        field = self._field(fact)
        if (code := field.codes.get(value)) is None:
            if (number := len(field.codes)) >> len(field.bits):
                field.bits.append(bit := self._free_bit(self._span(fact)))
                field.mask |= bit
                self.version += 1
            code = sum(bit for place, bit in enumerate(field.bits) if number >> place & 1)
            field.codes[value], field.values[code] = code, value
        return code

    def _free_bit(self, span: Span) -> int:
        for place in count():
            if place == len(self._taken):
                self._taken.append([])
            taken = self._taken[place]
            at = bisect(taken, span)
            if not any(low <= span[1] and span[0] <= high for low, high in taken[max(0, at - 1) : at + 1]):
                insort(taken, span)
                break
        return 1 << self._reserved + place
