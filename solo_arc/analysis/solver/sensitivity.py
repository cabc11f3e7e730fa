"""The rolls and foes that move the chance of winning most, found by editing each and solving again."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import replace
from math import inf
from typing import NamedTuple

import numpy as np

from solo_arc.analysis.effort import OutOfEffort
from solo_arc.analysis.results import Lever
from solo_arc.analysis.solver.hidden_stats import typical_heroes
from solo_arc.analysis.solver.many_heroes import ManyHeroes
from solo_arc.analysis.solver.markov_chains import Floats, Ints
from solo_arc.analysis.solver.plan import Plan
from solo_arc.analysis.solver.whole_fight_moves import WholeFightGraph
from solo_arc.analysis.state_space.search import Exploration
from solo_arc.analysis.state_space.transition_cache import KnownWays
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE
from solo_arc.text import signed

MOST_LEVERS, FEWEST_LEVERS = 6, 2
MOST_STATES, WORK = 30_000, 300_000
"""Past this many states, only those that good play most often meets are solved again."""
NEAR, STRAYS = 0.15, 0.3
"""Good play, for that purpose, now and then takes a move that is nearly as good as the best."""
SLIGHT = 5e-4

Edit = tuple[Scenario, Callable[[KnownWays], bool]]


class _Target(NamedTuple):
    """A roll, by its scene and choice, or with no scene a foe."""

    scene: str
    name: str


def levers(plan: Plan, best: float) -> tuple[Lever, ...]:
    """The largest first. What an edit does to this plan is added to `best`, which may be a finer figure."""
    if not plan.best:
        return ()
    met, found, spent = _good_play(plan), list[Lever](), 0
    focus = None
    if plan.table.size > MOST_STATES:
        focus = set(plan.table.nodes[np.argpartition(-met, MOST_STATES)[:MOST_STATES]].tolist())
    rules, whole = plan.graph.scenario.rules, focus is None and not plan.graph.cache.doubts
    heroes = typical_heroes(plan)
    before = _chance(plan, heroes)
    for number, target in enumerate(_likeliest(plan, met)):
        if number == MOST_LEVERS or (number >= FEWEST_LEVERS and spent > WORK):
            break
        chances: list[float | None] = []
        for sign in (1, -1):
            chances.append(None)
            with suppress(OutOfEffort):
                if edit := (_roll if target.scene else _foe)(plan, target, sign):
                    again = _solved(plan, edit, focus)
                    chances[-1] = min(1.0, max(0.0, best + _chance(again, heroes) - before))
                    spent += again.all_work * (3 if heroes else 1)
        step = (
            f"modifier {signed(rules.notch)}"
            if target.scene
            else f"{rules.life_unit} {signed(-rules.setback)}"
        )
        kind = "roll" if target.scene else "foe"
        found.append(Lever(kind, target.scene, target.name, step, chances[0], chances[1], whole))  # type: ignore[arg-type]

    def size(lever: Lever) -> float:
        return max((abs(each - best) for each in (lever.easier, lever.harder) if each is not None), default=0)

    return tuple(sorted((each for each in found if size(each) >= SLIGHT), key=size, reverse=True))


def _chance(plan: Plan, heroes: Mapping[str, Ints]) -> float:
    """Where stats are hidden, the same few heroes stand for all."""
    if not heroes:
        return plan.best
    return float((plan.start @ ManyHeroes(plan.table).values(heroes, plan.wins, True)).mean())


def _good_play(plan: Plan) -> Floats:
    """How often each state is met."""
    table, (chosen, values, rows) = plan.table, plan.policy
    regret = values[table.owner] - np.concatenate([each @ values for each in rows])
    weights = STRAYS * (1 - regret / NEAR).clip(0) / np.diff(table.first)[table.owner]
    weights[chosen] = 1
    return plan.played(rows.__getitem__, weights).visits


def _likeliest(plan: Plan, met: Floats) -> Iterator[_Target]:
    """By how often each is met in good play, and how far its results are apart."""
    table, (chosen, values, rows) = plan.table, plan.policy
    swing = (
        np.concatenate([np.sqrt((each @ values**2 - (each @ values) ** 2).clip(0)) for each in rows])
        * met[table.owner]
    )
    swing[np.setdiff1d(np.arange(swing.size), chosen, assume_unique=True)] *= 0.02
    rows_met = np.flatnonzero(swing > 0)
    moves, firsts, which = np.unique(table.move[rows_met], return_index=True, return_inverse=True)
    scores = Counter[_Target]()
    for move, row, score in zip(
        moves.tolist(), rows_met[firsts], np.bincount(which, swing[rows_met]).tolist(), strict=True
    ):
        scene, name = plan.graph.place(table.node(table.owner[row])).scene, table.moves[move].option.id
        choice = plan.graph.scenario.scenes[scene].choices.get(name) if name else None
        if choice and choice.fight:
            scores.update({_Target("", foe): score for foe in choice.fight})
        elif (choice and choice.check) or name == IMPROVISE:
            scores[_Target(scene, name)] += score
    return (target for target, _ in scores.most_common())


def _roll(plan: Plan, target: _Target, sign: int) -> Edit | None:
    scenario = copy(plan.graph.scenario)
    scene, change = scenario.scenes[target.scene], sign * scenario.rules.notch
    if (choice := scene.choices.get(target.name)) and (check := choice.check):
        if not scenario.rules.sheet_rules.rolls_the_sheet(check):
            return None
        eased = choice.model_copy(
            update={"check": check.model_copy(update={"modifier": check.modifier + change})}
        )
        scene = scene.model_copy(update={"choices": scene.choices | {target.name: eased}})
    elif goal := scene.improvise:
        scene = scene.model_copy(
            update={"improvise": goal.model_copy(update={"modifier": goal.modifier + change})}
        )
    scenario.scenes = {**scenario.scenes, target.scene: scene}
    return scenario, lambda known: (known.place.scene, known.offer.option.id) == target


def _foe(plan: Plan, target: _Target, sign: int) -> Edit | None:
    scenario, cache = plan.graph.scenario, plan.graph.cache
    sheet = scenario.cast(target.name)
    rules, life = scenario.rules, sheet.life - sign * scenario.rules.setback
    if life <= sheet.yields_at or target.name in scenario.joiners:
        return None
    # Unless the rules look at the life that a foe began with, only the start of their fights is changed.
    throughout = rules.life_matters or (rules.windfall and rules.most_life(sheet) < inf)
    edited = replace(sheet, life=life, full_life=life if throughout else sheet.full_life)

    def is_edited(known: KnownWays) -> bool:
        name = cache.fight_of(known) if throughout or not known.place.fight else ""
        return bool(name) and target.name in scenario.scenes[known.place.scene].choices[name].fight

    return scenario.with_cast(target.name, edited), is_edited


def _solved(plan: Plan, edit: Edit, focus: set[int] | None) -> Plan:
    """States that were in the plan, but are out of focus, keep the values that they had."""
    table, old = plan.table, plan.graph
    assert isinstance(old, WholeFightGraph) and old.slack is not None
    graph = type(old)(old.space, old.slack, old.cache.edited(*edit))
    graph.fights = dict(old.fights)
    wanted = None if focus is None else lambda node: node in focus or table.state_of(node) is None
    found = Exploration(graph, wanted=wanted)
    if not found.extend(WORK + 2 * min(table.size, MOST_STATES) + (plan.work if focus is None else 0)):
        raise OutOfEffort
    left = list(found.left)
    again = Plan(found, dict(zip(left, plan.policy.values[table.states_of(left)].tolist(), strict=True)))
    again.slight = SLIGHT
    return again
