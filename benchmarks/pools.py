"""The odds for a pool of 100 dice, for each kind of roll that shows any: python benchmarks/pools.py

Every cache is emptied before every run. The time is CPU milliseconds, the median of nine.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial

from measure import medians, show

from solo_arc.dice import exact_odds
from solo_arc.dice.roller import SeededDice
from solo_arc.rules import standalone_checks
from solo_arc.rules.attempts import Attempt
from solo_arc.rules.registry import ruleset
from solo_arc.rules.schema import LARGEST_POOL, Character, Check
from solo_arc.rules.sheet import HERO

MOST_MILLISECONDS = 50


def cold(action: Callable[[], object]) -> float:
    for cached in vars(exact_odds).values():
        if hasattr(cached, "cache_clear"):
            cached.cache_clear()
    start = time.process_time()
    assert action() is not None
    return (time.process_time() - start) * 1000


def rolls() -> Iterator[tuple[str, Callable[[], object]]]:
    rules = ruleset("nd6")
    sheet = rules.sheet_rules.read(Character(name="Anyone", stats={"dexterity": 10}), {})

    def attempt(who: str = HERO, **more: object) -> Attempt:
        return Attempt(who, None, "strength", spend=(("morale", LARGEST_POOL - 1),), **more)

    def odds(roll: Attempt) -> Callable[[], object]:
        return lambda: rules.chance(lambda who: sheet, roll) or rules.average(lambda who: sheet, roll)

    yield (
        "check nd6 100 --difficulty 50",
        lambda: standalone_checks.nd6(SeededDice(1), LARGEST_POOL, 50).chance,
    )
    yield "a Check", odds(attempt(terms=Check(difficulty=20)))
    yield "a Check with effects by Perfects", odds(attempt(terms=Check(difficulty=20), graded=True))
    yield "an attack", odds(attempt(purpose="attack", target="foe"))
    yield "an opposed Check, against 10 dice", odds(attempt(vs=Attempt("foe", None, "dexterity")))
    yield "an opposed Check, against 100 dice", odds(attempt(vs=attempt("foe")))
    yield "an Open Check (its average)", odds(attempt(terms=Check(difficulty="open")))
    yield "a Test (its average)", odds(Attempt(HERO, None, "", Check(test=LARGEST_POOL, difficulty=3)))
    yield "the largest Flat Roll, 10 dice (its average)", odds(Attempt(HERO, None, "", Check(flat=10)))


if __name__ == "__main__":
    for name, action in rolls():
        show(name, *medians(partial(cold, action)), "ms", most=MOST_MILLISECONDS)
