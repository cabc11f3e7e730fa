"""Running the engine once for all the states in which a command must go the same way.

A run notes the facts that it read. Its ways then serve every state that agrees in those. What it only added
to is kept as a difference, and a life counts only near its ends, so that few runs serve very many states.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from math import inf
from typing import Any, NamedTuple

from solo_arc.analysis.state_space.counters import Counters
from solo_arc.analysis.state_space.deciding_moves import Deciding
from solo_arc.analysis.state_space.live_facts import LiveFacts
from solo_arc.analysis.state_space.offers import Offers, OpenMove
from solo_arc.analysis.state_space.state_facts import NO_TRIGGER, StateFacts, Whereabouts
from solo_arc.analysis.state_space.transitions import (
    EngineRun,
    TracedStep,
    Transition,
    Write,
    doubts_about,
    entered_in,
    learned_in,
    merged,
    rerun,
    runs,
)
from solo_arc.content.conditions import Fact
from solo_arc.content.scenario.footprint import written_by
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.engine.command import Command
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.state import State
from solo_arc.engine.step import Position
from solo_arc.engine.teamwork import Revive
from solo_arc.engine.who_acts import given_out
from solo_arc.rules.sheet import HERO, Sheet, in_party

PLENTY = 10**7
"""More life than one command can take."""
Reader = Callable[[Fact], Any]


class Pattern(NamedTuple):
    """The facts that some runs read, and the range that each life must be in for them to hold."""

    read: tuple[Fact, ...]
    ranges: tuple[tuple[Fact, int, float], ...]


class KnownWays:
    """All that is known of one offer at one place. `facts` has all that its ways have depended on."""

    def __init__(self, place: Whereabouts, offer: OpenMove) -> None:
        self.place, self.offer = place, offer
        self.facts: set[Fact] = set()
        self.blows: dict[tuple[Hashable, ...], list[EngineRun]] = {}
        self.patterns: dict[Pattern, dict[tuple[Hashable, ...], tuple[Transition, ...]]] = {}

    def fitting(self, value: Reader) -> tuple[Transition, ...] | None:
        for (read, ranges), table in self.patterns.items():
            if all(low <= value(fact) <= high for fact, low, high in ranges) and (
                ways := table.get(tuple([value(fact) for fact in read]))
            ):
                return ways
        return None


class TransitionCache:
    """The ways that each offer can go. `tally` counts the runs of the engine.

    Where the leader's sheet does not give a hidden stat, a roll's ways are those of every score that it may
    have. Games that are `played` have all that is done to their variables, and like `idle` ones every listed
    option.
    """

    def __init__(self, scenario: Scenario, heroes: Sequence[Sheet], played: bool, idle: bool = False) -> None:
        self.scenario = scenario
        leader, *others = heroes
        self.doubts = doubts_about(leader)
        lowest = {stat: min(odds) for stat, odds in self.doubts.items()}
        self.heroes = (leader.with_unknown({**leader.unknown, **lowest}), *others)
        self.deciding = Deciding(scenario, played, idle=idle)
        self.facts = StateFacts(self.deciding, self.heroes)
        self.live = LiveFacts(self.deciding, self.facts)
        self.offers = Offers(self.live)
        self.counters = Counters(self.deciding)
        self.tally = [0]
        self._known: dict[Whereabouts, list[KnownWays]] = {}
        self._is_edited: Callable[[KnownWays], bool] | None = None
        self._unedited = self

    def edited(self, scenario: Scenario, is_edited: Callable[[KnownWays], bool]) -> "TransitionCache":
        """For the same scenario with other numbers in some rolls or foes.

        All else is shared with this one.
        """
        twin = copy(self)
        twin.scenario, twin._is_edited, twin._known = scenario, is_edited, {}
        return twin

    def known_at(self, place: Whereabouts, example: Callable[[], Position]) -> list[KnownWays]:
        if (found := self._known.get(place)) is None:
            if self._is_edited:
                shared = self._unedited.known_at(place, example)
                found = [KnownWays(place, each.offer) if self._is_edited(each) else each for each in shared]
            else:
                found = [KnownWays(place, offer) for offer in self.offers.at(place, example)]
            self._known[place] = found
        return found

    def position(self, place: Whereabouts, value: Reader, only: Iterable[Fact] | None = None) -> Position:
        """With `only` these facts, the party's lives and sheets, and the rest as they start."""
        live = self.live.at(place)
        values = {
            fact: value(fact)
            for fact in (live if only is None else live.intersection((*only, *self.live.always)))
        }
        return Position(self.scenario, self.facts.state(place, values))

    def is_fighting(self, known: KnownWays) -> bool:
        """Whether it begins a fight, or is a turn in one."""
        return bool(self.fight_of(known))

    def fight_of(self, known: KnownWays) -> str:
        """The id of the choice whose fight it begins or is part of."""
        place, command = known.place, known.offer.option.command
        if isinstance(command, Choose) and self.deciding.scenes[place.scene].choices[command.option].fight:
            return command.option
        return place.fight.choice if place.fight else ""

    def ways(self, known: KnownWays, value: Reader) -> tuple[Transition, ...]:
        """Raises NotExact if the dice cannot be enumerated."""
        if ways := known.fitting(value):
            return ways
        at, command = self.position(known.place, value), known.offer.option.command
        actor = known.place.actor
        if known.offer.option.id:
            command = given_out(at, command)
            actor = command.actor
        found = self._blows(known, at, command, actor, value) or list(
            runs(at, command, actor, self.is_fighting(known), self.doubts)
        )
        self.tally[0] += len(found)
        steps, live = [run.path.result for run in found], self.live.at(known.place)
        read = {fact for step in steps for fact in self._read_in(known, step) if fact in live}
        ranges = tuple(self._life_ranges(at.state, command, steps, read))
        ways = merged((run, self.transition(known, at.state, run.path.result, value, read)) for run in found)
        pattern = Pattern(tuple(sorted(read)), ranges)
        known.patterns.setdefault(pattern, {})[tuple([value(fact) for fact in pattern.read])] = ways
        added = (fact for way in ways for fact, _ in way.added)
        known.facts.update(read, (fact for fact, *_ in ranges), live.intersection(added))
        return ways

    def _blows(
        self, known: KnownWays, at: Position, command: Command, actor: str, value: Reader
    ) -> list[EngineRun] | None:
        """Pools of dice fall in hundreds of ways that come to a dozen blows, whatever anyone's life.

        So a turn of a fight is enumerated once, with life to spare, and then only one way of each blow is
        run.
        """
        rules = self.scenario.rules
        if (
            not known.place.fight
            or rules.life_matters
            or rules.windfall
            or self.doubts
            or isinstance(command, Revive)
        ):
            return None
        key = tuple([value(fact) for fact in known.offer.needs if fact in self.live.at(known.place)])
        if key not in known.blows:
            sheets = {who: replace(s, life=s.life and s.life + PLENTY) for who, s in at.state.sheets.items()}
            ample, blows = (
                Position(self.scenario, replace(at.state, sheets=sheets)),
                dict[Hashable, EngineRun](),
            )
            for run in runs(ample, command, actor, True, {}):
                step = run.path.result
                blow = (*self.transition(known, ample.state, step, value, set())[1:4], *step.lives)
                first = blows.get(blow) or run._replace(likely=0.0)
                blows[blow] = first._replace(likely=first.likely + run.path.chance / first.path.chance)
                self.tally[0] += 1
            known.blows[key] = list(blows.values())
        return rerun(at, command, actor, known.blows[key])

    def _read_in(self, known: KnownWays, step: TracedStep) -> Iterator[Fact]:
        yield from known.offer.needs
        for outcome, following in zip(step.outcomes, [*step.outcomes[1:], None], strict=False):
            yield from self.facts.read_by(self.live.reads_in(outcome, following))
            yield from self.facts.for_outcome(outcome)
        if entered := entered_in(step.events):
            left = (known.place.scene, *entered, *(mark.scene for mark in known.place.calls))
            yield from (("scene", name) for name in left)

    def _life_ranges(
        self, state: State, command: Command, steps: list[TracedStep], read: set[Fact]
    ) -> Iterator[tuple[Fact, int, float]]:
        """For each life, where more or less of it would make no difference.

        If that is nowhere, it is read.
        """
        rules, outcomes = self.scenario.rules, [each for step in steps for each in step.outcomes]
        restored = isinstance(command, Revive) or any(
            o.heal or o.grant or o.join or o.leave for o in outcomes
        )
        for who, sheet in (state.sheets | state.parted).items():
            fact, floor = ("life", who), 0 if in_party(who) else sheet.yields_at
            drop = max(sheet.life - step.lowest.get(who, sheet.life) for step in steps)
            rise = rules.windfall * max(step.rolls[who] for step in steps)
            low, high = floor + 1 + drop, rules.most_life(sheet) - rise if rise else inf
            changed = any(who in step.lowest for step in steps)
            if (
                not low <= sheet.life <= high
                or (restored and in_party(who))
                or (rules.life_matters and (changed or any(step.rolls for step in steps)))
            ):
                read.add(fact)
            elif fact not in read and (
                changed or high < inf or (in_party(who) and len(self.facts.members) > 1)
            ):
                yield fact, low, high

    def transition(
        self, known: KnownWays, before: State, step: TracedStep, value: Reader, read: set[Fact]
    ) -> Transition:
        """What a step came to. Lives and variables that it did not read are changed by a difference."""
        place, after = self._place_after(known, step), step.state
        was_live = self.live.at(known.place)
        assigned = {name for outcome in step.outcomes for name in outcome.set}
        written = {fact for outcome in step.outcomes for fact in written_by(outcome)}
        sets, adds = [], []
        for fact in self.live.at(place):
            what, name = fact
            old: Any = value(fact) if fact in was_live else self.facts.first_value(fact)
            new: Any = self.facts.value(after, fact)
            if (
                (what == "life" or (what == "variable" and name not in assigned))
                and fact in was_live
                and fact not in read
            ):
                adds += [(fact, new - old)] if new != old else []
            elif new != old or (fact in written and what != "life"):
                sets.append((fact, new))
        entered = entered_in(step.events)
        writes = tuple(self._writes(before, step, assigned)) if self.deciding.played else ()
        learned = learned_in(step.events) if self.deciding.played else ()
        return Transition(
            1.0,
            place,
            tuple(sorted(sets, key=_fact)),
            tuple(sorted(adds)),
            entered,
            learned,
            writes,
            tuple(step.outcomes),
        )

    def _writes(self, before: State, step: TracedStep, assigned: set[str]) -> Iterator[Write]:
        after = step.state.vars
        if not before.sheets:
            yield from ((name, value, False) for name, value in after.items())
            return
        yield from ((name, after[name], False) for name in sorted(assigned))
        added = {name for outcome in step.outcomes for name in outcome.add} - assigned
        yield from ((name, int(after[name]) - int(before.vars[name]), True) for name in sorted(added))

    def _place_after(self, known: KnownWays, step: TracedStep) -> Whereabouts:
        state = step.state
        place = self.place_of(state)
        if state.ending:
            return place
        if state.fight:
            return place._replace(actor=step.actor)
        if name := self.fight_of(known):
            choice = step.scene.choices[name]
            keys = (
                key
                for key in ("success", "flee", "defeat")
                if step.put_off and getattr(choice, key) is step.put_off
            )
            return place._replace(actor=step.actor, after=(name, next(keys, "")))
        if known.offer.next_trigger < len(self.deciding.triggers):
            return place._replace(actor=step.actor, trigger=known.offer.next_trigger)
        return place

    def place_of(self, state: State) -> Whereabouts:
        """Of a state between turns."""
        if state.ending:
            return Whereabouts(state.scene, state.ending, members=(HERO,))
        return Whereabouts(
            state.scene, None, state.fight, state.calls, state.members, state.used, HERO, None, NO_TRIGGER
        )


def _fact(pair: tuple[Fact, Hashable]) -> Fact:
    return pair[0]
