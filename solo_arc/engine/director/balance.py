"""Fitting an adventure to its hero, from the chances that the player would be shown, under any ruleset."""

from dataclasses import replace
from functools import cache
from math import sqrt
from statistics import fmean
from typing import NamedTuple
from weakref import WeakKeyDictionary

from solo_arc.aptitudes import Aptitude
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.settings.model import Kind, Obstacle, Setting
from solo_arc.engine.step import Position
from solo_arc.rules.paperwork import within
from solo_arc.rules.sheet import HERO, Sheet
from solo_arc.rules.table import Attempt
from solo_arc.rules.terms import Check

GOAL_SIZE = 15
THREAT_SIZES = (6, 14)
FAIR_ODDS = 0.62
"""What the best roll of an ordinary scene should at least come to."""
MOST_LEEWAY = 3
SAMPLE = 24
TWISTS = 2
TIME_LOST = 0.7
"""The share of failures that advance the threat. The rest hurt."""
MARGIN = 0.6
"""The threat's room beyond the failures to be expected, in standard deviations."""
_SUITS: dict[Kind, tuple[Aptitude, ...]] = {
    "social": ("presence", "empathy", "reasoning"),
    "physical": ("strength", "endurance", "agility"),
    "puzzle": ("reasoning", "knowledge", "perception"),
    "stealth": ("agility", "finesse", "perception"),
    "chase": ("agility", "endurance", "perception"),
    "strange": ("will", "knowledge", "empathy"),
    "moral": ("empathy", "will", "presence"),
}
_FITTED: "WeakKeyDictionary[Scenario, tuple[Sheet, Fit]]" = WeakKeyDictionary()
"""The last answer in each world, since a simulation asks the same thing of every game."""


class Fit(NamedTuple):
    """`leeway` is the notches added to every roll that the director sets, and `threat` the size of the threat's clock."""

    leeway: int
    threat: int


def stats_for(at: Position, kind: Kind) -> tuple[str, ...]:
    """What an improvised way past this kind of trouble may rest on."""
    return tuple(dict.fromkeys(map(at.rules.stat_for, _SUITS[kind])))


def fit(at: Position, setting: Setting) -> Fit:
    """A hero who would struggle gets leeway, and one who would stroll gets less time."""
    hero, last = replace(at.hero, unknown={}), _FITTED.get(at.scenario)
    if not last or last[0] != hero:
        last = _FITTED[at.scenario] = hero, _fit(at, setting)
    return last[1]


def _fit(at: Position, setting: Setting) -> Fit:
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
    def chance(skill: str | None, stat: str, difficulty: str) -> float:
        terms = Check(difficulty=difficulty, modifier=leeway * at.rules.notch)
        return at.rules.chance(at.sheet, Attempt(HERO, skill, stat, terms)) or 0

    def best(obstacle: Obstacle) -> float:
        chances = [chance(None, stat, "moderate") for stat in stats_for(at, obstacle.kind)]
        for way in obstacle.approaches:
            if way.skill and (aptitude := way.aptitude or setting.aptitude_of(way.skill)):
                chances.append(chance(way.skill, at.rules.stat_for(aptitude), way.difficulty))
        return max(chances)

    return fmean(map(best, obstacles))
