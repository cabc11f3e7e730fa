"""How far each variable needs to be counted."""

import math
from collections import defaultdict
from typing import NamedTuple

from solo_arc.analysis.state_space.deciding_moves import Deciding
from solo_arc.content.conditions import Condition, Fact, Formula, Value
from solo_arc.content.language.compiler import NO_FACT
from solo_arc.content.language.functions import VISITS

LARGEST_GUESS = 10**6
_ON_SHEET = frozenset({"life", "skill", "pool", "tracker", "stat"})


class _Changes:
    """All that is done to one variable.

    `rise` and `fall` are in all, and infinite if they can be repeated.
    """

    def __init__(self) -> None:
        self.set = 0
        self.added = 0
        self.rise = self.fall = 0.0
        self.formulas: list[Condition] = []

    def note(self, value: Value, formula: Condition | None, added: bool, once: bool) -> None:
        if formula:
            self.formulas.append(formula)
            only_rises = all(fact == NO_FACT for fact in formula.reads) and "-" not in str(value)
            self.rise = math.inf if added else self.rise
            self.fall = math.inf if added and not only_rises else self.fall
        elif isinstance(value, int) and added:
            self.added += abs(value)
            times = 1 if once else math.inf
            self.rise += value * times if value > 0 else 0
            self.fall -= value * times if value < 0 else 0
        elif isinstance(value, int):
            self.set = max(self.set, abs(value))


class Range(NamedTuple):
    """Past `low` and `high`, no condition can ever tell a variable's values apart. Either may be infinite.

    `usual` is about the largest size that it has or is held against. One that is `plain` is only held against
    numbers that stay put, so that a cap on it well above those seldom matters.
    """

    low: float
    high: float
    usual: int
    plain: bool

    def cap(self, slack: int) -> int:
        """The size at which to stop counting, where there is no end to what could matter."""
        return self.usual * (1 if self.plain else max(1, slack // 3)) + slack


class Counters:
    """Each variable's range. One that only rises need not be counted past the most that is asked of it."""

    def __init__(self, deciding: Deciding) -> None:
        self._first = deciding.scenario.file.vars
        self._tests = defaultdict[Fact, list[Condition]](list)
        for test in deciding.tests.values():
            for fact in test.reads:
                self._tests[fact].append(test)
        self._computed = {fact for _, amount in deciding.amounts for fact in amount.reads}
        self._changes = defaultdict[str, _Changes](_Changes)
        for outcome, once in deciding.outcomes():
            for added, values in ((False, outcome.set), (True, outcome.add)):
                for name, value in values.items():
                    if ("variable", name) in deciding.facts:
                        formula = deciding.scenario.condition(value) if isinstance(value, Formula) else None
                        self._changes[name].note(value, formula, added, once)
        self._ranges: dict[str, Range] = {}

    def range_of(self, name: str) -> Range:
        if name not in self._ranges:
            self._ranges[name] = self._worked_out(name)
        return self._ranges[name]

    def _worked_out(self, name: str) -> Range:
        fact, changes = ("variable", name), self._changes[name]
        usual = self._size(fact) + sum(map(self._reach, changes.formulas)) + self.largest_compared(fact)
        plain = fact not in self._computed and all(self._is_plain(name, test) for test in self._tests[fact])
        if not plain:
            return Range(-math.inf, math.inf, min(usual, LARGEST_GUESS), False)
        marks = [0.0]
        for test in self._tests[fact]:
            reach = self._reach(test, fact)
            marks += test.thresholds.get(name, (-reach, reach))
        rise = math.inf if name.startswith(VISITS) else changes.rise
        return Range(math.ceil(min(marks)) - 1 - rise, math.floor(max(marks)) + 1 + changes.fall, usual, True)

    def _is_plain(self, name: str, test: Condition) -> bool:
        tied = {other for tie in test.ties if ("variable", name) in tie for other in tie}
        return name in test.thresholds or (
            test.linear and all(map(self._stays_put, tied - {("variable", name)}))
        )

    def _stays_put(self, fact: Fact) -> bool:
        what, name = fact
        if what != "variable":
            return what not in _ON_SHEET
        changes = self._changes[name]
        return not (changes.formulas or name.startswith(VISITS)) and math.isfinite(
            changes.rise + changes.fall
        )

    def _size(self, fact: Fact) -> int:
        """The most that it comes to if everything written for it is done once, formulas aside."""
        what, name = fact
        if what != "variable":
            return 1
        first, changes = self._first.get(name), self._changes[name]
        return max(changes.set, abs(first) if isinstance(first, int) else 0) + changes.added

    def _reach(self, expression: Condition, apart_from: Fact | None = None) -> int:
        """About the largest number in an expression, once the rest of its facts are filled in."""
        tied = {other for tie in expression.ties if apart_from in tie for other in tie}
        others = (tied if apart_from else set(expression.reads)) - {apart_from}
        sizes = [expression.magnitude, *(self._size(fact) for fact in others if fact)]
        return sum(sizes) if expression.linear else min(LARGEST_GUESS, math.prod(max(1, n) for n in sizes))

    def largest_compared(self, fact: Fact) -> int:
        """About the largest number that any condition holds this against."""
        return max((self._largest_in(test, fact) for test in self._tests[fact]), default=0)

    def _largest_in(self, test: Condition, fact: Fact) -> int:
        if fact[0] == "variable" and fact[1] in test.thresholds:
            return math.ceil(max(map(abs, test.thresholds[fact[1]]), default=0))
        return self._reach(test, fact)
