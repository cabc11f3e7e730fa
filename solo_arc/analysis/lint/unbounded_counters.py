"""Variables that can grow without end. The search stops counting at a limit, and allows for any surplus."""

import math
from collections.abc import Collection, Iterator, Sequence

from solo_arc.analysis.lint.hero_potential import ON_SHEET
from solo_arc.content.conditions import Condition, Fact, StoryFacts, Value
from solo_arc.content.scenario.scenario import Scenario


def surplus_flag(name: str) -> str:
    """The variable which says that a counter has a surplus."""
    return f"surplus:{name}"


class Counters:
    """The variables that are added to. `limits` is where the search stops counting each of them.

    `drains` has, for those that can be changed again and again, the signs of those changes. One that has
    reached its limit, and can be drained from there, has a surplus: it may hold anything until it is set.
    """

    def __init__(self, scenario: Scenario, read: Collection[Fact]) -> None:
        self.limits: dict[str, int] = {}
        self._firsts = scenario.file.vars
        self._strides = _strides(scenario)
        signs: dict[str, set[bool]] = {}
        repeated: dict[str, set[bool]] = {}
        for name, amount, once in _additions(scenario):
            if amount and ("variable", name) in read and scenario.variables[name] == "number":
                signs.setdefault(name, set()).add(amount > 0)
                if not once:
                    repeated.setdefault(name, set()).add(amount > 0)
        self.drains = {name: ways for name, ways in repeated.items() if len(signs[name]) == 2}

    def _at_limit(self, name: str, value: Value) -> bool:
        return name in self.limits and abs(int(value)) >= self.limits[name]

    def overflowing(self, story: StoryFacts) -> str | None:
        """One with a surplus that is not yet noted, by raising its flag and putting its value to 0."""
        for name, ways in self.drains.items():
            value, noted = story.vars[name], story.vars[surplus_flag(name)]
            if (noted and value) or (self._at_limit(name, value) and (int(value) < 0) in ways):
                return name
        return None

    def possible(self, name: str, story: StoryFacts) -> Sequence[Value]:
        if name in self.drains and story.vars[surplus_flag(name)]:
            limit, stride = self.limits[name], self._strides[name]
            return range(limit + (int(self._firsts[name]) - limit) % stride, -limit - stride, -stride)
        return (story.vars[name],)

    def is_uncertain(self, condition: Condition, story: StoryFacts) -> bool:
        """Whether it holds a counter whose true value is lost against something else that has no limit."""
        for tie in condition.ties:
            counters = [name for what, name in tie if what == "variable" and name in self.limits]
            if (len(counters) > 1 or any(what in ON_SHEET for what, _ in tie)) and any(
                self._at_limit(name, story.vars[name]) or story.vars.get(surplus_flag(name))
                for name in counters
            ):
                return True
        return False


def _strides(scenario: Scenario) -> dict[str, int]:
    """Each variable's values are all a multiple of this apart: coins that come and go in twos stay even."""
    firsts = scenario.file.vars
    found = dict.fromkeys(firsts, 0)
    for outcome in (each for scene in scenario.scenes.values() for _, each in scene.outcomes()):
        for name in firsts.keys() & {*outcome.add, *outcome.set}:
            first, value = firsts[name], outcome.set.get(name, firsts[name])
            if isinstance(first, int) and isinstance(value, int):
                found[name] = math.gcd(found[name], value - first, outcome.add.get(name, 0))
    return found


def _additions(scenario: Scenario) -> Iterator[tuple[str, int, bool]]:
    """Each variable and amount, and whether that can happen only once."""
    for scene in scenario.scenes.values():
        for where, outcome in scene.outcomes():
            once = where[0] == "choices" and scene.choices[str(where[1])].once
            yield from ((name, amount, once) for name, amount in outcome.add.items())
