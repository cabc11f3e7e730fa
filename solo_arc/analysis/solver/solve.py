"""`solve`: exact where that can be afforded, and otherwise sampled, with notes that say which."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from math import inf
from os import PathLike

from solo_arc.analysis.results import KINDS, EndingOdds, Solution
from solo_arc.analysis.simulation.bots import RandomBot
from solo_arc.analysis.simulation.simulate import scenario_and_hero
from solo_arc.analysis.solver.best_bot import WholeFightBot, good_bot
from solo_arc.analysis.solver.best_choices import NEGLIGIBLE, advice
from solo_arc.analysis.solver.markov_chains import Effort, OutOfEffort
from solo_arc.analysis.solver.plan_with_capped_counters import STATES, End, Plan, effort_for, plan_for
from solo_arc.analysis.solver.sampling import Sample, over_games, over_heroes, won
from solo_arc.analysis.state_space.graph import Graph
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.errors import SoloArcError

LARGEST_BUDGET = 4_000_000


def solve(
    scenario: Scenario | str | PathLike[str],
    *,
    hero: str | PathLike[str] | None = None,
    budget: int = STATES,
    seed: int = 0,
) -> Solution:
    """The chance of each ending under best and under random play, over the options and unlisted moves.

    `budget` is about how many states may be explored before it samples instead. `seed` is for the sampling.
    """
    if not 1 <= budget <= LARGEST_BUDGET:
        raise SoloArcError(f"The budget must be from 1 to {LARGEST_BUDGET:,}.")
    loaded, sheet = scenario_and_hero(scenario, hero)
    if loaded.open_ended:
        raise SoloArcError("Open-ended play cannot be solved. Simulate it instead.")
    if plan := plan_for(graph := Graph(loaded, sheet), budget):
        with suppress(OutOfEffort):
            return _solved(plan, budget, seed)
    return _sampled(graph, budget, seed)


def _solved(plan: Plan, budget: int, seed: int) -> Solution:
    scenario, notes = plan.graph.scenario, list(_bounding_notes(plan))
    visits, under_best = plan.played_best(effort_for(budget))
    in_doubt = any(way.stat for moves in plan.found.moves.values() for move in moves for way in move.ways)
    best, random = Sample(under_best, 0.0, 0), Sample(plan.random, 0.0, 0)
    if scenario.rules.hides_stats:
        notes.append("Best play is an upper bound: it knows the hidden stats, and a player does not.")
    if in_doubt:
        best = over_heroes(plan, budget, seed, best=True)
        notes.append(
            f"Sampled over {best.size} heroes with different hidden stats, each solved in full. "
            "The choices shown are for a hero of whom nothing is known."
        )
    if _improvises_by_deduction(scenario):
        random = over_games(scenario, plan.graph.hero, RandomBot(), max(budget, STATES) // 2, seed)
        notes.append(
            "Improvising rolls the stat that looks best, which changes as the player learns. Best play keeps "
            f"to the one that looked best at the start; random play is sampled from {random.size:,} games."
        )
    elif in_doubt:
        random = over_heroes(plan, budget, seed, best=False)
    sampled = bool(best.size or random.size)
    return Solution(
        best=won(best.ends) if best.size else min(1.0, plan.best),
        random=won(random.ends),
        exact=not (plan.moved or sampled),
        sampled=sampled,
        margin=max(best.margin, random.margin),
        upper_bound=scenario.rules.hides_stats,
        states=len(plan.nodes),
        life_bound=plan.graph.most_life(plan.bounds) if plan.held_back else None,
        endings=_odds(best.ends, random.ends),
        advice=tuple(advice(plan, visits)),
        notes=tuple(notes),
    )


def _improvises_by_deduction(scenario: Scenario) -> bool:
    """What a player has deduced is not in the graph, yet it picks an improvised roll's stat."""
    ways = (scene.improvise for scene in scenario.scenes.values())
    return scenario.rules.hides_stats and any(way and len(way.stats) != 1 for way in ways)


def _bounding_notes(plan: Plan) -> Iterator[str]:
    unit, bound = plan.graph.scenario.rules.life_unit, plan.graph.most_life(plan.bounds)
    if plan.farms:
        yield (
            f"Not exact: a roll can be farmed for {unit}, ever more slowly. This is with at most {bound}; "
            "a player with endless patience would do better."
        )
    elif plan.moved:
        last = f" The last raise moved a figure by {plan.moved:.0e}." * (plan.moved < 1)
        yield (
            f"Not exact: the budget ran out while the bounds on {unit} and on counters were being raised, "
            f"with the hero's at {bound}.{last} A larger --budget goes further."
        )
    elif plan.held_back:
        yield f"The hero's {unit} were bounded at {bound}, where more moved no figure by 1e-7."
    elif plan.found.beyond:
        yield f"Foes' {unit} and counters were bounded where more moved no figure by 1e-7."


def _sampled(graph: Graph, budget: int, seed: int) -> Solution:
    """The plan is measured on real games, which it was not made from."""
    scenario, work = graph.scenario, max(budget, STATES)
    bot = good_bot(graph, work)
    good, random = (over_games(scenario, graph.hero, each, work // 2, seed) for each in (bot, RandomBot()))
    if isinstance(bot, WholeFightBot):
        advised = advice(bot.plan, bot.plan.played_best(Effort(inf))[0])
        how = "follows a plan that takes each fight as one move: the true best may be a few points higher"
    else:
        advised = bot.advice(scenario)
        how = "is only what a bot learned: the true best may be far higher"
    notes = [
        f"Too large to solve within the budget of {budget:,} states, so {good.size + random.size:,} games "
        f"were sampled. Best play {how}. A larger --budget goes further."
    ]
    if graph.hero.unknown:
        notes.append("That plan knows the hidden stats on the sheet, and a player does not.")
    best = max(good.ends, random.ends, key=won)
    return Solution(
        best=won(best),
        random=won(random.ends),
        exact=False,
        sampled=True,
        margin=max(good.margin, random.margin),
        upper_bound=False,
        states=0,
        life_bound=None,
        endings=_odds(best, random.ends),
        advice=tuple(advised),
        notes=tuple(notes),
    )


def _odds(best: Mapping[End, float], random: Mapping[End, float]) -> tuple[EndingOdds, ...]:
    found = [
        EndingOdds(*end, *(min(1.0, float(ends.get(end, 0))) for ends in (best, random)))
        for end in best.keys() | random.keys()
    ]
    found.sort(key=lambda odds: (KINDS.index(odds.kind), -round(odds.random, 9), odds.scene, odds.fell))
    return tuple(odds for odds in found if max(odds.best, odds.random) > NEGLIGIBLE)
