"""What a player can bring about off the list of options: by side actions, criticals, rest and training."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product

from solo_arc.content.conditions import Condition, Fact
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE, Improvise
from solo_arc.dice.exact_odds import paths
from solo_arc.engine.state import State
from solo_arc.rules.attempts import Attempt, DryRun
from solo_arc.rules.schema import LARGEST_POOL, Check
from solo_arc.rules.sheet import HERO, Sheet, Skill
from solo_arc.text import name_key

ON_SHEET = frozenset({"life", "skill", "pool", "tracker"})
"""What a condition can read that the listed options do not settle."""
MOST_TRIALS = 3000


class HeroPotential:
    """Which rolls a hero could pass at their best, and which conditions on their sheet they could meet."""

    def __init__(self, scenario: Scenario, hero: Sheet) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self.hero = hero
        outcomes = [outcome for scene in scenario.scenes.values() for _, outcome in scene.outcomes()]
        self._granted = any(outcome.grant for outcome in outcomes)
        self._reserves = bool(scenario.file.own) or any(self.rules.summary(each).pools for each in outcomes)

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
        if check.vs or self._granted or self._reserves:
            return True
        return any(self._passes(*each) for each in self._rollers(check))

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
            aided = check.model_copy(
                update={"modifier": check.modifier + max(max([0, *b]) for b in [(), *bonuses])}
            )
            for stat in self.rules.stats:
                trained = replace(best, items={}, skills=(Skill(check.skill, stat, self.top_skill),))
                yield trained, Attempt(HERO, check.skill, stat, aided)

    def _passes(self, sheet: Sheet, attempt: Attempt) -> bool:
        ways = paths(lambda dice: self.rules.resolve(DryRun(lambda _: sheet, dice), attempt).success)
        return any(way.result for way in ways)

    def possible_results(self, condition: Condition, state: State, life: float) -> set[bool]:
        """What a condition can come to in this state, for any skills and pools, and up to this much life."""
        asked = list({(w, name_key(n) if w == "skill" else n) for w, n in condition.reads if w in ON_SHEET})
        values = (state.vars[name] for what, name in condition.reads if what == "variable")
        reach = condition.magnitude + sum(abs(v) for v in values if isinstance(v, int))
        spans = [self._span(what, reach + len(condition.reads) + 1, life) for what, _ in asked]
        if any(what == "tracker" for what, _ in asked) or math.prod(map(len, spans)) > MOST_TRIALS:
            return {True, False}
        return truths(bool(condition.test(_supposing(state, asked, trial))) for trial in product(*spans))

    def _span(self, what: str, reach: int, life: float) -> range:
        """Past `reach`, no larger value can change what the condition says."""
        if what == "life":
            return range(1, int(min(reach, life)) + 1)
        return range(min(reach, self.top_skill if what == "skill" else LARGEST_POOL) + 1)


def truths(results: Iterable[bool]) -> set[bool]:
    """The distinct results, reading no further once both have come."""
    found = set()
    for result in results:
        found.add(result)
        if len(found) == 2:
            break
    return found


def _supposing(state: State, asked: Sequence[Fact], trial: Sequence[int]) -> State:
    given = [(what, name, value) for (what, name), value in zip(asked, trial, strict=True)]
    hero = replace(
        state.hero,
        life=next((value for what, _, value in given if what == "life"), 1),
        skills=tuple(Skill(name, "", value) for what, name, value in given if what == "skill"),
    ).with_pools({name: value for what, name, value in given if what == "pool"}, {})
    return replace(state, sheets={HERO: hero})
