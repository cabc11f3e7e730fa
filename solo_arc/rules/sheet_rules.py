"""A ruleset's sheets and files: which files it accepts, and how its sheets are read, made and written."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, ClassVar

from pydantic import ValidationError

from solo_arc.aptitudes import Aptitude
from solo_arc.dice.roller import Dice
from solo_arc.errors import Refused
from solo_arc.file_model import LARGEST_NUMBER, Where, as_word
from solo_arc.lexicon.activities import aptitude_of, catalogue
from solo_arc.rules.attempts import Creation
from solo_arc.rules.own_keys import Extensible, FilePart, OwnKeys
from solo_arc.rules.schema import (
    DIFFICULTIES,
    MOST_SKILLS,
    Character,
    Check,
    Concept,
    Effects,
    HouseRules,
    Item,
    SkillEntry,
)
from solo_arc.rules.sheet import Sheet, Skill
from solo_arc.text import find_name, label_of, name_key, unknown

Problems = Iterator[tuple[Where, str]]
Span = tuple[int, int]


class SheetRules(ABC):
    """The half of a ruleset that rolls no check: its stats, its sheets and its files."""

    title: ClassVar[str]
    own_keys: ClassVar[Mapping[FilePart, type[OwnKeys]]] = {}
    """The keys that it adds to each part of a file."""
    choice_keys: ClassVar[frozenset[str]] = frozenset()
    """Which of a choice's `critical_success`, `critical_failure`, `results` and `perfects` can come up."""
    sheet_type: ClassVar[type[Sheet]] = Sheet
    creation: Creation
    stat_span: ClassVar[Span] = (0, LARGEST_NUMBER)
    local_skills: Mapping[str, Aptitude] = MappingProxyType({})
    skill_span: ClassVar[Span] = (0, LARGEST_NUMBER)
    bonus_span: ClassVar[Span] = (-LARGEST_NUMBER, LARGEST_NUMBER)
    points_per_notch: ClassVar[int] = 10
    """Settings give item bonuses in A.R.C.'s points; this many make one point here."""

    stats: tuple[str, ...]
    stat_for: Mapping[Aptitude, str]

    def __init__(self, options: HouseRules) -> None:
        self.options = options

    # What is wrong with a file

    def key_problems(self, written: Extensible) -> Problems:
        """Another ruleset's keys, and values that another's schema let through."""
        ours = self.own_values(written)
        yield from (((key,), f'{self.title} has no "{key}".') for key in sorted(written.own.keys() - ours))
        try:
            if ours:
                self.own_keys[written.part].model_validate(ours)
        except ValidationError as invalid:
            yield from ((error["loc"], f'"{error["loc"][0]}": {error["msg"]}.') for error in invalid.errors())

    def own_values(self, written: Extensible) -> dict[str, Any]:
        """Those of a part's added keys that are this ruleset's."""
        schema = self.own_keys.get(written.part)
        return {key: value for key, value in written.own.items() if schema and key in schema.model_fields}

    def scenario_problems(self, file: Extensible) -> Problems:
        yield from self.key_problems(file)

    def stat_problem(self, stat: str) -> str | None:
        return None if stat in self.stats else unknown(f"{self.title} stat", stat, self.stats)

    def stat_named(self, name: str) -> str:
        if problem := self.stat_problem(as_word(name)):
            raise Refused(problem)
        return as_word(name)

    def difficulty_problem(self, difficulty: str | int) -> str | None:
        return None if difficulty in DIFFICULTIES else unknown("difficulty", str(difficulty), DIFFICULTIES)

    def check_problems(self, check: Check) -> Problems:
        yield from self.key_problems(check)
        if check.stat and (problem := self.stat_problem(check.stat)):
            yield ("stat",), problem
        if problem := self.difficulty_problem(check.difficulty):
            yield ("difficulty",), problem
        yield from outside(("modifier",), "A modifier", check.modifier, self.bonus_span)
        if self.rolls_the_sheet(check) and not (check.skill or check.stat):
            yield (), 'A check needs a "skill", a "stat" or both.'

    def rolls_the_sheet(self, check: Check) -> bool:
        """False for a roll that is all luck, to which nothing on the sheet can be added."""
        return True

    def lowest_degree(self, check: Check) -> int | None:
        """For a roll that neither passes nor fails, the least that it can read."""
        return None

    def pool_names(self) -> dict[str, Collection[str]]:
        """The names of each kind: "reserve", "tracker", and "pool" for both."""
        return {}

    def effect_problems(self, effects: Effects) -> Problems:
        yield from self.key_problems(effects)

    def item_problems(self, item: Item) -> Problems:
        yield from self.key_problems(item)
        for skill, bonus in item.bonus.items():
            yield from outside(("bonus", skill), f"The bonus to {skill}", bonus, self.bonus_span)
        yield from outside(("initiative",), "An initiative bonus", item.initiative, self.bonus_span)

    def character_problems(self, character: Character) -> Problems:
        yield from self.key_problems(character)
        for stat, value in character.stats.items():
            if stat not in self.creation.stats:
                yield ("stats", stat), unknown(f"{self.title} stat", stat, self.creation.stats)
            else:
                yield from outside(("stats", stat), label_of(stat), value, self.stat_span)
        if len(character.skills) > MOST_SKILLS:
            yield ("skills",), f"A sheet holds at most {MOST_SKILLS} skills."
            return
        seen: dict[str, str] = {}
        for name, entry in character.skills.items():
            yield from outside(("skills", name), name, entry.value, self.skill_span)
            if entry.stat and (problem := self.stat_problem(entry.stat)):
                yield ("skills", name, "stat"), problem
            for spelling in (name, *entry.aliases):
                if (other := seen.setdefault(name_key(spelling), name)) != name:
                    yield ("skills", name), f'"{spelling}" and "{other}" are one skill. Give it once.'
        for item_id, item in character.gear.items():
            yield from ((("gear", item_id, *where), text) for where, text in self.item_problems(item))
        if character.yields_at and character.yields_at >= self.full_life(character):
            yield ("yields_at",), f"{character.name} would yield before the fight began."

    def cast_warning(self, sheet: Sheet) -> str | None:
        """Why one of the cast fits none of the ruleset's tiers."""
        return None

    # Sheets

    @abstractmethod
    def full_life(self, character: Character) -> int: ...

    def life_per_point(self, stat: str) -> int:
        return 0

    def default_stat(self) -> int:
        return self.creation.base

    def known_to_its_player(self, character: Character) -> bool:
        """Whether whoever holds this file can read all of its stats there."""
        return True

    def stat_of_skill(self, name: str) -> str:
        """A skill given with no stat takes the lexicon's."""
        return self.stat_for[aptitude_of(name)]

    def local_stat(self, skill: str) -> str | None:
        """The stat that the game's setting hangs a skill on, for a hero who gives none."""
        aptitude = self.local_skills.get(name_key(skill))
        return aptitude and self.stat_for[aptitude]

    def read(self, character: Character, items: Mapping[str, Item]) -> Sheet:
        """The sheet of a character that has no problems. `items` defines what its own `gear` does not."""
        life = self.full_life(character)
        skills = tuple(
            Skill(name, entry.stat or self.stat_of_skill(name), entry.value, entry.practiced, entry.aliases)
            for name, entry in character.skills.items()
        )
        return self.sheet_type(
            name=character.name,
            blurb=character.blurb,
            stats={stat: character.stats.get(stat, self.default_stat()) for stat in self.creation.stats},
            life=life,
            full_life=life,
            skills=skills,
            items={held: character.gear.get(held) or items[held] for held in character.items},
            attack=character.attack,
            defense=character.defense,
            yields_at=character.yields_at,
            pronoun=character.pronoun,
        )

    def write(self, sheet: Sheet) -> dict[str, Any]:
        """A character file's keys for a hero who moves on: rested, with their skills and their own things."""
        gear = {held: item.as_written() for held, item in sheet.items.items() if not item.stays}
        skills = {
            s.name: SkillEntry(
                value=within(s.value, self.skill_span), stat=s.stat, practiced=s.practiced, aliases=s.aliases
            )
            for s in sheet.skills
        }
        keys = {
            "name": sheet.name,
            "blurb": sheet.blurb,
            "pronoun": sheet.pronoun != "they" and sheet.pronoun,
            "stats": dict(sheet.stats),
            "skills": {name: entry.as_written() for name, entry in skills.items()},
            "attack": sheet.attack,
            "defense": sheet.defense,
            "items": list(gear),
            "gear": gear,
        }
        return {key: value for key, value in keys.items() if value}

    def write_for_cast(self, sheet: Sheet) -> dict[str, Any]:
        """Keys for a scenario's `cast`. They hold every secret, so this is never for a player's hero."""
        return self.write(sheet) | ({"yields_at": sheet.yields_at} if sheet.yields_at else {})

    def create(
        self, name: str, shares: Mapping[str, int], skills: Mapping[str, str], dice: Dice
    ) -> Character:
        """A new hero. `shares` is the points given to each stat; `skills` is name → stat, best first."""
        plan = self.creation
        for stat, share in shares.items():
            if stat not in plan.stats:
                raise Refused(unknown(f"{self.title} stat", stat, plan.stats))
            if not 0 <= share <= plan.most_each:
                raise Refused(f"{label_of(stat)} can take from 0 to {plan.most_each} points, not {share}.")
        if sum(shares.values()) != plan.points:
            raise Refused(f"Share out exactly {plan.points} points; that is {sum(shares.values())}.")
        if skills and not plan.skills:
            raise Refused(f"A new {self.title} hero names no skills: they come with play.")
        if len(set(map(name_key, skills))) < len(skills):
            raise Refused("Name each skill once.")
        if len(skills) > len(plan.skills):
            raise Refused(f"A new {self.title} hero names at most {len(plan.skills)} skills.")
        stats = {stat: plan.base + shares.get(stat, 0) for stat in plan.stats}
        entries = {}
        for (skill, stat), value in zip(skills.items(), plan.skills, strict=False):
            stat = self.stat_named(stat)
            entries[skill] = SkillEntry(value=value + (stats[stat] if plan.over_stat else 0), stat=stat)
        keys = {"name": name, "stats": stats, "skills": {k: v.as_written() for k, v in entries.items()}}
        attack = next(filter(_is_for_fighting, entries), None)
        keys |= self.first_arms(attack, entries[attack]) if attack else {}
        return self.sealed(Character.model_validate(keys), dice)

    def sealed(self, hero: Character, dice: Dice) -> Character:
        """A new hero, with whatever is hidden about them fixed for good."""
        return hero

    def first_arms(self, skill: str, entry: SkillEntry) -> dict[str, Any]:
        """A character file's keys for a new hero whose best fighting skill is this one."""
        return {"attack": skill}

    @abstractmethod
    def design(self, concept: Concept, power: int, dice: Dice) -> dict[str, Any]:
        """A character file's numbers for a concept, legal for its tier."""

    def build(self, concept: Concept, items: Mapping[str, Item], dice: Dice, power: int = 0) -> Sheet:
        """A sheet for a concept. `items` are a setting's. Each step of `power` is a small step in skill."""
        keys = {"name": concept.name, "blurb": concept.blurb, "attack": concept.attack}
        character = Character.model_validate(keys | self.design(concept, power, dice))
        sheet = self.read(character, {})
        carried = sheet.items | {held: self.adapt(items[held]) for held in concept.items}
        return replace(sheet, items=carried, yields_at=sheet.life // 3 if concept.yields else 0)

    def adapt(self, item: Item) -> Item:
        """A setting's item, in this ruleset's numbers."""

        def scaled(points: int) -> int:
            return within(round(points / self.points_per_notch), self.bonus_span)

        armor = item.armor if isinstance(item.armor, str) else scaled(item.armor)
        bonus = {skill: scaled(points) for skill, points in item.bonus.items()}
        numbers = {"bonus": bonus, "armor": armor, "initiative": scaled(item.initiative)}
        return item.model_copy(update=numbers).with_own(self.own_values(item))

    def favourites(self, concept: Concept) -> list[str]:
        """Every stat, those that suit the concept first."""
        liked = [self.stat_for[aptitude] for aptitude in (*concept.best, *concept.skills.values())]
        return list(dict.fromkeys([*liked, *self.stats]))

    def ranked_skills(self, concept: Concept, values: list[int]) -> dict[str, Any]:
        """The concept's skills at these values, best first; any beyond the last value share it."""
        skills = dict(concept.skills)
        if concept.attack and not find_name(concept.attack, skills):
            skills = {concept.attack: aptitude_of(concept.attack), **skills}
        return {
            name: {
                "value": within(values[min(rank, len(values) - 1)], self.skill_span),
                "stat": self.stat_for[aptitude],
            }
            for rank, (name, aptitude) in enumerate(skills.items())
        }


def _is_for_fighting(skill: str) -> bool:
    activity = catalogue().nearest(skill)
    return activity is not None and activity.family == "combat"


def outside(where: Where, what: str, value: int, span: Span) -> Problems:
    if not span[0] <= value <= span[1]:
        yield where, f"{what} must be from {span[0]:,} to {span[1]:,}, not {value:,}."


def within(value: int, span: Span) -> int:
    return max(span[0], min(span[1], value))
