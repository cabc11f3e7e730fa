"""How A.R.C. reads a d%."""

from typing import NamedTuple

from solo_arc.dice.roller import Faces, Roll

PERCENTILE = Roll((100,))
BOTH_PERCENTILE = Roll((100, 100))
D10 = Roll((10,))
DIFFICULTY = {"easy": 20, "moderate": 0, "difficult": -20, "very difficult": -40}


class PercentileResult(NamedTuple):
    """`won` differs from `success` only in an opposed roll."""

    won: bool
    success: bool
    critical: bool

    @property
    def story_points(self) -> int:
        """A critical follows the roller's own target, whoever wins."""
        return (1 if self.success else -1) if self.critical else 0

    @property
    def verdict(self) -> str:
        return ("critical " if self.critical else "") + ("success" if self.success else "failure")


def succeeds(face: int, target: int) -> bool:
    """At most the target, which is never clamped. 99 and 100 always fail."""
    return face <= target and face < 99


def read_check(faces: Faces, target: int) -> PercentileResult:
    """Doubles are critical; 100 is not one."""
    success = succeeds(faces[0], target)
    return PercentileResult(success, success, faces[0] % 11 == 0)


def read_opposed(faces: Faces, target: int, against: int) -> PercentileResult:
    """A success beats a failure; then the higher roll, the higher target, and the side acted against."""
    mine, theirs = faces
    success = succeeds(mine, target)
    won = (success, mine, target) > (succeeds(theirs, against), theirs, against)
    return PercentileResult(won, success, mine % 11 == 0)


def read_initiative(faces: Faces, target: int, agility: int, place: int) -> tuple[bool, int, int, int]:
    """Successes first, highest roll first. Ties go to the higher Agility, then to the earlier place."""
    return succeeds(faces[0], target), faces[0], agility, -place


def read_improvement(faces: Faces, value: int) -> bool:
    return faces[0] > value
