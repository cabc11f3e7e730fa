"""Everything that a game is, apart from its scenario."""

from dataclasses import dataclass, field, fields
from operator import attrgetter

from solo_arc.content.conditions import Value
from solo_arc.content.scenario.schema import Scene
from solo_arc.records import record, storable
from solo_arc.rules.sheet import HERO, Sheet
from solo_arc.world.entries import Bookmark, Clock, Extras, Landmark, Npc, Quest, Thread

SIDE_ACTION = "side action"
REST = "rest"


@record
class Fight:
    """`choice` is the id of the choice that began it. `order` holds those still standing, the actor first."""

    choice: str
    foes: tuple[str, ...]
    order: tuple[str, ...]

    @property
    def standing(self) -> tuple[str, ...]:
        """The foes still in it, as they were listed."""
        return tuple(foe for foe in self.foes if foe in self.order)


@storable
@dataclass(slots=True)
class State:
    """Events replace fields and never change their values in place, so a shallow copy is a snapshot.

    `sheets` holds the hero, and foes for the length of a fight. `visited` holds the scenes that have been
    left, `spent` the "scene/choice" of each `once` taken, `out` whoever has left the story, and `used` what
    has been done this visit. `staged` is the present scene when the scenario does not have it.
    `moved` says that the scene has changed since a game session last ended, and `closed` that the
    ending has been wrapped up.

    The rest is for scenes that no author wrote. `cue` waits for the director's answer, `drawn` is what the
    setting's tables gave lately, and `nemesis` won the last adventure. `framed` counts the player's own
    scenes, and `tables` has the digest of each of their own tables that they have rolled on.
    """

    scene: str = ""
    sheets: dict[str, Sheet] = field(default_factory=dict)
    vars: dict[str, Value] = field(default_factory=dict)
    visited: frozenset[str] = frozenset()
    spent: frozenset[str] = frozenset()
    out: frozenset[str] = frozenset()
    used: frozenset[str] = frozenset()
    fight: Fight | None = None
    ending: str | None = None
    closed: bool = False
    moved: bool = True
    session: int = 1
    staged: Scene | None = None
    pins: tuple[str, ...] = ()
    people: tuple[Npc, ...] = ()
    places: tuple[Landmark, ...] = ()
    threads: tuple[Thread, ...] = ()
    clocks: tuple[Clock, ...] = ()
    quest: Quest | None = None
    extras: Extras = field(default_factory=dict)
    cue: str = ""
    drawn: tuple[str, ...] = ()
    adventure: int = 0
    nemesis: str = ""
    bookmark: Bookmark | None = None
    framed: int = 0
    tables: dict[str, str] = field(default_factory=dict)

    @property
    def hero(self) -> Sheet:
        return self.sheets[HERO]

    def copy(self) -> "State":
        return State(*_values(self))


_values = attrgetter(*(each.name for each in fields(State)))
