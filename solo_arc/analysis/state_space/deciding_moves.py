"""Which moves and facts can bear on how a game ends. The rest only change what is said, and are not searched.

Leaving them out changes no ending's chance, for best play or random play, and each would double the states.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from solo_arc.content.conditions import BadCondition, Condition, Fact
from solo_arc.content.scenario.footprint import amounts_in, trigger_record, written_by
from solo_arc.content.scenario.outcome_schema import Trigger
from solo_arc.content.scenario.reaction_index import ReactionChoice
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE, Choice, Outcome, Scene
from solo_arc.rules.schema import Item


def is_useful(item: Item | None) -> bool:
    """Whether it changes any roll."""
    return bool(item and (item.own or item.armor or item.initiative or item.bonus))


def always_counts(scenario: Scenario, outcome: Outcome) -> bool:
    """Whether its own keys do something that counts even if no condition asks about it."""
    acts = (outcome.target, outcome.returns, outcome.harm, outcome.heal, outcome.grant, outcome.own)
    items = map(scenario.items.get, (*outcome.give, *outcome.take))
    return any((*acts, outcome.join, outcome.leave)) or any(map(is_useful, items))


@dataclass(slots=True, eq=False)
class _Site:
    """An outcome or a move. Once it `counts`, so do its parent and the `tests` by which it is come to."""

    parent: "_Site | None"
    tests: tuple[str | None, ...]
    records: tuple[str, ...] = ()
    inside: tuple[Outcome, ...] = ()
    counts: bool = False


class Deciding:
    """The `scenes` and `triggers` with only the moves that decide anything, and the `facts` that those read.

    `tests` are the conditions that decide, and `amounts` the expressions that feed them, by variable.
    With `idle`, every listed option is kept. For games that are `played` and told, so is whatever decides any
    variable; and with `lessons`, whatever decides which clues a branch teaches.
    Unlisted moves that are `also` wanted are kept, with all that they need. The scenario may be faulty.
    """

    def __init__(
        self,
        scenario: Scenario,
        played: bool = True,
        also: Callable[[Choice], object] | None = None,
        idle: bool = False,
        lessons: bool = False,
    ) -> None:
        self.scenario, self.played, self._idle, self._lessons = scenario, played, played or idle, lessons
        self.facts: set[Fact] = set()
        self.tests: dict[str, Condition] = {}
        self.amounts: list[tuple[str, Condition]] = []
        self._sites: dict[int, list[_Site]] = defaultdict(list)
        self._writers = defaultdict[Fact, list[tuple[_Site, Outcome | None]]](list)
        self._todo: list[_Site | Fact] = []
        triggers = {
            name: self._root([each], each.when, trigger_record(name), played)
            for name, each in scenario.file.triggers.items()
        }
        self.triggers_lag = self._triggers_lag()
        moves = {name: dict(self._moves(name, scene, also)) for name, scene in scenario.scenes.items()}
        self._spread()
        self.triggers = {name: scenario.file.triggers[name] for name in triggers if triggers[name].counts}
        self.scenes = dict(scenario.scenes)
        for name, sites in moves.items():
            if not all(site.counts for site in sites.values()):
                choices = {key: each for key, each in self.scenes[name].choices.items() if sites[key].counts}
                self.scenes[name] = self.scenes[name].model_copy(update={"choices": choices})

    def counts(self, outcome: Outcome) -> bool:
        """Whether it matters that this outcome, or this branch of one, is come to."""
        return any(site.counts for site in self._sites.get(id(outcome), ()))

    def outcomes(self) -> Iterator[tuple[Outcome, bool]]:
        """Each outcome and branch that is kept, and whether it comes about at most once a game."""
        for scene in self.scenes.values():
            for where, outcome in scene.outcomes():
                yield outcome, where[0] == "choices" and scene.choices[str(where[1])].once
        for trigger in self.triggers.values():
            yield from ((outcome, True) for _, outcome in trigger.with_branches())

    def tests_in(self, outcome: Outcome, taken: Outcome | None = None) -> Iterator[Condition]:
        """Those that choose among its branches and decide anything.

        Cases past the one `taken` are not asked.
        """
        branches = outcome.cases or outcome.random
        last = max((place for place, each in enumerate(branches) if self.counts(each)), default=-1)
        for each in branches[: last + 1] if outcome.cases or last < 0 else branches:
            if each.when in self.tests:
                yield self.tests[each.when]
            if each is taken and outcome.cases:
                return

    def _triggers_lag(self) -> bool:
        """Whether one can set off an earlier one, which then waits for the next turn, however idle."""
        read: set[Fact] = set()
        for trigger in self.scenario.file.triggers.values():
            for _, each in trigger.with_branches():
                onward = each.target and not getattr(self.scenario.scenes.get(each.target), "ending", None)
                if read and (onward or not read.isdisjoint(written_by(each))):
                    return True
            read.update(self._compiled(trigger.when).reads)
        return False

    def _moves(
        self, name: str, scene: Scene, also: Callable[[Choice], object] | None
    ) -> Iterator[tuple[str, _Site]]:
        self._root([scene.on_enter], None, "", self.played)
        if goal := scene.improvise:
            self._root([goal.success, goal.failure], goal.when, f"{name}/{IMPROVISE}" * goal.once, True)
        listed = (each for each in scene.choices.values() if not each.unlisted)
        may_run_out = all(each.once or each.when for each in listed)
        for key, choice in scene.choices.items():
            # An idle option that can be taken for ever tells endless play from a dead end.
            wanted = self._idle or self.triggers_lag or not (choice.once or (choice.when and not may_run_out))
            kept = not choice.then or (bool(also and also(choice)) if choice.unlisted else wanted)
            outcomes = [each for where, each in choice.outcomes() if not {"cases", "random"} & {*where}]
            site = self._root(outcomes, choice.when, "", kept)
            site.records = choice.barred_by(name, key)
            for record in spent_by(name, key, choice):
                self._writers["spent", record].append((site, None))
            yield key, site

    def _root(self, outcomes: Iterable[Outcome | None], gate: str | None, record: str, kept: bool) -> _Site:
        site = _Site(None, (gate,), (record,) * bool(record), tuple(filter(None, outcomes)))
        for outcome in site.inside:
            self._add(outcome, site, ())
        if kept:
            self._todo.append(site)
        return site

    def _add(self, outcome: Outcome, parent: _Site, tests: tuple[str | None, ...]) -> None:
        self._sites[id(outcome)].append(site := _Site(parent, tests))
        if always_counts(self.scenario, outcome) or (
            self._lessons and outcome.learn and (tests or isinstance(outcome, Trigger))
        ):
            self._todo.append(site)
        for fact in written_by(outcome):
            self._writers[fact].append((site, outcome))
        whens = tuple(each.when for each in outcome.cases or outcome.random)
        for place, each in enumerate(outcome.cases or outcome.random):
            self._add(each, site, whens[: place + 1] if outcome.cases else whens)

    def _spread(self) -> None:
        while self._todo:
            if not isinstance(site := self._todo.pop(), _Site):
                self._read(site)
            elif not site.counts:
                site.counts = True
                self._todo += filter(None, [site.parent])
                self._todo += (("spent", record) for record in site.records)
                for source in site.tests:
                    if source is not None and source not in self.tests:
                        self.tests[source] = self._compiled(source)
                        self._todo += self.tests[source].reads
                for outcome in site.inside if self.played else ():
                    for _, each in outcome.with_branches():
                        if each.set or each.add:
                            self._todo += (own for own in self._sites[id(each)] if _root_of(own) is site)
                            self._feed(each, None)

    def _read(self, fact: Fact) -> None:
        if fact not in self.facts:
            self.facts.add(fact)
            for site, outcome in self._writers.pop(fact, ()):
                self._todo.append(site)
                if outcome and fact[0] == "variable":
                    self._feed(outcome, fact[1])

    def _feed(self, outcome: Outcome, variable: str | None) -> None:
        """What it works this variable out from, or any variable, is read."""
        with suppress(BadCondition):
            for name, amount in amounts_in(self.scenario, outcome):
                if variable in (None, name):
                    self.amounts.append((name, amount))
                    self._todo += amount.reads

    def _compiled(self, source: str | None) -> Condition:
        try:
            return self.scenario.condition(source or "true")
        except BadCondition as bad:
            return Condition(bool, bad.reads)


def _root_of(site: _Site) -> _Site:
    return _root_of(site.parent) if site.parent else site


def spent_by(scene: str, name: str, choice: Choice) -> list[str]:
    """The records that taking a choice can make."""
    giving = choice.spent_by_giving if isinstance(choice, ReactionChoice) else ""
    return [choice.spent_as(scene, name)] * choice.once + [giving] * bool(giving)
