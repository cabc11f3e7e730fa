"""The errors that a user can cause. Anything else that is raised is a bug."""

from collections.abc import Sequence
from dataclasses import dataclass


class SoloArcError(Exception):
    """Bad input or an unusable file. The message is written for the user."""


class Refused(SoloArcError):
    """An input that the game does not allow just now. Nothing has changed."""


class SaveError(SoloArcError):
    """A save that cannot be read or written. The file is left as it was."""


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong with a file. `kind` is "syntax", "invalid", or what is unknown, such as "scene"."""

    file: str
    line: int
    message: str
    kind: str = "invalid"

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class ContentError(SoloArcError):
    """A faulty scenario, character, setting or script, with every fault found in it."""

    MOST_SHOWN = 20

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.line))
        lines = [str(fault) for fault in self.faults[: self.MOST_SHOWN]]
        if len(self.faults) > self.MOST_SHOWN:
            lines.append(f"…and {len(self.faults) - self.MOST_SHOWN} more.")
        super().__init__("\n".join(lines))
