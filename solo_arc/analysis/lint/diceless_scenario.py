"""A scenario's outline: the same story, in which the player picks how every roll and fight comes out.

Whatever can happen in play can happen in the outline, so what cannot happen there never does. It has no dice
and no life, and keeps items, spent choices and who is out as variables, which makes its states few.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from solo_arc.analysis.lint.hero_potential import LOOSE, MOST_TRIALS, HeroPotential
from solo_arc.analysis.lint.unbounded_counters import SURPLUS, Counters, surplus_flag
from solo_arc.content.conditions import BadCondition, Condition, StoryFacts, Value
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE, NOTHING, Choice, Outcome, Scene
from solo_arc.content.scenario.validation import LONGEST_RELAY
from solo_arc.engine.state import State
from solo_arc.rules.schema import Item
from solo_arc.rules.sheet import HERO, Sheet
from solo_arc.text import nearest

ANYWHERE = "(anywhere)"
"""Where a `goto` that names no scene leads. It counts as a win, so that nothing more is blamed on it."""
_MOST_GUESSES = 50


class ChoiceResult(NamedTuple):
    """How a choice comes out. `kind` is "then", "fight", "flee", "defeat", "failure" or any other "roll".

    `foes` are met unless they are all out, and `beaten` are out afterwards.
    """

    choice: str
    kind: str
    outcomes: tuple[Outcome, ...]
    once: bool = False
    foes: tuple[str, ...] = ()
    beaten: tuple[str, ...] = ()
    gate: str | None = None


def _flag(what: str, name: str) -> str:
    """The variable that stands for an item held, a choice spent or a character out. No id has a colon."""
    return f"{what}:{name}"


class Outline(Scenario):
    """`branches` has what each of its choices stands for, by scene and id. `faulty` allows unknown names."""

    def __init__(self, written: Scenario, hero: Sheet, faulty: bool) -> None:
        self.written = written
        self.leeway = HeroPotential(written, hero)
        self.branches: dict[tuple[str, str], ChoiceResult] = {}
        self.endless: set[str] = set()
        """Scenes that pass the hero on without end, which is an error of its own."""
        self._guessed: set[str] = set()
        self._faulty = faulty
        self._items = written.items | hero.items
        gates = {gate for scene in written.scenes.values() for _, gate in scene.gates()}
        self.gates = {gate: found for gate in gates if (found := self._readable(gate))}
        self._read = {fact for condition in self.gates.values() for fact in condition.reads}
        self._firsts: dict[str, Value] = {
            n: v for n, v in written.file.vars.items() if ("variable", n) in self._read
        }
        self._firsts |= {
            _flag("item", n): n in hero.items for what, n in sorted(self._read) if what == "item"
        }
        self._firsts |= {
            _flag("character", n): False for what, n in sorted(self._read) if what == "character"
        }
        self.counters = Counters(written, self._read)
        self._firsts |= dict.fromkeys(map(surplus_flag, self.counters.drains), False)
        self._tests: dict[str, Condition] = {}
        self._answers = cache(self._answered)
        scenes = {name: self._scene(name, scene) for name, scene in written.scenes.items()}
        scenes[ANYWHERE] = Scene.model_construct(ending="win")
        keys = {"scenes": scenes, "vars": self._firsts, "show": {}, "start": self._goto(written.file.start)}
        super().__init__(written.document, written.file.model_copy(update=keys), written.setting, None)

    def condition(self, source: str) -> Condition:
        return self._tests[source]

    def seen_from(self, state: State) -> State:
        """A state of the written scenario, outside any fight, as the outline would have it."""
        flags = (("item", state.hero.items), ("character", state.out), ("spent", state.spent))
        held = {_flag(what, name) for what, names in flags for name in names}
        values = {name: state.vars.get(name, name in held) for name in self._firsts}
        return State(state.scene, {HERO: self.leeway.hero}, values, state.visited, ending=state.ending)

    def answers(self, gate: str | None, world: StoryFacts, life: float = math.inf) -> set[bool]:
        """What a written condition can come to, with at most this much life. A faulty one holds."""
        if gate not in self.gates:
            return {True}
        if self.counters.blur(self.gates[gate], world):
            return {True, False}
        return self._answers(gate, tuple(self._values(world, *fact) for fact in self.gates[gate].reads), life)

    def _values(self, world: StoryFacts, what: str, name: str) -> Sequence[Value]:
        if what == "variable":
            return self.counters.possible(name, world)
        if what in LOOSE:
            return (0,)
        return (name in world.visited if what == "scene" else world.vars[_flag(what, name)],)

    def _answered(self, gate: str, spans: tuple[Sequence[Value], ...], life: float) -> set[bool]:
        if math.prod(map(len, spans)) > MOST_TRIALS:
            return {True, False}
        found: set[bool] = set()
        for values in product(*spans):
            if len(found := found | self._answered_for(gate, values, life)) == 2:
                break
        return found

    def _answered_for(self, gate: str, values: tuple[Value, ...], life: float) -> set[bool]:
        facts = dict(zip(self.gates[gate].reads, values, strict=True))

        def true(kind: str) -> frozenset[str]:
            return frozenset(name for (what, name), value in facts.items() if what == kind and value)

        hero = replace(self.leeway.hero, items=dict.fromkeys(true("item"), Item()))
        variables = {name: value for (what, name), value in facts.items() if what == "variable"}
        state = State("", {HERO: hero}, variables, true("scene"), out=true("character"))
        return self.leeway.answers(gate, self.gates[gate], state, life)

    def _readable(self, gate: str) -> Condition | None:
        known: dict[str, Collection[str]] = {"item": self._items, "scene": self.written.scenes}
        known["character"] = self.written.cast_ids
        with suppress(BadCondition):
            condition = self.written.condition(gate)
            if all(name in known[what] for what, name in condition.reads if what in known):
                return condition
        return None

    def _meant(self, name: str, known: Collection[str]) -> str | None:
        """A name that is nearly right is taken for the right one, so that one slip is one finding."""
        if name in known:
            return name
        if len(self._guessed) < _MOST_GUESSES and (close := nearest(name, known, 0.75)):
            self._guessed.add(close)
            return close
        return None

    def _goto(self, name: str) -> str:
        at = found = self._meant(name, self.written.scenes)
        for _ in range(LONGEST_RELAY + 1):
            on_enter = self.written.scenes[at].on_enter if at else None
            if not (on_enter and on_enter.goto):
                return found or ANYWHERE
            at = self._meant(on_enter.goto, self.written.scenes)
        self.endless.add(found or name)
        return ANYWHERE

    def _effect(self, outcomes: tuple[Outcome, ...]) -> Outcome:
        """What some outcomes do to the story, as one."""
        values: dict[str, Value] = {}
        added: dict[str, int] = {}
        variables = self.written.variables
        for outcome in outcomes:
            for name, value in outcome.set.items():
                meant = self._meant(name, variables)
                if meant and (meant == name or isinstance(value, str) == (variables[meant] == "text")):
                    values[meant], values[surplus_flag(meant)], added[meant] = value, False, 0
            for name, amount in outcome.add.items():
                if (meant := self._meant(name, variables)) and variables[meant] == "number":
                    added[meant] = added.get(meant, 0) + amount
            for names, held in ((outcome.give, True), (outcome.take, False)):
                values |= {_flag("item", self._meant(name, self._items) or ""): held for name in names}
        return Outcome.model_construct(
            set={name: value for name, value in values.items() if name in self._firsts},
            add={name: amount for name, amount in added.items() if amount and name in self._firsts},
            goto=None if outcomes[0].goto is None else self._goto(outcomes[0].goto),
        )

    def _scene(self, name: str, scene: Scene) -> Scene:
        ways: list[tuple[str | None, list[ChoiceResult]]] = [
            (choice.when, list(self._branches(way, choice))) for way, choice in scene.choices.items()
        ]
        if goal := scene.improvise:
            ends = [("roll", goal.success)] * (self._faulty or self.leeway.can_improvise(goal))
            ends.append(("failure", goal.failure or NOTHING))
            ways.append((goal.when, [ChoiceResult(IMPROVISE, kind, (end,), goal.once) for kind, end in ends]))
        choices = {}
        for gate, branches in ways:
            effects = [self._effect(branch.outcomes) for branch in branches]
            # Spending a choice that changes nothing else cannot open or close any other.
            counts = any(e.set or e.add or e.goto for e in effects) or any(each.beaten for each in branches)
            for branch, effect in zip(branches, effects, strict=True):
                key = f"{branch.choice} {len(self.branches)}"
                self.branches[name, key] = branch._replace(gate=gate)
                spent = [_flag("spent", f"{name}/{branch.choice}")] * (branch.once and counts)
                choices[key] = self._choice(gate, branch, effect, spent)
        for counter in self.counters.drains if choices else ():
            flag = surplus_flag(counter)
            self.branches[name, flag] = ChoiceResult(SURPLUS, "then", ())
            self._tests[flag] = Condition(partial(self._overflows, counter), ())
            then = Outcome.model_construct(set={flag: True, counter: 0})
            choices[flag] = Choice.model_construct(text="", when=flag, then=then)
        on_enter = scene.on_enter and self._effect((scene.on_enter,))
        return Scene.model_construct(on_enter=on_enter, ending=scene.ending, choices=choices)

    def _overflows(self, counter: str, world: StoryFacts) -> bool:
        return self.counters.overflowing(world) == counter

    def _choice(self, gate: str | None, branch: ChoiceResult, effect: Outcome, spent: list[str]) -> Choice:
        foes, beaten = ([_flag("character", foe) for foe in each] for each in (branch.foes, branch.beaten))
        self._firsts |= dict.fromkeys([*spent, *foes, *beaten], False)

        def is_open(world: StoryFacts) -> bool:
            barred = any(world.vars[flag] for flag in spent) or (foes and all(world.vars[f] for f in foes))
            return not (barred or self.counters.overflowing(world)) and True in self.answers(gate, world)

        facts = self.gates[gate].reads if gate in self.gates else ()
        reads = [
            (w, n) if w == "scene" else ("variable", _variable(w, n)) for w, n in facts if w not in LOOSE
        ]
        surpluses = [surplus_flag(n) for w, n in facts if w == "variable" and n in self.counters.drains]
        reads += (("variable", flag) for flag in (*spent, *foes, *surpluses))
        source = " ".join([gate or "", *spent, *foes])
        self._tests[source] = Condition(
            is_open, tuple(reads), self.gates[gate].ties if gate in self.gates else ()
        )
        then = effect.model_copy(update={"set": effect.set | dict.fromkeys([*spent, *beaten], True)})
        return Choice.model_construct(text="", when=source, then=then)

    def _branches(self, name: str, choice: Choice) -> Iterator[ChoiceResult]:
        def branch(kind: str, *outcomes: Outcome | None, foes: tuple[str, ...] = ()) -> ChoiceResult:
            return ChoiceResult(name, kind, tuple(each or NOTHING for each in outcomes), choice.once, foes)

        if choice.fight:
            yield from (
                branch("fight", choice.success)._replace(beaten=out) for out in self._outs(choice, True)
            )
            for kind, end in (("flee", choice.flee), ("defeat", choice.defeat)):
                ended = branch(kind, end, foes=choice.fight)
                yield from (ended._replace(beaten=out) for out in self._outs(choice, False) if end)
        elif check := choice.check:
            foes = (check.vs.who,) if check.vs else ()
            worst, *passes = [choice.results[tier] for tier in sorted(choice.results)] or [
                choice.failure or NOTHING
            ]
            yield branch("failure", worst, foes=foes)
            if choice.critical_failure:
                yield branch("roll", choice.critical_failure, foes=foes)
            if choice.results:
                passes.append(worst)
            elif self._faulty or self.leeway.can_succeed(check):
                passes = [choice.success or NOTHING, *filter(None, [choice.critical_success])]
            yield from (branch("roll", *pair) for pair in product(passes, [None, *choice.perfects.values()]))
        else:
            yield branch("then", choice.then)

    def _outs(self, choice: Choice, won: bool) -> Iterator[tuple[str, ...]]:
        """Who may be out after a fight. One who yields is out only if a blow can take them past that."""
        heaviest, fates = self.written.rules.heaviest_blow, []
        for foe in choice.fight:
            sheet = self.written.file.cast.get(foe)
            if not sheet and foe in self.written.cast_ids:
                yields_at = self.written.cast(foe).yields_at
            else:
                yields_at = sheet.yields_at if sheet else 0
            mortal = heaviest is None or yields_at < heaviest
            in_doubt = mortal and ("character", foe) in self._read and (won or len(choice.fight) > 1)
            fates.append([foe] if won and not yields_at else ["", foe] if in_doubt else [""])
        return (tuple(filter(None, out)) for out in product(*fates))


def _variable(what: str, name: str) -> str:
    return name if what == "variable" else _flag(what, name)
