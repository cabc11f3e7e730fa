"""`solve`: exact where that can be afforded, and otherwise sampled, with a note that says which."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from os import PathLike

import numpy as np

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.errors import SoloArcError
from solo_arc.playtest.results import KINDS, Advice, Odds, Solution
from solo_arc.playtest.simulating.running import scenario_and_hero
from solo_arc.playtest.solving.bounding import STATES, End, Plan, plan_for
from solo_arc.playtest.solving.chains import Floats
from solo_arc.playtest.states.graph import Graph, with_secrets

NEGLIGIBLE = 1e-10
NOTABLE = 0.02
"""An option is worth a mention if it is best on this share of the visits to a scene."""


def solve(
    scenario: Scenario | str | PathLike[str],
    *,
    hero: str | PathLike[str] | None = None,
    budget: int = STATES,
    seed: int = 0,
) -> Solution:
    """The chance of each ending under best and under random play, over the listed options.

    `budget` is about how many states may be explored before it samples instead. `seed` is for the sampling.
    """
    if budget < 1:
        raise SoloArcError("The budget must be at least 1.")
    loaded, sheet = scenario_and_hero(scenario, hero)
    if loaded.open_ended:
        raise SoloArcError("Open-ended play cannot be solved. Simulate it instead.")
    plan = plan_for(Graph(loaded, with_secrets(loaded, sheet, seed)), budget)
    return _solved(plan)


def _solved(plan: Plan) -> Solution:
    visits, best = plan.played_best()
    unit, bound = plan.graph.scenario.rules.life_unit, plan.graph.most_life(plan.bounds)
    notes = []
    if plan.moved:
        change = (
            "how far that moves the figures is not known"
            if plan.moved >= 1
            else f"the last raise moved a figure by {plan.moved:.0e}"
        )
        notes.append(f"The budget ran out while raising the bounds on {unit} and on counters: {change}.")
    elif plan.held_back:
        notes.append(f"The hero's {unit} were bounded at {bound}, where more moved no figure by 1e-7.")
    return Solution(
        best=min(1.0, plan.best),
        random=_won(plan.random),
        exact=not plan.moved,
        sampled=False,
        margin=0.0,
        upper_bound=False,
        states=len(plan.nodes),
        life_bound=bound if plan.held_back else None,
        endings=_odds(best, plan.random),
        advice=tuple(_advice(plan, visits)),
        notes=tuple(notes),
    )


def _won(ends: Mapping[End, float]) -> float:
    return min(1.0, float(sum(chance for end, chance in ends.items() if end[0] == "win")))


def _odds(best: Mapping[End, float], random: Mapping[End, float]) -> tuple[Odds, ...]:
    found = [
        Odds(*end, *(min(1.0, float(ends.get(end, 0))) for ends in (best, random)))
        for end in best.keys() | random.keys()
    ]
    found.sort(key=lambda odds: (KINDS.index(odds.kind), -round(odds.random, 9), odds.scene, odds.fell))
    return tuple(odds for odds in found if max(odds.best, odds.random) > NEGLIGIBLE)


def _advice(plan: Plan, visits: Floats) -> Iterator[Advice]:
    """States count as often as best play meets them, or where it never goes, as random play does."""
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
        chances = {option.id: min(1.0, float(worth[first + n])) for n, option in enumerate(listed)}
        yield Advice(scene, fight, chosen, chances, tuple(others))
