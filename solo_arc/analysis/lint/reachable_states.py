"""The states of a diceless scenario, less those that the hero could not live to see."""

import math
from collections import Counter, deque
from typing import NamedTuple

from solo_arc.analysis.graph_algorithms import reached
from solo_arc.analysis.lint.life_changes import REST
from solo_arc.analysis.lint.scenario_with_chosen_rolls import (
    ANYWHERE,
    DicelessScenario,
    MoveResult,
    SceneMove,
)
from solo_arc.analysis.state_space.graph import Node
from solo_arc.analysis.state_space.relevance import LIFE
from solo_arc.analysis.state_space.search import COARSE, exploration

_SLICE = 500
_SIZE = 6
"""States with many options cost more, so the graph may hold only this many parts for each in the budget."""
_RISES = 4
"""Life that has risen this often in one state is taken to have no limit but the rules'."""


class Link(NamedTuple):
    """One result of a move, with the scenes that it enters and the state that it leads to."""

    move: SceneMove
    result: MoveResult
    entered: tuple[str, ...]
    target: Node


class ReachableStates:
    """The states that a living hero can reach, each with its `links`. The `frontier` was not looked into.

    `scenes` can be entered, and `offered` moves can be taken. `linked` has the scenes that some chain of
    `goto` leads to, whatever the conditions.
    """

    def __init__(self, diceless: DicelessScenario, budget: int) -> None:
        self.diceless = diceless
        self.scenario = diceless.written
        self.search = search = exploration(diceless, diceless.potential.hero)
        diceless.counters.limits = search.graph.counter_limits(COARSE)
        while search.unexplored and search.work < budget and search.graph.size < _SIZE * budget:
            search.extend(COARSE, min(search.work + _SLICE, budget))
        self.links: dict[Node, list[Link]] = {}
        self.scenes: set[str] = set()
        self.offered: set[SceneMove] = set()
        self._spread()
        self.frontier = [node for node in search.unexplored if node in self.links]
        self.can_win = any(self.ending(node) == "win" for node in self.links)
        gotos = {name: [o.goto or name for _, o in each.outcomes()] for name, each in diceless.scenes.items()}
        self.linked = set(reached([diceless.file.start], gotos))

    def scene(self, node: Node) -> str:
        return self.search.graph.stage(node).scene

    def ending(self, node: Node) -> str | None:
        return self.search.graph.stage(node).ending

    def gate_results(self, move: SceneMove, node: Node, life: float = math.inf) -> set[bool]:
        return self.diceless.possible_results(move.gate, self.search.state(node), life)

    def _spread(self) -> None:
        """Carry the most life that the hero could have to each state."""
        diceless, best, rises = self.diceless, dict[Node, float](), Counter[Node]()
        on_life = {gate for gate, condition in diceless.gates.items() if LIFE in condition.reads}
        outcomes = (each for scene in self.scenario.scenes.values() for _, each in scene.outcomes())
        life_counts = on_life or any(each.harm or each.own for each in outcomes)
        first = diceless.potential.hero.life if life_counts else diceless.life.most
        for node, way in zip(self.search.starts, self.search.graph.opening.ways, strict=True):
            if life := self._after_entering(first, way.entered):
                best[node] = life
        todo = deque(best)
        while todo:
            node = todo.popleft()
            scene, self.links[node] = self.scene(node), []
            for edge in self.search.edges(node):
                move, result = diceless.results[scene, edge.option.id]
                if move.gate in on_life and True not in self.gate_results(move, node, best[node]):
                    continue
                self.offered.add(move)
                if life := self._after_entering(self._after_result(best[node], result), edge.way.entered):
                    self.links[node].append(Link(move, result, edge.way.entered, edge.target))
                    if life > best.get(edge.target, 0):
                        rises[edge.target] += 1
                        best[edge.target] = life if rises[edge.target] < _RISES else diceless.life.most
                        todo.append(edge.target)

    def _after_rolls(self, life: float, rolls: float) -> float:
        """With as much as the ruleset says that lucky rolls can add."""
        windfall = self.scenario.rules.windfall
        return min(life + rolls * windfall, self.diceless.life.most) if windfall else life

    def _after_result(self, life: float, result: MoveResult) -> float:
        if result.kind == "defeat":
            life = 1
        elif result.kind != "then":
            life = self._after_rolls(life, math.inf if result.kind in ("fight", "flee") else 1)
        for outcome in result.outcomes:
            life = max(self.diceless.life.after(life, outcome))
        return life

    def _after_entering(self, life: float, entered: tuple[str, ...]) -> float:
        """A visit allows a rest and a side action. To fall on entering a written defeat is to reach it."""
        changes = self.diceless.life
        for name in entered:
            if not life or name == ANYWHERE:
                return life
            self.scenes.add(name)
            scene = self.scenario.scenes[name]
            life = max(changes.after(life, scene.on_enter)) or scene.ending == "lose"
            if life and name == entered[-1]:
                life = self._after_rolls(max(life, *changes.after(life, REST)) if scene.rest else life, 1)
        return life
