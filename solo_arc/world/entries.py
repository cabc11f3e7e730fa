"""What a campaign keeps lists of: its people, places, threads and clocks, and the adventure in hand."""

from dataclasses import field
from typing import Literal

from solo_arc.content.scenario.schema import Scene
from solo_arc.records import record
from solo_arc.rules.sheet import Sheet

Standing = Literal["", "favour", "grudge"]
GOAL = "Goal"
THREAT = "Threat"
LARGEST_DRAWN = 20


@record
class Npc:
    """`about` is what the player knows. `secret` follows the name, and is shown only once it is found out.

    `kind` is the tier, or the setting's adversary, that they fight as. `own` marks what the player made:
    it is never dropped to make room.
    """

    name: str
    about: str = ""
    kind: str = "supporting"
    standing: Standing = ""
    secret: str = field(default="", repr=False)
    own: bool = False


@record
class Landmark:
    name: str
    own: bool = False


@record
class Thread:
    """An open question, or unfinished business."""

    name: str
    own: bool = False


@record
class Clock:
    name: str
    size: int
    filled: int = 0
    about: str = ""
    own: bool = False

    @property
    def left(self) -> int:
        return self.size - self.filled

    @property
    def face(self) -> str:
        drawn = "■" * self.filled + "□" * self.left if self.size <= LARGEST_DRAWN else ""
        return f"{drawn} {self.filled}/{self.size}".strip()


Listing = Npc | Landmark | Thread | Clock


@record
class Quest:
    """The adventure in hand. Its goal and threat are the clocks of those names.

    `leeway` is the notches that bring this hero's rolls to fair odds under their rules. `act` counts the
    turning points passed, and `since_respite` the scenes. `met` is whoever the present scene is about,
    `thread` the loose end that it offers, and `last_try` the climax as it will be after a first failure.
    """

    title: str
    won: str
    lost: str
    antagonist: str
    ally: str
    place: str
    leeway: int = 0
    act: int = 0
    since_respite: int = 0
    met: str = ""
    thread: str = ""
    prize: bool = False
    weakness_known: bool = False
    last_try: Scene | None = None


@record
class Bookmark:
    """Where the story stood when the player framed a scene of their own."""

    scene: str
    staged: Scene | None
    used: frozenset[str]
    edge: int = 0


Extras = dict[str, Sheet]
"""Foes that the scenario does not have, by id."""
