"""The ways that one command can go from one state, found by running the engine for every fall of the dice."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from solo_arc.content.conditions import Value
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.exact_odds import Path, paths
from solo_arc.dice.roller import Dice, Faces, SeededDice
from solo_arc.engine.command import Command
from solo_arc.engine.events import Entered
from solo_arc.engine.fights import CastAttacks
from solo_arc.engine.state import State
from solo_arc.engine.step import Position, Step
from solo_arc.rules.events import Event, SkillChanged
from solo_arc.rules.sheet import HERO, Sheet

Lives = tuple[int, ...]
"""The hero's life, then in a fight each foe's as listed, with 0 for the beaten."""
Doubts = dict[str, dict[int, float]]
"""For each hidden stat, the scores that it may have, and how likely each is."""
UNWRITTEN = 10**17
"""What every variable holds before a run: a value near it afterwards was added to, and any other was set."""


class Writes(NamedTuple):
    """What a command does to the story."""

    set: tuple[tuple[str, Value], ...]
    add: tuple[tuple[str, int], ...]
    visited: frozenset[str]
    spent: frozenset[str]
    clues: frozenset[str]


class Transition(NamedTuple):
    """One way that a command can go. `change` is to each life; it has only the hero's once a fight is over.

    `faces` lead this way. `entered` has the scenes passed through, and `learned` the skills new to the hero.
    If the roll rests on a hidden `stat` that is in doubt, `given` has the chance for each of its scores.
    """

    chance: float
    faces: Faces
    stage: int
    change: Lives
    writes: Writes
    entered: tuple[str, ...]
    learned: tuple[str, ...]
    stat: str
    given: dict[int, float]

    def chance_given(self, scores: Mapping[str, int]) -> float:
        """Its chance for a hero whose hidden stats have these scores."""
        return self.given.get(scores[self.stat], 0.0) if self.stat else self.chance


class EngineRun(NamedTuple):
    """A path through the dice, supposing that a hidden stat has this score, which is this likely."""

    path: Path[Step]
    stat: str = ""
    score: int = 0
    likely: float = 1.0


class UncheckedStep(Step):
    """A step that takes every condition as met, for an option already known to be open."""

    def holds(self, condition: str | None) -> bool:
        return True


def fighters(state: State) -> tuple[str, ...]:
    return (HERO, *state.fight.foes) if state.fight else (HERO,)


def lives_of(state: State) -> Lives:
    fight = state.fight
    foes = (state.sheets[foe].life if foe in fight.order else 0 for foe in fight.foes) if fight else ()
    return (state.hero.life, *foes)


def entered_in(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(event.scene for event in events if isinstance(event, Entered))


def learned_in(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(event.skill.name for event in events if isinstance(event, SkillChanged) and not event.was)


def doubts_about(hero: Sheet) -> Doubts:
    """The hidden stats that the sheet does not give."""
    return {stat: odds for stat, odds in hero.possible.items() if stat not in hero.unknown}


def guessed_scores(doubts: Doubts, random: Random) -> dict[str, int]:
    """A score for each stat in doubt, drawn by how likely it is."""
    return {stat: random.choices(list(odds), list(odds.values()))[0] for stat, odds in doubts.items()}


def runs(scenario: Scenario, state: State, command: Command, doubts: Doubts) -> Iterator[EngineRun]:
    """Run a command for every way that the dice can fall, and every score of a stat in doubt."""

    def play(dice: Dice) -> Step:
        step = UncheckedStep(scenario, supposed, dice, quiet=True)
        command.decide(step)
        return step

    supposed = state
    stat = (
        _rolled_stat(UncheckedStep(scenario, state, SeededDice()), command) if doubts and state.sheets else ""
    )
    if stat not in doubts:
        yield from map(EngineRun, paths(play))
        return
    for score, likely in doubts[stat].items():
        hero = state.hero.with_unknown({**state.hero.unknown, stat: score})
        supposed = replace(state, sheets=state.sheets | {HERO: hero})
        yield from (EngineRun(path, stat, score, likely) for path in paths(play))


def _rolled_stat(at: Position, command: Command) -> str:
    attempt = at.rules.defence(at.sheet, HERO) if isinstance(command, CastAttacks) else command.attempt(at)
    return (at.rules.skill_of(at.hero, attempt) or attempt).stat if attempt else ""


def merged(
    found: Iterable[EngineRun], lives: Lives, stage_of: Callable[[State], int]
) -> tuple[Transition, ...]:
    """Runs that come to the same thing are one way, with the faces of the likeliest."""
    ways: dict[Hashable, Transition] = {}
    for path, stat, score, likely in sorted(found, key=lambda run: -run.path.chance * run.likely):
        state, events = path.result.state, path.result.events
        after = lives_of(state)
        change = tuple(now - was for now, was in zip(after, lives + (0,) * len(after), strict=False))
        key = (stage_of(state), change, _writes(state), entered_in(events), learned_in(events))
        way = ways.get(key) or Transition(0.0, path.faces, *key, stat, {})
        ways[key] = way._replace(chance=way.chance + likely * path.chance)
        if stat:
            way.given[score] = way.given.get(score, 0.0) + path.chance
    return tuple(ways.values())


def _writes(state: State) -> Writes:
    written = {name: value for name, value in state.vars.items() if value != UNWRITTEN}
    added = {
        name: value - UNWRITTEN
        for name, value in written.items()
        if isinstance(value, int) and abs(value - UNWRITTEN) < UNWRITTEN // 2
    }
    assigned = tuple(pair for pair in written.items() if pair[0] not in added)
    return Writes(assigned, tuple(added.items()), state.visited, state.spent, state.clues)
