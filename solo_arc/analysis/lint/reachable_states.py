"""The states of a diceless scenario, less those that the hero could not live to see."""

import math
from collections import Counter, deque
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from solo_arc.analysis.graph_algorithms import reached
from solo_arc.analysis.lint.diceless_outcomes import Origin
from solo_arc.analysis.lint.life_changes import REST
from solo_arc.analysis.lint.novelty_search import NoveltySearch
from solo_arc.analysis.lint.scenario_with_chosen_rolls import DicelessScenario, MoveResult, SceneMove
from solo_arc.analysis.state_space.graph import PLACE, Graph, Move, Node, StateSpace, with_secrets
from solo_arc.analysis.state_space.search import COARSE
from solo_arc.analysis.state_space.transitions import Transition

LIFE = ("life", "sp")
_WIDENINGS = 3
_MOST_FACTS_SOUGHT = 8
"""A condition on more has too many ways of being partly met for them to be told apart."""
_RISES = 4
"""Life that has risen this often in one state is taken to have no limit but the rules'."""


class Happening(NamedTuple):
    """One result of a move, with the outcomes that it applies, those of the scenes that it
    enters among them.
    """

    move: SceneMove
    result: MoveResult
    origins: tuple[Origin, ...]


Link = tuple[Happening, Node]


