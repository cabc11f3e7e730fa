"""What a written condition can come to in a diceless scenario, which does not follow every fact."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from solo_arc.analysis.lint.possible_hero_gains import ON_SHEET, HeroPotential
from solo_arc.analysis.lint.unbounded_counters import Surpluses, surplus_flag
from solo_arc.analysis.state_space.deciding_moves import Deciding
from solo_arc.content.conditions import BadCondition, Condition, Fact, StoryFacts, Value
from solo_arc.content.language.compiler import NO_FACT
from solo_arc.content.language.functions import Evaluation
from solo_arc.content.language.templates import Template
from solo_arc.engine.state import State
from solo_arc.rules.sheet import HERO

ANY_TEXT = "(any other)"
_FLAGS = {"item", "character", "spent", "clue", "companion"}


def flag_of(what: str, name: str) -> str:
    """The variable that stands for a fact, such as an item held or a character out. No id has a colon."""
    return name if what == "variable" else f"{what}:{name}"


def variables_of(state: State) -> dict[str, Value]:
    """A written scenario's variables, and the flags of the facts that hold."""
    held = {"item": state.hero.items, "character": state.out, "spent": state.spent, "clue": state.clues}
    held["companion"] = [who.removeprefix("_with_") for who in state.companions]
    return dict(state.vars) | {flag_of(what, name): True for what, names in held.items() for name in names}


class DoubtfulConditions:
    """Conditions, with every value tried for each fact that is not followed.

    That is what is on the hero's sheet, any variable that is worked out from that, and whatever is not among
    the facts to `keep`, if those are given. `first` has the variables and flags that are followed.
    """

    def __init__(self, deciding: Deciding, potential: HeroPotential, keep: Collection[Fact] | None) -> None:
        self.written, self.potential, self._keep = deciding.scenario, potential, keep
        self._items = self.written.items | potential.hero.items
        self.gates = {source: found for source in deciding.tests if (found := self._readable(source))}
        self._wild = self._fed_by_the_sheet(deciding)
        start = variables_of(State(sheets={HERO: potential.hero}, vars=self.written.file.vars))
        self.read = {fact for fact in deciding.facts if self.follows(fact) and fact[0] != "spent"}
        flags = (
            flag_of(*fact)
            for fact in sorted(self.read)
            if fact[0] in _FLAGS or fact[1] in self.written.file.vars
        )
        self.first = {flag: start.get(flag, False) for flag in flags if not flag.startswith("scene:")}
        self.counters = Surpluses(deciding, self.read)
        self.first |= dict.fromkeys(map(surplus_flag, self.counters.drains), False)
        self._results = cache(potential.possible_results)

    def follows(self, fact: Fact) -> bool:
        unknown = fact[0] in ON_SHEET or fact in self._wild or fact == NO_FACT
        return not unknown and (self._keep is None or fact in self._keep)

    def forgotten(self, facts: Iterable[Fact]) -> frozenset[Fact]:
        """Those that are not followed only because they were not to be kept."""
        if self._keep is None:
            return frozenset()
        return frozenset(
            f for f in facts if not (self.follows(f) or f[0] in ON_SHEET or f in self._wild or f == NO_FACT)
        )

    def is_doubtful(self, source: str | None) -> bool:
        """Whether it can be both true and false in one diceless state."""
        condition = self.gates.get(source or "")
        return bool(condition and not all(map(self.follows, condition.reads)))

    def _fed_by_the_sheet(self, deciding: Deciding) -> set[Fact]:
        feeds = defaultdict[Fact, list[Fact]](list)
        for name, amount in deciding.amounts:
            for fact in amount.reads:
                feeds[fact].append(("variable", name))
        texts = (each.set.items() for scene in deciding.scenes.values() for _, each in scene.outcomes())
        found = {
            ("variable", name) for pairs in texts for name, value in pairs if isinstance(value, Template)
        }
        todo = [*found, *(fact for fact in feeds if fact[0] in ON_SHEET)]
        while todo:
            todo += (fed := feeds.pop(todo.pop(), []))
            found.update(fed)
        return found

    def _readable(self, source: str) -> Condition | None:
        known: dict[str, Collection[str]] = {"item": self._items, "scene": self.written.scenes}
        known |= {"character": self.written.cast_ids, "clue": self.written.file.clues}
        with suppress(BadCondition):
            condition = self.written.condition(source)
            if all(name in known[what] for what, name in condition.reads if what in known):
                return condition
        return None

    def results(self, source: str | None, story: StoryFacts, life: float = math.inf) -> set[bool]:
        """What a written condition can come to, with at most this much life. A faulty one holds."""
        if source not in self.gates:
            return {True}
        if self.counters.is_uncertain(condition := self.gates[source], story):
            return {True, False}
        return self._results(
            source, tuple(self._values(story, condition, *fact) for fact in condition.reads), life
        )

    def _values(self, story: StoryFacts, condition: Condition, what: str, name: str) -> Sequence[Value]:
        if what in ON_SHEET:
            return ()
        if self.follows((what, name)):
            return (
                (story.has_left(name),)
                if what == "scene"
                else self.counters.possible(flag_of(what, name), story)
            )
        first = self.written.file.vars.get(name, False) if what == "variable" else False
        if isinstance(first, str):
            texts = (value for value in story.vars.values() if isinstance(value, str))
            return tuple(dict.fromkeys((*condition.texts, *texts, "", ANY_TEXT)))
        if what != "variable":
            return False, True
        if name in condition.thresholds:
            marks = [0, *map(math.floor, condition.thresholds[name])]
            return tuple(sorted({mark + step for mark in marks for step in (-1, 0, 1)}))
        return range(-(10**6), 10**6)

    def reads_of(self, condition: Condition) -> list[Fact]:
        """What it rests on in the diceless scenario."""
        followed = [fact for fact in condition.reads if self.follows(fact)]
        flags = [flag_of(*fact) for fact in followed if flag_of(*fact) in self.first]
        flags += [surplus_flag(name) for name in flags if name in self.counters.drains]
        return [*(fact for fact in followed if fact[0] == "scene"), *(("variable", flag) for flag in flags)]

    def amount(self, written: Condition, story: Any) -> Value:
        """The value of a formula, all of whose facts are followed."""
        facts = [fact for fact in written.reads if fact != NO_FACT]
        values = [self._values(story, written, *fact)[0] for fact in facts]
        value: Value = written.test(
            Evaluation(self.potential.supposing(facts, values), getattr(story, "thrown", ()))
        )
        return value
