"""Playing one game with a bot: by stepping the engine, or much faster along the graph of its states."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import Any, NamedTuple, Protocol

from solo_arc.analysis.results import Kind, kind_of
from solo_arc.analysis.state_space.graph import Graph, Move, Node, StateSpace, with_secrets
from solo_arc.analysis.state_space.state_facts import Whereabouts
from solo_arc.analysis.state_space.transition_cache import TransitionCache
from solo_arc.analysis.state_space.transitions import Write, entered_in, learned_in
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.roller import Faces, SeededDice
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Start
from solo_arc.engine.options import Option, options
from solo_arc.engine.state import State
from solo_arc.engine.step import Position, Step
from solo_arc.resolve_turn import take_turn
from solo_arc.rules.sheet import Sheet

MOST_REMEMBERED = 60_000
"""Past this the graph is forgotten and grown again, so that memory does not grow with the games played."""
MOST_FOES_ON_GRAPH = 3
MOST_GAMES = 10**9
TURN_COST, FORK_COST, STEPS_A_STATE = 10, 10, 10
SCENE, CHOICE, SKILL, ROUTE_STEP, STRAYED = "@", "/", "*", "#", "?"
"""The first letter of a name in `covered` says what kind of thing it is."""

Chance = Callable[[], float]


class Prompt:
    """A moment at which a bot must choose. It keeps what the bot works out, in case the moment recurs."""

    appeals: list[tuple[str, float, float]] | None = None
    planned: str | None = None
    worked_out: Any = None

    def __init__(self, at: Position, listed: Sequence[Option]) -> None:
        self.at = at
        self.options = listed


class Bot(Protocol):
    """Anything that can choose among the listed options."""

    def begin(self) -> None:
        """Forget the last game."""

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        """The place of an option."""


class BotMove(NamedTuple):
    """A command, with what coverage counts of it. `faces` go the way that it went, if the seed's do not.

    One that was not `chosen` is part of the turn before it.
    """

    command: Command
    faces: Faces
    covered: frozenset[str]
    writes: tuple[Write, ...] = ()
    chosen: bool = True


class BotGame(NamedTuple):
    """One finished game. `lives` has the hero's life at each choice, and then at the end."""

    kind: Kind
    scene: str
    lives: list[int]
    trail: list[BotMove]


def _covered(
    at: State | Whereabouts, option: str, entered: Sequence[str], learned: Sequence[str]
) -> frozenset[str]:
    counts = option and not (at.fight or option.startswith("revive:"))
    chosen = [f"{CHOICE}{at.scene}/{option}"] if counts else []
    return frozenset([*chosen, *(SCENE + scene for scene in entered), *(SKILL + skill for skill in learned)])


def _changed(before: State, after: State) -> tuple[Write, ...]:
    if after.vars is before.vars:
        return ()
    return tuple((name, value, False) for name, value in after.vars.items() if before.vars.get(name) != value)


class EnginePlayer:
    """Plays a bot through the engine, with the dice that `play` would roll from the same seed.

    `work` is as in an Exploration.
    """

    work = 0

    def __init__(
        self, scenario: Scenario, hero: Sheet, bot: Bot, max_turns: int, others: tuple[Sheet, ...] = ()
    ) -> None:
        self.scenario = scenario
        self.hero = hero
        self.bot = bot
        self.max_turns = max_turns
        self.opening: Command = Start(hero, others)
        self._others = others

    @cached_property
    def moves(self) -> Callable[[Position], list[Option]]:
        """What a bot chooses among."""
        if self.scenario.open_ended:
            return options
        heroes = [with_secrets(self.scenario, each, 0) for each in (self.hero, *self._others)]
        return TransitionCache(self.scenario, heroes, played=True).offers.moves

    def choose(self, prompt: Prompt, chance: Chance, turn: int) -> Option:
        return prompt.options[self.bot.choose(prompt, chance)]

    def play(self, seed: int) -> BotGame:
        self.bot.begin()
        chance, state, lives, trail = Random(seed).random, State(), list[int](), []
        option = Option("", "", self.opening)
        while True:
            dice = SeededDice(seed, len(lives), option.command.dice_key)
            step = take_turn(Step(self.scenario, state, dice, quiet=True), option.command)
            self.work += TURN_COST + len(step.events)
            writes = _changed(state, step.state)
            chosen_at, state = state, step.state
            covered = _covered(chosen_at, option.id, entered_in(step.events), learned_in(step.events))
            trail.append(BotMove(option.command, (), covered, writes))
            lives.append(state.hero.life)
            listed = self.moves(step)
            if not listed or len(lives) > self.max_turns:
                return BotGame(kind_of(state, bool(listed)), state.scene, lives, trail)
            option = self.choose(Prompt(step, listed), chance, len(lives))


