"""From a plan for every state, the best choice in each scene."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from solo_arc.analysis.results import Advice
from solo_arc.analysis.solver.markov_chains import Floats
from solo_arc.analysis.solver.plan_with_capped_counters import Plan

NEGLIGIBLE = 1e-10
NOTABLE = 0.02
"""An option is worth a mention if it is best on this share of the visits to a scene."""


def advice(plan: Plan, visits: Floats) -> Iterator[Advice]:
    """Each scene's best option. States count as often as best play meets them, or else random play."""
    graph, game, policy = plan.graph, plan.decisions, plan.policy
    weights = np.where(visits > NEGLIGIBLE, visits, 0) + NEGLIGIBLE * plan.random_visits.clip(0)
    met = defaultdict[tuple[str, bool], list[int]](list)
    for place in np.argsort(-weights, kind="stable").tolist():
        if game.options[place] > 1 and policy.values[place] > 0 and weights[place] > 0:
            stage = graph.stage(plan.nodes[place])
            met[stage.scene, bool(stage.fight)].append(place)
    worth, order = game.worth(policy.values), list(graph.scenario.scenes)
    for scene, fight in sorted(met, key=lambda where: (order.index(where[0]), where[1])):
        places, shares = met[scene, fight], Counter[str]()
        for place in places:
            shares[graph.options(plan.nodes[place])[policy.places[place]].id] += weights[place]
        listed, first = graph.options(plan.nodes[places[0]]), game.first[places[0]]
        chosen = listed[policy.places[places[0]]].id
        others = [
            name for name, n in shares.most_common() if name != chosen and n >= NOTABLE * shares.total()
        ]
        chances = dict.fromkeys((option.id for option in listed), 0.0)
        for option, chance in zip(listed, worth[first : first + len(listed)].tolist(), strict=True):
            chances[option.id] = min(1.0, max(chance, chances[option.id]))
        if len(chances) > 1:
            yield Advice(scene, fight, chosen, chances, tuple(others))
