"""`solve`: exact where that can be afforded, and otherwise sampled, with notes that say which."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from os import PathLike

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.errors import SoloArcError
from solo_arc.playtest.results import KINDS, Odds, Solution
from solo_arc.playtest.simulating.running import scenario_and_hero
from solo_arc.playtest.solving.advising import NEGLIGIBLE, advice
from solo_arc.playtest.solving.bounding import STATES, End, Plan, effort_for, plan_for
from solo_arc.playtest.solving.chains import OutOfEffort
from solo_arc.playtest.solving.learning import learned_bot
from solo_arc.playtest.solving.sampling import over_games, over_heroes, won
from solo_arc.playtest.states.graph import Graph
from solo_arc.rules.sheet import Sheet

LARGEST_BUDGET = 4_000_000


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
    if not 1 <= budget <= LARGEST_BUDGET:
        raise SoloArcError(f"The budget must be from 1 to {LARGEST_BUDGET:,}.")
    loaded, sheet = scenario_and_hero(scenario, hero)
    if loaded.open_ended:
        raise SoloArcError("Open-ended play cannot be solved. Simulate it instead.")
    if plan := plan_for(Graph(loaded, sheet), budget):
        with suppress(OutOfEffort):
            return _solved(plan, budget, seed)
    return _sampled(loaded, sheet, budget, seed)


def _solved(plan: Plan, budget: int, seed: int) -> Solution:
    scenario, notes = plan.graph.scenario, list(_bounding_notes(plan))
    visits, under_best = plan.played_best(effort_for(budget))
    in_doubt = any(way.stat for moves in plan.found.moves.values() for move in moves for way in move.ways)
    sample = over_heroes(plan, budget, seed) if in_doubt else None
    best, random = (sample.best, sample.random) if sample else (under_best, plan.random)
    if scenario.rules.hides_stats:
        notes.append("Best play is an upper bound: it knows the hidden stats, and a player does not.")
    if sample:
        notes.append(
            f"Sampled over {sample.size} heroes with different hidden stats, each solved in full. "
            "The choices shown are for a hero of whom nothing is known."
        )
    if guessed := scenario.rules.hides_stats and any(
        scene.improvise and len(scene.improvise.stats) != 1 for scene in scenario.scenes.values()
    ):
        notes.append("An improvised roll is taken to use the stat that looked best at the start.")
    return Solution(
        best=won(best) if sample else min(1.0, plan.best),
        random=won(random),
        exact=not (plan.moved or sample or guessed),
        sampled=in_doubt,
        margin=sample.margin if sample else 0.0,
        upper_bound=scenario.rules.hides_stats,
        states=len(plan.nodes),
        life_bound=plan.graph.most_life(plan.bounds) if plan.held_back else None,
        endings=_odds(best, random),
        advice=tuple(advice(plan, visits)),
        notes=tuple(notes),
    )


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


def _sampled(scenario: Scenario, hero: Sheet, budget: int, seed: int) -> Solution:
    """The learned plan is measured on games that it did not learn from."""
    work = max(budget, STATES)
    bot = learned_bot(scenario, hero, work // 3)
    sample = over_games(scenario, hero, bot, work // 5, seed)
    note = (
        f"Too large to solve within the budget of {budget:,} states, so {sample.size:,} games were sampled. "
        "Best play is only what a bot learned: the truth may be far higher. A larger --budget goes further."
    )
    best = max(sample.best, sample.random, key=won)
    return Solution(
        best=won(best),
        random=won(sample.random),
        exact=False,
        sampled=True,
        margin=sample.margin,
        upper_bound=False,
        states=0,
        life_bound=None,
        endings=_odds(best, sample.random),
        advice=tuple(bot.advice(scenario)),
        notes=(note,),
    )


def _odds(best: Mapping[End, float], random: Mapping[End, float]) -> tuple[Odds, ...]:
    found = [
        Odds(*end, *(min(1.0, float(ends.get(end, 0))) for ends in (best, random)))
        for end in best.keys() | random.keys()
    ]
    found.sort(key=lambda odds: (KINDS.index(odds.kind), -round(odds.random, 9), odds.scene, odds.fell))
    return tuple(odds for odds in found if max(odds.best, odds.random) > NEGLIGIBLE)
