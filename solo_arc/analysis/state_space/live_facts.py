"""Which facts can matter at each place: those that may have changed before it, and may be read after it.

States that differ in no live fact are the same state.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import inf

from solo_arc.analysis.graph_algorithms import circles
from solo_arc.analysis.state_space.deciding_moves import Deciding, spent_by
from solo_arc.analysis.state_space.state_facts import LEADERS_LIFE, StateFacts, Whereabouts
from solo_arc.content.conditions import Fact
from solo_arc.content.language.functions import visit_counter
from solo_arc.content.scenario.footprint import amounts_in, trigger_record, written_by
from solo_arc.content.scenario.schema import IMPROVISE, Outcome, Scene
from solo_arc.engine.teamwork import HEALING

Point = tuple[str, ...]
"""In the flow of a scenario: ("enter", scene), ("in", scene), ("fight", scene, choice), or one of these."""
TRIGGERS: Point = ("triggers",)
RETURNS: Point = ("returns",)


def fighter_facts(who: str) -> tuple[Fact, Fact]:
    return ("life", who), ("sheet", who)


class LiveFacts:
    """The flow between scenes, cut into regions that are numbered so that none leads to an earlier one."""

    def __init__(self, deciding: Deciding, facts: StateFacts) -> None:
        self.deciding, self.facts, self.scenario = deciding, facts, deciding.scenario
        self.always = frozenset(fact for who in facts.members for fact in fighter_facts(who))
        self._idle_pools = set(facts.pools(facts.spendable))
        self._links = defaultdict[Point, list[Point]](list)
        self._reads = defaultdict[Point, set[Fact]](set)
        self._writes = defaultdict[Point, set[Fact]](set)
        for name, scene in deciding.scenes.items():
            self._add_scene(name, scene)
        for name, trigger in deciding.triggers.items():
            self._add_move(TRIGGERS, trigger.when, [trigger_record(name)], [trigger_record(name)])
            self._add_outcome(TRIGGERS, trigger, None)
        circle = circles(self._links)
        numbers = {root: number for number, root in enumerate(dict.fromkeys(circle.values()))}
        self._region = {point: numbers[root] for point, root in circle.items()}
        self._first: dict[Fact, float] = {}
        self._last: dict[Fact, float] = {}
        for point, region in self._region.items():
            for fact in self._writes.get(point, ()):
                self._first[fact] = min(self._first.get(fact, inf), -1 if point == TRIGGERS else region)
            self._last |= dict.fromkeys(self._reads.get(point, ()), region)
        self._live = self._flowed_back()
        self._at: dict[Whereabouts, frozenset[Fact]] = {}

    def at(self, place: Whereabouts) -> frozenset[Fact]:
        if (found := self._at.get(place)) is None:
            found = self._at[place] = self._worked_out(place)
        return found

    def in_scene(self, name: str) -> frozenset[Fact]:
        """Apart from lives and sheets."""
        return self._live[self._region["in", name]]

    def span(self, fact: Fact) -> tuple[float, float]:
        """The first and last regions in which it may be live."""
        return (-1, inf) if fact in self.always else (self._first[fact], self._last[fact])

    def _worked_out(self, place: Whereabouts) -> frozenset[Fact]:
        if place.ending or not place.scene:
            return frozenset([LEADERS_LIFE] if place.ending else ())
        choice = place.fight.choice if place.fight else place.after and place.after[0]
        live = self._live[self._region[("fight", place.scene, choice) if choice else ("in", place.scene)]]
        standing = place.fight.standing if place.fight else ()
        return self.always | {f for f in live if f[0] not in ("life", "sheet") or f[1] in standing}

    def _flowed_back(self) -> dict[int, frozenset[Fact]]:
        read, onward = defaultdict[int, set[Fact]](set), defaultdict[int, set[int]](set)
        for point, region in self._region.items():
            read[region].update(self._reads.get(point, ()))
            onward[region].update(self._region[target] for target in self._links.get(point, ()))
        live: dict[int, frozenset[Fact]] = {}
        for region in sorted(read, reverse=True):
            ahead = read[region].union(*(live[each] for each in onward[region] - {region}))
            live[region] = frozenset([fact for fact in ahead if self._first.get(fact, inf) <= region])
        return live

    def _add_scene(self, name: str, scene: Scene) -> None:
        entering, inside = ("enter", name), ("in", name)
        self._writes[entering] |= {("scene", name), ("variable", visit_counter(name))}
        self._links[entering] += [inside] * _may_stay(scene.on_enter)
        self._add_outcome(entering, scene.on_enter, inside)
        self._links[inside] += [TRIGGERS] * bool(self.deciding.triggers and not scene.ending)
        if scene.ending:
            return
        self._links[RETURNS] += [inside] * self._triggers_call
        if len(self.facts.members) > 1:
            self._add_rules(inside, self.facts.for_rolling(HEALING))
        if goal := scene.improvise:
            records = [f"{name}/{IMPROVISE}"] * goal.once
            self._add_move(inside, goal.when, records, records)
            self._add_outcome(inside, goal.success, inside)
            self._add_outcome(inside, goal.failure, inside)
        for key, choice in scene.choices.items():
            self._add_move(inside, choice.when, choice.barred_by(name, key), spent_by(name, key, choice))
            point = ("fight", name, key) if choice.fight else inside
            self._add_rules(point, self.facts.for_choice(choice))
            for where, outcome in choice.outcomes():
                if not {"cases", "random"} & {*where}:
                    self._add_outcome(point, outcome, inside)
            if choice.fight:
                foes = [fact for foe in choice.fight for fact in (*fighter_facts(foe), ("character", foe))]
                self._reads[point].update(foes)
                self._writes[point].update(foes)
                self._links[inside].append(point)
                ends = (choice.success, *filter(None, (choice.flee, choice.defeat)))
                self._links[point] += [inside] * any(map(_may_stay, ends))

    @cached_property
    def _triggers_call(self) -> bool:
        return any(each.call for one in self.deciding.triggers.values() for _, each in one.with_branches())

    def _add_move(self, point: Point, gate: str | None, barred: Iterable[str], spent: Iterable[str]) -> None:
        self._reads[point].update(self.facts.read_by(self.deciding.tests[gate].reads) if gate else ())
        self._reads[point].update(("spent", record) for record in barred)
        self._writes[point].update(("spent", record) for record in spent)

    def _add_rules(self, point: Point, facts: list[Fact]) -> None:
        """The rules may change the skills and pools that they look at. No move spends a reserve."""
        self._reads[point].update(fact for fact in facts if fact not in self._idle_pools)
        self._writes[point].update(fact for fact in facts if fact[0] in ("skill", "pool", "tracker"))

    def _add_outcome(self, point: Point, first: Outcome | None, caller: Point | None) -> None:
        for _, outcome in first.with_branches() if first else ():
            self._reads[point].update(self.facts.read_by(self.reads_in(outcome)))
            self._writes[point].update(
                fact for fact in written_by(outcome) if self.is_a_flag_or_variable(fact)
            )
            pools = self._own_pools(outcome)
            self._add_rules(point, [fact for fact in self.facts.for_outcome(outcome) if fact not in pools])
            self._writes[point].update(pools)
            self._links[point] += (
                [("enter", outcome.target)] if outcome.target else [RETURNS] * outcome.returns
            )
            self._links[RETURNS] += [caller] if outcome.call and caller else []

    def _own_pools(self, outcome: Outcome) -> list[Fact]:
        """Those that an outcome changes, which keeps them live only if something else reads them."""
        names = self.facts.rules.summary(outcome).pools if outcome.own else ()
        return self.facts.pools(name for name in names if name not in self.facts.rules.fight_pools)

    def is_a_flag_or_variable(self, fact: Fact) -> bool:
        return fact[0] in ("variable", "clue") or (fact[0] == "item" and fact in self.facts.holding(fact[1]))

    def reads_in(self, outcome: Outcome, taken: Outcome | None = None) -> Iterator[Fact]:
        """What an outcome's own expressions look at, as far as that decides anything."""
        for test in self.deciding.tests_in(outcome, taken):
            yield from test.reads
        for name, amount in amounts_in(self.scenario, outcome) if outcome.set or outcome.add else ():
            if self.deciding.played or ("variable", name) in self.deciding.facts:
                yield from amount.reads


def _may_stay(outcome: Outcome | None) -> bool:
    """Whether the hero may be in the same scene afterwards, or come back to it from a `call`."""
    if not outcome or not (branches := outcome.cases or outcome.random):
        return not (outcome and outcome.goto)
    return all(each.when for each in branches) or any(map(_may_stay, branches))
