"""Nd6 sheets: six attributes, specialities, health dice and shield."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from solo_arc.aptitudes import Aptitude
from solo_arc.dice.roller import Dice
from solo_arc.rules.attempts import Creation
from solo_arc.rules.nd6.reserves_and_trackers import SHIELD, Pools
from solo_arc.rules.nd6.rolls import OPEN
from solo_arc.rules.nd6.schema import Nd6Character, Nd6Check, Nd6Item, Nd6Outcome, Nd6Scenario
from solo_arc.rules.nd6.sheet import Nd6Sheet
from solo_arc.rules.own_keys import Extensible
from solo_arc.rules.schema import (
    DIFFICULTIES,
    LARGEST_POOL,
    Character,
    Check,
    Concept,
    Effects,
    HouseRules,
    Item,
    SkillEntry,
)
from solo_arc.rules.sheet import Sheet
from solo_arc.rules.sheet_rules import Problems, SheetRules, outside, within
from solo_arc.text import find_name, unknown

HEALTH_DIE = 6
MOST_POOLS = 20
FIRST_WEAPON = 3
"""The damage pool of the weapon that comes with a new hero's fighting speciality."""
MOST_DICE = 5
"""Practice takes a speciality no further."""
ATTRIBUTES = {
    "vitality": "health and stamina",
    "strength": "force and lifting",
    "dexterity": "speed and deft hands",
    "intelligence": "learning and reasoning",
    "senses": "noticing things and reading people",
    "will": "nerve and force of character",
}
STAT_FOR: dict[Aptitude, str] = {
    "strength": "strength",
    "endurance": "vitality",
    "finesse": "dexterity",
    "agility": "dexterity",
    "knowledge": "intelligence",
    "reasoning": "intelligence",
    "perception": "senses",
    "empathy": "senses",
    "will": "will",
    "presence": "will",
}
TIERS = {"minion": (3, 1, 2, 2), "supporting": (9, 2, 3, 3), "major": (18, 2, 4, 3), "villain": (24, 3, 4, 4)}
"""For the cast: hit points, their attributes, their best speciality, and their damage pool."""


