"""A turn that waits for the player to roll real dice."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from solo_arc.dice.roller import Faces, die_name, parse_faces
from solo_arc.engine.command import Command
from solo_arc.errors import Refused


@dataclass(frozen=True, slots=True)
class AwaitingFaces:
    """Nothing of the turn is saved or shown until the last face is in. `faces` are those given so far."""

    command: Command
    said: str
    faces: Faces
    sides: tuple[int, ...]

    @property
    def dice(self) -> tuple[str, ...]:
        return tuple(map(die_name, self.sides))

    def read(self, text: str) -> Faces:
        """Some or all of the faces wanted. Those of small dice may be run together."""
        run_together = text.isdecimal() and len(text) == len(self.sides) and max(self.sides) < 10
        faces = () if text.startswith("/") else parse_faces(" ".join(text) if run_together else text)
        if not 0 < len(faces) <= len(self.sides):
            raise Refused(f"Give the faces of {handful(self.dice)}, or /cancel.")
        return faces


def handful(dice: Iterable[str]) -> str:
    """Dice as they are asked for at a table: "3d6", "d8, d6"."""
    runs = ((name, len(list(run))) for name, run in groupby(dice))
    return ", ".join(f"{count}{name}" if count > 1 else name for name, count in runs)
