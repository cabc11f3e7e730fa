"""Running the engine once for all the states in which a command must go the same way.

A *stage* is a state without its story (variables, scenes visited, choices spent, clues) or anyone's life.
A command only writes to the story, and life counts only near its ends, so one run serves many states.
So too, it is run without whatever the hero carries that it cannot touch.
"""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import TypeVar

from solo_arc.analysis.state_space.relevance import Fact, Relevance
from solo_arc.analysis.state_space.transitions import (
    UNWRITTEN,
    EngineRun,
    Lives,
    Transition,
    doubts_about,
    fighters,
    merged,
    runs,
)
from solo_arc.content.conditions import Value
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Start
from solo_arc.engine.options import Option
from solo_arc.engine.state import State
from solo_arc.rules.events import LifeChanged
from solo_arc.rules.sheet import HERO, Sheet

T = TypeVar("T")
PLENTY = 10**7
"""More life than one command can take."""


class _KnownWays:
    """All that is known of one option at one stage. Lives are cut down to their tops before they are keys."""

    def __init__(self, stage: int) -> None:
        self.stage = stage
        self.foe_tops: Lives = ()
        self.hero_tops: dict[Lives, int] = {}
        self.ways: dict[tuple[int, Lives], tuple[Transition, ...]] = {}


class TransitionCache:
    """The ways that each option can go from each stage. `runs` counts the runs of the engine."""

    def __init__(self, scenario: Scenario, hero: Sheet) -> None:
        self.scenario = scenario
        self.doubts = doubts_about(hero)
        self.hero = hero.with_unknown(
            {**hero.unknown, **{stat: min(odds) for stat, odds in self.doubts.items()}}
        )
        self.relevance = Relevance(scenario, self.hero)
        self.states: list[State] = []
        self.runs = 0
        self._unwritten: dict[str, Value] = dict.fromkeys(scenario.file.vars, UNWRITTEN)
        self._numbers: dict[Hashable, int] = {}
        self._known: dict[tuple[int, str], _KnownWays] = {}
        self._with_belongings: dict[tuple[int, int], tuple[Transition, ...]] = {}
        self._restored: dict[tuple[int, int, int], int] = {}

    def ahead(self, state: State) -> frozenset[Fact]:
        if state.fight:
            return self.relevance.ahead_in_fight(state.scene, state.fight.choice)
        return frozenset() if state.ending else self.relevance.ahead(state.scene)

    def number(self, state: State) -> int:
        """The stage that a state is at."""
        ahead = self.ahead(state)
        out = frozenset(who for who in state.out if ("character", who) in ahead)
        sheets = {foe: state.sheets[foe] for foe in state.fight.standing} if state.fight else {}
        sheets[HERO] = self.relevance.trimmed(state.hero, ahead)
        key = (state.scene, state.ending, out, state.fight, *map(self._sheet_key, sheets.values()))
        if key not in self._numbers:
            self._numbers[key] = len(self.states)
            self.states.append(
                State(state.scene, sheets, self._unwritten, out=out, fight=state.fight, ending=state.ending)
            )
        return self._numbers[key]

    def _sheet_key(self, sheet: Sheet) -> Hashable:
        return (
            tuple(sheet.stats.values()),
            sheet.skills,
            tuple(sheet.items),
            self.scenario.rules.own_state(sheet),
        )

    def state(self, stage: int, lives: Lives) -> State:
        state = self.states[stage].copy()
        life = dict(zip(fighters(state), lives, strict=True))
        state.sheets = {who: replace(sheet, life=life[who]) for who, sheet in state.sheets.items()}
        return state

    def opening(self) -> tuple[Transition, ...]:
        return merged(self._run(State(), Start(self.hero)), (), self.number)

    def ways(self, stage: int, option: Option, lives: Lives) -> tuple[Transition, ...]:
        """The same tuple is given for all the lives with which the command goes alike."""
        known = self._known.get((stage, option.id)) or self._known_ways(stage, option)
        if foes := lives[1:]:
            if not known.foe_tops:
                plenty = tuple(PLENTY if life else 0 for life in lives)
                known.foe_tops = self._tops(known.stage, option, plenty)[0][1:]
            foes = tuple(map(min, foes, known.foe_tops))
        if (top := known.hero_tops.get(foes)) is None:
            (top, *_), found = self._tops(known.stage, option, (PLENTY, *foes))
            known.hero_tops[foes], known.ways[top, foes] = top, merged(found, (PLENTY, *foes), self.number)
        life = min(lives[0], top)
        if (ways := known.ways.get((life, foes))) is None:
            found = self._run(self.state(known.stage, (life, *foes)), option.command)
            ways = known.ways[life, foes] = merged(found, (life, *foes), self.number)
        return self.with_belongings(stage, known.stage, ways)

    def without_belongings(self, stage: int, option: Option) -> int:
        """The stage without whatever the hero carries that this option cannot touch."""
        state = self.states[stage]
        return self.number(_with_hero(state, self.relevance.hero_needed_for(state, option.id)))

    def with_belongings(self, stage: int, bare: int, ways: tuple[Transition, ...]) -> tuple[Transition, ...]:
        """Ways that were found from `bare`, without the belongings, as they go from the whole stage."""
        if bare == stage:
            return ways
        if (whole := self._with_belongings.get((stage, id(ways)))) is None:
            whole = self._with_belongings[stage, id(ways)] = tuple(
                way._replace(stage=self._restore(stage, bare, way.stage)) for way in ways
            )
        return whole

    def _known_ways(self, stage: int, option: Option) -> _KnownWays:
        bare = self.without_belongings(stage, option)
        known = self._known[stage, option.id] = self._known.setdefault((bare, option.id), _KnownWays(bare))
        return known

    def _restore(self, stage: int, bare: int, after: int) -> int:
        """`after`, with all that was taken from `stage` to make `bare` given back."""
        if (stage, bare, after) not in self._restored:
            whole, part, now = (self.states[each].hero for each in (stage, bare, after))
            items = _put_back(whole.items, part.items, now.items)
            hero = replace(now, items=items).with_pools(
                _put_back(whole.reserves, part.reserves, now.reserves),
                _put_back(whole.trackers, part.trackers, now.trackers),
            )
            self._restored[stage, bare, after] = self.number(_with_hero(self.states[after], hero))
        return self._restored[stage, bare, after]

    def _run(self, state: State, command: Command) -> list[EngineRun]:
        found = list(runs(self.scenario, state, command, self.doubts))
        self.runs += len(found)
        return found

    def _tops(self, stage: int, option: Option, lives: Lives) -> tuple[Lives, list[EngineRun]]:
        """For each who is given plenty, the life above which more makes no difference to this command.

        That is where nothing here can beat them, nor heal them. Some rules have no such life.
        """
        state = self.state(stage, lives)
        found = self._run(state, option.command)
        steps = [run.path.result for run in found]
        changes = [event for step in steps for event in step.events if isinstance(event, LifeChanged)]
        heals = any(outcome.heal for outcome in self.relevance.outcomes(state, option.id))
        may_heal = heals and not all(step.state.fight for step in steps)

        def top(who: str) -> int:
            sheet, reached = state.sheets.get(who), [event.life for event in changes if event.who == who]
            if not sheet or self.scenario.rules.life_matters:
                return PLENTY
            floor = sheet.yields_at if who != HERO else sheet.full_life if may_heal else 0
            return floor + 1 + sheet.life - min([sheet.life, *reached])

        return tuple(map(top, fighters(state))), found


def _put_back(whole: Mapping[str, T], part: Mapping[str, T], now: Mapping[str, T]) -> dict[str, T]:
    return {name: each for name, each in whole.items() if name not in part} | dict(now)


def _with_hero(state: State, hero: Sheet) -> State:
    return replace(state, sheets=state.sheets | {HERO: hero})
