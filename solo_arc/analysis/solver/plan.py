"""Best and random play over the states of a search."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solo_arc.analysis.effort import OutOfEffort
from solo_arc.analysis.results import Kind, kind_of
from solo_arc.analysis.solver.fight_tactics import SLIGHT, SolvedFight, Tactic
from solo_arc.analysis.solver.markov_chains import Flags, Floats, Ints, Matrix, Span, visits
from solo_arc.analysis.solver.move_table import MoveTable, Supposing
from solo_arc.analysis.solver.policy_iteration import MOST_ROUNDS, Choices
from solo_arc.analysis.solver.whole_fight_moves import FightMove, SampledFight
from solo_arc.analysis.state_space.graph import Move, Node
from solo_arc.analysis.state_space.search import Exploration

End = tuple[Kind, str, bool]
"""A way of coming out: its kind, its scene, and whether the hero ran out of life."""
RETUNED = 1e-11
HOPE = 0.97
"""Just under 1, so that of two moves that look alike the better known is taken."""
SECOND_BEST = {"draw": 1.0, "lose": 1e-3, "dead end": 1e-3}
"""Where nothing can be won, best play looks for a draw, and else for any end."""


class Policy(NamedTuple):
    """For each state, the row that is `chosen` and its chance of winning.

    Each span's `rows` have its fights as fought.
    """

    chosen: Ints
    values: Floats
    rows: list[Matrix]


class PlayOdds(NamedTuple):
    """How often each state is met in play of some kind, and the chance of each way of coming out."""

    visits: Floats
    ends: Mapping[End, float]


def won(ends: Mapping[End, float]) -> float:
    """The chance of all the winning endings together."""
    return min(1.0, float(sum(chance for end, chance in ends.items() if end[0] == "win")))


class Plan:
    """A search, solved. Where it is not complete, `leaves` may give a value to each unexplored state.

    One that is `hopeful` takes each move to go only the ways that were explored, if any were.
    `size` and `work` are the search's. If that is `done` with, its memory is given up.
    """

    slight = SLIGHT
    """The least gain for which a fight's tactics are changed."""

    def __init__(
        self,
        found: Exploration,
        leaves: Mapping[Node, float] | None = None,
        done: bool = True,
        hopeful: bool = False,
    ) -> None:
        self.hopeful, self._work_before = hopeful, found.graph.work
        self.graph, self.size, self.work = found.graph, found.size, found.work
        self.table = table = MoveTable(found, done)
        self.start = np.zeros(table.size)
        np.add.at(self.start, table.states_of(found.starts), self.graph.opening.chances)
        self._stops: Flags = (table.move[table.first[:-1]] < 0) & ~table.unexplored & ~table.beyond
        self.wins = self._ending_in({"win": 1.0})
        if leaves:
            self.wins[table.states_of(list(leaves))] = list(leaves.values())
        self.tunable = np.flatnonzero(table.each_row([_has_tactics(move) for move in table.moves]))

    def _ending_in(self, worth: Mapping[str, float]) -> Floats:
        codes, where = np.unique(self.table.codes[self._stops], return_inverse=True)
        kinds = [worth.get(kind_of(self.graph.place(code), False), 0.0) for code in codes.tolist()]
        found = np.zeros(self.table.size)
        found[self._stops] = np.array(kinds)[where]
        return found

    @property
    def is_capped(self) -> bool:
        """Whether any game could pass a cap, or come to a fight that was sampled."""
        return bool(self.table.beyond.any())

    @property
    def has_sampled_fights(self) -> bool:
        return any(isinstance(move, SampledFight) for move in self.table.moves)

    @property
    def fights(self) -> set[SolvedFight]:
        return {move.fight for move in self.table.moves if isinstance(move, FightMove)}

    @property
    def all_work(self) -> int:
        """With all that has been done on its graph since the search."""
        return self.work + self.graph.work - self._work_before

    @cached_property
    def policy(self) -> Policy:
        return self.solved(Supposing(), hopeful=self.hopeful)

    @cached_property
    def best(self) -> float:
        return self.chance(self.policy)

    @cached_property
    def random(self) -> PlayOdds:
        return self.at_random(Supposing())

    def chance(self, policy: Policy) -> float:
        return min(1.0, float(self.start @ policy.values))

    def bounds(self, scores: tuple[tuple[str, int], ...] = ()) -> tuple[float, float]:
        """The best chance if all that lies past the caps and the search is lost, and if it is all won."""
        low, high = (
            self.chance(self.solved(Supposing(scores, True), self.wins_if(end))) for end in (0.0, 1.0)
        )
        return low, high

    def wins_if(self, unknown: float) -> Floats:
        """Each state's reward, with this for those past the caps and the search."""
        return np.where(self.table.beyond | self.table.unexplored, unknown, self.wins)

    def solved(self, supposing: Supposing, reward: Floats | None = None, hopeful: bool = False) -> Policy:
        """A run of states at a time, ends first."""
        table, reward = self.table, self.wins if reward is None else reward
        chances = table.chances(supposing)
        values, chosen, rows = np.zeros(table.size), [], []
        for span in table.spans:
            choices = Choices(table.rows(chances, span.states), table.first[span.start : span.stop + 1], span)
            fights = [] if hopeful else self._fights_in(span)
            if hopeful:
                self._hope(choices.rows, span)
            for _ in range(MOST_ROUNDS):
                choices.solve(values, reward[span.states])
                if not sum(self._retune(choices, *fight, values, supposing) for fight in fights):
                    break
            else:
                raise OutOfEffort
            chosen.append(choices.chosen + table.first[span.start])
            rows.append(choices.rows)
        return Policy(np.concatenate(chosen), values.clip(0, 1), rows)

    def _hope(self, rows: Matrix, span: Span) -> None:
        for move, some, entries in self._fights_in(span):
            odds = move.filled(move.fight.when(Supposing()).fighting_on[entries])
            rows.data[rows.indptr[some, None] + np.arange(len(move.leads))] = odds
        rows.data[self.table.unexplored[rows.indices]] = 0
        known = rows @ np.ones(self.table.size)
        rows.data *= np.repeat(known.clip(1e-9) ** -HOPE, np.diff(rows.indptr))

    def _fights_in(self, span: Span) -> list[tuple[FightMove, Ints, Ints]]:
        """For each fight with tactics: one of its moves, its rows within the span, and their entries."""
        table, first = self.table, self.table.first[span.start]
        some = self.tunable[slice(*np.searchsorted(self.tunable, [first, table.first[span.stop]]))]
        found = defaultdict[SolvedFight, list[tuple[FightMove, int]]](list)
        for row, place in zip((some - first).tolist(), table.move[some].tolist(), strict=True):
            if isinstance(move := table.moves[place], FightMove):
                found[move.fight].append((move, row))
        return [
            (own[0][0], np.array([row for _, row in own]), np.array([move.entry for move, _ in own]))
            for own in found.values()
        ]

    def _retune(
        self,
        choices: Choices,
        move: FightMove,
        rows: Ints,
        entries: Ints,
        values: Floats,
        supposing: Supposing,
    ) -> bool:
        """Give a fight's rows the odds of the tactics that suit their stories. Says whether any gained."""
        matrix, tactics = choices.rows, move.fight.when(supposing)
        cells = matrix.indptr[rows, None] + np.arange(len(move.leads))
        worths = values[matrix.indices[cells]]
        if not (hopeful := worths.any(axis=1)).any():
            return False
        cells, worths, entries = cells[hopeful], worths[hopeful], entries[hopeful]
        best = tactics.best_for(worths[:, : len(move.fight.exits)], self.slight)
        odds = move.filled(np.array([each.odds for each in tactics.known])[best, entries])
        gains = ((odds - matrix.data[cells]) * worths).sum(axis=1) > RETUNED
        matrix.data[cells[gains]] = odds[gains]
        return bool(gains.any())

    def tactic(self, node: Node, move: FightMove) -> tuple[Tactic, Floats]:
        """How best to fight from here, and what each way out is worth."""
        tactics, worths = move.fight.when(Supposing()), self.worths(node, move)[: len(move.fight.exits)]
        place = int(tactics.best_for(worths[None])[0])
        return tactics.known[place], worths

    def worths(self, node: Node, move: Move) -> Floats:
        """The chance of winning after each of a move's ways."""
        states = (self.table.state_of(self.graph.settled(target)) for target in move.targets(node))
        return np.array([0.0 if state is None else self.policy.values[state] for state in states])

    def choice(self, node: Node) -> Move | None:
        """The best move there, if the plan has that state."""
        if (state := self.table.state_of(node)) is None:
            return None
        place = self.table.move[
            (self.policy if self.policy.values[state] else self._second_best).chosen[state]
        ]
        return self.table.moves[place] if place >= 0 else None

    @cached_property
    def _second_best(self) -> Policy:
        return self.solved(Supposing(), self._ending_in(SECOND_BEST))

    def at_random(self, supposing: Supposing) -> PlayOdds:
        table, chances = self.table, self.table.chances(supposing)
        weights = table.each_row([not move.offer.informed for move in table.moves], 1)
        return self.played(lambda place: table.rows(chances, table.spans[place].states), weights)

    def following(self, policy: Policy) -> PlayOdds:
        return self.played(
            policy.rows.__getitem__, np.bincount(policy.chosen, minlength=self.table.move.size)
        )

    def at_best(self, policy: Policy, supposing: Supposing) -> PlayOdds:
        """Following a policy for as long as it has any hope."""
        played, lost = self.following(policy), policy.values == 0
        if not played.visits[lost & ~self._stops].any():
            return played
        other = (
            self.solved(supposing, self._ending_in(SECOND_BEST)) if supposing.scores else self._second_best
        )
        return self.following(policy._replace(chosen=np.where(lost, other.chosen, policy.chosen)))

    def played(self, rows: Callable[[int], Matrix], weights: Ints) -> PlayOdds:
        """`rows` gives those of the span at some place, and each state takes its own by their weights."""
        table = self.table
        met, trapped = visits(
            lambda n: table.mixed(rows(n), weights, table.spans[n].states), self.start, table.spans
        )
        ends = Counter[End]()
        for state in np.flatnonzero((self._stops | trapped) & (met > 0)).tolist():
            place = self.graph.place(node := self.table.node(state))
            fell = bool(place.ending) and not self.graph.life(node)
            ends[kind_of(place, bool(trapped[state])), place.scene, fell] += met[state]
        return PlayOdds(met, ends)


def _has_tactics(move: Move) -> bool:
    return isinstance(move, FightMove) and move.fight.has_choices
