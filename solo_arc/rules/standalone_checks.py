"""One check from bare numbers, for a real table. It is read exactly as it would be in play."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from solo_arc.dice.exact_odds import chance_of
from solo_arc.dice.roller import Dice, Faces, Roll
from solo_arc.errors import Refused
from solo_arc.file_model import as_word
from solo_arc.rules.arc import rolls as arc_rolls
from solo_arc.rules.kup import rolls as kup_rolls
from solo_arc.rules.nd6 import rolls as nd6_rolls
from solo_arc.text import signed, unknown


class Checked(NamedTuple):
    """`more` holds what is particular to the ruleset."""

    dice: Faces
    shown: str
    verdict: str
    success: bool | None
    chance: float | None
    more: dict[str, object]


def _chance(roll: Roll, read: Callable[..., bool], *args: Hashable) -> float:
    return float(chance_of(lambda dice: dice.roll(roll, read, *args)[0]))


def arc(dice: Dice, target: int, difficulty: str, modifier: int, vs: int | None) -> Checked:
    if as_word(difficulty) not in arc_rolls.DIFFICULTY:
        raise Refused(unknown("difficulty", difficulty, arc_rolls.DIFFICULTY))
    target += arc_rolls.DIFFICULTY[as_word(difficulty)] + modifier

    def play(dice: Dice) -> tuple[arc_rolls.PercentileResult, Faces]:
        if vs is None:
            return dice.roll(arc_rolls.PERCENTILE, arc_rolls.read_check, target)
        return dice.roll(arc_rolls.BOTH_PERCENTILE, arc_rolls.read_opposed, target, vs)

    reading, faces = play(dice)
    shown, verdict = f"d% {faces[0]} against {target}", reading.verdict
    if vs is not None:
        shown += f", {verdict}; theirs {faces[1]} against {vs}, {arc_rolls.read_check(faces[1:], vs).verdict}"
        verdict = "you win" if reading.won else "you lose"
    verdict += f", {signed(reading.story_points)} SP" * reading.critical
    more: dict[str, object] = {"critical": reading.critical, "sp": reading.story_points, "target": target}
    return Checked(faces, shown, verdict, reading.won, float(chance_of(lambda dice: play(dice)[0].won)), more)


def _side(scores: tuple[int, ...], modifier: int = 0) -> kup_rolls.OpposedSide:
    for name, score in zip(("A Known Stat", "An Unknown Stat", "An Exclusive Skill"), scores, strict=True):
        if score not in kup_rolls.SCORES:
            raise Refused(f"{name} must be from 1 to 10, not {score}.")
    return kup_rolls.OpposedSide(scores[0] + scores[1] + modifier, scores[2])


def kup(dice: Dice, scores: tuple[int, ...], against: int | tuple[int, ...], modifier: int) -> Checked:
    actor = _side(scores, modifier)
    other = against if isinstance(against, int) else _side(against)
    sides = [actor] if isinstance(other, int) else [actor, other]
    roll = Roll(tuple(kup_rolls.SKILL_DICE[side.skill - 1] for side in sides))
    success, faces = dice.roll(roll, kup_rolls.read_check, actor, other)
    told = [
        f"d{die} {face} counts {signed(kup_rolls.adjustment(face, side.skill))}, total {side.total(face)}"
        for side, die, face in zip(sides, roll.sides, faces, strict=True)
    ]
    shown = f"{told[0]} against {told[1] if told[1:] else other}"
    chance = _chance(roll, kup_rolls.read_check, actor, other)
    return Checked(
        faces, shown, "success" if success else "failure", success, chance, {"total": actor.total(faces[0])}
    )


def _pool(size: int) -> int:
    if size < 0:
        raise Refused(f"A pool cannot hold {size} dice.")
    return size


def nd6(dice: Dice, size: int, difficulty: int | None) -> Checked:
    roll = nd6_rolls.pool(_pool(size), nd6_rolls.BY_SUCCESS)
    faces = dice.roll(roll, nd6_rolls.tally)[1]
    successes, perfects = nd6_rolls.tally(faces)
    more: dict[str, object] = {"successes": successes, "perfects": perfects}
    shown, verdict = nd6_rolls.drawn(faces), nd6_rolls.tallied(faces)
    if difficulty is None:
        return Checked(faces, shown, verdict, None, None, more)
    passed, chance = nd6_rolls.passes(faces, difficulty), _chance(roll, nd6_rolls.passes, difficulty)
    return Checked(faces, shown, f"{verdict}: {'passed' if passed else 'failed'}", passed, chance, more)


def nd6_test(dice: Dice, size: int, difficulty: int) -> Checked:
    above, faces = nd6_rolls.roll_test(dice, _pool(size), difficulty)
    shown = nd6_rolls.drawn(faces) if faces else "No roll"
    return Checked(faces, shown, f"{above} above {difficulty}", None, None, {"successes": above})