class _Fork(NamedTuple):
    """An option's ways: where each one's share of the chance ends, and what it is and leads to."""

    limits: list[float]
    ways: list[tuple[BotMove, Node]]


class _GraphPrompt(Prompt):
    """A node that has been played through."""

    def __init__(self, graph: Graph, node: Node) -> None:
        self.graph = graph
        self.node = node
        self.moves = graph.moves(node)
        self.options = [move.option for move in self.moves]
        self.life = graph.life(node)
        self.automatic = bool(self.options) and not self.options[0].id
        self.forks: list[_Fork | None] = [None] * len(self.options)

    @cached_property
    def at(self) -> Position:  # type: ignore[override]
        return self.graph.position(self.node)


class GraphPlayer(EnginePlayer):
    """Plays a bot along the state graph, drawing each command's result from its exact odds."""

    def __init__(self, scenario: Scenario, hero: Sheet, bot: Bot, max_turns: int) -> None:
        super().__init__(scenario, hero, bot, max_turns)
        self._forget()

    def _forget(self) -> None:
        self._graph = Graph(StateSpace(self.scenario, [self.hero]))
        self._spots: dict[Node, _GraphPrompt] = {}
        self._played: dict[int, list[BotMove]] = {}
        self._opening = self._fork(0, self._graph.opening)

    def _fork(self, node: Node, move: Move) -> _Fork:
        graph, (name, _, command) = self._graph, move.option
        if (played := self._played.get(id(move.ways))) is None:
            at = graph.place(node)
            played = self._played[id(move.ways)] = [
                BotMove(
                    command, way.faces, _covered(at, name, way.entered, way.learned), way.writes, bool(name)
                )
                for way in move.ways
            ]
        targets = (graph.settled(target, quietly=True) for target in move.targets(node))
        return _Fork(list(accumulate(move.chances[:-1])), list(zip(played, targets, strict=True)))

    @property
    def _spent(self) -> int:
        return FORK_COST * len(self._spots) + self._graph.work

    def play(self, seed: int) -> BotGame:
        if len(self._spots) + self._graph.learned > MOST_REMEMBERED:
            self._forget()
        self.bot.begin()
        graph, spots, choose, most = self._graph, self._spots, self.bot.choose, self.max_turns
        chance, lives, trail = Random(seed).random, list[int](), []
        (limits, ways), spent = self._opening, self._spent
        while True:
            played, node = ways[bisect(limits, chance())]
            trail.append(played)
            spot = spots.get(node) or spots.setdefault(node, _GraphPrompt(graph, node))
            place = 0
            if not spot.automatic:
                lives.append(spot.life)
                if not spot.options or len(lives) > most:
                    self.work += len(trail) // STEPS_A_STATE + 1 + self._spent - spent
                    stage = graph.place(node)
                    return BotGame(kind_of(stage, bool(spot.options)), stage.scene, lives, trail)
                place = choose(spot, chance)
            if (fork := spot.forks[place]) is None:
                fork = spot.forks[place] = self._fork(node, spot.moves[place])
            limits, ways = fork


def player_for(
    scenario: Scenario, hero: Sheet, bot: Bot, max_turns: int, others: tuple[Sheet, ...] = ()
) -> EnginePlayer:
    """The graph player, unless the graph hides what a bot may see or a command has too many ways to list.

    What a player deduces of hidden stats is not in the graph, and pools of dice fall in hundreds of ways.
    """
    if others or scenario.joiners:
        return EnginePlayer(scenario, hero, bot, max_turns, others)
    begun = Step(scenario, State(), SeededDice(), quiet=True)
    Start(hero).decide(begun)
    foes = [len(choice.fight) for scene in scenario.scenes.values() for choice in scene.choices.values()]
    crowded = max(foes, default=0) > MOST_FOES_ON_GRAPH
    stepped = scenario.open_ended or scenario.rules.hides_stats or begun.hero.reserves or crowded
    return (EnginePlayer if stepped else GraphPlayer)(scenario, hero, bot, max_turns)


def game_seeds(seed: object, runs: int) -> range:
    """Each game's own seed. Near seeds share no games."""
    first = SeededDice(seed, "games").draw(10**11)
    return range(first, first + runs)


def games_within(
    player: EnginePlayer, seed: object, work: int, fewest: int = 1
) -> Iterator[tuple[int, BotGame]]:
    """As many games as this much work pays for, each with its seed."""
    limit = player.work + work
    for count, each in enumerate(game_seeds(seed, MOST_GAMES), 1):
        yield each, player.play(each)
        if player.work >= limit and count >= fewest:
            return
