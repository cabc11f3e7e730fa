"""A scenario's states as a graph, which grows as it is asked about.

A node is one whole number that packs a story, a stage and everyone's life, so that following a move is a
mask and a sum. Foes' turns are nodes too, with the one option FOES_TURN. An ending is not wrapped up.
"""

from typing import NamedTuple

from solo_arc.analysis.state_space.relevance import LIFE, Fact
from solo_arc.analysis.state_space.transition_cache import TransitionCache
from solo_arc.analysis.state_space.transitions import Lives, Transition, Writes, lives_of
from solo_arc.content.conditions import Value
from solo_arc.content.scenario.reaction_index import scope_of
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.downtime import Start
from solo_arc.engine.events import Joined
from solo_arc.engine.fights import CastAttacks
from solo_arc.engine.options import Option
from solo_arc.engine.state import State
from solo_arc.engine.step import Position, Step
from solo_arc.resolve_turn import pending
from solo_arc.rules.sheet import HERO, Sheet

Node = int
FOES_TURN = Option("", "", CastAttacks())

_STAGE_AT, _LIVES_AT, _LIFE_BITS = 22, 44, 27
_STORY, _PLACE, _LIFE = (1 << _STAGE_AT) - 1, (1 << _LIVES_AT) - 1, (1 << _LIFE_BITS) - 1
_KEEP_HERO, _KEEP_ALL = _LIFE << _LIVES_AT, ~_PLACE


class StoryState(NamedTuple):
    """The variables' values, in the scenario's order, and the scenes, choices and clues that still count."""

    values: tuple[Value, ...]
    visited: frozenset[str]
    spent: frozenset[str]
    clues: frozenset[str]


class Move(NamedTuple):
    """An option, with the ways that it can go."""

    ways: tuple[Transition, ...]
    chances: tuple[float, ...]
    leads: tuple[tuple[int, int], ...]

    def targets(self, node: Node) -> list[Node]:
        return [(node & keep) + shift for keep, shift in self.leads]


class Bounds(NamedTuple):
    """How far past the usual these may go: the hero's life, each foe's, and a variable that is added to."""

    hero: int
    foes: int
    counters: int


def with_secrets(scenario: Scenario, hero: Sheet, seed: object) -> Sheet:
    """The hero with the hidden stats that a game with this seed would roll."""
    step = Step(scenario, State(), SeededDice(seed, 0, Start(hero).dice_key), quiet=True)
    step.emit(Joined(HERO, hero))
    scenario.rules.enter(step, HERO)
    return hero.with_unknown(step.hero.unknown)


def life_of(node: Node) -> int:
    return node >> _LIVES_AT & _LIFE


def _packed(lives: Lives) -> int:
    return sum(life << _LIVES_AT + _LIFE_BITS * place for place, life in enumerate(lives))


