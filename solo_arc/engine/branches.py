"""Which of an outcome's `cases` or `random` is applied."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from solo_arc.content.scenario.outcome_schema import Chance, Outcome
from solo_arc.dice.roller import Dice, Faces, Roll
from solo_arc.engine.step import Position


def possible_branches(at: Position, outcome: Outcome) -> Sequence[Outcome]:
    """The first case that holds, or every one of its `random` that may come up."""
    if outcome.random:
        return _chances(at, outcome)
    return next(([each] for each in outcome.cases if at.scenario.holds(each.when, at.state)), [])


def _chances(at: Position, outcome: Outcome) -> list[Chance]:
    return [each for each in outcome.random if each.weight and at.scenario.holds(each.when, at.state)]


def branch_taken(at: Position, outcome: Outcome, dice: Dice) -> Outcome | None:
    """One die, with as many sides as the weights that hold, picks among a `random`."""
    if not outcome.random:
        return next(iter(possible_branches(at, outcome)), None) if outcome.cases else None
    if not (chances := _chances(at, outcome)):
        return None
    tops = tuple(accumulate(each.weight for each in chances))
    return chances[dice.roll(Roll(tops[-1:]), _band, tops, label="Chance")[0]]


def _band(faces: Faces, tops: tuple[int, ...]) -> int:
    return bisect_left(tops, faces[0])
