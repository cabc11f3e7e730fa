"""What outcomes and rests do to the hero's life, found by running the engine."""

import math
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from solo_arc.content.conditions import LARGEST
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import Outcome, Scene
from solo_arc.dice.exact_odds import NotExact, paths
from solo_arc.dice.roller import Dice, SeededDice
from solo_arc.engine.downtime import Rest
from solo_arc.engine.outcomes import follow, grant
from solo_arc.engine.state import State
from solo_arc.engine.step import Step
from solo_arc.rules.schema import LARGEST_POOL
from solo_arc.rules.sheet import HERO, Sheet

REST = Rest()
_MOST_PATHS = 250
_REST_SCENE = Scene.model_construct(rest=True)


class LifeChanges:
    """The lives that the hero can be left with, over every fall of the dice.

    Lint does not follow the sheet, so it tries two: the hero as they start, and with every item, full
    reserves and the highest stats that can be granted. A `faulty` scenario's ruleset keys are not run.
    """

    def __init__(self, scenario: Scenario, hero: Sheet, faulty: bool) -> None:
        self._scenario = scenario
        self._faulty = faulty
        self._known: dict[tuple[object, float], set[float]] = {}
        step = Step(scenario, State(sheets={HERO: hero}), SeededDice(), quiet=True)
        step.rules.enter(step, HERO)
        first = step.hero
        outcomes = (each for scene in scenario.scenes.values() for _, each in scene.outcomes())
        for stat in {stat for each in outcomes for stat in _gains(each, hero)}:
            grant(step, stat, LARGEST)
        best = replace(step.hero, items=scenario.items | hero.items)
        self._sheets = first, best.with_pools(dict.fromkeys(best.reserves, LARGEST_POOL), best.trackers)
        self.most = step.rules.most_life(best)

    def after(self, life: float, cause: Outcome | Rest | None) -> set[float]:
        idle = isinstance(cause, Outcome) and not (cause.harm or cause.heal or cause.own or cause.grant)
        if cause is None or idle or life in (0, math.inf):
            return {life}
        plain = isinstance(cause, Outcome) and not (cause.own or cause.grant) and (cause.harm, cause.heal)
        if (key := (plain or id(cause), life)) not in self._known:
            sheets = (replace(sheet, life=int(life)) for sheet in self._sheets)
            self._known[key] = {left for sheet in sheets for left in self._lives(sheet, cause)}
        return self._known[key]

    def _lives(self, hero: Sheet, cause: Outcome | Rest) -> list[float]:
        """Where the dice cannot all be tried, any life is possible, unless many throws all agree."""
        with suppress(NotExact):
            lives = [path.result for path in islice(paths(partial(self._run, hero, cause)), _MOST_PATHS)]
            if len(lives) < _MOST_PATHS or len(set(lives)) == 1:
                return lives
        return [0, self.most]

    def _run(self, hero: Sheet, cause: Outcome | Rest, dice: Dice) -> float:
        step = Step(self._scenario, State(sheets={HERO: hero}, staged=_REST_SCENE), dice, quiet=True)
        if isinstance(cause, Rest):
            cause.decide(step)
        else:
            part = Outcome.model_construct(harm=cause.harm, heal=cause.heal, grant=_gains(cause, hero))
            follow(step, part if self._faulty else part.with_own(cause.own))
        return step.hero.life


def _gains(outcome: Outcome, hero: Sheet) -> dict[str, int]:
    """A stat that is lowered may be at its least already, so only rises are sure to change life."""
    return {stat: amount for stat, amount in outcome.grant.items() if amount > 0 and stat in hero.stats}
