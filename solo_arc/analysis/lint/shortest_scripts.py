"""The shortest script to a scene or into a dead end, found among the scenario's real states."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from functools import cache, partial
from heapq import heappop, heappush
from itertools import count

from solo_arc.analysis.lint.possible_hero_gains import ON_SHEET
from solo_arc.analysis.state_space.graph import Graph, Node
from solo_arc.analysis.state_space.search import Edge, Exploration, RouteTurn, exploration, turns_of
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.exact_odds import NotExact
from solo_arc.engine.downtime import Start
from solo_arc.errors import Refused
from solo_arc.narration.narrator import MockNarrator
from solo_arc.rules.sheet import Sheet
from solo_arc.saves.store import Save
from solo_arc.session.game import Game

SEEDS = range(1, 13)
"""A way that one hero's hidden stats bar may be open to another's, so more seeds are then tried."""
_ALIKE = 2
_FIRST_LOOK, _GREEDY_WORK = 10_000, 150_000

Arrives = Callable[[Exploration, tuple[str, ...], Node], bool]
"""Whether a walk is over, given the scenes that it has just entered and the state that it is in."""
ScriptWriter = Callable[[Save, Scenario, str], str]
"""Writes a game as a playtest script, under a comment."""


def _similarity_key(graph: Graph, node: Node) -> Hashable:
    """A node without the fighters' sheets, but for the life that is left to the foes in all."""
    place = graph.place(node)
    sheets = (fact for fact in graph.cache.live.at(place) if fact[0] in ON_SHEET or fact[0] == "sheet")
    foes = (graph.value(node, ("life", foe)) for foe in (place.fight.standing if place.fight else ()))
    return node & ~graph.packing.mask(sheets), sum(foes)


class ScriptFinder:
    """A search for short routes through a scenario. Without `write` it finds no scripts."""

    def __init__(self, scenario: Scenario, hero: Sheet, budget: int, write: ScriptWriter | None) -> None:
        self.scenario = scenario
        self.hero = hero
        self.most_work = budget
        self._write = write
        self._for_seed = cache(partial(exploration, scenario, hero))

    @property
    def search(self) -> Exploration:
        return self._for_seed(SEEDS[0])

    def to_scene(self, name: str) -> str | None:
        return self.script(lambda _, entered, __: name in entered, f'to "{name}"')

    def script(self, arrives: Arrives, destination: str, seeds: range = SEEDS) -> str | None:
        """None if no such walk is found among the listed options, within the budget."""
        left = self.most_work
        for seed in seeds if self._write else ():
            if script := self._script(seed, arrives, destination):
                return script
            left -= self._for_seed(seed).work
            if left < self.most_work // 2 or self.search.graph.cache.heroes[0] == self.hero:
                break
        return None

    def _script(self, seed: int, arrives: Arrives, destination: str) -> str | None:
        search, comment = self._for_seed(seed), f"The shortest way {destination}."
        for way, start in zip(search.graph.opening.ways, search.starts, strict=True):
            if arrives(search, way.entered, start):
                return self._played(seed, comment, start, [])
        budget = min(max(_FIRST_LOOK, search.work), self.most_work)
        while True:
            complete = search.extend(budget)
            route = search.route_until(lambda edge: arrives(search, edge.way.entered, edge.target))
            if route or complete or budget >= self.most_work // 2:
                break
            budget = min(3 * budget, self.most_work // 2)
        if not (route or complete):
            route, comment = self._greedy_route(search, arrives), f"A short way {destination}."
        return self._played(seed, comment, route[0].source, route) if route else None

    def _greedy_route(self, search: Exploration, arrives: Arrives) -> list[Edge]:
        """For when the states are too many: of those alike but for the fighters' sheets, try only a few."""
        graph, tried, order = search.graph, Counter[Hashable](), count()
        todo: list[tuple[int, int, int, Node, tuple[Edge, ...]]] = []
        todo += ((0, 0, next(order), start, ()) for start in search.starts)
        limit = graph.work + max(self.most_work, _GREEDY_WORK)
        while todo and graph.work + next(order) < limit:
            inputs, _, _, node, route = heappop(todo)
            if route and arrives(search, route[-1].way.entered, node):
                return list(route)
            tried[key := _similarity_key(graph, node)] += 1
            with suppress(NotExact):
                for move in graph.moves(node) if tried[key] <= _ALIKE else ():
                    for way, target in zip(move.ways, search.ends(node, move), strict=True):
                        longer = (*route, Edge(node, move.option, way, target))
                        cost = inputs + bool(move.option.id)
                        heappush(todo, (cost, -graph.life(target), next(order), target, longer))
        return []

    def _played(self, seed: int, comment: str, start: Node, route: list[Edge]) -> str | None:
        """The route is played for real, and given only if it leads where the graph says."""
        search = self._for_seed(seed)
        faces = search.graph.opening.ways[search.starts.index(start)].faces
        opening, *turns = turns_of(RouteTurn(Start(self.hero), faces), route)
        game, _ = Game.begin(self.scenario, opening.command, seed, None, MockNarrator(), opening.faces)
        with closing(game.save):
            try:
                for turn in turns:
                    game.play(turn.command, "", turn.faces)
            except Refused:
                return None
            end = search.graph.place(route[-1].target if route else start)
            if game.state.scene != end.scene and not end.is_passing:
                return None
            return self._write and self._write(game.save, self.scenario, comment)
