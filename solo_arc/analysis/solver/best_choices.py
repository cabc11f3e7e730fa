"""From a plan for every state, the best choice in each scene."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from solo_arc.analysis.results import Advice
from solo_arc.analysis.solver.markov_chains import Floats, Ints, summed
from solo_arc.analysis.solver.move_table import MoveTable, Supposing
from solo_arc.analysis.solver.plan import Plan
from solo_arc.analysis.solver.whole_fight_moves import FightMove

NEGLIGIBLE = 1e-10
NOTABLE = 0.02
"""An option is worth a mention if it is best on this share of the visits to a scene."""
MOST_FIGHTS = 40


def advice(plan: Plan, visits: Floats, fallback: Floats | None = None) -> list[Advice]:
    """Each scene's best option.

    States count as often as best play meets them, or else as the `fallback` does.
    """
    table, (chosen, values, rows) = plan.table, plan.policy
    weights = np.where(visits > NEGLIGIBLE, visits, 0) + (0 if fallback is None else NEGLIGIBLE * fallback)
    weights *= values > 0
    worth = np.concatenate([each @ values for each in rows])
    found = [*_by_scene(table, chosen, weights, worth, False), *_in_fights(plan, weights)]
    order = {name: place for place, name in enumerate(plan.graph.scenario.scenes)}
    return sorted(found, key=lambda each: (order[each.scene], each.fight))


def _by_scene(
    table: MoveTable, chosen: Ints, weights: Floats, worth: Floats, fight: bool
) -> Iterator[Advice]:
    states = np.flatnonzero((weights > 0) & (np.diff(table.first) > 1))
    codes, where = np.unique(table.codes[states], return_inverse=True)
    names, scene_of = np.unique(
        [table.graph.place(code).scene for code in codes.tolist()], return_inverse=True
    )
    order = np.lexsort([-weights[states], scene_of[where]])
    cuts = np.searchsorted(scene_of[where][order], np.arange(1, names.size))
    for name, own in zip(names.tolist(), np.split(states[order], cuts), strict=False):
        moves, picks = np.unique(table.move[chosen[own]], return_inverse=True)
        shares, chances = Counter[str](), dict[str, float]()
        for move, share in zip(moves.tolist(), np.bincount(picks, weights[own]).tolist(), strict=True):
            shares[table.moves[move].option.id] += share
        for row in range(*table.first[own[0] : own[0] + 2]):
            option = table.moves[table.move[row]].option.id
            chances[option] = min(1.0, max(float(worth[row]), chances.get(option, 0.0)))
        best = table.moves[table.move[chosen[own[0]]]].option.id
        others = [each for each, n in shares.most_common() if each != best and n >= NOTABLE * shares.total()]
        if len(chances) > 1:
            yield Advice(name, fight, best, chances, tuple(others))


def _in_fights(plan: Plan, weights: Floats) -> Iterator[Advice]:
    """For each scene, the fight that is most often on offer there, as it is best fought."""
    table, usual = plan.table, dict[str, tuple[int, FightMove]]()
    rows = plan.tunable[weights[table.owner[plan.tunable]] > 0]
    taken = plan.policy.chosen[table.owner[rows]] == rows
    for row in rows[np.lexsort([-weights[table.owner[rows]], ~taken])].tolist():
        node, move = table.node(table.owner[row]), table.moves[table.move[row]]
        if isinstance(move, FightMove) and len(usual) < MOST_FIGHTS:
            usual.setdefault(plan.graph.place(node).scene, (node, move))
    for node, move in usual.values():
        (tactic, worths), fight = plan.tactic(node, move), move.fight
        inner, values = fight.when(Supposing()).rows, tactic.outs @ worths
        met = summed(inner[tactic.chosen], fight.starts[[move.entry]].toarray()[0], fight.span.circle, True)
        yield from _by_scene(fight.table, tactic.chosen, met * (values > 0), inner @ values, True)
