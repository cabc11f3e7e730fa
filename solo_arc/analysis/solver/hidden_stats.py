"""Figures for a hero whose stats are hidden: the mean over the heroes that they may turn out to be."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations, product
from math import prod, sqrt
from typing import NamedTuple

import numpy as np

from solo_arc.analysis.report_figures import Z_95, Z_SURE
from solo_arc.analysis.solver.many_heroes import ManyHeroes
from solo_arc.analysis.solver.markov_chains import Floats, Ints
from solo_arc.analysis.solver.move_table import Supposing
from solo_arc.analysis.solver.plan import End, Plan, won

WIDEST = 0.009
"""Heroes are drawn until the range is this narrow, or the work is used up."""
FIRST_DRAW, FEWEST, MOST = 1024, 32, 20_000
TYPICAL = 64
WORK_A_STATE = 400
"""Ways times heroes, for each state of the budget."""
TOLD_WAYS, MOST_TOLD = 6_000_000, 100
"""Ways times heroes, and heroes, for whom every ending is worked out."""


class Mean(NamedTuple):
    """Chances of winning, and of each ending. `heroes` is how many were drawn, or 0 if all were taken."""

    low: float
    high: float
    random: float
    margin: float
    heroes: int
    best_ends: Mapping[End, float]
    random_ends: Mapping[End, float]


def stats_rolled(plan: Plan) -> list[str]:
    """Those in doubt that any roll or fight rests on."""
    return sorted(plan.table.stats_rolled.union(*(fight.table.stats_rolled for fight in plan.fights)))


def typical_heroes(plan: Plan) -> dict[str, Ints]:
    """A few, among whom each stat that is rolled has its scores in their due shares."""
    count, random = max(4, min(TYPICAL, TOLD_WAYS // plan.table.size)), np.random.default_rng(0)
    found, marks = {}, (np.arange(count) + 0.5) / count
    for stat in stats_rolled(plan):
        odds = plan.graph.cache.doubts[stat]
        found[stat] = random.permutation(
            np.array(list(odds))[np.searchsorted(np.cumsum(list(odds.values())), marks)]
        )
    return found


def over_heroes(plan: Plan, settled: bool, budget: int, seed: int) -> Mean:
    """Unless the plan is `settled`, the range allows for whatever lies past its caps."""
    odds = {stat: plan.graph.cache.doubts[stat] for stat in stats_rolled(plan)}
    random, told = np.random.default_rng(abs(seed)), max(1, min(MOST_TOLD, TOLD_WAYS // plan.table.slots.nnz))
    if prod(map(len, odds.values())) <= told:
        every = {
            scores: prod(map(dict.__getitem__, odds.values(), scores)) for scores in product(*odds.values())
        }
        heroes = {tuple(zip(odds, scores, strict=True)): chance for scores, chance in every.items()}
        best, anyhow = _endings(plan, heroes)
        spans = [np.array(plan.bounds(hero)) * heroes[hero] for hero in heroes if not settled]
        low, high = sum(spans, np.zeros(2)).tolist() if spans else (won(best), won(best))
        return Mean(low, high, won(anyhow), 0.0, 0, best, anyhow)
    scores, wins = _drawn(plan, odds, settled, budget, random)
    (low, below), (high, above), (at_random, error) = (_mean(odds, scores, each) for each in wins)
    some = zip(*(each[: told // 2 + 1].tolist() for each in scores.values()), strict=True)
    drawn = Counter(tuple(zip(odds, each, strict=True)) for each in some)
    best, anyhow = _endings(plan, {hero: times / drawn.total() for hero, times in drawn.items()})
    low, high = max(0.0, low - Z_SURE * below), min(1.0, high + Z_SURE * above)
    margin = Z_95 * max(below, above, error)
    return Mean(low, high, at_random, margin, wins.shape[1], rescaled(best, low), rescaled(anyhow, at_random))


def _endings(plan: Plan, heroes: Mapping[tuple[tuple[str, int], ...], float]) -> list[Counter[End]]:
    totals = [Counter[End](), Counter[End]()]
    for scores, weight in heroes.items():
        supposing = Supposing(scores)
        both = plan.at_best(plan.solved(supposing), supposing), plan.at_random(supposing)
        for total, played in zip(totals, both, strict=True):
            total.update({end: weight * chance for end, chance in played.ends.items()})
    return totals


def rescaled(ends: Mapping[End, float], wins: float) -> dict[End, float]:
    """The same endings, in the same proportions, for a better figure of how often the game is won."""
    if not 0 < (before := won(ends)) < 1:
        return dict(ends)
    return {
        end: n * (wins / before if end[0] == "win" else (1 - wins) / (1 - before)) for end, n in ends.items()
    }


def _drawn(
    plan: Plan,
    odds: Mapping[str, Mapping[int, float]],
    settled: bool,
    budget: int,
    random: np.random.Generator,
) -> tuple[dict[str, Ints], Floats]:
    """Heroes' scores, and their chances: the least and most under best play, and under random play."""
    many, scores, wins = ManyHeroes(plan.table), {stat: np.zeros(0, int) for stat in odds}, np.zeros((3, 0))
    fought = {stat for fight in plan.fights for stat in fight.table.stats_rolled}
    wanted, most = FEWEST, MOST
    while wanted > 0:
        new = {stat: random.choice(list(each), wanted, p=list(each.values())) for stat, each in odds.items()}
        order = np.lexsort([np.zeros(wanted), *(new[stat] for stat in odds if stat in fought)])
        found = np.zeros((3, wanted))
        for some in np.array_split(order, -(-wanted // many.batch)):
            heroes = {stat: each[some] for stat, each in new.items()}
            rewards = [(plan.wins, False)] if settled else [(plan.wins_if(end), True) for end in (0.0, 1.0)]
            found[:2, some] = [plan.start @ many.values(heroes, reward, True, cut) for reward, cut in rewards]
            found[2, some] = plan.start @ many.values(heroes, plan.wins, False)
        scores, wins = {stat: np.append(scores[stat], new[stat]) for stat in odds}, np.hstack([wins, found])
        size = wins.shape[1]
        most = min(MOST, size * WORK_A_STATE * budget // many.work)
        needed = size * (2 * Z_SURE * _mean(odds, scores, wins[0])[1] / WIDEST) ** 2
        wanted = min(most, int(1.05 * needed) if size >= FIRST_DRAW else FIRST_DRAW) - size
        wanted *= size < FIRST_DRAW or needed > size
    return scores, wins


def _mean(
    odds: Mapping[str, Mapping[int, float]], scores: Mapping[str, Ints], wins: Floats
) -> tuple[float, float]:
    """With its standard error.

    What the scores explain is taken out by regression, as their means are known.
    """
    offsets, squares = [], []
    for stat, each in odds.items():
        middle = sum(score * chance for score, chance in each.items())
        offsets.append(scores[stat] - middle)
        squares.append(
            offsets[-1] ** 2 - sum((score - middle) ** 2 * chance for score, chance in each.items())
        )
    terms = [np.ones(wins.size), *offsets, *squares, *(a * b for a, b in combinations(offsets, 2))]
    columns = np.column_stack(terms[: 1 + wins.size // 12])
    fit = np.linalg.lstsq(columns, wins, rcond=None)[0]
    left, freedom = wins - columns @ fit, max(1, wins.size - 2 * columns.shape[1])
    # An unlucky hero may not have been drawn at all.
    error = sqrt(float(left @ left) / freedom / wins.size) + 0.3 / wins.size
    return float(np.clip(fit[0], 0, 1)), error
