"""The best plan that a budget affords: for every state, or else for those that good play meets."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from solo_arc.analysis.effort import OutOfEffort
from solo_arc.analysis.solver.guided_search import Habits, guided
from solo_arc.analysis.solver.plan import Plan
from solo_arc.analysis.solver.raising_caps import FIRST_SLACK, LONGEST, STATES_A_SCENE, STILL, Raised, raised
from solo_arc.analysis.solver.whole_fight_moves import WholeFightGraph
from solo_arc.analysis.state_space.graph import Move, Node, StateSpace
from solo_arc.analysis.state_space.pure_gains import pure_gains
from solo_arc.analysis.state_space.transition_cache import TransitionCache
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.rules.sheet import Sheet

GAINS_TRIAL, PARTY_SHARE, GUIDED_SHARE = 8, 8, 8
NEARLY = 0.97
"""What a guided search hopes for is a little more than it wins."""
LEAST_GUIDED = 20_000


class Planned(NamedTuple):
    """`whole` is None if the states were too many, and then `habits` is all that there is.

    With `gains_first` the plan has no say about random play. With `alone` it is only for a party's leader.
    """

    space: StateSpace
    whole: Raised | None
    habits: Habits | None = None
    gains_first: bool = False
    alone: bool = False


class GainsFirstGraph(WholeFightGraph):
    """For best play alone: it takes at once any move that can only help, such as asking for a clue."""

    def __init__(self, space: StateSpace, slack: int, cache: TransitionCache | None = None) -> None:
        super().__init__(space, slack, cache)
        scenes, gains = self.cache.deciding.scenes, pure_gains(self.cache.deciding)
        self._gains = {
            (name, key) for name in scenes for key, c in scenes[name].choices.items() if id(c) in gains
        }

    def moves(self, node: Node) -> list[Move]:
        found, scene = super().moves(node), self.place(node).scene
        for move in found:
            if (scene, move.offer.option.id) in self._gains and self.settled(move.targets(node)[0]) != node:
                return [move]
        return found


def planned(
    scenario: Scenario,
    heroes: Sequence[Sheet],
    budget: int,
    seed: int = 0,
    still: float = STILL,
    longest: int = LONGEST,
) -> Planned:
    if heroes[1:]:
        if not scenario.rules.hides_stats:
            space = StateSpace(scenario, heroes, played=False)
            whole = raised(space, budget // PARTY_SHARE, still=still, longest=longest)
            if isinstance(whole, Raised) and not whole.last.has_sampled_fights:
                return Planned(space, whole)
        return planned(scenario, heroes[:1], budget // PARTY_SHARE, seed, 1e-3, longest)._replace(alone=True)
    space = StateSpace(scenario, heroes, played=False)
    gains = len(pure_gains(space.cache.deciding))
    trial = budget if gains < GAINS_TRIAL else budget // GAINS_TRIAL + STATES_A_SCENE * len(scenario.scenes)
    trial = min(trial, budget)
    if isinstance(whole := raised(space, budget, still=still, longest=longest, first_budget=trial), Raised):
        return Planned(space, whole)
    if trial < budget and isinstance(whole := raised(space, budget, GainsFirstGraph, still, longest), Raised):
        return Planned(space, whole, gains_first=True)
    graph = (GainsFirstGraph if gains else WholeFightGraph)(space, FIRST_SLACK)
    habits = guided(graph, max(LEAST_GUIDED, budget // GUIDED_SHARE), seed)
    with suppress(OutOfEffort):
        # Where games are short, as against a timer, the states nearest to the start hold the better plan.
        if whole and (near := Plan(whole)).best > NEARLY * (habits.plan.best if habits.plan else 0):
            habits = Habits(near.graph, near)
    return Planned(space, None, habits)
