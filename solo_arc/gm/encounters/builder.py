"""Working out an encounter's odds, and finding foes who make it as hard as is wanted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from solo_arc.analysis.encounters.cached_rules import CachedRules
from solo_arc.analysis.encounters.fight_as_scenario import Fighter, OneFight
from solo_arc.analysis.encounters.fight_odds import MOST_ROUNDS, FightOdds
from solo_arc.analysis.encounters.lone_hero import exact_odds
from solo_arc.analysis.encounters.sampled import sampled_odds
from solo_arc.content.scenario.schema import MOST_FOES
from solo_arc.dice.roller import Dice
from solo_arc.errors import SoloArcError
from solo_arc.gm.encounters.roster import Member, Roster
from solo_arc.records import dumps
from solo_arc.rules.sheet_rules import within

RUNS = 4000
NEAR_ENOUGH = 0.05
POWERS = range(-15, 21)
_WEIGHTS = {"minion": 1.0, "supporting": 3.5, "major": 8.0, "villain": 14.0}
_CLOSE = 0.025
_TRIAL_RUNS = (30, 100, 400)
_PATIENCE = 150_000
"""The rounds of trial fights after which no further line-up is tried."""
_MOST_LINE_UPS = 14


@dataclass(frozen=True, slots=True)
class Encounter:
    """Two sides and their odds. The foes may have been built to a `wanted` chance, and so many `rounds`."""

    heroes: Sequence[Member]
    foes: Sequence[Member]
    odds: FightOdds
    wanted: float | None = None
    rounds: int | None = None

    @property
    def lateness(self) -> float:
        """At most 1 if its length is within a round, or a fifth, of the one wanted."""
        return abs(self.odds.rounds - self.rounds) / max(1, self.rounds / 5) if self.rounds else 0

    @property
    def distance(self) -> float:
        """At most 1 if both its chance and its length are near enough."""
        return max(self.miss / NEAR_ENOUGH, self.lateness)

    @property
    def miss(self) -> float:
        """How far the true chance may be from the one wanted."""
        return 0.0 if self.wanted is None else max(abs(end - self.wanted) for end in self.odds.interval)


def with_foes_to_build(given: Sequence[Member]) -> Sequence[Member]:
    if given and not any(foe.concept for foe in given):
        raise SoloArcError("Those foes have sheets of their own. To build foes, name tiers, or none.")
    return given


class EncounterBuilder:
    """Finds the odds of one hero or party against given foes, or foes who give a wanted chance."""

    def __init__(self, roster: Roster, heroes: Sequence[Member], dice: Dice, runs: int = RUNS) -> None:
        self.roster, self.heroes, self.dice, self.runs = roster, heroes, dice, runs
        self._cached = CachedRules(roster.world.rules)
        self._party = [Fighter(hero.sheet, hero.hidden or not hero.id) for hero in heroes]
        self._estimates: dict[str, FightOdds] = {}
        self._rounds_tried = 0.0
        self.trial_runs: tuple[int, ...] = _TRIAL_RUNS

    def assess(self, foes: Sequence[Member]) -> Encounter:
        """The odds against these foes: exact for one hero, unless the fight is too large."""
        fight = self.fight(foes)
        odds = exact_odds(fight) or sampled_odds(fight, self.dice, self.runs, self._cached)
        return Encounter(self.heroes, foes, odds)

    def fight(self, foes: Sequence[Member]) -> OneFight:
        """The heroes against these foes, as a scenario."""
        return OneFight(
            self.roster.world.rules, self._party, [Fighter(foe.sheet, foe.hidden) for foe in foes]
        )

    def build(self, wanted: float, given: Sequence[Member] = ()) -> Encounter:
        """The given foes made stronger or weaker, or else the setting's own: the nearest found."""
        tried = []
        for line_up in [given] if with_foes_to_build(given) else self.line_ups(wanted):
            foes, estimate, _ = self.tuned(line_up, wanted)
            tried.append((abs(estimate.chance - wanted), foes))
            if tried[-1][0] <= _CLOSE and (found := self._checked(foes, wanted)).miss < NEAR_ENOUGH:
                return found
            if self._rounds_tried > _PATIENCE:
                break
        nearest = [foes for _, foes in sorted(tried, key=lambda pair: pair[0])[:2]]
        return min((self._checked(foes, wanted) for foes in nearest), key=lambda found: found.miss)

    def _checked(self, foes: Sequence[Member], wanted: float) -> Encounter:
        return replace(self.assess(foes), wanted=wanted)

    def estimate(self, foes: Sequence[Member], wanted: float) -> FightOdds:
        """A few fights are enough for foes who are nowhere near."""
        key, fight = dumps([foe.sheet for foe in foes]), self.fight(foes)
        for runs in () if key in self._estimates else self.trial_runs:
            odds = sampled_odds(fight, self.dice, runs, self._cached)
            self._estimates[key] = odds
            self._rounds_tried += odds.runs * (odds.rounds + odds.unfinished * MOST_ROUNDS)
            if not odds.interval[0] - _CLOSE <= wanted <= odds.interval[1] + _CLOSE:
                break
        return self._estimates[key]

    def tuned(
        self, line_up: Sequence[Member], wanted: float, steps: int = 0
    ) -> tuple[list[Member], FightOdds, int]:
        """As near as power can bring them. They gain it one at a time, so that the steps are fine.

        The search begins at so many `steps`, and gives those that it ends at.
        """
        count = len(line_up)

        def at(steps: int) -> list[Member]:
            powers = ((steps + count - 1 - place) // count for place in range(count))
            pairs = zip(line_up, powers, strict=True)
            return [self.roster.rebuilt(foe, power) if foe.concept else foe for foe, power in pairs]

        low, high, tried = POWERS[0] * count, POWERS[-1] * count, {}
        while low <= high:
            tried[steps] = self.estimate(at(steps), wanted)
            if abs((chance := tried[steps].chance) - wanted) <= _CLOSE / 2:
                break
            low, high = (steps + 1, high) if chance > wanted else (low, steps - 1)
            stride = count * 2 ** len(tried) // 2
            steps = within((low + high) // 2, (steps - stride, steps + stride))
        best = min(tried, key=lambda steps: abs(tried[steps].chance - wanted))
        return at(best), tried[best], best

    def line_ups(self, wanted: float) -> Iterator[list[Member]]:
        """First those that are about right as they stand."""
        tiers = self.roster.own_tiers()
        ladder = _ladder(len(self.heroes), tiers)
        kinds = {tier: self.roster.built(self.roster.of_tier(tier)) for tier in tiers}
        low, high = 0, len(ladder) - 1
        while low < high:
            middle = (low + high) // 2
            too_easy = self.estimate([kinds[tier] for tier in ladder[middle]], wanted).chance > wanted
            low, high = (middle + 1, high) if too_easy else (low, middle)
        rungs = sorted(range(len(ladder)), key=lambda rung: abs(rung - low + 0.25))
        for rung in (rungs * 2)[:_MOST_LINE_UPS]:
            yield [kinds[tier] for tier in ladder[rung]]
            kinds = {tier: self.roster.built(self.roster.of_tier(tier)) for tier in tiers}


def _ladder(heroes: int, tiers: list[str]) -> list[tuple[str, ...]]:
    """Line-ups from the lightest to the heaviest: a few of one tier, perhaps under a leader."""
    most = min(MOST_FOES, 2 * heroes if len(tiers) == len(_WEIGHTS) else 3 * heroes)
    alike = [(tier,) * count for tier in tiers for count in range(1, most + 1)]
    led = [
        (leader, *group)
        for group in alike
        for leader in tiers[tiers.index(group[0]) + 1 :][:2]
        if len(group) < most
    ]
    return sorted([*alike, *led], key=lambda tiers: sum(map(_WEIGHTS.__getitem__, tiers)) * (2 + len(tiers)))