class Graph:
    """A scenario's states and the moves between them. `opening` starts the game, from node 0.

    Where the sheet does not give a hidden stat, a roll's ways are those of every score that it may have.
    Raises NotExact at a command whose dice cannot be enumerated.
    """

    def __init__(self, scenario: Scenario, hero: Sheet, stages: TransitionCache | None = None) -> None:
        self.scenario = scenario
        self.hero = hero
        self.stages = stages or TransitionCache(scenario, hero)
        self._stories: list[StoryState] = []
        self._numbers: dict[StoryState, int] = {}
        self._options: dict[int, tuple[Option, ...]] = {}
        self._moves: dict[tuple[int, int], Move] = {}
        self._sequels: dict[tuple[StoryState, Writes, frozenset[Fact]], int] = {}
        self._usual_life = max(hero.full_life, self.stages.relevance.largest_compared(LIFE))
        self._usual_counts = self._counters()
        self._headroom: dict[tuple[int, Bounds], tuple[int, int, int]] = {}
        untold = StoryState(tuple(scenario.file.vars.values()), frozenset(), frozenset(), frozenset())
        self.opening = self._move(untold, self.stages.opening())

    @property
    def size(self) -> int:
        """How much is being remembered."""
        return len(self._options) + len(self._moves) + len(self._stories) + self.stages.runs

    def stage(self, node: Node) -> State:
        """A node's scene, fight and ending, at no cost. Its variables and lives are not the node's."""
        return self.stages.states[(node & _PLACE) >> _STAGE_AT]

    def lives(self, node: Node) -> Lives:
        fight = self.stage(node).fight
        if not fight:
            return (node >> _LIVES_AT,)
        return tuple([node >> _LIVES_AT + _LIFE_BITS * n & _LIFE for n in range(len(fight.foes) + 1)])

    def state(self, node: Node) -> State:
        """A state that the engine can play on from. What can no longer matter is reset or left out."""
        state = self.stages.state((node & _PLACE) >> _STAGE_AT, self.lives(node))
        values, state.visited, state.spent, clues = self._stories[node & _STORY]
        state.suppose_known(clues)
        state.vars = dict(zip(self.scenario.file.vars, values, strict=True))
        return state

    def node(self, state: State) -> Node:
        story = self._story(state.vars, state.visited, state.spent, state.clues, self.stages.ahead(state))
        return story + (self.stages.number(state) << _STAGE_AT) + _packed(lives_of(state))

    def options(self, node: Node) -> tuple[Option, ...]:
        """There are none at an ending, or at a dead end."""
        if (found := self._options.get(node & _PLACE)) is None and (found := self._options.get(node)) is None:
            at = Position(self.scenario, self.state(node))
            found = self._listed(at)
            by_life = not at.state.fight and self.stages.relevance.reads_life(at.state.scene)
            self._options[node if by_life else node & _PLACE] = found
        return found

    def _listed(self, at: Position) -> tuple[Option, ...]:
        return (FOES_TURN,) if not at.state.ending and pending(at) else tuple(self.stages.relevance.moves(at))

    def _ways(self, stage: int, option: Option, lives: Lives) -> tuple[Transition, ...]:
        return self.stages.ways(stage, option, lives)

    def move(self, node: Node, option: Option) -> Move:
        return self.moves(node, (option,))[0]

    def moves(self, node: Node, wanted: tuple[Option, ...]) -> list[Move]:
        story, stage, lives, found = node & _STORY, (node & _PLACE) >> _STAGE_AT, self.lives(node), []
        for option in wanted:
            ways = self._ways(stage, option, lives)
            if (move := self._moves.get((story, id(ways)))) is None:
                move = self._moves[story, id(ways)] = self._move(self._stories[story], ways)
            found.append(move)
        return found

    def most_life(self, bounds: Bounds) -> int:
        return self._usual_life + bounds.hero

    def counter_limits(self, bounds: Bounds) -> dict[str, int]:
        """The size at which each variable that is added to stops being counted."""
        names = list(self.scenario.file.vars)
        return {names[place]: usual + bounds.counters for place, usual in self._usual_counts.items()}

    def bounded(self, node: Node, bounds: Bounds) -> Node:
        """The nearest node within the bounds."""
        key = (node & _PLACE, bounds)
        shift, room, flags = self._headroom.get(key) or self._headroom.setdefault(
            key, self._room(node, bounds)
        )
        if over := node + room & flags:
            # A life past its bound has carried into its flag, and left the excess, less one, below it.
            ones = over >> _LIFE_BITS - 1
            node -= (node + room & over - ones) + ones
        return node + shift

    def _room(self, node: Node, bounds: Bounds) -> tuple[int, int, int]:
        """What bounds a node's story, and what to add to its lives so that any too great sets its top bit."""
        story, fight = self._stories[node & _STORY], self.stage(node).fight
        values = list(story.values)
        for place, usual in self._usual_counts.items():
            if abs(value := int(values[place])) > (limit := usual + bounds.counters):
                values[place] = limit if value > 0 else -limit
        shift = self._number(story._replace(values=tuple(values))) - (node & _STORY)
        foes = (self.scenario.cast(foe).full_life + bounds.foes for foe in (fight.foes if fight else ()))
        most, flag = (self.most_life(bounds), *foes), 1 << _LIFE_BITS - 1
        return shift, _packed(tuple(max(0, flag - 1 - life) for life in most)), _packed((flag,) * len(most))

    def _counters(self) -> dict[int, int]:
        """For each variable that is added to and asked about, by its place, the size that it usually has."""
        file = self.scenario.file
        outcomes = [
            outcome for scene in self.stages.relevance.scenes.values() for _, outcome in scene.outcomes()
        ]
        relevance, usual = self.stages.relevance, {}
        for place, (name, first) in enumerate(file.vars.items()):
            added = sum(abs(outcome.add.get(name, 0)) for outcome in outcomes)
            if added and ("variable", name) in relevance.ahead(file.start):
                given = max(abs(int(outcome.set.get(name, first))) for outcome in outcomes)
                usual[place] = added + max(
                    given, abs(int(first)), relevance.largest_compared(("variable", name))
                )
        return usual

    def _move(self, story: StoryState, ways: tuple[Transition, ...]) -> Move:
        leads = []
        for way in ways:
            after = self.stages.states[way.stage]
            shift = self._written(story, way.writes, after) + (way.stage << _STAGE_AT) + _packed(way.change)
            leads.append((_KEEP_ALL if after.fight else _KEEP_HERO, shift))
        return Move(ways, tuple(way.chance for way in ways), tuple(leads))

    def _written(self, story: StoryState, writes: Writes, after: State) -> int:
        key = (story, writes, ahead := self.stages.ahead(after))
        if (found := self._sequels.get(key)) is None:
            values = dict(zip(self.scenario.file.vars, story.values, strict=True)) | dict(writes.set)
            values |= {name: int(values[name]) + amount for name, amount in writes.add}
            visited, spent = story.visited | writes.visited, story.spent | writes.spent
            found = self._sequels[key] = self._story(
                values, visited, spent, story.clues | writes.clues, ahead
            )
        return found

    def _story(
        self,
        values: dict[str, Value],
        visited: frozenset[str],
        spent: frozenset[str],
        clues: frozenset[str],
        ahead: frozenset[Fact],
    ) -> int:
        kept = self.stages.relevance.value
        return self._number(
            StoryState(
                tuple(kept(name, values[name], ahead) for name in self.scenario.file.vars),
                frozenset(scene for scene in visited if ("scene", scene) in ahead),
                frozenset(choice for choice in spent if ("spent", scope_of(choice)) in ahead),
                frozenset(clue for clue in clues if ("clue", clue) in ahead),
            )
        )

    def _number(self, story: StoryState) -> int:
        if story not in self._numbers:
            self._numbers[story] = len(self._stories)
            self._stories.append(story)
        return self._numbers[story]
