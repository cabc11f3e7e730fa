"""Fitting an adventure to its hero, from the chances that the player would be shown, under any ruleset."""

from functools import cache
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from solo_arc.aptitudes import Aptitude
from solo_arc.content.settings.model import Obstacle, Setting
from solo_arc.engine.step import Position
from solo_arc.rules.paperwork import within
from solo_arc.rules.sheet import HERO
from solo_arc.rules.table import Attempt
from solo_arc.rules.terms import Check

GOAL_SIZE = 15
THREAT_SIZES = (6, 14)
FAIR_ODDS = 0.62
"""What the best listed roll of an ordinary scene should at least come to."""
MOST_LEEWAY = 3
SAMPLE = 24
TWISTS = 2
TIME_LOST = 0.7
"""The share of failures that advance the threat. The rest hurt."""
MARGIN = 0.6
"""The threat's room beyond the failures to be expected, in standard deviations."""


class Fit(NamedTuple):
    """`leeway` is the notches added to every listed roll, and `threat` the size of the threat's clock."""

    leeway: int
    threat: int


def fit(at: Position, setting: Setting) -> Fit:
    """A hero who would struggle gets leeway, and one who would stroll gets less time."""
    obstacles = list(setting.obstacles.values())
    sample = obstacles[:: -(-len(obstacles) // SAMPLE)]
    for leeway in range(MOST_LEEWAY + 1):
        if (odds := _best_odds(at, setting, sample, leeway)) >= FAIR_ODDS:
            break
    odds = max(odds, 0.1)
    failures, spread = GOAL_SIZE * (1 - odds) / odds, sqrt(GOAL_SIZE * (1 - odds)) / odds
    return Fit(leeway, within(round(TWISTS + TIME_LOST * (failures + MARGIN * spread)), THREAT_SIZES))


def _best_odds(at: Position, setting: Setting, obstacles: list[Obstacle], leeway: int) -> float:
    @cache
    def chance(skill: str, aptitude: Aptitude | None, difficulty: str) -> float:
        stat = at.rules.stat_for(aptitude or setting.aptitude_of(skill) or "strength")
        terms = Check(difficulty=difficulty, modifier=leeway * at.rules.notch)
        return at.rules.chance(at.sheet, Attempt(HERO, skill, stat, terms)) or 0

    rolls = ([chance(a.skill, a.aptitude, a.difficulty) for a in o.approaches if a.skill] for o in obstacles)
    return fmean(max(chances, default=FAIR_ODDS) for chances in rolls)
