"""Solving a scenario whose lives or counters have no limit, by capping them and raising the caps."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from solo_arc.analysis.effort import OutOfEffort
from solo_arc.analysis.solver.plan import Plan
from solo_arc.analysis.solver.whole_fight_moves import WholeFightGraph
from solo_arc.analysis.state_space.graph import Graph, StateSpace
from solo_arc.analysis.state_space.search import Exploration
from solo_arc.content.scenario.scenario import Scenario

STATES, STATES_A_SCENE = 3_300_000, 3000
"""The usual budget, for work as an Exploration counts it: so much, and so much more for each scene."""
FIRST_SLACK, MOST_SLACK = 3, 200
STILL = 5e-8
"""No figure may move by more than this when the caps are raised."""
SLIGHT = 400
LONGEST = 100_000
"""Caps are not raised for a plan whose games average more turns: rounding would swamp its gains."""
LEAST_RAISING, FINELY, ROUGHLY, ROUGH = 2_000_000, 2, 3, 1e-3
"""Raising the caps may take this much work, or this many times that of the first search: more while a figure
is rough. A larger budget than the usual one raises both.
"""
LOOKS, HOPELESS = 6, 1.5


class Raised(NamedTuple):
    """The `last` plan, under the highest caps, and the `first`.

    `moved` is 0 if the caps are known not to matter, and otherwise the most that a figure changed at the last
    raise, or 1. `work` is that of all the searches. `farms` says that higher caps were refused for the length
    of their games.
    """

    last: Plan
    first: Plan
    moved: float
    work: int
    farms: bool = False


def usual_budget(scenario: Scenario) -> int:
    return STATES + STATES_A_SCENE * len(scenario.scenes)


def raised(
    space: StateSpace,
    budget: int,
    graph_for: Callable[[StateSpace, int], Graph] = WholeFightGraph,
    still: float = STILL,
    longest: int = LONGEST,
    first_budget: int | None = None,
) -> Raised | Exploration | None:
    """Under the lowest caps that move no figure, or else the highest that can be afforded.

    If none can, it gives the states nearest to the start; or nothing, if it is the arithmetic that fails.
    """
    result, slack, spent, before = None, FIRST_SLACK, 0, 0.0
    with suppress(OutOfEffort):
        generous = max(1, budget / usual_budget(space.cache.scenario)) ** 2
        while slack <= MOST_SLACK:
            found = Exploration(graph_for(space, slack))
            if not _completes(found, budget - spent if result else first_budget or budget):
                return result or found
            plan = Plan(found)
            moved = max(_distance(plan, result.last if result else plan), 0.0 if result else 1.0)
            first, spent = result.first if result else plan, spent + plan.all_work
            # Moves that shrink this fast leave far less than `still` for all the raises to come.
            settled = moved <= still or (moved < SLIGHT * still and moved**2 < before * still / 2)
            if not plan.is_capped or (settled and (_caps_are_plain(plan) or _never_passed(plan, still))):
                return Raised(plan, first, 0.0, spent)
            if result and plan.best > result.last.best + still and _length(plan) > longest:
                return result._replace(moved=moved, farms=True)
            growth = plan.size / max(1, result.last.size) if result else 1.5
            result, before = Raised(plan, first, moved, spent), moved if result else 0.0
            allowed = min(
                budget, generous * max(LEAST_RAISING, first.work * (ROUGHLY if moved > ROUGH else FINELY))
            )
            if not plan.graph.capped or spent + growth * plan.size > allowed:
                break
            slack += max(2, slack * 3 // 5)
    return result


def _completes(found: Exploration, budget: int) -> bool:
    """A search that is plainly going to outgrow its budget is given up early, and cut back to
    half of that.
    """
    near = found.mark()
    for share in range(2, LOOKS + 1):
        if found.extend(budget * share // LOOKS):
            return True
        near = found.mark() if 2 * share <= LOOKS else near
        if found.size * (1 + 2 * found.waiting / max(1, len(found.explored))) > HOPELESS * budget * share / 3:
            break
    found.back_to(near)
    return False


def _distance(one: Plan, other: Plan) -> float:
    ours, theirs = one.random.ends, other.random.ends
    ends = (abs(ours.get(end, 0) - theirs.get(end, 0)) for end in ours.keys() | theirs.keys())
    return float(max(abs(one.best - other.best), *ends, 0.0))


def _caps_are_plain(plan: Plan) -> bool:
    """If a capped variable is computed with, two caps may agree only because both are too low."""
    graph = plan.graph
    counted = (graph.cache.counters.range_of(name) for what, name in graph.capped if what == "variable")
    whole = not (isinstance(graph, WholeFightGraph) and graph.sampled)
    return whole and all(each.plain for each in counted)


def _never_passed(plan: Plan, still: float) -> bool:
    low, high = plan.bounds()
    return high - low <= 2 * still


def _length(plan: Plan) -> float:
    """About how many turns a game of best play takes."""
    return float(plan.following(plan.policy).visits.sum())
