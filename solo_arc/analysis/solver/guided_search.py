"""For a scenario with too many states to explore: a search along the games that good play comes to."""

from bisect import bisect
from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import accumulate
from random import Random

import numpy as np

from solo_arc.analysis.effort import OutOfEffort
from solo_arc.analysis.results import kind_of
from solo_arc.analysis.solver.move_table import Supposing
from solo_arc.analysis.solver.plan import End, Plan
from solo_arc.analysis.solver.whole_fight_moves import FightMove
from solo_arc.analysis.state_space.graph import BEYOND, PLACE, Graph, Move, Node
from solo_arc.analysis.state_space.search import Exploration
from solo_arc.analysis.state_space.transitions import guessed_scores
from solo_arc.dice.exact_odds import NotExact

CURIOSITY, FURTHER = 0.06, 1.5
"""How often a game that is explored takes a move at random, and how the work grows from round to round."""
LONGEST_GAME, LONGEST_LESSON = 3000, 300
STEPS_A_STATE, MOST_HABITS = 1, 200_000


class Habits:
    """What a plan would do anywhere: as it does there, or else in the most hopeful state that is like it.

    With no plan, it plays at random.
    """

    def __init__(self, graph: Graph, plan: Plan | None = None) -> None:
        self.graph, self.plan = graph, plan
        self._lives = [("life", who) for who in graph.cache.facts.members]
        self._chosen: dict[Hashable, int] = {}
        if plan:
            table, (chosen, values, _) = plan.table, plan.policy
            states = np.flatnonzero((values > 0) & (np.diff(table.first) > 1))
            states = states[np.argsort(values[states], kind="stable")][-MOST_HABITS:]
            offers, others = [id(move.offer) for move in table.moves], ~graph.packing.mask(self._lives)
            open_offers = np.add.reduceat(np.array([*offers, 0], np.int64)[table.move], table.first[:-1])
            picks = (offers[move] for move in table.move[chosen[states]].tolist())
            nodes = table.nodes[states].tolist()
            for node, among, pick in zip(nodes, open_offers[states].tolist(), picks, strict=True):
                self._chosen[node & others, 0] = self._chosen[node & PLACE, among] = pick

    def move(self, node: Node, moves: list[Move]) -> Move | None:
        if not self.plan:
            return None
        known, state = self._chosen.get, self.plan.table.state_of(node)
        if state is not None and self.plan.policy.values[state] and (best := self.plan.choice(node)):
            pick: int | None = id(best.offer)
        else:
            pick = known((node & ~self.graph.packing.mask(self._lives), 0))
        pick = pick or known((node & PLACE, sum(id(move.offer) for move in moves)))
        return next((move for move in moves if id(move.offer) == pick), None)

    def game(self, random: Random, curiosity: float = 0.0, longest: int = LONGEST_GAME) -> Iterator[Node]:
        """The nodes of one game. A state that it comes back to is left by a move at random."""
        graph, chance, seen = self.graph, random.random, set[Node]()
        scores = guessed_scores(graph.cache.doubts, random)
        node, move, supposing = 0, graph.opening, Supposing(tuple(scores.items()))
        for _ in range(longest):
            if isinstance(move, FightMove):
                tactics = move.fight.when(supposing)
                odds = move.filled(
                    (tactics.fighting_on if self.plan else tactics.at_random)[move.entry]
                ).tolist()
            else:
                odds = [way.chance_given(scores) for way in move.ways] if move.ways[0].stat else move.chances
            limits = list(accumulate(odds))
            keep, put = move.leads[bisect(limits, chance() * limits[-1])]
            yield (node := graph.settled(node & keep | put))
            try:
                if not (moves := [each for each in graph.moves(node) if not each.offer.informed]):
                    return
            except NotExact:
                return
            stuck = node in seen and not move.leads[1:]
            seen.add(node)
            planned = None if stuck or not moves[1:] or chance() < curiosity else self.move(node, moves)
            move = planned or moves[int(chance() * len(moves))]

    def end_of(self, node: Node) -> End:
        place = self.graph.place(node)
        try:
            goes_on = bool(self.graph.moves(node)) or bool(node & BEYOND)
        except NotExact:
            goes_on = True
        return kind_of(place, goes_on), place.scene, bool(place.ending) and not self.graph.life(node)


def guided(graph: Graph, budget: int, seed: int) -> Habits:
    """Play, explore the states that were met, solve those, and play again as that says."""
    found, habits, random = Exploration(graph), Habits(graph), Random(seed)
    explored, steps, goal = set[Node](), 0, min(budget, 2000)
    with suppress(OutOfEffort):
        while True:
            while found.work + steps // STEPS_A_STATE < goal:
                for node in habits.game(random, CURIOSITY * random.choice((0, 1, 3)), LONGEST_LESSON):
                    steps += 1
                    if node not in explored:
                        explored.add(node)
                        found.explore([found.numbers[node]])
            habits = Habits(graph, Plan(found, done=False, hopeful=True))
            if goal >= budget:
                break
            goal = min(budget, max(int(goal * FURTHER), found.work + 1))
    return habits
