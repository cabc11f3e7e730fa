"""What a hero can gain outside the listed choices: by side actions, critical rolls, rest and training."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Any

from solo_arc.content.conditions import Fact, Value
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE, Improvise
from solo_arc.dice.exact_odds import paths
from solo_arc.engine.state import State
from solo_arc.rules.attempts import Attempt, DryRun
from solo_arc.rules.schema import LARGEST_POOL, Check, Item
from solo_arc.rules.sheet import HERO, Sheet, Skill, companion_id

ON_SHEET = frozenset({"life", "skill", "pool", "tracker", "stat"})
"""What a condition can read that the listed options do not settle."""
_MOST_TRIALS = 10_000


class HeroPotential:
    """Which rolls a hero could pass at their best, and which conditions on their sheet they could meet."""

    def __init__(self, scenario: Scenario, hero: Sheet, faulty: bool) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self.hero = hero
        outcomes = [outcome for scene in scenario.scenes.values() for _, outcome in scene.outcomes()]
        outcomes += (
            each for trigger in scenario.file.triggers.values() for _, each in trigger.with_branches()
        )
        self._granted = any(outcome.grant for outcome in outcomes)
        reserves = bool(scenario.file.own) or any(self.rules.summary(each).pools for each in outcomes)
        self._unlimited = faulty or self._granted or reserves or bool(scenario.joiners)

    @cached_property
    def top_skill(self) -> int:
        """The most that any skill can come to, with all the game sessions in the world."""
        low, high = self.rules.sheet_rules.skill_span
        if self._granted:
            return high
        firsts = [self.rules.first_value(self.hero, stat) for stat in self.rules.stats]
        best = max(low, min(high, max([*firsts, *(skill.value for skill in self.hero.skills)])))
        top = best + self._gain(best, False)
        for value in range(low, high):
            if not (gain := self._gain(value, True)):
                break
            top = max(top, value + gain)
        return top

    def _gain(self, value: int, practiced: bool) -> int:
        skill = Skill("", self.rules.stats[0], value, practiced)
        ways = paths(lambda dice: self.rules.improvement(DryRun(lambda _: self.hero, dice), HERO, skill))
        return max(way.result for way in ways)

    def can_succeed(self, check: Check) -> bool:
        """False only for a roll that no skill, item, side action or hidden stat could save."""
        return bool(check.vs) or self._unlimited or any(self._passes(*each) for each in self._rollers(check))

    def can_improvise(self, goal: Improvise) -> bool:
        """The player picks the skill, so any one stands for them all."""
        stat = (goal.stats or self.rules.stats)[0]
        check = Check(skill=IMPROVISE, stat=stat, difficulty=goal.difficulty, modifier=goal.modifier)
        return self.can_succeed(check)

    def _rollers(self, check: Check) -> Iterator[tuple[Sheet, Attempt]]:
        sheet_rules = self.rules.sheet_rules
        unknown = dict.fromkeys(self.rules.stats, sheet_rules.stat_span[1]) if self.rules.hides_stats else {}
        best = replace(self.hero, edge=1).with_unknown(unknown)
        stat = check.stat or sheet_rules.stat_of_skill(check.skill or "")
        yield best, Attempt(HERO, check.skill, stat, check)
        if check.skill:
            bonuses = (item.bonus.values() for item in (self.scenario.items | best.items).values())
            bonus = max(max([0, *each]) for each in [(), *bonuses])
            aided = check.model_copy(update={"modifier": check.modifier + bonus})
            for stat in self.rules.stats:
                trained = replace(best, items={}, skills=(Skill(check.skill, stat, self.top_skill),))
                yield trained, Attempt(HERO, check.skill, stat, aided)

    def _passes(self, sheet: Sheet, attempt: Attempt) -> bool:
        ways = paths(lambda dice: self.rules.resolve(DryRun(lambda _: sheet, dice), attempt).success)
        return any(way.result for way in ways)

    def possible_results(self, source: str, given: tuple[Sequence[Value], ...], life: float) -> set[bool]:
        """What a condition can come to, with up to this much life and any skills and pools.

        `given` has the values that each fact which it reads can have, apart from those on the sheet.
        """
        gate = self.scenario.condition(source)
        if math.prod(len(span) or 1 for span in given) > _MOST_TRIALS:
            return {True, False}
        sizes = (max((abs(v) for v in span if isinstance(v, int)), default=0) for span in given)
        reach = gate.magnitude + sum(sizes) + len(gate.reads) + 1 if gate.linear else _MOST_TRIALS
        spans = [span or self._span(*fact, reach, life) for fact, span in zip(gate.reads, given, strict=True)]
        if any(what == "tracker" for what, _ in gate.reads) or math.prod(map(len, spans)) > _MOST_TRIALS:
            return {True, False}
        results = (bool(gate.test(self.supposing(gate.reads, values))) for values in product(*spans))
        first = next(results)
        return {True, False} if (not first) in results else {first}

    def _span(self, what: str, name: str, reach: int, life: float) -> Sequence[int]:
        """Past `reach`, no larger value can change what the condition says."""
        if what == "stat":
            low, high = self.rules.sheet_rules.stat_span
            return range(low, high + 1) if self._granted else [self.hero.stats.get(name, 0)]
        if what == "life":
            return range(1, int(min(reach, life)) + 1)
        return range(min(reach, self.top_skill if what == "skill" else LARGEST_POOL) + 1)

    def supposing(self, facts: Sequence[Fact], values: Sequence[Value]) -> State:
        """A state in which each of these facts has its value."""
        given = defaultdict[str, dict[str, Any]](dict)
        for (what, name), value in zip(facts, values, strict=True):
            if value or what in ("variable", "stat"):
                given[what][name] = value
        skills = tuple(Skill(name, "", value) for name, value in given["skill"].items())
        items = dict.fromkeys(given["item"], Item())
        hero = replace(self.hero, life=given["life"].get("sp", 1), skills=skills, items=items)
        hero = replace(hero, stats=hero.stats | given["stat"])
        visited, out = frozenset(given["scene"]), frozenset(given["character"])
        state = State("", {HERO: hero.with_pools(given["pool"], {})}, given["variable"], visited, out=out)
        state.suppose_known(given["clue"])
        state.sheets |= {companion_id(who): replace(hero, items={}) for who in given["companion"]}
        return state
