"""The shortest script to a scene or into a dead end, found among the scenario's real states."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from pathlib import Path

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.exact import NotExact
from solo_arc.engine.state import State
from solo_arc.engine.upkeep import Start
from solo_arc.errors import Refused
from solo_arc.narration.narrator import MockNarrator
from solo_arc.play.game import Game
from solo_arc.playtest.scripts.recording import recorded
from solo_arc.playtest.scripts.writing import scenario_reference
from solo_arc.playtest.states.exploring import COARSE, Edge, Exploration, explore, turns_of
from solo_arc.playtest.states.graph import FOES_TURN, Node, life_of
from solo_arc.rules.sheet import Sheet

SEED = 1
_ALIKE = 2
_FIRST_LOOK = 10_000
_REAL_STATES = 5
"""A real state is quicker to look into than one of the outline, so this many count as one."""

Arrives = Callable[[tuple[str, ...], Node], bool]
"""Whether a walk is over, given the scenes that it has just entered and the state that it is in."""


def _likeness(state: State, foes_life: int) -> Hashable:
    story = (tuple(state.vars.values()), state.visited, state.spent, state.out, frozenset(state.hero.items))
    return state.scene, story, state.fight and state.fight.order, foes_life


class Walks:
    """Scripts name the scenario as they would from `folder`."""

    def __init__(self, scenario: Scenario, hero: Sheet, budget: int, folder: Path) -> None:
        self.scenario = scenario
        self.hero = hero
        self.budget = _REAL_STATES * budget
        self.folder = folder

    @cached_property
    def found(self) -> Exploration:
        return explore(self.scenario, self.hero, 0, seed=SEED)

    def to_scene(self, name: str) -> str | None:
        return self.script(lambda entered, _: name in entered, f'to "{name}"')

    def script(self, arrives: Arrives, whither: str) -> str | None:
        """None if no such walk is found among the listed options, within the budget."""
        found, comment = self.found, f"The shortest way {whither}."
        for way, start in zip(found.graph.opening.ways, found.starts, strict=True):
            if arrives(way.entered, start):
                return self._played(comment, start, [])
        budget = min(max(_FIRST_LOOK, found.work), self.budget)
        while True:
            complete = found.extend(COARSE, budget)
            route = found.route_until(lambda edge: arrives(edge.way.entered, edge.target))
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
            if route and arrives(route[-1].way.entered, node):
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
        game, _ = Game.begin(self.scenario, Start(self.hero), SEED, None, MockNarrator(), faces)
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
