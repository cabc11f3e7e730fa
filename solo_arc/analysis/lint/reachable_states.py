"""The states of a scenario's outline, less those that the hero could not live to see."""

import math
from collections import Counter, deque
from typing import NamedTuple

from solo_arc.analysis.lint.diceless_scenario import ANYWHERE, ChoiceResult, Outline
from solo_arc.analysis.state_space.graph import Node
from solo_arc.analysis.state_space.relevance import LIFE
from solo_arc.analysis.state_space.search import COARSE, exploration
from solo_arc.content.scenario.schema import Outcome

_SLICE = 500
_SIZE = 6
"""States with many options cost more, so the graph may hold only this many parts for each in the budget."""
_RISES = 4
"""Life that has risen this often in one state is taken to have no limit but the rules'."""


class Link(NamedTuple):
    branch: ChoiceResult
    entered: tuple[str, ...]
    target: Node


class Survey:
    """`links` has the ways on from each state that can be reached, and `frontier` the states not looked into.

    `scenes` are those that can be entered, and `offered` the (scene, choice) that can be taken.
    """

    def __init__(self, outline: Outline, budget: int) -> None:
        self.outline = outline
        self.scenario = outline.written
        self.found = found = exploration(outline, outline.leeway.hero)
        outline.counters.limits = found.graph.counter_limits(COARSE)
        self._on_life = {gate for gate, condition in outline.gates.items() if LIFE in condition.reads}
        while found.unexplored and found.work < budget and found.graph.size < _SIZE * budget:
            found.extend(COARSE, min(found.work + _SLICE, budget))
        self.links: dict[Node, list[Link]] = {}
        self.scenes: set[str] = set()
        self.offered: set[tuple[str, str]] = set()
        self.starts: list[Node] = []
        self._spread()
        self.frontier = [node for node in self.found.unexplored if node in self.links]

    def scene(self, node: Node) -> str:
        return self.found.graph.stage(node).scene

    def ending(self, node: Node) -> str | None:
        return self.found.graph.stage(node).ending

    def _spread(self) -> None:
        """Carry the most life that the hero could have to each state."""
        leeway, best, rises = self.outline.leeway, dict[Node, float](), Counter[Node]()
        outcomes = (each for scene in self.scenario.scenes.values() for _, each in scene.outcomes())
        first = leeway.hero.life if self._on_life or any(each.harm for each in outcomes) else leeway.most_life
        for node, way in zip(self.found.starts, self.found.graph.opening.ways, strict=True):
            if life := self._entering(first, way.entered):
                best[node] = life
        self.starts, todo = list(best), deque(best)
        while todo:
            node = todo.popleft()
            scene, self.links[node] = self.scene(node), []
            for edge in self.found.edges(node):
                branch = self.outline.branches[scene, edge.option.id]
                if branch.gate in self._on_life and not self._opens(branch.gate, node, best[node]):
                    continue
                self.offered.add((scene, branch.choice))
                if life := self._entering(self._taking(best[node], branch), edge.way.entered):
                    self.links[node].append(Link(branch, edge.way.entered, edge.target))
                    if life > best.get(edge.target, 0):
                        rises[edge.target] += 1
                        best[edge.target] = life if rises[edge.target] < _RISES else leeway.most_life
                        todo.append(edge.target)

    def _opens(self, gate: str | None, node: Node, life: float) -> bool:
        return True in self.outline.answers(gate, self.found.state(node), life)

    def _lucky(self, life: float, gain: float) -> float:
        return min(life + gain, self.outline.leeway.most_life)

    def _healed(self, life: float, amount: int) -> float:
        return max(life, min(life + amount, self.outline.leeway.hero.full_life))

    def _suffering(self, life: float, outcome: Outcome | None) -> float:
        if not outcome:
            return life
        return self._healed(life - outcome.harm, outcome.heal) if life > outcome.harm else 0

    def _taking(self, life: float, branch: ChoiceResult) -> float:
        if branch.kind == "defeat":
            life = 1
        elif (windfall := self.scenario.rules.windfall) and branch.kind != "then":
            life = self._lucky(life, math.inf if branch.kind in ("fight", "flee") else windfall)
        for outcome in branch.outcomes:
            life = self._suffering(life, outcome)
        return life

    def _entering(self, life: float, entered: tuple[str, ...]) -> float:
        """A visit allows a rest and a side action. To fall on entering a written defeat is to reach it."""
        rules = self.scenario.rules
        for name in entered:
            if not life or name == ANYWHERE:
                return life
            self.scenes.add(name)
            scene = self.scenario.scenes[name]
            life = self._suffering(life, scene.on_enter) or scene.ending == "lose"
            if life and name == entered[-1]:
                life = self._lucky(self._healed(life, rules.setback * scene.rest), rules.windfall)
        return life
