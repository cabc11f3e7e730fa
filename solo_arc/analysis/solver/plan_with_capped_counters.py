"""Solving a scenario with unlimited counters by capping them, raising the caps until results settle."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

import numpy as np

from solo_arc.analysis.results import Kind, kind_of
from solo_arc.analysis.solver.markov_chains import Chain, Effort, Floats, OutOfEffort
from solo_arc.analysis.solver.policy_iteration import Decisions, Policy
from solo_arc.analysis.state_space.graph import Bounds, Graph, Node, life_of
from solo_arc.analysis.state_space.search import Exploration

STATES = 250_000
ARITHMETIC_A_STATE = 4000
"""The budgets: for work as an Exploration counts it, and for Effort."""
FIRST_SHARE = 0.45
"""The tightest bounds get only part of the budget: the rest is for wider ones, or else for sampling."""
LOOKS, HOPELESS = 12, 1.3
STILL = 3e-8
"""No figure may move by more than this when a bound is raised. There are three bounds, and 1e-7 in all."""
SLIGHT = 100
LONGEST = 100_000
"""Bounds are not raised for a plan whose games average more turns: rounding would swamp its gains."""
TIGHTEST = Bounds(hero=2, foes=2, counters=2)
RAISES: tuple[Callable[[Bounds], Bounds], ...] = (
    lambda bounds: bounds._replace(foes=bounds.foes * 3 // 2),
    lambda bounds: bounds._replace(counters=bounds.counters * 2),
    lambda bounds: bounds._replace(hero=bounds.hero * 3 // 2 + 2),
)

End = tuple[Kind, str, bool]
"""A way of coming out: its kind, its scene, and whether the hero ran out of life."""


class Plan:
    """A scenario solved within some bounds. The last plan, within tighter ones, gives the first guesses.

    `moved` is the most that a figure changed from that one: 1 if that is not known, and 0 once the bounds
    are known not to matter. `farms` says that wider bounds were refused for the length of their games.
    """

    farms = False

    def __init__(self, found: Exploration, bounds: Bounds, last: "Plan | None", effort: Effort) -> None:
        self.found, self.graph, self.bounds, self.nodes = found, found.graph, bounds, list(found.moves)
        self.index = {node: place for place, node in enumerate(self.nodes)}
        self.decisions = game = self._decisions()
        guess, visits = self._carried(last) if last else (game.untried(), game.start)
        self.policy: Policy = game.best(guess, effort)
        self.best = float((game.start * self.policy.values).sum())
        self.random_visits, self.random = self.played(game.at_random(), visits, effort)
        self.moved = self._distance(last) if last else 1.0

    @property
    def held_back(self) -> bool:
        """Whether the hero could have had more life than the bounds allow."""
        return any(life_of(node) != life_of(within) for node, within in self.found.beyond.items())

    def binds(self, wider: Bounds) -> bool:
        return any(self.graph.bounded(node, wider) != within for node, within in self.found.beyond.items())

    def _decisions(self) -> Decisions:
        found, index, stage = self.found, self.index, self.graph.stage
        places = np.array([index[found.beyond.get(node, node)] for node in found.numbers], np.intp)
        ends = {index[node]: kind_of(stage(node), False) for node, moves in found.moves.items() if not moves}
        start = np.zeros(len(index))
        np.add.at(start, [index[node] for node in found.starts], self.graph.opening.chances)
        return Decisions(found.table, places[np.array(found.table.targets, np.intp)], ends, start)

    def _carried(self, last: "Plan") -> tuple[Policy, Floats]:
        known = len(last.nodes)
        alike = [
            last.index.get(self.graph.bounded(node, last.bounds), 0)
            for node in islice(self.nodes, known, None)
        ]
        source = np.concatenate([np.arange(known), np.array(alike, np.intp)])
        places = np.minimum(last.policy.places[source], self.decisions.options - 1)
        return Policy(places, last.policy.values[source]), np.pad(last.random_visits, (0, len(alike)))

    def _distance(self, last: "Plan") -> float:
        ends = self.random.keys() | last.random.keys()
        return max(abs(self.best - last.best), *(abs(self.random[end] - last.random[end]) for end in ends))

    def played(self, chain: Chain, guess: Floats, effort: Effort) -> tuple[Floats, Counter[End]]:
        """How often each state is met in play of this kind, and the chance of each way of coming out."""
        visits, trapped = self.decisions.visits(chain, guess, effort)
        ends = Counter[End]()
        for place in [*self.decisions.ends, *np.flatnonzero(trapped & (visits > 0))]:
            stage = self.graph.stage(node := self.nodes[place])
            end = (kind_of(stage, bool(trapped[place])), stage.scene, not life_of(node))
            ends[end] += visits[place].clip(0)
        return visits, ends

    def played_best(self, effort: Effort) -> tuple[Floats, Counter[End]]:
        return self.played(self.decisions.following(self.policy.places), self.decisions.start, effort)

    def length(self, effort: Effort) -> float:
        """About how many turns a game of best play takes."""
        chain, start = self.decisions.following(self.policy.places), self.decisions.start
        return float(self.decisions.visits(chain, start, effort, within=1e-6)[0].sum())

    def met(self, node: Node) -> int | None:
        """The state that stands for this node, if the plan has one with the same options."""
        found = self.index.get(self.graph.bounded(node, self.bounds))
        alike = found is not None and self.graph.options(self.nodes[found]) == self.graph.options(node)
        return found if alike else None


def effort_for(states: int) -> Effort:
    """The budget of arithmetic that goes with a budget of states."""
    return Effort(max(states, STATES) * ARITHMETIC_A_STATE)


def _first_look(graph: Graph, budget: int) -> Exploration:
    """A search that is plainly going to outgrow its budget is given up early."""
    found = Exploration(graph)
    for share in range(LOOKS // 3, LOOKS + 1):
        if found.extend(TIGHTEST, budget * share // LOOKS):
            return found
        if found.work_in_sight > HOPELESS * budget:
            break
    raise OutOfEffort


def plan_for(graph: Graph, states: int = STATES, still: float = STILL, longest: int = LONGEST) -> Plan | None:
    """The plan within the tightest bounds that move no figure, or else the widest that could be afforded."""
    effort, plan = effort_for(states), None

    def widened(last: Plan, bounds: Bounds) -> Plan:
        found = last.found.branched()
        if not found.extend(bounds, states):
            raise OutOfEffort
        return Plan(found, bounds, last, effort)

    with suppress(OutOfEffort):
        plan = Plan(_first_look(graph, int(states * FIRST_SHARE)), TIGHTEST, None, effort)
        for raised in RAISES:
            plan.moved = 1.0
            before = 0.0
            while plan.binds(bounds := raised(plan.bounds)):
                if (wider := widened(plan, bounds)).moved <= still:
                    break
                # Moves that shrink this fast leave far less than `still` for all the raises to come.
                if wider.moved < SLIGHT * still and wider.moved**2 < before * still / 10:
                    plan = wider
                    break
                if wider.best > plan.best + still and not 0 < wider.length(effort) < longest:
                    plan.farms, plan.moved = True, wider.moved
                    return plan
                plan, before = wider, wider.moved
        plan.moved = 0.0
    return plan
