"""The exact odds of one hero's fight, from the solver's state graph."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from math import factorial, prod

import numpy as np

from solo_arc.analysis.effort import OutOfEffort
from solo_arc.analysis.encounters.fight_as_scenario import FIGHT, OneFight, nameless
from solo_arc.analysis.encounters.fight_odds import MOST_ROUNDS, FightOdds
from solo_arc.analysis.encounters.fixed_policy import FixedPolicy
from solo_arc.analysis.state_space.graph import RUN_COST, Graph, Node, StateSpace
from solo_arc.dice.exact_odds import NotExact
from solo_arc.engine.fights import weakest
from solo_arc.rules.sheet import HERO

BUDGET, WORTH_TRYING = 400_000, 230_000
"""A fight is sampled instead once it has taken this much work, counted in states, or is likely to."""
WITHIN = 1e-6
"""The most chance that may be left in states too unlikely to explore."""


def exact_odds(fight: OneFight) -> FightOdds | None:
    """None for a party, for a foe whose stats are in doubt, and for a fight that is too large."""
    in_doubt = (odds for foe in fight.foes for odds in fight.doubts.get(foe, {}).values() if len(odds) > 1)
    if len(fight.heroes) == 1 and not any(in_doubt) and _likely_work(fight) <= WORTH_TRYING:
        with suppress(NotExact, OutOfEffort):
            return _solved(fight)
    return None


def _alike(fight: OneFight) -> list[list[str]]:
    """The foes, in groups that differ only in name."""
    sheets = [nameless(sheet) for sheet in fight.foes.values()]
    groups = defaultdict[int, list[str]](list)
    for foe, sheet in zip(fight.foes, sheets, strict=True):
        groups[sheets.index(sheet)].append(foe)
    return list(groups.values())


def _likely_work(fight: OneFight) -> float:
    """A rough count, so that a fight that is far too large is not even begun."""
    rules, count = fight.rules, len(fight.foes)
    lives = [sheet.life - sheet.yields_at for sheet in (*fight.heroes.values(), *fight.foes.values())]
    orders = factorial(count) // prod(factorial(len(group)) for group in _alike(fight))
    states = orders * (count + 1) * prod(min(life, 30) + 1 + 3 * rules.windfall for life in lives)
    blow = min(rules.heaviest_blow or 12, sum(lives[1:]) / count)
    runs = factorial(count + 1) + orders * (count + 2) * (1 << count) * 10 * blow
    return states + RUN_COST * runs


def _solved(fight: OneFight) -> FightOdds | None:
    hero, doubts = fight.heroes[HERO], fight.doubts[HERO]
    graph, targets = Graph(StateSpace(fight, [hero], played=False)), dict[tuple[tuple[str, int], ...], str]()

    def attack_the_weakest(node: Node) -> str:
        if not (going := graph.place(node).fight) or going.order[0] != HERO:
            return ""
        if (
            lives := tuple([(foe, graph.value(node, ("life", foe))) for foe in going.standing])
        ) not in targets:
            targets[lives] = f"attack:{weakest(graph.position(node), going.standing)}"
        return targets[lives]

    guesses = [
        (dict(zip(doubts, scores, strict=True)), prod(map(dict.__getitem__, doubts.values(), scores)))
        for scores in product(*doubts.values())
    ]
    chain = FixedPolicy(graph, attack_the_weakest, guesses, BUDGET)
    rounds = list(islice(chain.rounds(_openings(fight, graph)), MOST_ROUNDS + 1))
    if chain.lost_track_of > WITHIN:
        return None
    followed = 1 - chain.lost_track_of
    ends = zip(chain.ends, rounds[-1] / followed, strict=True)
    wins = {node: float(chance) for node, chance in ends if graph.place(node).ending == "win"}
    chance, cost = sum(wins.values()), sum(wins[node] * (hero.life - graph.life(node)) for node in wins)
    lengths = np.diff([0, *(ended.sum() / followed for ended in rounds)]).tolist()
    return FightOdds(min(1.0, chance), lengths, cost / chance if chance else 0.0)


def _openings(fight: OneFight, graph: Graph) -> dict[Node, float]:
    """The states after initiative. Like foes are listed as they act, so that one order stands for many."""
    [start], groups = graph.opening.targets(0), _alike(fight)
    move, found = graph.taking(start, FIGHT), defaultdict[Node, float](float)
    for node, chance in zip(map(graph.settled, move.targets(start)), move.chances, strict=True):
        if (begun := (state := graph.state(node)).fight) and len(order := begun.order) > len(fight.foes):
            after_hero = (order * 2)[order.index(HERO) :]
            ids = {HERO: HERO}
            for group in groups:
                ids.update(zip(sorted(group, key=after_hero.index), group, strict=True))
            state.sheets = {ids[who]: sheet for who, sheet in state.sheets.items()}
            state.fight = replace(begun, order=tuple(ids[who] for who in order))
        found[graph.node(state)] += chance
    return found
