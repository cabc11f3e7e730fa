"""Running the engine once for all the states in which a command must go the same way.

A *stage* is a state without its story (variables, scenes visited, choices spent) and without anyone's life.
A command only writes to the story, and life counts only near its ends, so one run serves many states.
"""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

from solo_arc.content.conditions import Value
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.exact import Path, paths
from solo_arc.dice.source import Dice, Faces
from solo_arc.engine.events import Entered
from solo_arc.engine.state import State
from solo_arc.engine.step import Step
from solo_arc.engine.turns import Option
from solo_arc.playtest.states.relevance import Fact, Relevance
from solo_arc.rules.events import Event, LifeChanged, SkillChanged
from solo_arc.rules.sheet import HERO, Sheet

Lives = tuple[int, ...]
"""The hero's life, then in a fight each foe's as listed, with 0 for the beaten."""
PLENTY = 10**7
"""More life than one command can take."""
UNWRITTEN = 10**17
"""What every variable holds before a run: a value near it afterwards was added to, and any other was set."""


class Writes(NamedTuple):
    """What a command does to the story."""

    set: tuple[tuple[str, Value], ...]
    add: tuple[tuple[str, int], ...]
    visited: frozenset[str]
    spent: frozenset[str]


class Way(NamedTuple):
    """One way that a command can go. `change` is to each life; it has only the hero's once a fight is over.

    `faces` lead this way. `entered` has the scenes passed through, and `learned` the skills new to the hero.
    """

    chance: float
    faces: Faces
    stage: int
    change: Lives
    writes: Writes
    entered: tuple[str, ...]
    learned: tuple[str, ...]


class _Trial(Step):
    """The option is known to be open, and the story that opened it is not here to be asked."""

    def holds(self, condition: str | None) -> bool:
        return True


def lives_of(state: State) -> Lives:
    fight = state.fight
    foes = (state.sheets[foe].life if foe in fight.order else 0 for foe in fight.foes) if fight else ()
    return (state.hero.life, *foes)


def entered_in(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(event.scene for event in events if isinstance(event, Entered))


def learned_in(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(event.skill.name for event in events if isinstance(event, SkillChanged) and not event.was)


class Stages:
    """`runs` counts the times that the engine has been run."""

    def __init__(self, scenario: Scenario, hero: Sheet) -> None:
        self.scenario = scenario
        self.relevance = Relevance(scenario, hero)
        self.states: list[State] = []
        self.runs = 0
        self._capped = scenario.file.house_rules.sp_bonus_cap is not None
        self._unwritten: dict[str, Value] = dict.fromkeys(scenario.file.vars, UNWRITTEN)
        self._numbers: dict[Hashable, int] = {}
        self._foe_tops: dict[tuple[int, str], Lives] = {}
        self._hero_tops: dict[tuple[int, str, Lives], int] = {}
        self._ways: dict[tuple[int, str, int, Lives], tuple[Way, ...]] = {}

    def ahead(self, state: State) -> frozenset[Fact]:
        return frozenset() if state.ending else self.relevance.ahead(state.scene)

    def number(self, state: State) -> int:
        """The stage that a state is at."""
        ahead = self.ahead(state)
        out = frozenset(who for who in state.out if ("character", who) in ahead)
        sheets = {foe: state.sheets[foe] for foe in state.fight.standing} if state.fight else {}
        sheets[HERO] = self.relevance.trimmed(state.hero, ahead)
        key = (state.scene, state.ending, out, state.fight, *map(_sheet_key, sheets.values()))
        if key not in self._numbers:
            self._numbers[key] = len(self.states)
            self.states.append(
                State(state.scene, sheets, self._unwritten, out=out, fight=state.fight, ending=state.ending)
            )
        return self._numbers[key]

    def state(self, stage: int, lives: Lives) -> State:
        state = self.states[stage].copy()
        life = dict(zip(_fighters(state), lives, strict=True))
        state.sheets = {who: replace(sheet, life=life[who]) for who, sheet in state.sheets.items()}
        return state

    def ways(self, stage: int, option: Option, lives: Lives) -> tuple[Way, ...]:
        """The same tuple is given for all the lives with which the command goes alike."""
        name, foes = option.id, lives[1:]
        if foes:
            if (tops := self._foe_tops.get((stage, name))) is None:
                plenty = tuple(PLENTY if life else 0 for life in lives)
                tops = self._foe_tops[stage, name] = self._tops(stage, option, plenty)[1:]
            foes = tuple(map(min, foes, tops))
        if (top := self._hero_tops.get((stage, name, foes))) is None:
            top = self._hero_tops[stage, name, foes] = self._tops(stage, option, (PLENTY, *foes))[0]
        key = (stage, name, min(lives[0], top), foes)
        if (ways := self._ways.get(key)) is None:
            lives = (key[2], *foes)
            ways = self._ways[key] = self.merged(self.run(self.state(stage, lives), option), lives)
        return ways

    def run(self, state: State, option: Option) -> list[Path[Step]]:
        def play(dice: Dice) -> Step:
            step = _Trial(self.scenario, state, dice, quiet=True)
            option.command.decide(step)
            return step

        found = list(paths(play))
        self.runs += len(found)
        return found

    def merged(self, found: list[Path[Step]], lives: Lives) -> tuple[Way, ...]:
        """Paths that come to the same thing are one way, with the faces of the likeliest."""
        ways: dict[Hashable, Way] = {}
        for path in sorted(found, key=lambda path: -path.chance):
            state, events = path.result.state, path.result.events
            after = lives_of(state)
            change = tuple(now - was for now, was in zip(after, lives + (0,) * len(after), strict=False))
            key = (self.number(state), change, _writes(state), entered_in(events), learned_in(events))
            way = ways.get(key) or Way(0.0, path.faces, *key)
            ways[key] = way._replace(chance=way.chance + path.chance)
        return tuple(ways.values())

    def _tops(self, stage: int, option: Option, lives: Lives) -> Lives:
        """For each who is given plenty, the life above which more makes no difference to this command.

        That is where nothing here can beat them, nor heal them. Under a cap there is no such life.
        """
        state = self.state(stage, lives)
        steps = [path.result for path in self.run(state, option)]
        changes = [event for step in steps for event in step.events if isinstance(event, LifeChanged)]
        may_heal = not all(step.state.fight for step in steps)

        def top(who: str) -> int:
            sheet, reached = state.sheets.get(who), [event.life for event in changes if event.who == who]
            if not sheet or (reached and self._capped):
                return PLENTY
            floor = sheet.yields_at if who != HERO else sheet.full_life if may_heal else 0
            return floor + 1 + sheet.life - min([sheet.life, *reached])

        return tuple(map(top, _fighters(state)))


def _fighters(state: State) -> tuple[str, ...]:
    return (HERO, *state.fight.foes) if state.fight else (HERO,)


def _sheet_key(sheet: Sheet) -> Hashable:
    return (
        tuple(sheet.stats.values()),
        sheet.skills,
        tuple(sheet.items),
        frozenset(pair for pair in sheet.reserves.items() if pair[1]),
        frozenset(pair for pair in sheet.trackers.items() if pair[1]),
    )


def _writes(state: State) -> Writes:
    written = {name: value for name, value in state.vars.items() if value != UNWRITTEN}
    added = {
        name: value - UNWRITTEN
        for name, value in written.items()
        if isinstance(value, int) and abs(value - UNWRITTEN) < UNWRITTEN // 2
    }
    assigned = tuple(pair for pair in written.items() if pair[0] not in added)
    return Writes(assigned, tuple(added.items()), state.visited, state.spent)
