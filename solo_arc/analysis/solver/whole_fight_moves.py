"""A graph with no node in a fight. Each is solved once, apart from the story, and is then a single move."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import product
from math import prod
from operator import or_
from random import Random

import numpy as np

from solo_arc.analysis.simulation.bots import fighting_choice, usual_flee_at
from solo_arc.analysis.solver.fight_tactics import SolvedFight
from solo_arc.analysis.solver.markov_chains import Floats
from solo_arc.analysis.solver.move_table import Supposing, VaryingMove
from solo_arc.analysis.state_space.graph import (
    BEYOND,
    LEARNING_COST,
    PLACE,
    Graph,
    Move,
    MoveCache,
    Node,
    StateSpace,
)
from solo_arc.analysis.state_space.offers import OpenMove
from solo_arc.analysis.state_space.search import Exploration
from solo_arc.analysis.state_space.state_facts import Whereabouts
from solo_arc.analysis.state_space.transition_cache import KnownWays, TransitionCache
from solo_arc.analysis.state_space.transitions import TracedStep, Transition, guessed_scores, with_scores
from solo_arc.dice.exact_odds import NotExact
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.command import Command
from solo_arc.engine.fights import play_out
from solo_arc.engine.options import options
from solo_arc.engine.step import Step

LARGEST_FIGHT = 400_000
"""In work. A larger one is sampled."""
MOST_SUMS = 4_000_000
"""A fight's states times its ways out, for each of which a chance is worked out. One with more is sampled."""
MOST_ENTRIES = 400
SAMPLES, LONGEST = 24, 600
STALEMATE = 1e-7
_UNTOLD = Transition(0.0, Whereabouts())


class FightMove(VaryingMove):
    """A whole fight from one of its entries. Its last way, if it has one more than the exits, never ends."""

    __slots__ = ("entry", "fight")

    def __init__(
        self, offer: OpenMove, leads: Sequence[tuple[int, int]], fight: SolvedFight, entry: int
    ) -> None:
        super().__init__(offer, [_UNTOLD] * len(leads), leads)
        self.fight, self.entry = fight, entry
        self.chances = self.chances_when(Supposing()).tolist()

    def chances_when(self, supposing: Supposing) -> Floats:
        return self.filled(self.fight.when(supposing).at_random[self.entry])

    def filled(self, odds: Floats) -> Floats:
        """The odds of the exits, and of never coming to one."""
        if len(self.leads) == odds.shape[-1]:
            return odds
        return np.concatenate([odds, (1 - odds.sum(axis=-1, keepdims=True)).clip(0)], axis=-1)


class SampledFight(VaryingMove):
    """A fight too large to solve, as a few games of it went. Its last way leads beyond what is known."""

    __slots__ = ()

    def chances_when(self, supposing: Supposing) -> Sequence[float]:
        return [0.0] * (len(self.chances) - 1) + [1.0] if supposing.cut else self.chances


class WholeFightGraph(Graph):
    """`sampled` has the offers whose fights were too large.

    `fights` may be shared with a graph of equal slack.
    """

    def __init__(self, space: StateSpace, slack: int, cache: TransitionCache | None = None) -> None:
        super().__init__(space, slack, cache)
        self.inner = Graph(space, slack, cache)
        self.inner.capped = self.capped
        self.fights: dict[tuple[KnownWays, Node], SolvedFight | Counter[Node]] = {}
        self.sampled: set[KnownWays] = set()

    def fighting_bits(self, known: KnownWays) -> int:
        """Those of its place, and of all that its fight rests on."""
        facts = (*known.offer.needs, *(("life", who) for who in self.cache.facts.members))
        return self.packing.mask(self.cache.live.at(known.place).intersection(facts)) | PLACE

    def learn(self, slot: MoveCache, node: Node) -> Move:
        known = slot.known
        if not self.cache.is_fighting(known):
            return super().learn(slot, node)
        entry = node & self.fighting_bits(known)
        if not (fight := self.fights.get((known, entry))):
            fight = None if known in self.sampled else self._solved(known, entry)
            self.sampled.update(() if fight else [known])
            fight = self.fights[known, entry] = fight or self._played(known, entry)
        self.learned += 1
        bits = self.fighting_bits(known)
        exits = [*fight, BEYOND] if isinstance(fight, Counter) else fight.exits
        leads = [(self.kept(node & PLACE, each & PLACE) & ~bits, each) for each in exits]
        if isinstance(fight, Counter):
            move: Move = SampledFight(known.offer, [_UNTOLD] * len(leads), leads)
            move.chances = [*(games / SAMPLES for games in fight.values()), 0.0]
        else:
            stalls = fight.when(Supposing()).at_random.sum(axis=1).min() < 1 - STALEMATE or self.cache.doubts
            move = FightMove(
                known.offer, leads + [(0, self.space.endless)] * bool(stalls), fight, fight.entries[entry]
            )
            move.alike = fight, reduce(or_, (keep for keep, _ in leads), 0)
        if bits != slot.read:
            slot.read, slot.moves = bits, {}
        slot.moves[entry] = move
        return self.space.listed(move)

    def _solved(self, known: KnownWays, entry: Node) -> SolvedFight | None:
        """From this entry, and from all that differ only in life, unless those are too many."""
        inner, learned = self.inner, self.inner.learned
        try:
            openings = [(node, inner.move(known, node)) for node in self._like(entry)]
        except NotExact:
            return None
        starts = [target for node, move in openings for target in move.targets(node)]
        found = Exploration(inner, starts, lambda node: inner.place(node).fight, lambda node: node)
        complete = found.extend(LARGEST_FIGHT)
        self.learned += inner.learned - learned + found.size // LEARNING_COST
        if not complete or len(found.nodes) * len(found.left) > MOST_SUMS:
            return None
        fight = SolvedFight(found, openings)
        self.fights |= {(known, node): fight for node, _ in openings}
        return fight

    def _like(self, entry: Node) -> list[Node]:
        at, spans = self.position(entry), {}
        for who in at.state.standing:
            most = min(self.limits(("life", who))[2], at.rules.most_life(at.sheet(who)))
            spans["life", who] = range(1, int(max(most, at.sheet(who).life)) + 1)
        if prod(map(len, spans.values())) > MOST_ENTRIES:
            return [entry]
        codes = [[self.packing.code(fact, life) for life in lives] for fact, lives in spans.items()]
        rest = entry & ~self.packing.mask(spans)
        return [rest | sum(each) for each in product(*codes)]

    def _played(self, known: KnownWays, entry: Node) -> Counter[Node]:
        """Every sample has the same seeds, so that luck does not tell like states apart."""
        found, at = Counter[Node](), self.position(entry)
        for seed in range(SAMPLES):
            state = with_scores(at.state, guessed_scores(self.cache.doubts, Random(seed)))
            step = TracedStep(self.scenario, state, SeededDice(seed, "sample"), at.acting, True)
            known.offer.option.command.decide(step)
            turns = sum(1 for _ in zip(range(LONGEST), play_out(step, _fights_on), strict=False))
            self.cache.tally[0] += turns
            way = self.cache.transition(known, at.state, step, lambda fact: self.value(entry, fact), set())
            keep, put = self.lead(entry, way)
            found[self.space.endless if step.state.fight else (entry & keep | put) & ~BEYOND] += 1
        return found


def _fights_on(step: Step) -> Command:
    listed = options(step)
    return listed[fighting_choice(step, listed, usual_flee_at(step))].command
