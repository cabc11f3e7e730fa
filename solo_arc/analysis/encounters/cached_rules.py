"""A stand-in for a ruleset that works out each blow's exact odds once, and then only draws from them."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import replace
from functools import cache
from itertools import accumulate
from math import inf
from typing import Any

from solo_arc.analysis.state_space.transition_cache import PLENTY
from solo_arc.dice.exact_odds import paths
from solo_arc.dice.roller import Dice
from solo_arc.engine.events import Joined
from solo_arc.engine.state import State
from solo_arc.engine.step import Step
from solo_arc.records import dumps
from solo_arc.rules.attempts import Attempt, Blow, Sheets
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import Sheet, is_hero

Change = tuple[int, int, int]
"""Whom it befalls (0 for the actor, 1 for the target), the number of their new sheet, and the life gained."""
Effect = tuple[Blow | None, tuple[Change, ...]]


class CachedRules:
    """Sheets that differ only in life share a number, and unless life matters to the rules, their odds.

    Fighters learn nothing, and gain no dice to spend. Raises NotExact if a blow's odds cannot be listed.
    """

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._numbers: dict[str, int] = {}
        self._examples: list[Sheet] = []
        self._sheets: dict[tuple[int, int], Sheet] = {}
        self._number_by_id: dict[int, int] = {}
        self._idle = defaultdict[str, set[int]](set)
        self._odds: dict[Hashable, tuple[list[int], list[Effect]]] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self.rules, name)

    def attack(self, sheets: Sheets, who: str, target: str) -> Attempt:
        return _usual_attack(who, target)

    def strike(self, step: Step, attack: Attempt) -> Blow | None:
        return self._draw(step, attack.who, attack.target)

    def begin_turn(self, step: Step, who: str) -> None:
        if id(step.state.sheets[who]) not in self._idle[who]:
            self._draw(step, who, who)

    def numbered(self, sheet: Sheet) -> Sheet:
        """An equal sheet, whose number is found at once."""
        return self._sheet(self._number(sheet), sheet.life)

    def _number(self, sheet: Sheet) -> int:
        key = dumps(replace(sheet, life=0))
        if key not in self._numbers:
            self._numbers[key] = len(self._examples) + 1
            self._examples.append(sheet)
        return self._numbers[key]

    def _sheet(self, number: int, life: int) -> Sheet:
        if (sheet := self._sheets.get((number, life))) is None:
            sheet = self._sheets[number, life] = replace(self._examples[number - 1], life=life)
            self._number_by_id[id(sheet)] = number
        return sheet

    def _draw(self, step: Step, who: str, target: str) -> Blow | None:
        """An attack on the target, or where that is the actor, the start of their turn."""
        known, actor, other = self._number_by_id, step.state.sheets[who], step.state.sheets[target]
        matters = self.rules.life_matters or (self.rules.windfall and self.rules.most_life(actor) < inf)
        lives = (actor.life, other.life) if matters else (PLENTY, PLENTY)
        numbers = known.get(id(actor)) or self._number(actor), known.get(id(other)) or self._number(other)
        key = is_hero(who), is_hero(target), who == target, numbers, lives
        if (odds := self._odds.get(key)) is None:
            sheets = dict(zip((who, target), map(self._sheet, numbers, lives), strict=True))
            odds = self._odds[key] = self._worked_out(step, sheets)
        limits, effects = odds
        if who == target and effects == [(None, ())] and id(actor) in known:
            self._idle[who].add(id(actor))
        blow, changes = effects[bisect(limits, step.dice.draw(2**53)) if limits else 0]
        for place, number, gain in changes:
            name, sheet = (target, other) if place else (who, actor)
            step.emit(Joined(name, self._sheet(number, max(0, sheet.life + gain))))
        return blow

    def _worked_out(self, at: Step, sheets: dict[str, Sheet]) -> tuple[list[int], list[Effect]]:
        """Each effect, and the draws at which one gives way to the next."""
        rules, (who, *target) = self.rules, sheets

        def play(dice: Dice) -> Effect:
            step, blow = Step(at.scenario, State(sheets=sheets), dice, quiet=True), None
            if target:
                blow = rules.strike(step, rules.attack(step.sheet, who, target[0]))
            else:
                rules.begin_turn(step, who)
            changes = (self._change(name, was, step.sheet(name)) for name, was in sheets.items())
            return blow, tuple((place, *change) for place, change in enumerate(changes) if change)

        chances = Counter[Effect]()
        for path in paths(play):
            chances[path.result] += path.weight * 2**53 // path.total
        return list(accumulate(chances.values()))[:-1], list(chances)

    def _change(self, who: str, was: Sheet, now: Sheet) -> tuple[int, int] | None:
        gain, number = now.life - was.life, self._number_by_id[id(was)]
        if is_hero(who):
            kept = {
                name: dice for name, dice in now.reserves.items() if name not in self.rules.spendable(now)
            }
            now = replace(now.with_knowledge_of(was), skills=was.skills, marks=was.marks)
            now = now.with_pools({**was.reserves, **kept}, now.trackers)
        after = number if replace(now, life=was.life) == was else self._number(now)
        return (after, gain) if gain or after != number else None


@cache
def _usual_attack(who: str, target: str) -> Attempt:
    """Only who attacks whom: the skill is chosen when the odds are worked out."""
    return Attempt(who, None, "", purpose="attack", target=target)
