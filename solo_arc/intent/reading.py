"""What the reader is told about the moment, and what it makes of the player's words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from solo_arc.aptitudes import Aptitude

Kind = Literal["active", "reflexive", "no_roll"]
Manner = Literal["look", "ask", "say", "do"]
Move = Literal["attack", "manoeuvre", "flee"]


@dataclass(frozen=True, slots=True)
class Known:
    """A skill on the sheet."""

    name: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Listed:
    """One of the scene's options, with the skill that it rolls and whether it starts a fight.

    An `unlisted` one is not on the screen, and a `locked` one is shown but barred. `outcome` is the text of
    its success, with the title of where it leads: evidence of what it means, and never shown.
    One that `rolls` may do so with no skill.
    """

    id: str
    text: str
    skill: str | None = None
    fight: bool = False
    also: tuple[str, ...] = ()
    unlisted: bool = False
    locked: bool = False
    outcome: str = ""
    rolls: bool = False


@dataclass(frozen=True, slots=True)
class PersonHere:
    """Someone in the scene. `told` and `shown` are the ids of the clues and items that they react to."""

    id: str
    name: str
    also: tuple[str, ...] = ()
    pronoun: str = ""
    look: str = ""
    topics: Mapping[str, str] = field(default_factory=dict)
    topic_also: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    told: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ThingHere:
    """Something in the scene. `takeable` says that it has a `take` reaction, whatever that does."""

    id: str
    name: str
    also: tuple[str, ...] = ()
    look: str = ""
    takeable: bool = False


@dataclass(frozen=True, slots=True)
class ItemHeld:
    """Something that the hero carries."""

    id: str
    name: str
    also: tuple[str, ...] = ()
    text: str = ""


@dataclass(frozen=True, slots=True)
class Situation:
    """All that a typed line is read against.

    `topics` holds texts by name, `foes` names by id, and `clues` the known sentences by id. Only a fight has
    foes. `attack` is the hero's usual skill and `hero` their name. `items` are bare names, for a caller
    that has no `carried`. `recent` is the last text shown, and `focus` the ids of the people, things, topics,
    items and foes that the last lines were about, most recent first.
    """

    skills: tuple[Known, ...] = ()
    options: tuple[Listed, ...] = ()
    goal: str | None = None
    scene: str = ""
    topics: Mapping[str, str] = field(default_factory=dict)
    foes: Mapping[str, str] = field(default_factory=dict)
    attack: str | None = None
    items: tuple[str, ...] = ()
    hero: str = ""
    topic_also: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    people: tuple[PersonHere, ...] = ()
    things: tuple[ThingHere, ...] = ()
    carried: tuple[ItemHeld, ...] = ()
    clues: Mapping[str, str] = field(default_factory=dict)
    recent: str = ""
    focus: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SkillGuess:
    """A roll to offer. With no skill it is reflexive; a skill that is not new is spelled as on the sheet."""

    skill: str | None = None
    aptitude: Aptitude = "reasoning"
    new: bool = False


@dataclass(frozen=True, slots=True)
class Reading:
    """What a line would roll. `proposals` are best first, and empty exactly when nothing is rolled.

    `otherwise` then holds the rolls for a player who wants one after all. Ids are the situation's.
    """

    kind: Kind = "no_roll"
    proposals: tuple[SkillGuess, ...] = ()
    at_goal: bool = False
    manner: Manner = "do"
    move: Move | None = None
    foe: str | None = None
    otherwise: tuple[SkillGuess, ...] = ()
