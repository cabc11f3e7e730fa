"""The shortest script to a scene or into a dead end, found among the scenario's real states."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import heappop, heappush
from itertools import count

from solo_arc.analysis.state_space.graph import FOES_TURN, Node, life_of
from solo_arc.analysis.state_space.search import COARSE, Edge, Exploration, exploration, turns_of
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.exact_odds import NotExact
from solo_arc.engine.downtime import Start
from solo_arc.engine.state import State
from solo_arc.errors import Refused
from solo_arc.narration.narrator import MockNarrator
from solo_arc.rules.sheet import Sheet
from solo_arc.saves.store import Save
from solo_arc.session.game import Game

SEEDS = range(1, 13)
"""A way that one hero's hidden stats bar may be open to another's, so more seeds are then tried."""
_ALIKE = 2
_FIRST_LOOK = 10_000
_REAL_STATES = 5
"""A real state is quicker to look into than a diceless one, so this many count as one."""

Arrives = Callable[[Exploration, tuple[str, ...], Node], bool]
"""Whether a walk is over, given the scenes that it has just entered and the state that it is in."""
ScriptWriter = Callable[[Save, Scenario, str], str]
"""Writes a game as a playtest script, under a comment."""


def _similarity_key(state: State, foes_life: int) -> Hashable:
    story = (tuple(state.vars.values()), state.visited, state.spent, state.out, frozenset(state.hero.items))
    return state.scene, story, state.fight and state.fight.order, foes_life


@dataclass
class ScriptFinder:
    """A search for short routes through a scenario, which `write` turns into scripts if it is given."""

    scenario: Scenario
    hero: Sheet
    budget: int
    write: ScriptWriter | None
    seed: int = SEEDS[0]

    @property
    def most_work(self) -> int:
        return _REAL_STATES * self.budget

    @cached_property
    def search(self) -> Exploration:
        return exploration(self.scenario, self.hero, self.seed)

    def to_scene(self, name: str) -> str | None:
        return self.script(lambda _, entered, __: name in entered, f'to "{name}"')

    def script(self, arrives: Arrives, destination: str) -> str | None:
        """None if no such walk is found among the listed options, within the budget."""
        finder, left = self, self.most_work
        while not (script := finder.script_for_seed(arrives, destination)):
            left -= finder.search.work
            no_other_hero = finder.seed + 1 not in SEEDS or finder.search.graph.hero == self.hero
            if left < self.most_work // 2 or no_other_hero:
                return None
            finder = finder.next_seed
        return script

    @cached_property
    def next_seed(self) -> "ScriptFinder":
        return replace(self, seed=self.seed + 1)

    def script_for_seed(self, arrives: Arrives, destination: str) -> str | None:
        """With the hidden stats of this seed alone."""
        search, comment = self.search, f"The shortest way {destination}."
        for way, start in zip(search.graph.opening.ways, search.starts, strict=True):
            if arrives(search, way.entered, start):
                return self._played(comment, start, [])
        budget = min(max(_FIRST_LOOK, search.work), self.most_work)
        while True:
            complete = search.extend(COARSE, budget)
            route = search.route_until(lambda edge: arrives(search, edge.way.entered, edge.target))
            if route or complete or budget >= self.most_work // 2:
                break
            budget = min(3 * budget, self.most_work // 2)
        if not (route or complete):
            route, comment = self._greedy_route(arrives), f"A short way {destination}."
        return self._played(comment, route[0].source, route) if route else None

    def _greedy_route(self, arrives: Arrives) -> list[Edge]:
        """For when the states are too many: of those alike but for the fighters' sheets, try only a few."""
        graph, tried, order = self.search.graph, Counter[Hashable](), count()
        todo: list[tuple[int, int, int, Node, tuple[Edge, ...]]] = []
        todo += ((0, 0, next(order), start, ()) for start in self.search.starts)
        limit = graph.stages.runs + self.most_work
        while todo and graph.stages.runs < limit and next(order) < 5 * self.most_work:
            inputs, _, _, node, route = heappop(todo)
            if route and arrives(self.search, route[-1].way.entered, node):
                return list(route)
            tried[key := _similarity_key(graph.state(node), sum(graph.lives(node)[1:]))] += 1
            with suppress(NotExact):
                for option in graph.options(node) if tried[key] <= _ALIKE else ():
                    move, cost = graph.move(node, option), inputs + (option is not FOES_TURN)
                    for way, target in zip(move.ways, move.targets(node), strict=True):
                        longer = (*route, Edge(node, option, way, target))
                        heappush(todo, (cost, -life_of(target), next(order), target, longer))
        return []

    def _played(self, comment: str, start: Node, route: list[Edge]) -> str | None:
        """The route is played for real, and given only if it leads where the graph says."""
        graph = self.search.graph
        faces = graph.opening.ways[self.search.starts.index(start)].faces
        game, _ = Game.begin(self.scenario, Start(self.hero), self.seed, None, MockNarrator(), faces)
        with closing(game.save):
            try:
                for turn in turns_of(route):
                    game.play(turn.command, "", turn.faces)
            except Refused:
                return None
            if game.state.scene != graph.stage(route[-1].target if route else start).scene:
                return None
            return self.write and self.write(game.save, self.scenario, comment)
