"""`solve`: exact where that can be afforded, and otherwise a range that holds, with notes that say why."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from os import PathLike

from solo_arc.analysis.results import KINDS, EndingOdds, Solution
from solo_arc.analysis.simulation.bot_games import Bot, EnginePlayer, player_for
from solo_arc.analysis.simulation.bots import GreedyBot, RandomBot
from solo_arc.analysis.simulation.simulate import MAX_TURNS, scenario_and_party
from solo_arc.analysis.solver.best_bot import SolvedBot
from solo_arc.analysis.solver.best_choices import NEGLIGIBLE, advice
from solo_arc.analysis.solver.guided_search import Habits
from solo_arc.analysis.solver.hidden_stats import over_heroes, rescaled, stats_rolled
from solo_arc.analysis.solver.move_table import Supposing
from solo_arc.analysis.solver.plan import End, won
from solo_arc.analysis.solver.planning import Planned, planned
from solo_arc.analysis.solver.raising_caps import FIRST_SLACK, STATES, Raised, usual_budget
from solo_arc.analysis.solver.sampling import Sample, played, walked
from solo_arc.analysis.solver.sensitivity import levers
from solo_arc.analysis.solver.whole_fight_moves import WholeFightGraph
from solo_arc.analysis.state_space.state_facts import LEADERS_LIFE
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.errors import SoloArcError
from solo_arc.rules.sheet import Sheet
from solo_arc.session.heroes import Party

LARGEST_BUDGET = 40_000_000
NARROW = 0.005
"""A range that is wider than this is worth playing games for, to raise its lower end."""
SAMPLE_SHARE, LEAST_SAMPLE = 8, 100_000


def solve(
    scenario: Scenario | str | PathLike[str],
    *,
    hero: str | PathLike[str] | None = None,
    budget: int | None = None,
    seed: int = 0,
    party: Party | None = None,
    gm: bool = False,
    sensitivity: bool = True,
) -> Solution:
    """The chance of each ending under best and under random play, over the options and unlisted moves.

    `budget` is about how many states may be explored. `seed` is for whatever has to be sampled.
    The hidden stats of a hero who is brought are used only with `gm`.
    With `sensitivity` it also finds the rolls and foes that matter most.
    """
    if budget is not None and not 1 <= budget <= LARGEST_BUDGET:
        raise SoloArcError(f"The budget must be from 1 to {LARGEST_BUDGET:,}.")
    loaded, heroes = scenario_and_party(scenario, hero, party, gm)
    if loaded.open_ended:
        raise SoloArcError("Open-ended play cannot be solved. Simulate it instead.")
    budget = budget or usual_budget(loaded)
    found = planned(loaded, heroes, budget, seed)
    solver = _Solver(loaded, heroes, found, budget, seed)
    solved = solver.explored(found.whole) if found.whole and not found.alone else solver.sampled()
    if sensitivity and found.whole and not (found.alone or found.whole.first.has_sampled_fights):
        solved = replace(solved, levers=levers(found.whole.first, solved.best))
    return solved


class _Solver:
    def __init__(
        self, scenario: Scenario, heroes: Sequence[Sheet], found: Planned, budget: int, seed: int
    ) -> None:
        self.scenario, self.heroes, self.found, self.budget, self.seed = scenario, heroes, found, budget, seed
        self.work = max(LEAST_SAMPLE, min(budget, STATES) // SAMPLE_SHARE)
        self.notes: list[str] = []
        self.margins: list[float] = []
        if scenario.rules.hides_stats:
            self.notes.append(
                "Best play is an upper bound: it knows the hidden stats, and a player does not."
            )

    def explored(self, whole: Raised) -> Solution:
        plan = whole.last
        is_rough = bool(whole.moved) or plan.has_sampled_fights
        self.notes += _capping_notes(whole)
        followed = plan.at_best(plan.policy, Supposing())
        if stats_rolled(plan):
            mean = over_heroes(plan, not is_rough, max(self.budget, STATES), self.seed)
            low, high, best, random = mean.low, mean.high, mean.best_ends, mean.random_ends
            self.margins += [mean.margin] * bool(mean.heroes)
            over = f"a sample of {mean.heroes:,} heroes" if mean.heroes else "every hero"
            self.notes.append(
                f"The figures are means over {over} that the hidden stats allow, each solved in full. "
                "The choices shown are for a hero of whom nothing is known."
            )
        else:
            low, high = plan.bounds() if is_rough else (plan.best, plan.best)
            best, random = followed.ends, plan.random.ends
        if self.found.gains_first or plan.has_sampled_fights:
            random = self._at_random(walk=not plan.has_sampled_fights).ends
        elif self.scenario.rules.hides_stats and any(move.offer.informed for move in plan.table.moves):
            self.notes.append("In random play, improvising keeps to the stat that looks best at the start.")
        if is_rough and high - low > NARROW and (bots := self._bots(low)).least > low:
            low, best = min(high, bots.least), bots.ends
            self.margins.append(bots.margin)
            self.notes.append(f"The lower end is from {bots.size:,} games that were sampled.")
        capped = LEADERS_LIFE in plan.graph.capped
        return replace(
            self._solution(low, high, best, random, not (is_rough or self.margins)),
            states=plan.table.size,
            life_bound=int(plan.graph.limits(LEADERS_LIFE)[2]) if capped else None,
            advice=tuple(advice(plan, followed.visits, plan.random.visits)),
        )

    def sampled(self) -> Solution:
        """The plan is measured on games that it was not made from."""
        habits, low, high = self.found.habits, 0.0, 1.0
        plan = self.found.whole.last if self.found.whole else habits and habits.plan
        alone, guessed = self.found.alone, bool(plan and plan.has_sampled_fights)
        if plan and not alone and not stats_rolled(plan):
            low, high = plan.bounds()
        walk = None if alone or guessed or not habits else walked(habits, self.work, self.seed)
        good = self._bots(low, walk)
        random = self._at_random(walk=walk is not None)
        good = max(good, random, key=lambda sample: sample.least)
        self.margins.append(good.margin)
        why = (
            "A party's states are too many" if alone else f"Too large to solve within {self.budget:,} states"
        )
        further = "" if alone else " A larger --budget goes further."
        how = "its leader's best plan, and fights greedily" if alone else "the best plan that was found"
        self.notes.append(
            f"{why}, so games were sampled. The lower end is from {good.size:,} games by a player who "
            f"follows {how}: the true best may be well above it.{further}"
        )
        solved = self._solution(min(high, max(low, good.least)), high, good.ends, random.ends, False)
        advised = advice(plan, plan.following(plan.policy).visits) if plan else ()
        return replace(solved, advice=tuple(advised), states=plan.table.size if plan else 0)

    def _player(self, bot: Bot) -> EnginePlayer:
        return player_for(self.scenario, self.heroes[0], bot, MAX_TURNS, tuple(self.heroes[1:]))

    def _bots(self, known: float, walk: Sample | None = None) -> Sample:
        """The games of the plan, or of the greedy bot if it does better."""
        good = walk or played(self._player(SolvedBot(self.found)), self.work, self.seed)
        greedy = played(self._player(GreedyBot()), self.work, self.seed, max(known, good.least))
        return max(good, greedy, key=lambda sample: sample.least)

    def _at_random(self, walk: bool) -> Sample:
        sample = (
            walked(Habits(WholeFightGraph(self.found.space, FIRST_SLACK)), self.work, self.seed)
            if walk
            else played(self._player(RandomBot()), self.work, self.seed)
        )
        self.margins.append(sample.margin)
        self.notes += [f"Random play is sampled from {sample.size:,} games."] * bool(
            self.found.whole and not self.found.alone
        )
        return sample

    def _solution(
        self, low: float, high: float, best: Mapping[End, float], random: Mapping[End, float], exact: bool
    ) -> Solution:
        return Solution(
            best=low,
            random=won(random),
            exact=exact,
            sampled=bool(self.margins),
            margin=max(self.margins, default=0.0),
            upper_bound=self.scenario.rules.hides_stats,
            states=0,
            life_bound=None,
            endings=_odds(best if exact else rescaled(best, low), random),
            advice=(),
            notes=tuple(self.notes),
            low=low,
            high=max(low, high),
        )


def _capping_notes(whole: Raised) -> Iterator[str]:
    graph = whole.last.graph
    unit, bound = graph.scenario.rules.life_unit, graph.limits(LEADERS_LIFE)[2]
    if whole.last.has_sampled_fights:
        yield "Not exact: a fight is too large to solve, so nothing is proved of the games that come to it."
    elif whole.farms:
        yield (
            f"Not exact: a roll can be farmed for {unit}, ever more slowly. The lower end is with at most "
            f"{bound}; a player with endless patience would do better."
        )
    elif whole.moved:
        last = f" The last raise moved a figure by {whole.moved:.0e}." * (whole.moved < 1)
        yield (
            f"Not exact: the budget ran out while the bounds on {unit} and on counters were being raised."
            f"{last} A larger --budget goes further."
        )
    elif LEADERS_LIFE in graph.capped:
        yield f"The hero's {unit} were bounded at {bound}, where more moved no figure by 1e-7."
    elif graph.capped:
        yield f"Foes' {unit} and counters were bounded where more moved no figure by 1e-7."


def _odds(best: Mapping[End, float], random: Mapping[End, float]) -> tuple[EndingOdds, ...]:
    found = [
        EndingOdds(*end, *(min(1.0, float(ends.get(end, 0))) for ends in (best, random)))
        for end in best.keys() | random.keys()
    ]
    found.sort(key=lambda odds: (KINDS.index(odds.kind), -round(odds.random, 9), odds.scene, odds.fell))
    return tuple(odds for odds in found if max(odds.best, odds.random) > NEGLIGIBLE)
