"""The kinds of thing that a game's world is made of: people, places, things, clues, threads and clocks."""

from dataclasses import field
from typing import ClassVar, Literal
from zlib import crc32

from solo_arc.records import record
from solo_arc.text import name_key

Standing = Literal["", "favour", "grudge"]
LARGEST_DRAWN = 20
LONGEST_ID = 48


def id_for(name: str) -> str:
    """The id of something made up in play. Two spellings of one name give the same."""
    key = name_key(name)
    return key if len(key) <= LONGEST_ID else f"{key[:40]}{crc32(key.encode(errors='replace')):08x}"


@record(keys="id name own")
class Entry:
    """Anything in the world. Its `id` is unique within its `kind`.

    `own` marks what the player made: it is never dropped to make room.
    """

    kind: ClassVar[str]

    id: str
    name: str
    own: bool = field(default=False, kw_only=True)


@record("person", "about fights_as standing secret")
class Person(Entry):
    """Someone in the story. `fights_as` is a tier, or one of the setting's adversaries.

    `about` is what the player knows. `secret` follows the name, and is shown only once it is found out.
    """

    kind: ClassVar[str] = "people"

    about: str = ""
    fights_as: str = "supporting"
    standing: Standing = ""
    secret: str = field(default="", repr=False)


@record("place")
class Place(Entry):
    kind: ClassVar[str] = "places"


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


KINDS: dict[str, type[Entry]] = {each.kind: each for each in (Person, Place, Thing, Clue, Thread, Clock)}
GOAL, THREAT = "goal", "threat"
"""The ids of a generated adventure's two clocks."""
