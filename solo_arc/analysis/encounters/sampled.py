"""The odds of any fight, from playing it many times through the engine."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from random import Random
from typing import cast

from solo_arc.analysis.encounters.cached_rules import CachedRules
from solo_arc.analysis.encounters.fight_as_scenario import FIGHT, Fighter, OneFight
from solo_arc.analysis.encounters.fight_odds import MOST_ROUNDS, FightOdds
from solo_arc.analysis.state_space.transitions import guessed_scores
from solo_arc.dice.exact_odds import NotExact
from solo_arc.dice.roller import Dice, Faces, SeededDice
from solo_arc.engine.events import apply
from solo_arc.engine.fights import CastAttacks, begin, play_out
from solo_arc.engine.state import State
from solo_arc.engine.step import Step
from solo_arc.rules.events import Event
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import Sheet

TURNS_A_RUN = 150
"""Long fights are played fewer times, so that all of them together take this many turns a run asked for."""
FEWEST_RUNS = 10


class _QuickDice(SeededDice):
    """Faces from one random stream, which is faster than a hash for each."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)

    def throw(self, sides: tuple[int, ...], label: str = "") -> Faces:
        return tuple([self.draw(size) + 1 for size in sides])

    def draw(self, count: int) -> int:
        return int(self.random.random() * count)


class _UnloggedStep(Step):
    """A step that keeps no list of its events."""

    def emit(self, event: Event) -> None:
        apply(self.state, event)


def chance_to_win(
    rules: Ruleset, heroes: Sequence[Sheet], foes: Sequence[Sheet], dice: Dice, runs: int
) -> float:
    """The share of `runs` fights that the heroes win. Their hidden stats are guessed, as a player would."""
    fight = OneFight(rules, [Fighter(hero, hidden=True) for hero in heroes], [Fighter(foe) for foe in foes])
    return sampled_odds(fight, dice, runs).chance


def sampled_odds(fight: OneFight, dice: Dice, runs: int, cached: CachedRules | None = None) -> FightOdds:
    """Everyone follows their side's policy. Fights among the same characters can share `cached`."""
    cached, quick = cached or CachedRules(fight.rules), _QuickDice(dice.draw(2**64))
    with suppress(NotExact):
        return _sample(fight, cached, cast(Ruleset, cached), quick, runs)
    return _sample(fight, cached, fight.rules, quick, runs)


def _sample(fight: OneFight, cached: CachedRules, rules: Ruleset, dice: _QuickDice, runs: int) -> FightOdds:
    everyone, by_policy = fight.heroes | fight.foes, CastAttacks()

    @cache
    def sheet(who: str, *scores: tuple[str, int]) -> Sheet:
        return cached.numbered(everyone[who].with_unknown({**everyone[who].unknown, **dict(scores)}))

    lengths, won, cost, fallen, played, work = [0] * (MOST_ROUNDS + 1), 0, 0, 0, 0, 0
    while played < runs and (work < runs * TURNS_A_RUN or played < FEWEST_RUNS):
        guesses = {who: guessed_scores(fight.doubts.get(who, {}), dice.random) for who in everyone}
        sheets = {who: sheet(who, *scores.items()) for who, scores in guesses.items()}
        step, turns = _UnloggedStep(fight, State(FIGHT, sheets), dice, quiet=True), dict.fromkeys(everyone, 0)
        step.rules = rules
        begin(step, FIGHT, step.scene.choices[FIGHT])
        for who in play_out(step, lambda _: by_policy):
            if turns[who] == MOST_ROUNDS:
                break
            turns[who] += 1
        played, work = played + 1, work + sum(turns.values())
        lengths[max(turns[who] for who in fight.heroes)] += not step.state.fight
        if step.state.ending == "win":
            won += 1
            cost += sum(hero.life - step.sheet(who).life for who, hero in fight.heroes.items())
            fallen += sum(not step.sheet(who).life for who in fight.heroes)
    return FightOdds(
        won / played, [n / played for n in lengths], cost / (won or 1), fallen / (won or 1), played
    )
