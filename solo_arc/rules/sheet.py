"""A character as the core holds one, under any ruleset."""

from dataclasses import field

from solo_arc.records import record
from solo_arc.rules.schema import Item
from solo_arc.text import capitalised, name_key

HERO = "_hero"
"""The hero's id. An author's ids start with a letter, so none of the cast can have it."""


@record
class Skill:
    """`practiced` says that it was marked in an earlier game session."""

    name: str
    stat: str
    value: int
    practiced: bool = False
    aliases: tuple[str, ...] = ()

    def answers_to(self, name: str) -> bool:
        key = name_key(name)
        return key == name_key(self.name) or any(key == name_key(alias) for alias in self.aliases)


@record
class Sheet:
    """`life` is Story Points, wounds left or hit points; at 0 a character leaves the story.

    `edge` is +1 or −1 while a side action bears on the next roll, and `hindered` follows a manoeuvre.
    `unknown` is secret: only `bounds`, the lowest and highest values still possible, may be shown.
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
    unknown: dict[str, int] = field(default_factory=dict, repr=False)
    bounds: dict[str, tuple[int, int]] = field(default_factory=dict)
    reserves: dict[str, int] = field(default_factory=dict)
    trackers: dict[str, tuple[int, ...]] = field(default_factory=dict)

    def skill(self, name: str | None) -> Skill | None:
        """The skill of this name or alias, whatever its case and spacing."""
        if name is None:
            return None
        return next((skill for skill in self.skills if skill.answers_to(name)), None)

    def best_item(self, skill: Skill) -> tuple[str, int] | None:
        """The id and bonus of the one item that counts for a roll of this skill."""
        bonuses = [
            (item_id, bonus)
            for item_id, item in self.items.items()
            for name, bonus in item.bonus.items()
            if skill.answers_to(name)
        ]
        return max(bonuses, key=lambda found: found[1], default=None)

    def initiative(self) -> int:
        """The best edge that a weapon gives."""
        return max((item.initiative for item in self.items.values() if item.initiative), default=0)

    @property
    def has_secrets(self) -> bool:
        """Whether the player is still in doubt about any stat."""
        return any(low != high for low, high in self.bounds.values())

    @property
    def beaten(self) -> bool:
        return self.life <= self.yields_at


def whose(who: str, sheet: Sheet, thing: str) -> str:
    """ "Your initiative", "Gorm's shield"."""
    return f"Your {thing}" if who == HERO else f"{capitalised(sheet.name)}'s {thing}"
