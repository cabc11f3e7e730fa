"""The state of a game in progress: all the data that is not part of the scenario."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Literal

from solo_arc.content.conditions import Value
from solo_arc.content.scenario.schema import Scene
from solo_arc.records import record, storable
from solo_arc.rules.schema import Item
from solo_arc.rules.sheet import COMPANION, HERO, Sheet, companion_id, in_party, is_hero
from solo_arc.world.entries import Clue, Entry
from solo_arc.world.lookup import key_of

SIDE_ACTION = "side action"
REST = "rest"

Targeting = Literal["weakest", "random"]
"""Whom a side's fighters attack when nobody chooses for them: the nearest to being beaten, or anyone."""
Played = Literal["heroes", "foes", "both"]
Extras = dict[str, Sheet]
"""Foes that the scenario does not have, by id."""


@record("side", "members targeting")
class Side:
    """Those who fight together, as they were listed."""

    members: tuple[str, ...]
    targeting: Targeting


@record("fight", "choice party opponents order")
class Fight:
    """A fight under way. `choice` began it, and `order` holds those still standing, the actor first."""

    choice: str
    party: Side
    opponents: Side
    order: tuple[str, ...]

    @property
    def foes(self) -> tuple[str, ...]:
        return self.opponents.members

    @property
    def standing(self) -> tuple[str, ...]:
        """The foes still in it, as they were listed."""
        return self.left_of(self.opponents)

    def left_of(self, side: Side) -> tuple[str, ...]:
        return tuple([who for who in side.members if who in self.order])

    def sides_of(self, who: str) -> tuple[Side, Side]:
        """A fighter's own side, and the other."""
        return (self.party, self.opponents) if who in self.party.members else (self.opponents, self.party)


@record("tracker", "plays round acted")
class FightTracker:
    """How a game master runs fights: the side that waits for them, and who has had a turn this round."""

    plays: Played
    round: int
    acted: frozenset[str]


@record("jotting", "about name text secret link")
class Jotting:
    """A note in the notebook, `about` the entry of that key and `name`, if any. It may `link` to another."""

    about: str
    name: str
    text: str
    secret: bool = False
    link: str = ""


@record(
    "quest",
    "title won lost antagonist ally place leeway act since_respite met thread prize weakness last_try",
)
class Quest:
    """The generated adventure in hand. Its goal and threat are the clocks of those ids.

    `antagonist`, `ally` and `met`, whom the present scene is about, are ids of people. `place` and `thread`,
    the loose end on offer, are as the scene words them. `bonus` is the notches that bring this hero's rolls
    to fair odds. `act` counts the turning points passed, and `since_respite` the scenes. `last_try` is the
    climax as it will be after a first failure.
    """

    title: str
    won: str
    lost: str
    antagonist: str
    ally: str
    place: str
    bonus: int = 0
    act: int = 0
    since_respite: int = 0
    met: str = ""
    thread: str = ""
    prize: bool = False
    weakness_known: bool = False
    last_try: Scene | None = None


@record("bookmark", "scene staged used edge")
class Bookmark:
    """A visit that will go on: after a `call`, or after a scene that the player framed."""

    scene: str
    staged: Scene | None
    used: frozenset[str]
    edge: int = 0


