"""Fitting a plot's rolls to its heroes, from the chances that would be shown, under any ruleset."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from zlib import crc32

from solo_arc.rules.attempts import Attempt
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import Check
from solo_arc.rules.sheet import HERO, Sheet

Band = tuple[float, float]
"""The least and the most that the best chance among some rolls should be."""

FAIR: Band = (0.54, 0.62)
LEVERAGE: Band = (0.52, 0.52)
HARD: Band = (0.25, 0.35)
OWN_WAY: Band = (0.3, 0.55)
HOPELESS = 0.05
MOST_NOTCHES = 12


class Way(NamedTuple):
    """A roll as it was written. With no skill it is of the stat alone."""

    skill: str | None
    stat: str
    difficulty: str = "moderate"


class RollFitter:
    """Moves a scene's rolls by the same notches, the fewest that bring the best of them within a band."""

    def __init__(self, rules: Ruleset, heroes: Sequence[Sheet]) -> None:
        self.rules = rules
        self.heroes = heroes
        self._chances: dict[tuple[Way, int], float] = {}

    def chance(self, way: Way, notches: int) -> float:
        """That of whoever is best at it."""
        if (key := (way, notches)) not in self._chances:
            terms = Check.model_construct(difficulty=way.difficulty, modifier=notches * self.rules.notch)
            attempt = Attempt(HERO, way.skill, way.stat, terms)
            self._chances[key] = max(
                self.rules.chance({HERO: hero}.__getitem__, attempt) or 0 for hero in self.heroes
            )
        return self._chances[key]

    def _notches(self, ways: Sequence[Way], band: Band, start: int = 0) -> int:
        def miss(notches: int) -> float:
            best = max(self.chance(way, notches) for way in ways)
            return min(0, best - band[0]) + max(0, best - band[1])

        notches, step = start, 1 if miss(start) < 0 else -1
        while abs(notches) < MOST_NOTCHES and miss(notches) * step < 0:
            notches += step
        if notches == start or not miss(notches):
            return notches
        # One notch has leapt the whole band. A plot has many fair rolls, which fall on either side so that
        # their mean is within it. For any other the nearer side will do.
        beyond, short = abs(miss(notches)), abs(miss(notches - step))
        lot = crc32(" ".join(str(way.skill) for way in ways).encode()) / 2**32 if band is FAIR else 0.5
        return notches - step if lot < beyond / (beyond + short) else notches

    def checks(self, ways: Sequence[Way], band: Band) -> list[dict[str, Any]]:
        """Each as a check's keys. One that would be hopeless, or certain, is moved until it is not."""
        shift, checks = self._notches(ways, band) if ways else 0, []
        for way in ways:
            notches = shift
            while notches < MOST_NOTCHES and self.chance(way, notches) < HOPELESS:
                notches += 1
            while notches > -MOST_NOTCHES and self.chance(way, notches) >= 1:
                notches -= 1
            keys = way._asdict() | {"modifier": notches * self.rules.notch}
            checks.append({key: value for key, value in keys.items() if value and value != "moderate"})
        return checks

    def own_way(self, band: Band) -> dict[str, Any]:
        """The terms of an improvised roll, going by the best stat that anyone has."""
        best = max(
            self.rules.stats, key=lambda stat: max(self.rules.rating(each, stat) for each in self.heroes)
        )
        [check] = self.checks([Way(None, best, "difficult")], band)
        return {key: value for key, value in check.items() if key != "stat"}


_last: list[RollFitter] = []


def fitter_for(rules: Ruleset, heroes: Sequence[Sheet]) -> RollFitter:
    """The last one is kept, since a simulation asks the same things in every game. No hidden stat is read."""
    known = [hero.with_unknown({}) for hero in heroes]
    if not (_last and _last[0].rules is rules and _last[0].heroes == known):
        _last[:] = [RollFitter(rules, known)]
    return _last[0]