class ReachableStates:
    """The states that a living hero can reach, each with its `links`. The `frontier` was not looked into.

    `scenes` can be entered, `offered` moves can be taken, and `happenings` can come about. `linked` has the
    scenes that some chain of `goto` leads to, whatever the conditions. Unless `mortal`, the hero lives
    through anything.
    """

    def __init__(self, diceless: DicelessScenario, mortal: bool = True) -> None:
        self.diceless, self.scenario, self._mortal = diceless, diceless.written, mortal
        hero = with_secrets(diceless, diceless.potential.hero, 0)
        self.graph = graph = Graph(StateSpace(diceless, [hero], played=False, idle=True), COARSE)
        changed = {
            name for outcome, _ in graph.cache.deciding.outcomes() for name in (*outcome.add, *outcome.set)
        }
        for name, first in diceless.file.vars.items():
            if (
                name in diceless.written.variables
                and not isinstance(first, str | bool)
                and (name in changed or name[0] == "_")
            ):
                diceless.counters.limits[name] = int(graph.limits(("variable", name))[2])
        self.search = NoveltySearch(graph)
        self._happenings: dict[int, list[Happening]] = {}
        self._lives: dict[tuple[int, float], float] = {}
        self._results: dict[tuple[str, int, float], set[bool]] = {}
        self._masks: dict[tuple[str, int], int] = {}
        self.links: dict[Node, list[Link]] = {}
        self.frontier: list[Node] = []
        self.scenes: set[str] = set()
        self.offered: set[SceneMove] = set()
        self.happenings: dict[int, Happening] = {}
        outcomes = {name: [o for _, o in each.outcomes()] for name, each in diceless.scenes.items()}
        gotos = {name: [o.target for o in own if o.target] for name, own in outcomes.items()}
        anywhere = (
            o.target for each in diceless.file.triggers.values() for _, o in each.with_branches() if o.target
        )
        self.linked = set(reached([diceless.file.start, *anywhere], gotos))

    def extend(self, budget: int) -> None:
        """Search on, until the work is this much."""
        self.search.extend(budget)
        self.links, self._results, self._masks = {}, {}, {}
        self._spread()
        self.frontier = [node for node in self.links if not self._is_known(node)]

    def seek(self, wanted: Iterable[SceneMove], budget: int) -> bool:
        """Go straight for each of these moves, within a budget for them all. Says whether any was found."""
        diceless = self.diceless
        reads = {gate: list(diceless.conditions.reads_of(each)) for gate, each in diceless.gates.items()}
        left = {
            move.where: move
            for move in wanted
            if 0 < len(reads.get(move.gate or "", ())) <= _MOST_FACTS_SOUGHT
        }
        count = len(left)

        def is_sought(node: Node, move: Move) -> bool:
            written = diceless.results.get((self.scene(node), move.option.id))
            return bool(written and left.pop(written[0].where, None))

        def is_ready(gate: str, node: Node) -> bool:
            return True in self.gate_results(gate, node)

        # Where the move's own facts are not enough, the counters that vary most are told apart as well.
        for widened in range(_WIDENINGS + 1):
            for where, gate in [(where, move.gate or "") for where, move in left.items()]:
                facts = [*reads[gate], *self.graph.packing.widest(widened)]
                before = len(left) + 1
                while where in left and len(left) < before:
                    before = len(left)
                    budget -= self.search.seek(facts, partial(is_ready, gate), is_sought, budget // 2)
        return len(left) < count

    @property
    def can_win(self) -> bool:
        return any(self.diceless.scenes[name].ending == "win" for name in self._ended_in)

    @property
    def _ended_in(self) -> set[str]:
        places = map(self.graph.place, {node & PLACE for node in self.links})
        return {place.scene for place in places if place.ending}

    @property
    def stood_in(self) -> set[str]:
        """The scenes in which a player can be left to choose."""
        places = map(self.graph.place, {node & PLACE for node in self.links})
        return {place.scene for place in places if not place.is_passing}

    def scene(self, node: Node) -> str:
        return self.graph.place(node).scene

    def ending(self, node: Node) -> str | None:
        return self.graph.place(node).ending

    def gate_results(self, gate: str, node: Node, life: float = math.inf) -> set[bool]:
        diceless, graph = self.diceless, self.graph
        if (mask := self._masks.get((gate, node & PLACE))) is None:
            live = graph.cache.live.at(graph.place(node)).intersection(
                diceless.conditions.reads_of(diceless.gates[gate])
            )
            mask = self._masks[gate, node & PLACE] = graph.packing.mask(live) | PLACE
        if (found := self._results.get(key := (gate, node & mask, life))) is None:
            found = self._results[key] = diceless.conditions.results(
                gate, graph.state(node), min(life, diceless.life.most)
            )
        return found

    def _is_known(self, node: Node) -> bool:
        counters = self.diceless.counters
        return bool(self.ending(node)) or (
            self.search.is_explored(node)
            and not (counters.computed and counters.is_lost(self.graph.state(node)))
        )

    def _of_move(self, node: Node, move: Move) -> list[Happening]:
        if (found := self._happenings.get(id(move.ways))) is None:
            scene, name = self.scene(node), move.option.id
            what = self.diceless.results[scene, name] if name else (SceneMove(scene, ""), MoveResult("then"))
            found = self._happenings[id(move.ways)] = [
                Happening(*what, self._origins(way)) for way in move.ways
            ]
        return found

    def _origins(self, way: Transition) -> tuple[Origin, ...]:
        return tuple(filter(None, map(self.diceless.outcomes.origins.get, map(id, way.outcomes))))

    def _spread(self) -> None:
        """Carry the most life that the hero could have to each state."""
        diceless, search, best, rises = self.diceless, self.search, dict[Node, float](), Counter[Node]()
        on_life = {
            gate for gate, condition in diceless.gates.items() if LIFE in condition.reads and self._mortal
        }
        life_counts = on_life or any(
            each.written.harm or each.written.own for each in diceless.outcomes.origins.values()
        )
        first = diceless.potential.hero.life if life_counts else diceless.life.most
        for node, way in zip(search.ends(0, self.graph.opening), self.graph.opening.ways, strict=True):
            opening = Happening(SceneMove("", ""), MoveResult("then"), self._origins(way))
            if life := self._after(opening, first):
                best[node] = max(life, best.get(node, 0))
        todo, lives = deque(best), self._lives
        while todo:
            node = todo.popleft()
            self.links[node] = links = list[Link]()
            before = best[node]
            for move in self.graph.moves(node) if self._is_known(node) else ():
                happenings = self._of_move(node, move)
                if (gate := happenings[0].move.gate) in on_life and True not in self.gate_results(
                    gate, node, before
                ):
                    continue
                for happening, target in zip(happenings, search.ends(node, move), strict=True):
                    if (life := lives.get((id(happening), before), -1)) < 0:
                        life = lives[id(happening), before] = self._after(happening, before)
                    if life:
                        links.append((happening, target))
                        if life > best.get(target, 0):
                            rises[target] += 1
                            best[target] = life if rises[target] < _RISES else diceless.life.most
                            todo.append(target)

    def _after_rolls(self, life: float, rolls: float) -> float:
        """With as much as the ruleset says that lucky rolls can add."""
        windfall = self.scenario.rules.windfall
        return min(life + rolls * windfall, self.diceless.life.most) if windfall else life

    def _after(self, happening: Happening, life: float) -> float:
        """A visit allows a rest and a side action. To fall on entering a written defeat is to reach it."""
        changes, kind, scene = self.diceless.life, happening.result.kind, None
        self.offered.add(happening.move)
        if kind == "defeat" and self._mortal:
            life = 1
        elif kind != "then" and self._mortal:
            life = self._after_rolls(life, math.inf if kind in ("fight", "flee") else 1)
        for origin in happening.origins:
            if origin.entering:
                self.scenes.add(origin.entering)
                scene = self.scenario.scenes[origin.entering]
            if self._mortal and not (
                life := max(changes.after(life, origin.written)) or bool(scene and scene.ending == "lose")
            ):
                return 0
        self.happenings[id(happening)] = happening
        if scene and self._mortal:
            life = self._after_rolls(max(life, *changes.after(life, REST)) if scene.rest else life, 1)
        return life
