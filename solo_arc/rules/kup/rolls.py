"""How KUP ARC reads a die."""

from typing import NamedTuple

from solo_arc.dice.roller import Faces

SCORES = range(1, 11)
SKILL_DICE = (4, 4, 6, 6, 8, 8, 10, 10, 10, 10)
"""The die for each Exclusive Skill score, from 1 to 10."""
THRESHOLD = {"easy": 8, "moderate": 11, "difficult": 14, "very difficult": 17}


class OpposedSide(NamedTuple):
    """`base` is Known Stat + Unknown Stat + modifiers."""

    base: int
    skill: int

    def total(self, face: int) -> int:
        return self.base + adjustment(face, self.skill)


def adjustment(face: int, skill: int) -> int:
    """A face at or under the skill is added as it is. A face above it subtracts the excess."""
    return face if face <= skill else skill - face


def read_check(faces: Faces, actor: OpposedSide, against: OpposedSide | int) -> bool:
    """Higher than a threshold (ARCT) or the opponent's total (ARCO). A tie fails for the one who acts."""
    return actor.total(faces[0]) > (against if isinstance(against, int) else against.total(faces[1]))


def read_initiative(faces: Faces, speed: int, place: int) -> tuple[int, int, int]:
    return faces[0] + speed, speed, -place


def read_improvement(faces: Faces, skill: int) -> bool:
    """The excess that costs you in a check is what teaches you."""
    return faces[0] > skill