@storable(
    "state",
    """scene sheets vars visited spent out used fight ending closed moved session staged pins entries
    quest extras cue drawn adventure nemesis bookmark framed tables episode? calls? told? parted?
    tracker? notes? hidden? prepared?""",
)
@dataclass(slots=True)
class State:
    """Events replace fields and never change their values in place, so a shallow copy is a snapshot.

    `sheets` holds the heroes and their companions, and others for the length of a fight. `parted` holds
    those who have left the party, in case they come back. `visited` holds the scenes that have
    been left, `spent` the "scene/choice" of each `once` taken, `out` whoever has left the story, and `used`
    what has been done this visit. `staged` is the present scene when the scenario does not have it.
    `moved` says that the scene has changed since a game session last ended, and `closed` that the
    ending has been wrapped up. `entries` is what the player knows of the world.

    `calls` has the scenes that a `return` comes back to, the latest last. `told` counts the tellings of words
    that vary; it is only wording, so two states that differ in nothing else are equal.

    The notebook is `entries`, with the `notes` on them, the entries `hidden` from the players, and the sheets
    that a game master has `prepared` for an entry. These three are never shown unasked, or told to a model.

    `episode` is the generated adventure or job board in hand, as it is stored; `quest` is one of format 1.
    The rest is for scenes that no author wrote. `cue` waits for the generator's answer, `drawn` is what the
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
    entries: dict[str, Entry] = field(default_factory=dict)
    quest: Quest | None = None
    extras: Extras = field(default_factory=dict)
    cue: str = ""
    drawn: tuple[str, ...] = ()
    adventure: int = 0
    nemesis: str = ""
    bookmark: Bookmark | None = None
    framed: int = 0
    tables: dict[str, str] = field(default_factory=dict)
    episode: str = field(default="", repr=False)
    calls: tuple[Bookmark, ...] = ()
    told: dict[str, int] = field(default_factory=dict, compare=False)
    parted: dict[str, Sheet] = field(default_factory=dict)
    tracker: FightTracker | None = None
    notes: tuple[Jotting, ...] = field(default=(), repr=False)
    hidden: dict[str, Entry] = field(default_factory=dict, repr=False)
    prepared: dict[str, tuple[Sheet, ...]] = field(default_factory=dict, repr=False)

    @property
    def hero(self) -> Sheet:
        """The one who leads."""
        return self.sheets[HERO]

    @property
    def party(self) -> tuple[str, ...]:
        """The heroes' ids, the leader first."""
        return tuple(filter(is_hero, self.sheets))

    @property
    def companions(self) -> tuple[str, ...]:
        return tuple([who for who in self.sheets if who.startswith(COMPANION)])

    @property
    def absent_heroes(self) -> tuple[str, ...]:
        """Those who have left the party."""
        return tuple(filter(is_hero, self.parted))

    @property
    def members(self) -> tuple[str, ...]:
        """The heroes, and then their companions."""
        return (HERO,) if len(self.sheets) == 1 and HERO in self.sheets else self.party + self.companions

    @property
    def standing(self) -> tuple[str, ...]:
        """The members who are not down."""
        return tuple([who for who in self.members if self.sheets[who].life])

    @property
    def lead(self) -> str:
        """The leader, or while they are down the first hero who is not."""
        if HERO not in self.sheets or self.sheets[HERO].life:
            return HERO
        return next(filter(is_hero, self.standing), HERO)

    @property
    def carried(self) -> dict[str, Item]:
        """All that the party holds."""
        return {name: item for who in self.members for name, item in self.sheets[who].items.items()}

    def carries(self, item: str) -> bool:
        return any(item in sheet.items for who, sheet in self.sheets.items() if in_party(who))

    def along(self, person: str) -> bool:
        return companion_id(person) in self.sheets

    def has_left(self, scene: str) -> bool:
        """Whether an earlier visit there has ended, or the hero is away from it on a `call`."""
        return scene in self.visited or (bool(self.calls) and any(mark.scene == scene for mark in self.calls))

    def knows(self, clue: str) -> bool:
        return key_of(Clue.kind, clue) in self.entries

    @property
    def clues(self) -> frozenset[str]:
        """The ids of those learned."""
        return frozenset([entry.id for entry in self.entries.values() if isinstance(entry, Clue)])

    def suppose_known(self, clues: Iterable[str]) -> None:
        """For searches, which need no words: the hero knows these clues and nothing else."""
        self.entries = {key_of(Clue.kind, clue): Clue(clue, clue) for clue in clues}

    def copy(self) -> "State":
        return State(*_values(self))


_values = attrgetter(*(each.name for each in fields(State)))