class Nd6SheetRules(SheetRules):
    title = "Nd6"
    own_keys = {  # noqa: RUF012
        "scenario": Nd6Scenario,
        "character": Nd6Character,
        "item": Nd6Item,
        "check": Nd6Check,
        "outcome": Nd6Outcome,
    }
    choice_keys = frozenset({"results", "perfects"})
    sheet_type = Nd6Sheet
    creation = Creation(ATTRIBUTES, base=1, points=9, most_each=2, skills=(2, 2, 1))
    stat_span = (1, 10)
    skill_span = (0, 10)
    bonus_span = (-10, 10)
    stats = tuple(ATTRIBUTES)
    stat_for = STAT_FOR

    def __init__(self, options: HouseRules) -> None:
        self.pools = Pools(Nd6Scenario.of(options).reserves, Nd6Scenario.of(options).trackers)

    def scenario_problems(self, file: Extensible) -> Problems:
        yield from super().scenario_problems(file)
        own, known = Nd6Scenario.of(file), self.pool_names()
        for name in own.reserves:
            if not re.fullmatch(r"[\w-]+", name):
                yield ("reserves", name), f'A player types the id of a reserve: make "{name}" one word.'
        for key, names, other in (
            ("reserves", own.reserves, "tracker"),
            ("trackers", own.trackers, "reserve"),
        ):
            if len(names) > MOST_POOLS:
                yield (key,), f"A scenario has at most {MOST_POOLS} {key}."
            for name in names.keys() & known[other]:
                yield (key, name), f'"{name}" is the name of a {other} too. Rename one of them.'

    def rolls_the_sheet(self, check: Check) -> bool:
        return (own := Nd6Check.of(check)).flat is None and own.test is None

    def difficulty_problem(self, difficulty: str | int) -> str | None:
        if isinstance(difficulty, int):
            return next((text for _, text in outside((), "A Difficulty", difficulty, (-10, 20))), None)
        names = (*DIFFICULTIES, OPEN)
        return None if difficulty in names else unknown("difficulty", difficulty, names)

    def check_problems(self, check: Check) -> Problems:
        yield from super().check_problems(check)
        own = Nd6Check.of(check)
        both = own.flat and own.test is not None
        if both or (
            not self.rolls_the_sheet(check) and (check.skill or check.stat or check.vs or check.modifier)
        ):
            yield (), 'A "test" or a "flat" roll has a pool of its own: no skill, stat, modifier or opponent.'
        if check.difficulty == OPEN and (check.vs or own.test is not None):
            yield ("difficulty",), "Only a Check with no opponent can be open."
        if "read" in check.own and not own.flat:
            yield ("read",), '"read" goes only with a "flat" roll.'
        if own.flat and "difficulty" in check.model_fields_set:
            yield (
                ("difficulty",),
                'A "flat" roll has no Difficulty. Its "results" say what each reading means.',
            )
        if own.hidden and check.vs:
            yield ("hidden",), "An opposed Check has no Difficulty to hide."

    def lowest_degree(self, check: Check) -> int | None:
        if (own := Nd6Check.of(check)).flat:
            return own.flat if own.read == "total" else 1
        return 0 if own.test is not None or check.difficulty == OPEN else None

    def pool_names(self) -> dict[str, Collection[str]]:
        reserves, trackers = self.pools.reserves, self.pools.trackers
        return {"pool": [*reserves, *trackers], "reserve": reserves, "tracker": trackers}

    def effect_problems(self, effects: Effects) -> Problems:
        yield from super().effect_problems(effects)
        for key, used, known in (
            ("reserves", Nd6Outcome.of(effects).reserves, self.pools.reserves),
            ("trackers", Nd6Outcome.of(effects).trackers, self.pools.trackers),
        ):
            yield from (((key, name), unknown(key[:-1], name, known)) for name in used if name not in known)

    def item_problems(self, item: Item) -> Problems:
        yield from super().item_problems(item)
        if (weapon := Nd6Item.of(item).weapon) and (problem := self.stat_problem(weapon.stat)):
            yield ("weapon", "stat"), problem

    def full_life(self, character: Character) -> int:
        """As many health dice as Vitality, unless the sheet gives `hp`."""
        return Nd6Character.of(character).hp or HEALTH_DIE * character.stats.get(
            "vitality", self.creation.base
        )

    def life_per_point(self, stat: str) -> int:
        return HEALTH_DIE * (stat == "vitality")

    def read(self, character: Character, items: Mapping[str, Item]) -> Sheet:
        return super().read(character, items).with_pools({SHIELD: Nd6Character.of(character).shield}, {})

    def write(self, sheet: Sheet) -> dict[str, Any]:
        keys = super().write(sheet)
        if sheet.full_life != HEALTH_DIE * sheet.stats["vitality"]:
            keys["hp"] = sheet.full_life
        if shield := min(LARGEST_POOL, sheet.reserves.get(SHIELD, 0)):
            keys["shield"] = shield
        return keys

    def first_arms(self, skill: str, entry: SkillEntry) -> dict[str, Any]:
        return super().first_arms(skill, entry) | _weapon(skill, entry.stat, FIRST_WEAPON)

    def design(self, concept: Concept, power: int, dice: Dice) -> dict[str, Any]:
        liked = self.favourites(concept)
        if concept.tier == "hero":
            stats = {stat: 3 if rank < 3 else 2 for rank, stat in enumerate(liked)}
            return {"stats": stats} | self.armed(concept, self.ranked_skills(concept, [2, 2, 1]), 4)
        hp, score, skill, damage = TIERS[concept.tier]
        # Evasion stays at 2 or under for all but a villain, so that a foe can be hit.
        stats = {
            stat: score + (stat == liked[0] and stat not in ("dexterity", "intelligence")) for stat in liked
        }
        skill += (power + 2) // 4
        keys = self.armed(concept, self.ranked_skills(concept, [skill, skill - 1]), damage + power // 4)
        return keys | {"stats": stats, "hp": max(1, hp + power % 2 + power * hp // 24)}

    def armed(self, concept: Concept, skills: dict[str, Any], damage: int) -> dict[str, Any]:
        """A concept's attack comes with a weapon to match."""
        attack = concept.attack and find_name(concept.attack, skills)
        return {"skills": skills} | (_weapon(attack, skills[attack]["stat"], damage) if attack else {})


def _weapon(skill: str, stat: str | None, damage: int) -> dict[str, Any]:
    weapon = {"skill": skill, "stat": stat, "damage": within(damage, (1, 20))}
    return {"items": ["weapon"], "gear": {"weapon": {"name": "Trusty weapon", "weapon": weapon}}}
