"""What can still matter from a scene onward. States that differ in nothing else are the same state."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from solo_arc.analysis.graph_algorithms import reached
from solo_arc.analysis.state_space.deciding_moves import always_decides, deciding_scenes, written_by
from solo_arc.content.conditions import Condition, Value
from solo_arc.content.scenario.reaction_index import ReactionChoice, scope_of
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import Choice, Outcome, Scene
from solo_arc.engine.options import Option, options, unlisted
from solo_arc.engine.state import State
from solo_arc.engine.step import Position
from solo_arc.rules.schema import Item
from solo_arc.rules.sheet import Sheet
from solo_arc.rules.sheet_rules import within
from solo_arc.text import name_key

Fact = tuple[str, str]
"""As in a condition's `reads`, with ("spent", scene), ("roll", skill) and ("danger", "") as well.

("sum", variable) says that it is added to, or asked more than how it compares with a written number.
"""
DANGER = ("danger", "")
LIFE = ("life", "sp")


class Relevance:
    """The facts that each scene depends on, and the means to drop the rest from a state."""

    def __init__(self, scenario: Scenario, hero: Sheet) -> None:
        self.scenario = scenario
        self.hero = hero
        self.scenes = deciding_scenes(scenario)
        self._has_unlisted = {
            name for name, scene in self.scenes.items() if any(c.unlisted for c in scene.choices.values())
        }
        self._keys: dict[str, str] = {}
        self._touches: dict[tuple[str, str | None, str], frozenset[Fact]] = {}
        weapons = (*hero.items.values(), *scenario.items.values())
        self._fought_with = scenario.rules.fighting_skills(hero, weapons)
        self._gates = defaultdict[Fact, list[Condition]](list)
        for gate in {gate for scene in self.scenes.values() for _, gate in scene.gates()}:
            for fact in (condition := scenario.condition(gate)).reads:
                self._gates[fact].append(condition)
        self._uses = {name: set(self._used_in(name, scene)) for name, scene in self.scenes.items()}
        self._onward = {
            name: {outcome.goto for _, outcome in scene.outcomes() if outcome.goto}
            for name, scene in self.scenes.items()
        }
        self._ahead: dict[str, frozenset[Fact]] = {}
        self._past_fight: dict[tuple[str, str], frozenset[Fact]] = {}
        self._spans = {name: self._span(name) for name in scenario.file.vars}
        self._unsettled = self._unsettled_skills()

    def moves(self, at: Position) -> list[Option]:
        """The listed options, and the unlisted moves that would make a difference from here on."""
        if at.state.scene not in self._has_unlisted or at.state.staged:
            return options(at)
        scene = self.scenes[at.state.scene]
        return options(at) + [m for m in unlisted(at, scene) if self._matters(at, scene.choices[m.id])]

    def _matters(self, at: Position, choice: Choice) -> bool:
        if not isinstance(choice, ReactionChoice) or always_decides(self.scenario, choice):
            return True
        then, state, ahead = choice.then or Outcome(), at.state, self.ahead(at.state.scene)
        gained = (name for name in then.give if name not in at.hero.items)
        lost = (name for name in then.take if name in at.hero.items)
        return (
            choice.record == choice.gone
            or any(("clue", name) in ahead and not state.knows(name) for name in then.learn)
            or any(("item", name) in ahead for name in (*gained, *lost))
            or any(("variable", name) in ahead and amount for name, amount in then.add.items())
            or any(
                self.value(k, v, ahead) != self.value(k, state.vars[k], ahead) for k, v in then.set.items()
            )
        )

    def is_pure_gain(self, choice: Choice) -> bool:
        """Whether it only teaches clues that can close nothing, so that it may as well be done at once."""
        then = choice.then
        if not (then and then.learn) or always_decides(self.scenario, choice):
            return False
        facts = list(written_by(then))
        return all(fact[0] == "clue" for fact in facts) and not any(
            fact in gate.two_edged for fact in facts for gate in self._gates[fact]
        )

    def reads_life(self, scene: str) -> bool:
        """Whether the options in this scene depend on the hero's life."""
        return LIFE in self._uses[scene]

    def ahead(self, scene: str) -> frozenset[Fact]:
        """All that this scene, or any that it can lead to, looks at."""
        if scene not in self._ahead:
            onward = reached([scene], self._onward)
            self._ahead[scene] = frozenset(fact for name in onward for fact in self._uses[name])
        return self._ahead[scene]

    def ahead_in_fight(self, scene: str, name: str) -> frozenset[Fact]:
        """The same, once this choice has begun a fight: the scene's other choices may not come again."""
        if (scene, name) not in self._past_fight:
            choice = self.scenes[scene].choices[name]
            found = set(self._needed_for(choice))
            for outcome in (choice.success, *filter(None, (choice.flee, choice.defeat))):
                found |= self.ahead((outcome and outcome.goto) or scene)
                found |= {("sum", variable) for variable in (outcome.add if outcome else ())}
            self._past_fight[scene, name] = frozenset(found)
        return self._past_fight[scene, name]

    def value(self, name: str, value: Value, ahead: frozenset[Fact]) -> Value:
        """The one value that stands for all that no gate ahead could tell from this."""
        if ("variable", name) not in ahead:
            return self.scenario.file.vars[name]
        if isinstance(value, str) or ("sum", name) in ahead:
            return value
        return within(value, self._spans[name])

    def _span(self, name: str) -> tuple[int, int]:
        """From just below to just above 0 and every number that this variable is compared with."""
        numbers = [0, *(n for gate in self._gates["variable", name] for n in gate.thresholds.get(name, ()))]
        return math.ceil(min(numbers)) - 1, math.floor(max(numbers)) + 1

    def trimmed(self, hero: Sheet, ahead: frozenset[Fact]) -> Sheet:
        """The hero without whatever changes no odds and opens no choice. Listed options spend no reserve."""
        spendable, always = self.scenario.rules.spendable(hero), self.scenario.rules.fight_pools

        def read(name: str) -> bool:
            return ("pool", name) in ahead or ("tracker", name) in ahead

        learned = (
            skill
            for skill in hero.skills[len(self.hero.skills) :]
            if ("skill", key := name_key(skill.name)) in ahead
            or (key in self._unsettled and ("roll", key) in ahead)
        )
        # Of two equal weapons the first is used, so weapons keep their order.
        items = sorted(hero.items.items(), key=lambda pair: "" if pair[1].own else pair[0])
        return replace(
            hero.with_knowledge_of(self.hero),
            skills=(*self.hero.skills, *sorted(learned, key=lambda skill: skill.name)),
            marks=(),
            items={name: item for name, item in items if self._counts(name, item, ahead)},
        ).with_pools(
            {k: n for k, n in sorted(hero.reserves.items()) if n and (k not in spendable or read(k))},
            {k: faces for k, faces in sorted(hero.trackers.items()) if faces and (k in always or read(k))},
        )

    def hero_needed_for(self, state: State, option: str) -> Sheet:
        """The hero without the items, reserves and trackers that this option can neither use nor change."""
        hero, key = state.hero, (state.scene, state.fight.choice if state.fight else None, option)
        if (facts := self._touches.get(key)) is None:
            facts = self._touches[key] = frozenset(self._touched(state, option))
        kept = self.scenario.rules.fight_pools | {name for what, name in facts if what == "pool"}
        items = {k: item for k, item in hero.items.items() if self._counts(k, item, facts)}
        return replace(hero, items=items).with_pools(
            {k: n for k, n in hero.reserves.items() if k in kept},
            {k: dice for k, dice in hero.trackers.items() if k in kept},
        )

    def _touched(self, state: State, option: str) -> Iterator[Fact]:
        choice = self.scenes[state.scene].choices.get(state.fight.choice if state.fight else option)
        yield from self._needed_for(choice) if choice else ()
        for outcome in self.outcomes(state, option):
            yield from (("item", item) for item in outcome.take)
            summary = self.scenario.rules.summary(outcome)
            yield from (("pool", pool) for pool in summary.pools)
            if summary.wounds:
                yield DANGER

    def outcomes(self, state: State, option: str) -> Iterator[Outcome]:
        """Those that this option may bring about, and the `on_enter` of each scene that they lead through."""
        name, stays = (state.fight.choice, option != "flee") if state.fight else (option, False)
        written, seen = self.scenes[state.scene].outcomes(), set[str]()
        todo = [each for where, each in written if name in where[:2] and not (stays and where[-1] == "flee")]
        while todo:
            yield (outcome := todo.pop())
            if outcome.goto and outcome.goto not in seen:
                seen.add(outcome.goto)
                todo += filter(None, [self.scenes[outcome.goto].on_enter])

    def largest_compared(self, fact: Fact) -> int:
        """About the largest number that any gate holds this against, counting the variables tied to it."""
        largest = 0
        for gate in self._gates[fact]:
            tied = {other for tie in gate.ties if fact in tie for other in tie - {fact}}
            largest = max(largest, gate.magnitude + sum(self._most_set(*other) for other in tied))
        return largest

    def _most_set(self, what: str, name: str) -> int:
        sets = (each.set for scene in self.scenes.values() for _, each in scene.outcomes())
        values = (each.get(name) for each in (self.scenario.file.vars, *sets) if what == "variable")
        return max((abs(n) for n in values if isinstance(n, int)), default=0)

    def _counts(self, name: str, item: Item, ahead: frozenset[Fact]) -> bool:
        return (
            ("item", name) in ahead
            or bool(item.own)
            or (DANGER in ahead and bool(item.armor or item.initiative))
            or any(("roll", self._key(skill)) in ahead for skill in item.bonus)
        )

    def _key(self, skill: str) -> str:
        if skill not in self._keys:
            known = self.hero.skill(skill)
            self._keys[skill] = name_key(known.name if known else skill)
        return self._keys[skill]

    def _used_in(self, name: str, scene: Scene) -> Iterator[Fact]:
        yield "spent", name
        for _, gate in scene.gates():
            for what, which in (condition := self.scenario.condition(gate)).reads:
                yield what, self._key(which) if what == "skill" else which
                if what == "variable" and which not in condition.thresholds:
                    yield "sum", which
        for _, outcome in scene.outcomes():
            yield from (("sum", variable) for variable in outcome.add)
            if self.scenario.rules.summary(outcome).wounds:
                yield DANGER
        for choice in scene.choices.values():
            yield from self._needed_for(choice)
            if isinstance(choice, ReactionChoice):
                yield "spent", scope_of(choice.record)
                yield from [LIFE] * bool(choice.then and choice.then.heal)

    def _needed_for(self, choice: Choice) -> Iterator[Fact]:
        """What a choice's roll or fight depends on."""
        yield from (("roll", key) for key, _ in self._rolled(choice))
        if choice.fight:
            yield from (DANGER, *(("character", foe) for foe in choice.fight))
        elif choice.check and choice.check.vs:
            yield "character", choice.check.vs.who

    def _rolled(self, choice: Choice) -> Iterator[tuple[str, str]]:
        """Each skill that the hero may roll for it, with the stat that it would start from."""
        if choice.fight:
            yield from ((self._key(skill), stat) for skill, stat in self._fought_with)
        elif choice.check and (skill := choice.check.skill):
            yield self._key(skill), choice.check.stat or self.scenario.rules.sheet_rules.stat_of_skill(skill)

    def _unsettled_skills(self) -> set[str]:
        """Skills whose value depends on when they are learned: the stat differs by place, or is granted."""
        stats = defaultdict[str, set[str]](set)
        for choice in (each for scene in self.scenes.values() for each in scene.choices.values()):
            for key, stat in self._rolled(choice):
                stats[key].add(stat)
        found = {key for key in stats if len(stats[key]) > 1}
        for name, scene in self.scenes.items():
            if granted := {stat for _, outcome in scene.outcomes() for stat in outcome.grant}:
                found |= {key for key in stats if stats[key] & granted and ("roll", key) in self.ahead(name)}
        return found
