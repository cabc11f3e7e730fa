"""How Nd6 reads a pool."""

from collections.abc import Callable
from fractions import Fraction
from math import comb

from solo_arc.dice.roller import Dice, Faces, Roll
from solo_arc.errors import Refused
from solo_arc.rules.schema import LARGEST_POOL
from solo_arc.text import counted

DIFFICULTY = {"easy": 1, "moderate": 2, "difficult": 3, "very difficult": 4}
OPEN = "open"
FACES = "⚀⚁⚂⚃⚄⚅"
FLAT_READINGS: dict[str, Callable[[Faces], int]] = {"total": sum, "highest": max, "lowest": min}

BY_SUCCESS = ((1, 2, 3), (4, 5, 6))
BY_PERFECT = ((1, 2, 3), (4, 5), (6,))
BY_FACE = tuple((face,) for face in range(1, 7))


def pool(size: int, alike: tuple[Faces, ...]) -> Roll:
    """An empty pool has no successes, and nor does one pushed below empty."""
    if size > LARGEST_POOL:
        raise Refused(f"A pool holds at most {LARGEST_POOL} dice, not {size}.")
    return Roll((6,) * max(0, size), alike)


def tally(faces: Faces) -> tuple[int, int]:
    """Successes and Perfects: each 4, 5 or 6 is a success, and each 6 is also a Perfect."""
    return faces.count(4) + faces.count(5) + faces.count(6), faces.count(6)


def passes(faces: Faces, difficulty: int) -> bool:
    return tally(faces)[0] >= difficulty


def read_hit(faces: Faces, evasion: int) -> tuple[bool, int]:
    """Whether an attack hits, and its Perfects, which count for nothing on a miss."""
    successes, perfects = tally(faces)
    return (True, perfects) if successes >= evasion else (False, 0)


def read_rank(faces: Faces, place: int) -> tuple[int, int, int]:
    """More successes, then more Perfects, then the earlier place."""
    return (*tally(faces), -place)


def opposed_chance(actor: Roll, other: Roll) -> Fraction:
    """The chance that `read_rank` puts the actor first. Trying every throw is too slow for large pools.

    Between equal successes each is a Perfect one time in three, and either side is as likely to have more.
    """
    own, theirs = len(actor.sides), len(other.sides)
    wins, fewer = Fraction(), 0
    for count in range(own + 1):
        level = sum((comb(count, perfects) * 2 ** (count - perfects)) ** 2 for perfects in range(count + 1))
        wins += comb(own, count) * (fewer + comb(theirs, count) * (1 - Fraction(level, 9**count)) / 2)
        fewer += comb(theirs, count)
    return wins / (1 << own + theirs)


def above(faces: Faces, difficulty: int) -> int:
    return sum(face > difficulty for face in faces)


def roll_test(dice: Dice, size: int, difficulty: int, label: str = "") -> tuple[int, Faces]:
    """A Test counts the dice above its Difficulty. Below 1 all count and above 5 none does, with no roll."""
    roll = pool(size, (tuple(range(1, 7))[:difficulty], tuple(range(1, 7))[difficulty:]))
    if not 1 <= difficulty <= 5:
        return (len(roll.sides) if difficulty < 1 else 0), ()
    return dice.roll(roll, above, difficulty, label=label)


def drawn(faces: Faces) -> str:
    """Dice as dice, with their numbers beside them for small print."""
    if not faces:
        return "no dice"
    return f"{' '.join(FACES[face - 1] for face in faces)}  ({' '.join(map(str, faces))})"


def tallied(faces: Faces) -> str:
    successes, perfects = tally(faces)
    return counted(successes, "success", "successes") + (
        f", {counted(perfects, 'Perfect')}" if perfects else ""
    )
