"""A written outcome as a diceless scenario has it: only what it does to the facts that are followed."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from solo_arc.analysis.lint.doubtful_conditions import DoubtfulConditions, flag_of
from solo_arc.analysis.lint.unbounded_counters import surplus_flag
from solo_arc.content.conditions import BadCondition, Condition, Fact, Formula, StoryFacts, Value
from solo_arc.content.language.compiler import NO_FACT
from solo_arc.content.scenario.outcome_schema import Chance
from solo_arc.content.scenario.schema import NOTHING, Outcome
from solo_arc.content.scenario.validation import LONGEST_RELAY
from solo_arc.text import nearest

ANYWHERE = "(anywhere)"
"""Where a `goto` that names no scene leads. It counts as a win, so that nothing more is blamed on it."""
_MOST_GUESSES = 50
_BLANK = Chance.model_construct()


class Origin(NamedTuple):
    """What a diceless outcome stands for: one that was `written`, perhaps on `entering` a scene.

    One that is `doubtful` may not really be the branch that is taken, for want of these `forgotten` facts.
    """

    written: Outcome
    entering: str = ""
    doubtful: bool = False
    forgotten: frozenset[Fact] = frozenset()


class DicelessOutcomes:
    """`origins` has each outcome that was made, by its id, and `tests` each expression, by its source.

    `needed` has the forgotten facts that a followed variable is worked out from. `endless` has the scenes
    that pass the hero on without end, which is an error of its own. With `lives`, a branch that only harms,
    heals or teaches is told apart from the rest.
    """

    def __init__(self, conditions: DoubtfulConditions, lives: bool) -> None:
        self.conditions, self.written, self._lives = conditions, conditions.written, lives
        self.origins: dict[int, Origin] = {}
        self.tests: dict[str, Condition] = {}
        self.needed: set[Fact] = set()
        self.endless: set[str] = set()
        self._guessed: set[str] = set()
        self._made: list[Outcome] = []
        self._items = self.written.items | conditions.potential.hero.items

    def of(self, outcome: Outcome, entering: str = "", last: Outcome | None = None) -> Outcome:
        """With `last`, that is applied in place of its own way on."""
        return self._outcome(self._keys(outcome, last), Origin(outcome, entering))

    def _outcome(self, keys: dict[str, Any], origin: Origin) -> Outcome:
        self._made.append(made := _BLANK.model_copy(update=keys))
        self.origins[id(made)] = origin
        return made

    def _keys(self, outcome: Outcome, last: Outcome | None) -> dict[str, Any]:
        keys = self._effects(outcome)
        if self._lives and (outcome.harm or outcome.heal or outcome.own or outcome.grant or outcome.learn):
            # Healing a hero who is whole does nothing, but no search passes it over.
            keys["heal"] = 1
        if branches := outcome.cases or outcome.random:
            return keys | self._branches(outcome, branches, last)
        if last:
            return keys | {"cases": (last,)}
        if outcome.target:
            keys["goto" if outcome.goto else "call"] = self.scene(outcome.target)
        return keys | ({"returns": True} if outcome.returns else {})

    def _branches(
        self, outcome: Outcome, branches: tuple[Outcome, ...], last: Outcome | None
    ) -> dict[str, Any]:
        """Where it is in doubt which case holds, or whether a chance does, any that may is
        drawn at random.
        """
        made = [self._keys(each, last) for each in branches]
        whens, rest = [each.when for each in branches], {"cases": (last,)} if last else {}
        sure = any(each.when is None and getattr(each, "weight", 1) for each in branches)
        if all(each == (made[0] if sure else rest) for each in made) and not any(
            "heal" in each for each in made
        ):
            return {"cases": (self._outcome(made[0] if sure else rest, Origin(NOTHING)),)} if made[0] else {}
        gates = self.conditions.gates
        doubtful = any(map(self.conditions.is_doubtful, whens))
        forgotten = self.conditions.forgotten(
            fact for when in whens if when in gates for fact in gates[when].reads
        )
        found = []
        for place, (each, keys) in enumerate(zip(branches, made, strict=True)):
            test = self._may_hold(each.when, whens[:place] if outcome.cases else [])
            weight = {"weight": min(1, getattr(each, "weight", 1))}
            found.append(self._outcome(keys | weight | {"when": test}, Origin(each, "", doubtful, forgotten)))
        if not sure:
            none = {"when": self._may_hold(None, whens)}
            found.append(self._outcome(rest | none, Origin(NOTHING, "", doubtful, forgotten)))
        return {"random": tuple(found)}

    def _may_hold(self, when: str | None, failed: list[str | None]) -> str:
        """The source of a test that this may hold, while all of those may not."""
        conditions, source = self.conditions, repr((when, *failed))

        def test(story: StoryFacts) -> bool:
            results = (conditions.results(each, story) for each in failed)
            return True in conditions.results(when, story) and all(False in each for each in results)

        written = [conditions.gates[each] for each in (when, *failed) if each in conditions.gates]
        self.tests[source] = self.combined(test, written, [])
        return source

    def combined(self, test: Any, written: list[Condition], flags: list[str]) -> Condition:
        """A test that rests on these written conditions, and on these flags or counters besides."""
        reads = [fact for each in written for fact in self.conditions.reads_of(each)]
        computed = {name for each in written for what, name in each.reads if name not in each.thresholds}
        marks: dict[str, list[float]] = {name: list[float]() for _, name in reads if name not in computed} | {
            flag: [] for flag in flags if flag not in computed
        }
        for each in written:
            for name in marks.keys() & each.thresholds.keys():
                marks[name] += each.thresholds[name]
        return Condition(
            test,
            tuple(dict.fromkeys([*reads, *(("variable", flag) for flag in flags)])),
            tuple(tie for each in written for tie in each.ties),
            max((each.magnitude for each in written), default=0),
            marks,
            linear=all(each.linear for each in written),
        )

    def _effects(self, outcome: Outcome) -> dict[str, Any]:
        values: dict[str, Value] = {}
        added: dict[str, Value] = {}
        variables, first = self.written.variables, self.conditions.first
        for name, value in outcome.set.items():
            meant = self._meant(name, variables)
            if meant in first and (meant == name or isinstance(value, str) == (variables[meant] == "text")):
                values |= self._amount(meant, value) | {surplus_flag(meant): False}
        for name, value in outcome.add.items():
            if value and (meant := self._meant(name, variables)) in first and variables[meant] == "number":
                added |= self._amount(meant, value)
        for names, what, known, holds in (
            (outcome.give, "item", self._items, True),
            (outcome.take, "item", self._items, False),
            (outcome.learn, "clue", self.written.file.clues, True),
            (outcome.join, "companion", self.written.cast_ids, True),
            (outcome.leave, "companion", self.written.cast_ids, False),
        ):
            values |= {flag_of(what, self._meant(name, known) or ""): holds for name in names}
        values = {name: value for name, value in values.items() if name in first}
        return {key: each for key, each in (("set", values), ("add", added)) if each}

    def _amount(self, name: str, value: Value) -> dict[str, Value]:
        """Nothing, for a formula that is faulty."""
        if not isinstance(value, Formula):
            return {name: value}
        with suppress(BadCondition):
            written = self.written.condition(value)
            if forgotten := self.conditions.forgotten(written.reads):
                self.needed |= forgotten
                return {}
            reads = (*self.conditions.reads_of(written), *[NO_FACT] * bool(written.dice))
            source = Formula(f"= {value}")
            self.tests[source] = replace(written, test=partial(self.conditions.amount, written), reads=reads)
            return {name: source}
        return {}

    def _meant(self, name: str, known: Collection[str]) -> str | None:
        """A name that is nearly right is taken for the right one, so that one slip is one finding."""
        if name in known:
            return name
        if len(self._guessed) < _MOST_GUESSES and (close := nearest(name, known, 0.75)):
            self._guessed.add(close)
            return close
        return None

    def scene(self, name: str) -> str:
        at = found = self._meant(name, self.written.scenes)
        for _ in range(LONGEST_RELAY + 1):
            on_enter = self.written.scenes[at].on_enter if at else None
            if not (on_enter and on_enter.goto):
                return found or ANYWHERE
            at = self._meant(on_enter.goto, self.written.scenes)
        self.endless.add(found or name)
        return ANYWHERE
