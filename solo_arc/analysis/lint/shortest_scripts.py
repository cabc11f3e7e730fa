"""The shortest script to a scene or into a dead end, found among the scenario's real states."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from pathlib import Path

from solo_arc.analysis.state_space.graph import FOES_TURN, Node, life_of
from solo_arc.analysis.state_space.search import COARSE, Edge, Exploration, exploration, turns_of
from solo_arc.authoring.scripts.recording import recorded
from solo_arc.authoring.scripts.writer import scenario_reference
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.exact_odds import NotExact
from solo_arc.engine.downtime import Start
from solo_arc.engine.state import State
from solo_arc.errors import Refused
from solo_arc.narration.narrator import MockNarrator
from solo_arc.rules.sheet import Sheet
from solo_arc.session.game import Game

SEEDS = range(1, 13)
"""A way that one hero's hidden stats bar may be open to another's, so more seeds are then tried."""
_ALIKE = 2
_FIRST_LOOK = 10_000
_REAL_STATES = 5
"""A real state is quicker to look into than one of the outline, so this many count as one."""

Arrives = Callable[[Exploration, tuple[str, ...], Node], bool]
"""Whether a walk is over, given the scenes that it has just entered and the state that it is in."""


def _likeness(state: State, foes_life: int) -> Hashable:
    story = (tuple(state.vars.values()), state.visited, state.spent, state.out, frozenset(state.hero.items))
    return state.scene, story, state.fight and state.fight.order, foes_life


class Walks:
    """Scripts name the scenario as they would from `folder`."""

    def __init__(
        self, scenario: Scenario, hero: Sheet, budget: int, folder: Path, seed: int = SEEDS[0]
    ) -> None:
        self.scenario = scenario
        self.hero = hero
        self.budget = _REAL_STATES * budget
        self.folder = folder
        self.seed = seed

    @cached_property
    def found(self) -> Exploration:
        return exploration(self.scenario, self.hero, self.seed)

    def to_scene(self, name: str) -> str | None:
        return self.script(lambda _, entered, __: name in entered, f'to "{name}"')

    def script(self, arrives: Arrives, whither: str) -> str | None:
        """None if no such walk is found among the listed options, within the budget."""
        walks, left = self, self.budget
        while not (script := walks.own_script(arrives, whither)):
            left -= walks.found.work
            if left < self.budget // 2 or walks.seed + 1 not in SEEDS or walks.found.graph.hero == self.hero:
                return None
            walks = walks.next_seed
        return script

    @cached_property
    def next_seed(self) -> "Walks":
        return Walks(self.scenario, self.hero, self.budget // _REAL_STATES, self.folder, self.seed + 1)

    def own_script(self, arrives: Arrives, whither: str) -> str | None:
        """With the hidden stats of this seed alone."""
        found, comment = self.found, f"The shortest way {whither}."
        for way, start in zip(found.graph.opening.ways, found.starts, strict=True):
            if arrives(found, way.entered, start):
                return self._played(comment, start, [])
        budget = min(max(_FIRST_LOOK, found.work), self.budget)
        while True:
            complete = found.extend(COARSE, budget)
            route = found.route_until(lambda edge: arrives(found, edge.way.entered, edge.target))
            if route or complete or budget >= self.budget // 2:
                break
            budget = min(3 * budget, self.budget // 2)
        if not (route or complete):
            route, comment = self._short_cut(arrives), f"A short way {whither}."
        return self._played(comment, route[0].source, route) if route else None

    def _short_cut(self, arrives: Arrives) -> list[Edge]:
        """For when the states are too many: of those alike but for the fighters' sheets, try only a few."""
        graph, tried, order = self.found.graph, Counter[Hashable](), count()
        todo: list[tuple[int, int, int, Node, tuple[Edge, ...]]] = []
        todo += ((0, 0, next(order), start, ()) for start in self.found.starts)
        limit = graph.stages.runs + self.budget
        while todo and graph.stages.runs < limit and next(order) < 5 * self.budget:
            inputs, _, _, node, route = heappop(todo)
            if route and arrives(self.found, route[-1].way.entered, node):
                return list(route)
            tried[key := _likeness(graph.state(node), sum(graph.lives(node)[1:]))] += 1
            with suppress(NotExact):
                for option in graph.options(node) if tried[key] <= _ALIKE else ():
                    move, cost = graph.move(node, option), inputs + (option is not FOES_TURN)
                    for way, target in zip(move.ways, move.targets(node), strict=True):
                        longer = (*route, Edge(node, option, way, target))
                        heappush(todo, (cost, -life_of(target), next(order), target, longer))
        return []

    def _played(self, comment: str, start: Node, route: list[Edge]) -> str | None:
        """The route is played for real, and given only if it leads where the graph says."""
        graph = self.found.graph
        faces = graph.opening.ways[self.found.starts.index(start)].faces
        game, _ = Game.begin(self.scenario, Start(self.hero), self.seed, None, MockNarrator(), faces)
        with closing(game.save):
            try:
                for turn in turns_of(route):
                    game.play(turn.command, "", turn.faces)
            except Refused:
                return None
            if game.state.scene != graph.stage(route[-1].target if route else start).scene:
                return None
            reference = scenario_reference(Path(self.scenario.document.file), self.folder)
            return recorded(game.save, self.scenario, {"scenario": reference}, comment)
