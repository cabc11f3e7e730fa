"""Variables that can grow without end. The search stops counting at a limit, and allows for any surplus."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from solo_arc.analysis.lint.possible_hero_gains import ON_SHEET
from solo_arc.analysis.state_space.deciding_moves import Deciding
from solo_arc.content.conditions import Condition, Fact, StoryFacts, Value


def surplus_flag(name: str) -> str:
    """The variable which says that a counter has a surplus."""
    return f"surplus:{name}"


class Surpluses:
    """The variables that are added to. `limits` is where the search stops counting each of them.

    `drains` has, for those that can be changed again and again, the signs of those changes. One that has
    reached its limit, and can be drained from there, has a surplus: it may hold anything until it is set.
    """

    def __init__(self, deciding: Deciding, read: Collection[Fact]) -> None:
        scenario = deciding.scenario
        self.limits: dict[str, int] = {}
        self.computed = {
            name for _, amount in deciding.amounts for what, name in amount.reads if what == "variable"
        }
        """Formulas read these, so nothing is known of what follows once one is at its limit."""
        self._initial = scenario.file.vars
        self._strides = dict.fromkeys(self._initial, 0)
        """Each variable's values are a multiple of this apart: coins that come and go in twos stay even."""
        signs, repeated = defaultdict[str, set[bool]](set), defaultdict[str, set[bool]](set)
        for outcome, once in deciding.outcomes():
            for name in (*outcome.add, *outcome.set):
                if ("variable", name) in read and scenario.variables.get(name) == "number":
                    first, amount = int(self._initial[name]), outcome.add.get(name, 0)
                    given = outcome.set.get(name, first)
                    steps = (each if isinstance(each, int) else 1 for each in (amount, given, first))
                    added, after, before = steps
                    self._strides[name] = math.gcd(
                        self._strides[name], added, after - before if given == after else 1
                    )
                    ways = _signs(amount)
                    signs[name] |= ways
                    repeated[name] |= set() if once else ways
        self.drains = {name: ways for name, ways in repeated.items() if ways and len(signs[name]) == 2}
        self.flags = [flag for name in self.drains for flag in (name, surplus_flag(name))]

    def is_lost(self, story: StoryFacts) -> bool:
        """Whether a formula may have read a counter that was not followed all the way."""
        return any(self._at_limit(name, story.vars[name]) for name in self.computed if name in self.limits)

    def _at_limit(self, name: str, value: Value) -> bool:
        return name in self.limits and abs(int(value)) >= self.limits[name]

    def overflowing(self, story: StoryFacts) -> str | None:
        """One with a surplus that is not yet noted, by raising its flag and putting its value to 0."""
        for name, ways in self.drains.items():
            value, noted = story.vars[name], story.vars[surplus_flag(name)]
            if (noted and value) or (self._at_limit(name, value) and (int(value) < 0) in ways):
                return name
        return None

    def is_overflowing(self, name: str, story: StoryFacts) -> bool:
        return self.overflowing(story) == name

    def possible(self, name: str, story: StoryFacts) -> Sequence[Value]:
        if name in self.drains and story.vars[surplus_flag(name)]:
            limit, stride = self.limits[name], self._strides[name]
            return range(limit + (int(self._initial[name]) - limit) % stride, -limit - stride, -stride)
        return (story.vars[name],)

    def is_uncertain(self, condition: Condition, story: StoryFacts) -> bool:
        """Whether it holds a counter whose true value is lost against something else that has no limit.

        Or else multiplies or divides with one.
        """
        for tie in condition.ties if condition.linear else [frozenset(condition.reads)]:
            counters = [name for what, name in tie if what == "variable" and name in self.limits]
            if (
                len(counters) > 1 or not condition.linear or any(what in ON_SHEET for what, _ in tie)
            ) and any(
                self._at_limit(name, story.vars[name]) or story.vars.get(surplus_flag(name))
                for name in counters
            ):
                return True
        return False


def _signs(amount: Value) -> set[bool]:
    """Whether it may raise a variable, lower it, or both."""
    if isinstance(amount, int):
        return {amount > 0} if amount else set()
    return {True} if re.fullmatch(r"[\dd+ ]+", amount) else {True, False}
