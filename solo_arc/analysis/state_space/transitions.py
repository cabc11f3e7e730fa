"""The ways that one command can go from one state, found by running the engine for every fall of the dice."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from solo_arc.analysis.state_space.state_facts import Whereabouts
from solo_arc.content.conditions import Fact, Value
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import Outcome
from solo_arc.dice.exact_odds import Path, paths, retraced
from solo_arc.dice.roller import Dice, Faces, SeededDice
from solo_arc.engine.command import Command
from solo_arc.engine.events import Entered
from solo_arc.engine.fights import CastAttacks
from solo_arc.engine.state import State
from solo_arc.engine.step import Position, Step
from solo_arc.rules.events import Event, LifeChanged, Rolled, SkillChanged
from solo_arc.rules.sheet import HERO, Sheet

Doubts = dict[str, dict[int, float]]
"""For each hidden stat, the scores that it may have, and how likely each is."""
Write = tuple[str, Value, bool]
"""A variable, a value, and whether that is added to it or takes its place."""


class Transition(NamedTuple):
    """One way that a command can go: to a `place`, with some facts `set` and others `added` to.

    `faces` lead this way, through these `outcomes`. `entered` has the scenes passed through, `learned` the
    new skills, and `writes` what is done to any variable. If the roll rests on a hidden `stat` that is in
    doubt, `given` has the chance for each of its scores.
    """

    chance: float
    place: Whereabouts
    set: tuple[tuple[Fact, Hashable], ...] = ()
    added: tuple[tuple[Fact, int], ...] = ()
    entered: tuple[str, ...] = ()
    learned: tuple[str, ...] = ()
    writes: tuple[Write, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    faces: Faces = ()
    stat: str = ""
    given: Mapping[int, float] = {}

    def chance_given(self, scores: Mapping[str, int]) -> float:
        """Its chance for a hero whose hidden stats have these scores."""
        return self.given.get(scores[self.stat], 0.0) if self.stat in scores else self.chance


class TracedStep(Step):
    """A step for an option that is known to be open, which notes the outcomes, rolls and lives on its way.

    If it is `fighting`, the outcome that follows the fight is `put_off`, so that no fight rests on the story.
    """

    def __init__(self, scenario: Scenario, state: State, dice: Dice, actor: str, fighting: bool) -> None:
        super().__init__(scenario, state, dice, quiet=True)
        self.actor, self.fighting = actor, fighting
        self.put_off: Outcome | None = None
        self.outcomes: list[Outcome] = []
        self.lowest: dict[str, int] = {}
        self.lives: list[tuple[str, int]] = []
        self.rolls = Counter[str]()

    def holds(self, condition: str | None) -> bool:
        return True

    def takes_up(self, outcome: Outcome) -> bool:
        if self.fighting:
            self.put_off = outcome
        else:
            self.outcomes.append(outcome)
        return not self.fighting

    def emit(self, event: Event) -> None:
        if isinstance(event, LifeChanged):
            self.lowest[event.who] = min(event.life, self.lowest.get(event.who, event.was))
            self.lives.append((event.who, event.life))
        elif isinstance(event, Rolled):
            self.rolls[event.who] += 1
        super().emit(event)


class EngineRun(NamedTuple):
    """A path through the dice, supposing that a hidden stat has this score, which is this likely."""

    path: Path[TracedStep]
    stat: str = ""
    score: int = 0
    likely: float = 1.0


def entered_in(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple([event.scene for event in events if isinstance(event, Entered)])


def learned_in(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple([event.skill.name for event in events if isinstance(event, SkillChanged) and not event.was])


def doubts_about(hero: Sheet) -> Doubts:
    """The hidden stats that the sheet does not give."""
    return {stat: odds for stat, odds in hero.possible.items() if stat not in hero.unknown}


def guessed_scores(doubts: Doubts, random: Random) -> dict[str, int]:
    """A score for each stat in doubt, drawn by how likely it is."""
    return {stat: random.choices(list(odds), list(odds.values()))[0] for stat, odds in doubts.items()}


def with_scores(state: State, scores: Mapping[str, int]) -> State:
    hero = state.hero.with_unknown({**state.hero.unknown, **scores})
    return replace(state, sheets=state.sheets | {HERO: hero})


def runs(at: Position, command: Command, actor: str, fighting: bool, doubts: Doubts) -> Iterator[EngineRun]:
    """Run a command for every way that the dice can fall, and every score of a stat in doubt."""

    def play(dice: Dice) -> TracedStep:
        command.decide(step := TracedStep(at.scenario, supposed, dice, actor, fighting))
        return step

    supposed = at.state
    checked = TracedStep(at.scenario, at.state, SeededDice(), actor, fighting)
    if (stat := _rolled_stat(checked, command) if doubts and at.state.sheets else "") not in doubts:
        yield from map(EngineRun, paths(play))
        return
    for score, likely in doubts[stat].items():
        supposed = with_scores(at.state, {stat: score})
        yield from (EngineRun(path, stat, score, likely) for path in paths(play))


def rerun(at: Position, command: Command, actor: str, alike: list[EngineRun]) -> list[EngineRun] | None:
    """A turn of a fight with the dice of earlier runs, at their weights. None if it rolls differently."""

    def play(dice: Dice) -> TracedStep:
        command.decide(step := TracedStep(at.scenario, at.state, dice, actor, True))
        return step

    found = [run._replace(path=path) for run in alike if (path := retraced(play, run.path))]
    return found if len(found) == len(alike) else None


def _rolled_stat(at: Position, command: Command) -> str:
    attempt = at.rules.defence(at.sheet, HERO) if isinstance(command, CastAttacks) else command.attempt(at)
    return (at.rules.skill_of(at.hero, attempt) or attempt).stat if attempt and attempt.who == HERO else ""


def merged(found: Iterable[tuple[EngineRun, Transition]]) -> tuple[Transition, ...]:
    """Runs that come to the same thing are one way, with the faces of the likeliest."""
    ways: dict[Hashable, Transition] = {}
    for (path, stat, score, likely), new in sorted(
        found, key=lambda pair: -pair[0].path.chance * pair[0].likely
    ):
        key = (*new[1:7], *map(id, new.outcomes))
        way = ways.get(key) or new._replace(chance=0.0, faces=path.faces, stat=stat, given={})
        given = {**way.given, score: way.given.get(score, 0.0) + path.chance} if stat else {}
        ways[key] = way._replace(chance=way.chance + likely * path.chance, given=given)
    return tuple(ways.values())
