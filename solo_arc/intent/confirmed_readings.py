"""What this player has confirmed, so that a like phrasing ranks the same skill first next time."""

import json
import os
from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from solo_arc.aptitudes import APTITUDES
from solo_arc.intent.reading import SkillGuess
from solo_arc.intent.sentence import content
from solo_arc.text import one_line

MOST_LESSONS = 300
LONGEST_TEXT = 200
LARGEST_FILE = 1_000_000


@dataclass(frozen=True)
class Lesson:
    text: str
    proposal: SkillGuess

    @cached_property
    def meaning(self) -> frozenset[str]:
        return frozenset(content(self.text))

    def likeness(self, meaning: Set[str]) -> float:
        return len(self.meaning & meaning) / (len(self.meaning | meaning) or 1)


class Learned:
    """A small JSON file. One that cannot be read is left alone, and lessons then last for this run."""

    def __init__(self, path: Path) -> None:
        self._path = Path(path)
        self._lessons = self._read() or []

    def confirm(self, text: str, proposal: SkillGuess) -> None:
        lesson = Lesson(one_line(text[:LONGEST_TEXT]), proposal)
        if not lesson.meaning:
            return
        stored = self._read()
        # Another game may have written since; what could not be written is still in memory.
        known = {each.meaning: each for each in (*self._lessons, *(stored or ()))}
        known.pop(lesson.meaning, None)
        self._lessons = [*known.values(), lesson][-MOST_LESSONS:]
        if stored is not None:
            self._write()

    def closest(self, meaning: Set[str], most: int = 3) -> list[Lesson]:
        """The lessons that share most with these stems; of equals, the latest."""
        sharing = [lesson for lesson in reversed(self._lessons) if not lesson.meaning.isdisjoint(meaning)]
        return sorted(sharing, key=lambda lesson: -lesson.likeness(meaning))[:most]

    def _read(self) -> list[Lesson] | None:
        """None for a file that is damaged or not ours."""
        try:
            if self._path.stat().st_size > LARGEST_FILE:
                return None
            rows = json.loads(self._path.read_bytes() or b'{"lessons": []}')["lessons"]
            return [_lesson(*row) for row in rows][-MOST_LESSONS:]
        except FileNotFoundError:
            return []
        except (OSError, ValueError, TypeError, KeyError, RecursionError):
            return None

    def _write(self) -> None:
        rows = [(each.text, each.proposal.skill, each.proposal.aptitude) for each in self._lessons]
        draft = self._path.with_name(f"{self._path.name}.{os.getpid()}.tmp")
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_text(json.dumps({"lessons": rows}), encoding="utf-8")
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)


def _lesson(text: object, skill: object, aptitude: object) -> Lesson:
    known = next((each for each in APTITUDES if each == aptitude), None)
    if not (isinstance(text, str) and isinstance(skill, str | None) and known):
        raise ValueError("not a lesson")
    return Lesson(text[:LONGEST_TEXT], SkillGuess(skill and one_line(skill), known))
