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
    """An option on the screen, with the skill that it rolls."""

    id: str
    text: str
    skill: str | None = None
    fight: bool = False


@dataclass(frozen=True, slots=True)
class Situation:
    """`topics` and `foes` are by id, `attack` is a usual skill and `hero` a name. Only a fight has foes."""

    skills: tuple[Known, ...] = ()
    options: tuple[Listed, ...] = ()
    goal: str | None = None
    scene: str = ""
    topics: Mapping[str, str] = field(default_factory=dict)
    foes: Mapping[str, str] = field(default_factory=dict)
    attack: str | None = None
    items: tuple[str, ...] = ()
    hero: str = ""


@dataclass(frozen=True, slots=True)
class SkillGuess:
    """A roll to offer. With no skill it is reflexive; a skill that is not new is spelled as on the sheet."""

    skill: str | None = None
    aptitude: Aptitude = "reasoning"
    new: bool = False


@dataclass(frozen=True, slots=True)
class Reading:
    """`proposals` are best first, and empty exactly when nothing is rolled.

    `otherwise` then holds the rolls for a player who wants one after all. Ids are the situation's.
    """

    kind: Kind = "no_roll"
    proposals: tuple[SkillGuess, ...] = ()
    option: str | None = None
    at_goal: bool = False
    topic: str | None = None
    manner: Manner = "do"
    move: Move | None = None
    foe: str | None = None
    otherwise: tuple[SkillGuess, ...] = ()
