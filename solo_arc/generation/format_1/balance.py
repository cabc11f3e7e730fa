"""Fitting an adventure to its hero, from the chances that the player would be shown, under any ruleset."""

from functools import cache
from math import sqrt
from statistics import fmean
from typing import NamedTuple
from weakref import WeakKeyDictionary

from solo_arc.aptitudes import Aptitude
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.settings.obstacle_schema import Kind, Obstacle
from solo_arc.content.settings.schema import Setting
from solo_arc.engine.step import Position
from solo_arc.rules.attempts import Attempt
from solo_arc.rules.schema import Check
from solo_arc.rules.sheet import HERO, Sheet
from solo_arc.rules.sheet_rules import within
from solo_arc.world.entries import Clock

GOAL_SIZE = 15
THREAT_SIZES = (6, 16)
FAIR_ODDS = 0.62
"""What the best roll of an ordinary scene should at least come to."""
MOST_BONUS = 3
SAMPLE = 60
MARGIN = 0.85
"""The threat's room beyond the failures to be expected, in standard deviations."""
HINDSIGHT = 1.15
"""The segments that it is worth to learn, in play, which of one's hidden stats are the good ones."""
USUAL_MISHAPS, HARDINESS = 5, 0.85
"""A hero who can take more mishaps than usual wins more fights: each of two more is worth these segments."""
_SUITS: dict[Kind, tuple[Aptitude, ...]] = {
    "social": ("presence", "empathy", "reasoning"),
    "physical": ("strength", "endurance", "agility"),
    "puzzle": ("reasoning", "knowledge", "perception"),
    "stealth": ("agility", "finesse", "perception"),
    "chase": ("agility", "endurance", "perception"),
    "strange": ("will", "knowledge", "empathy"),
    "moral": ("empathy", "will", "presence"),
}


class Fit(NamedTuple):
    """An adventure's difficulty: the notches of `bonus` on every roll, and the size of the threat's clock."""

    bonus: int
    threat: int


class _Scene(NamedTuple):
    """The likeliest way through a scene: its chance, and what it adds to each clock on average."""

    odds: float
    goal: float
    threat: float


_FITTED: WeakKeyDictionary[Scenario, tuple[Sheet, Fit]] = WeakKeyDictionary()
"""The last answer in each world, since a simulation asks the same thing in every game."""


def is_bold(difficulty: str) -> bool:
    """Whether a way is hard enough to gain double."""
    return "difficult" in difficulty


def stats_for(at: Position, kind: Kind) -> tuple[str, ...]:
    """What an improvised way past this kind of obstacle may rest on."""
    return tuple(dict.fromkeys(map(at.rules.stat_for, _SUITS[kind])))


def twist_threat(goal: Clock, threat: Clock) -> int:
    """What a twist adds to the threat: the further ahead the hero is, the more. It never fills the clock."""
    lead = goal.filled * threat.size / goal.size - threat.filled
    return within(round(lead * 0.6), (0, min(3, threat.left - 1)))


def fit(at: Position, setting: Setting) -> Fit:
    """Suit an adventure to the hero: one who would struggle gets a bonus, and a strong one less time."""
    hero, last = at.hero.with_unknown({}), _FITTED.get(at.scenario)
    if not last or last[0] != hero:
        last = _FITTED[at.scenario] = hero, _fit(at, setting)
    return last[1]


def _fit(at: Position, setting: Setting) -> Fit:
    """The last notch of bonus is held back if even the shortest clock would then leave far too much time."""
    sample = list(setting.obstacles.values())[:SAMPLE]
    spare = within(at.hero.full_life // at.rules.setback - USUAL_MISHAPS, (0, 2))
    head_start, fitted = HINDSIGHT * at.rules.hides_stats + HARDINESS * spare, None
    for bonus in range(MOST_BONUS + 1):
        usual = _usual_scene(at, setting, sample, bonus)
        lost = GOAL_SIZE * usual.threat / max(usual.goal, 0.1)
        spread = sqrt(lost * (1 + lost / GOAL_SIZE))
        size = round(lost + MARGIN * spread - head_start - bonus / 2)
        if fitted and size < THREAT_SIZES[0] - 1 and fitted.threat < THREAT_SIZES[1]:
            break
        fitted = Fit(bonus, within(size, THREAT_SIZES))
        if usual.odds >= FAIR_ODDS:
            break
    assert fitted
    return fitted


def _usual_scene(at: Position, setting: Setting, obstacles: list[Obstacle], bonus: int) -> _Scene:
    @cache
    def way(skill: str | None, stat: str, difficulty: str = "moderate", cost: str = "threat") -> _Scene:
        terms = Check(difficulty=difficulty, modifier=bonus * at.rules.notch)
        odds = at.rules.chance(at.sheet, Attempt(HERO, skill, stat, terms)) or 0
        return _Scene(odds, odds * (1 + is_bold(difficulty)), (1 - odds) * (cost == "threat"))

    def likeliest(obstacle: Obstacle) -> _Scene:
        ways = [way(None, stat) for stat in stats_for(at, obstacle.kind)]
        for each in obstacle.approaches:
            if each.skill and (aptitude := each.aptitude or setting.aptitude_of(each.skill)):
                ways.append(way(each.skill, at.rules.stat_for(aptitude), each.difficulty, each.cost))
        return max(ways)

    return _Scene(*map(fmean, zip(*map(likeliest, obstacles), strict=True)))
