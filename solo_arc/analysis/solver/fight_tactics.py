"""One fight, solved apart from the story: the chance of each way out of it, under the tactic that suits.

Whom to strike and when to flee depend on what each way out is worth. A few tactics are the best for all the
many stories in which a fight can come about, so each is worked out once, and tried on the rest.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from solo_arc.analysis.effort import OutOfEffort
from solo_arc.analysis.solver.markov_chains import Floats, Ints, Span, maxima, summed
from solo_arc.analysis.solver.move_table import MoveTable, Supposing
from solo_arc.analysis.solver.policy_iteration import Choices
from solo_arc.analysis.state_space.graph import BEYOND, PLACE, Move, Node
from solo_arc.analysis.state_space.search import Exploration
from solo_arc.engine.fight_actions import Attack

SLIGHT = 2e-9
"""A tactic is good enough if no change to it could gain more than this, as often as its states are met."""
MOST_CELLS = 12_000_000
"""States times ways out, over all the tactics that are kept for one fight."""
STATES_A_RUN = 2
"""Working out a tactic for this many states takes about as long as a run of the engine."""
FEWEST_TACTICS, SWEEPS, CELLS_AT_ONCE = 12, 300, 2_000_000


class Tactic(NamedTuple):
    """The row that each state takes, and the chance of each way out: from every state, and from each entry.

    `merit` has that chance summed over the states, each as often as it is met.
    """

    chosen: Ints
    outs: Floats
    odds: Floats
    merit: Floats


class SolvedFight:
    """A fight's states, from each of its `entries`: the lives with which it may be begun.

    Its `exits` are the nodes at which it is over. One is BEYOND if a cap can be passed, for when that cuts it
    short.
    """

    def __init__(self, found: Exploration, openings: Sequence[tuple[Node, Move]]) -> None:
        self.table = table = MoveTable(found)
        # A real state's node in here is these `bits` of it, with the `marks` that all nodes here have.
        fighting = table.nodes[~table.unexplored] if not table.unexplored.all() else table.nodes
        self.bits, self.marks = (
            int(np.bitwise_or.reduce(fighting)) | PLACE,
            int(np.bitwise_and.reduce(fighting)),
        )
        self.entries = {node: place for place, (node, _) in enumerate(openings)}
        self.exits = [*found.left, *[BEYOND] * bool(table.beyond.any())]
        starts = [
            (place, target, chance)
            for place, (node, move) in enumerate(openings)
            for target, chance in zip(move.targets(node), move.chances, strict=True)
        ]
        entries, nodes, chances = zip(*starts, strict=True)
        self.starts = csr_array(
            (np.array(chances), (entries, table.states_of(nodes))), (len(openings), table.size)
        )
        self.span = Span(0, table.size, max(span.circle for span in table.spans))
        self.has_choices = table.move.size > table.size
        self._tactics: dict[Supposing, Tactics] = {}

    def when(self, supposing: Supposing) -> "Tactics":
        rolled = self.table.stats_rolled
        scores = tuple(pair for pair in supposing.scores if pair[0] in rolled)
        key = Supposing(scores, supposing.cut and BEYOND in self.exits)
        return self._tactics.get(key) or self._tactics.setdefault(key, Tactics(self, key))


class Tactics:
    """The tactics found so far for a fight. `at_random` has each entry's odds under random play."""

    def __init__(self, fight: SolvedFight, supposing: Supposing) -> None:
        self.fight, self.table = fight, (table := fight.table)
        self.rows = table.rows(table.chances(supposing))
        self.ends = np.zeros((table.size, len(fight.exits)))
        for place, node in enumerate(fight.exits):
            self.ends[table.beyond * supposing.cut if node == BEYOND else table.state_of(node), place] = 1
        anyhow = table.mixed(self.rows, np.ones(table.move.size))
        self.at_random: Floats = fight.starts @ summed(anyhow, self.ends, fight.span.circle)
        self.known: list[Tactic] = []
        self._answers: dict[tuple[float, bytes], int] = {}
        self._met: Floats | None = None

    @property
    def met(self) -> Floats:
        """About how often each state is met by a hero who fights on."""
        if self._met is None:
            table, starts = self.table, self.fight.starts
            attacks = table.each_row(
                [1 if isinstance(m.option.command, Attack) else 0.05 for m in table.moves], 1
            )
            first = np.asarray(starts.sum(axis=0)) / starts.shape[0]
            back, self._met = table.mixed(self.rows, attacks).T.tocsr(), first
            for _ in range(SWEEPS):
                self._met = first + back @ self._met
        return self._met

    def best_for(self, worths: Floats, slight: float = SLIGHT) -> Ints:
        """The place of the best tactic for each row of `worths`, which has a value for every way out."""
        keys = [(slight, each.tobytes()) for each in worths]
        new = list({key: place for place, key in enumerate(keys) if key not in self._answers}.values())
        for start in range(0, len(new), step := max(1, CELLS_AT_ONCE // self.table.move.size)):
            some = new[start : start + step]
            self._answers.update(
                zip((keys[n] for n in some), self.settled(worths[some].T, slight).tolist(), strict=True)
            )
        return np.array([self._answers[key] for key in keys])

    @cached_property
    def fighting_on(self) -> Floats:
        """Each entry's odds for a hero who cares only to win this fight."""
        if not self.fight.has_choices:
            return self.at_random
        places = map(self.table.graph.place, self.fight.exits)
        won = np.array([[float(bool(place.after and place.after[1] in ("", "success"))) for place in places]])
        place = int(self.best_for(won)[0])
        return self.known[place].odds

    def settled(self, worths: Floats, slight: float = SLIGHT) -> Ints:
        """Each column gets the best known tactic. While that could be bettered for some, one is added."""
        if not self.known:
            self._add(worths[:, 0], self.table.first[:-1], np.zeros(self.table.size))
        given, gains = np.full(worths.shape[1], -1), np.zeros(worths.shape[1])
        while True:
            best = np.argmax(np.array([each.merit for each in self.known]) @ worths, axis=0)
            changed = (best != given) & ((gains > slight) | (given < 0))
            given[changed] = best[changed]
            for place in np.unique(given[changed]).tolist():
                some = changed & (given == place)
                values = self.known[place].outs @ worths[:, some]
                top = maxima(self.rows @ values, self.table.first[:-1])
                gains[some] = self.met @ (top - values).clip(0)
            if gains.max() <= slight:
                return given
            worst, tactic = int(gains.argmax()), self.known[given[gains.argmax()]]
            self._add(worths[:, worst], tactic.chosen, tactic.outs @ worths[:, worst])
            if (self.known[-1].merit - tactic.merit) @ worths[:, worst] <= slight:
                gains[worst] = 0

    def _add(self, worth: Floats, chosen: Ints, values: Floats) -> None:
        if len(self.known) >= max(FEWEST_TACTICS, MOST_CELLS // self.ends.size):
            raise OutOfEffort
        choices, reward = Choices(self.rows, self.table.first, self.fight.span), self.ends @ worth
        choices.chosen[:] = chosen
        for _ in range(SWEEPS):
            if choices.sweep(values, reward) < 1e-5:
                break
        outs = summed(self.rows[choices.chosen], self.ends, self.fight.span.circle)
        self.table.graph.cache.tally[0] += self.table.size // STATES_A_RUN
        self.known.append(Tactic(choices.chosen, outs, self.fight.starts @ outs, self.met @ outs))
