"""A character as the core holds one, under any ruleset."""

from collections.abc import Mapping
from dataclasses import field
from typing import Self

from solo_arc.dice.roller import Faces
from solo_arc.records import record
from solo_arc.rules.schema import Item
from solo_arc.text import capitalised, counted, name_key, signed

HERO = "_hero"
"""The id of the hero who leads. An author's ids start with a letter, so none of the cast can have it."""
COMPANION = "_with_"


def hero_id(place: int) -> str:
    """The id of the hero at this place in the party, from 0."""
    return f"{HERO}_{place + 1}" if place else HERO


def is_hero(who: str) -> bool:
    """Whether this is a player's character, who waits to be told what to do, and learns by doing it."""
    return who.startswith(HERO)


def companion_id(person: str) -> str:
    """The id of one of the cast, or another person, while they go with the party."""
    return COMPANION + person


def in_party(who: str) -> bool:
    """Whether this is a hero or a companion. Both learn by doing, but a companion fights unasked."""
    return who.startswith((HERO, COMPANION))


@record("skill", "name stat value practiced aliases")
class Skill:
    """A skill on a sheet. `practiced` says that it was marked in an earlier game session."""

    name: str
    stat: str
    value: int
    practiced: bool = False
    aliases: tuple[str, ...] = ()

    def answers_to(self, name: str) -> bool:
        return self.has_key(name_key(name))

    def has_key(self, key: str) -> bool:
        return key == name_key(self.name) or (bool(self.aliases) and key in map(name_key, self.aliases))


@record("condition", "name turns modifier")
class StatusEffect:
    """Something that a game master has put on a character. It ends after so many of their `turns`, if any."""

    name: str
    turns: int = 0
    modifier: int = 0

    @property
    def label(self) -> str:
        modifier = f" {signed(self.modifier)}" * bool(self.modifier)
        return self.name + modifier + f", {counted(self.turns, 'turn')}" * bool(self.turns)


@record(
    "sheet",
    "name stats life full_life blurb skills marks items attack defense yields_at edge hindered"
    " pronoun? called? conditions?",
)
class Sheet:
    """What every ruleset knows of a character. One that needs more subclasses it.

    `life` is Story Points, wounds left or hit points; at 0 a character leaves the story.
    `edge` is +1 or −1 while a side action bears on the next roll, and `hindered` follows a manoeuvre.
    `called` is the short name of one of a party. A lone hero has none, and is "you".
    """

    name: str
    stats: dict[str, int]
    life: int
    full_life: int
    blurb: str = ""
    skills: tuple[Skill, ...] = ()
    marks: tuple[str, ...] = ()
    items: dict[str, Item] = field(default_factory=dict)
    attack: str | None = None
    defense: str | None = None
    yields_at: int = 0
    edge: int = 0
    hindered: bool = False
    pronoun: str = field(default="they", kw_only=True)
    called: str = field(default="", kw_only=True)
    conditions: tuple[StatusEffect, ...] = field(default=(), kw_only=True)

    @property
    def short_name(self) -> str:
        return self.called or self.name

    def skill(self, name: str | None) -> Skill | None:
        """The skill of this name or alias, whatever its case and spacing."""
        if name is None:
            return None
        key = name_key(name)
        for skill in self.skills:
            if skill.has_key(key):
                return skill
        return None

    def best_item(self, skill: Skill) -> tuple[str, int] | None:
        """The id and bonus of the one item that counts for a roll of this skill."""
        keys = set(map(name_key, (skill.name, *skill.aliases)))
        bonuses = [
            (item_id, bonus)
            for item_id, item in self.items.items()
            for name, bonus in item.bonus.items()
            if name_key(name) in keys
        ]
        return max(bonuses, key=lambda found: found[1], default=None)

    def initiative(self) -> int:
        """The best edge that a weapon gives."""
        return max((item.initiative for item in self.items.values() if item.initiative), default=0)

    @property
    def beaten(self) -> bool:
        return self.life <= self.yields_at

    # What only some rulesets' sheets have

    @property
    def unknown(self) -> Mapping[str, int]:
        """The true scores of the stats that are hidden from the player."""
        return {}

    def with_unknown(self, scores: Mapping[str, int]) -> Self:
        return self

    @property
    def possible(self) -> dict[str, dict[int, float]]:
        """For each hidden stat, the scores that the player still holds possible, and how likely each is."""
        return {}

    def with_knowledge_of(self, other: "Sheet") -> Self:
        """The same character, of whom the player knows only what they know of the other."""
        return self

    @property
    def has_secrets(self) -> bool:
        """Whether the player is still in doubt about any stat."""
        return any(len(scores) > 1 for scores in self.possible.values())

    @property
    def reserves(self) -> Mapping[str, int]:
        """Dice that are counted, and may be spent on a roll."""
        return {}

    @property
    def trackers(self) -> Mapping[str, Faces]:
        """Dice whose faces are kept."""
        return {}

    def with_pools(self, reserves: Mapping[str, int], trackers: Mapping[str, Faces]) -> Self:
        return self


def is_you(who: str, sheet: Sheet) -> bool:
    return who == HERO and not sheet.called


def whose(who: str, sheet: Sheet, thing: str) -> str:
    """ "Your initiative", "Gorm's shield"."""
    return f"Your {thing}" if is_you(who, sheet) else f"{capitalised(sheet.short_name)}'s {thing}"
