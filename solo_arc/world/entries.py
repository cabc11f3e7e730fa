"""The kinds of thing that a game's world is made of: people, places, factions, clues and the rest."""

import re
from dataclasses import field
from typing import ClassVar, Literal
from zlib import crc32

from solo_arc.records import record
from solo_arc.text import name_key

Standing = Literal["", "favour", "grudge"]
Fate = Literal["alive", "missing", "jailed", "dead", "at large"]
LARGEST_DRAWN = 20
LONGEST_ID = 48


def id_for(name: str) -> str:
    """The id of something made up in play. Two spellings of one name give the same."""
    key = name_key(name)
    return key if len(key) <= LONGEST_ID else f"{key[:40]}{crc32(key.encode(errors='replace')):08x}"


_FATES: dict[Fate, str] = {
    "dead": r"\b(?:(?:is|was|now|long|and) dead|died|deceased|was (?:killed|murdered))\b"
    r"|(?:^|[,.;(] ?)dead\b(?! \w)",
    "jailed": r"\b(?:jailed|gaoled|imprisoned|locked up|in (?:prison|jail|gaol))\b",
    "missing": r"\b(?:vanished|disappeared|kidnapped|abducted)\b(?! (?:a|an|the|my|his|her)\b)"
    r"|^(?:my )?(?:missing|lost) "
    r"(?!an? |one |two |his |her )|\bmissing\b(?! (?!since|for|at|in|from|after|last|these|and|presumed)\w)",
}
_OF_ANOTHER = re.compile(
    r"\b(?:his|her|their|whose) (?!body\b)(?:\w+ ){1,2}?"
    r"(?:is|are|was|were|has|have|went|died|vanished|disappeared)\b[^,.;]*",
    re.IGNORECASE,
)


def fate_in(note: str) -> Fate | None:
    """What a player's note says has become of someone: "my brother, missing since the flood"."""
    note = _OF_ANOTHER.sub("", note)
    return next((fate for fate, words in _FATES.items() if re.search(words, note, re.IGNORECASE)), None)


@record(keys="id name own")
class Entry:
    """Anything in the world. Its `id` is unique within its `kind`.

    `own` marks what the player made: it is never dropped to make room.
    """

    kind: ClassVar[str]

    id: str
    name: str
    own: bool = field(default=False, kw_only=True)


@record("person", "about fights_as standing secret status? source? memory?")
class Person(Entry):
    """Someone in the story. `fights_as` is a tier, or one of the setting's adversaries.

    `about` is what the player knows. `secret` follows the name, and is shown only once it is found out.
    `source` is the setting's person that they were cast from, and `memory` the affair that they bring up.
    """

    kind: ClassVar[str] = "people"

    about: str = ""
    fights_as: str = "supporting"
    standing: Standing = ""
    secret: str = field(default="", repr=False)
    status: Fate | Literal[""] = ""
    source: str = ""
    memory: str = ""

    @property
    def fate(self) -> Fate:
        """What play has made of them, or else what the player's own note says."""
        noted = self.own and not self.about.startswith(f"{self.name}, a")
        return self.status or (fate_in(self.about) if noted else None) or "alive"


@record("place", "about? source?")
class Place(Entry):
    """`about` is the mark that the story left on it, and `source` the site that it was cast from."""

    kind: ClassVar[str] = "places"

    about: str = ""
    source: str = ""


@record("faction", "about power")
class Faction(Entry):
    """A power in the world. `power` counts the endings that went its way, less those that did not."""

    kind: ClassVar[str] = "factions"

    about: str = ""
    power: int = 0


@record("thing", "about")
class Thing(Entry):
    kind: ClassVar[str] = "things"

    about: str = ""


@record("clue")
class Clue(Entry):
    """Something that can be learned. Its `name` is the sentence that says it."""

    kind: ClassVar[str] = "clues"


@record("thread")
class Thread(Entry):
    """An open question, or unfinished business."""

    kind: ClassVar[str] = "threads"


@record("encounter", "about")
class PreparedFight(Entry):
    """Foes whom a game master has made ready."""

    kind: ClassVar[str] = "encounters"

    about: str = ""


@record("clock", "size filled about")
class Clock(Entry):
    """A count of segments that fill towards something."""

    kind: ClassVar[str] = "clocks"

    size: int
    filled: int = 0
    about: str = ""

    @property
    def left(self) -> int:
        return self.size - self.filled

    @property
    def face(self) -> str:
        drawn = "■" * self.filled + "□" * self.left if self.size <= LARGEST_DRAWN else ""
        return f"{drawn} {self.filled}/{self.size}".strip()


KINDS: dict[str, type[Entry]] = {
    each.kind: each for each in (Person, Place, Faction, Thing, Clue, Thread, PreparedFight, Clock)
}
GOAL, THREAT = "goal", "threat"
"""The ids of a generated adventure's two clocks."""
