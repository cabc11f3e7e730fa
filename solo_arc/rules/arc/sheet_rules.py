"""A.R.C. sheets: four stats, Story Points, and the cast's tiers."""

from typing import Annotated, Any

from pydantic import Field

from solo_arc.aptitudes import Aptitude
from solo_arc.dice.roller import Dice
from solo_arc.file_model import Count
from solo_arc.rules.attempts import Creation
from solo_arc.rules.own_keys import OwnKeys
from solo_arc.rules.ruleset import DODGE
from solo_arc.rules.schema import Character, Concept
from solo_arc.rules.sheet import Sheet
from solo_arc.rules.sheet_rules import SheetRules
from solo_arc.text import find_name

STATS = {
    "physical": "strength, endurance, health",
    "agility": "speed, reflexes, coordination",
    "intellect": "reasoning, memory, perception",
    "charisma": "presence, persuasion, leadership",
}
STAT_FOR: dict[Aptitude, str] = {
    "strength": "physical",
    "endurance": "physical",
    "finesse": "agility",
    "agility": "agility",
    "knowledge": "intellect",
    "reasoning": "intellect",
    "perception": "intellect",
    "will": "intellect",
    "presence": "charisma",
    "empathy": "charisma",
}
TIER_SP = {
    "minion": (1,),
    "supporting": (3, 4, 5),
    "major": (7, 8, 9, 10),
    "villain": (10, 11, 12),
    "hero": (5,),
}
TIER_SKILL = {"minion": 40, "supporting": 50, "major": 60, "villain": 70, "hero": 70}
TIER_DODGE = {"minion": 15, "supporting": 25, "major": 30, "villain": 35}


class ArcCharacter(OwnKeys):
    sp: Annotated[Count, Field(ge=1)] = 5


class ArcHouseRules(OwnKeys):
    sp_bonus_cap: Count | None = None


class ArcSheetRules(SheetRules):
    title = "A.R.C."
    own_keys = {"character": ArcCharacter, "house_rules": ArcHouseRules}  # noqa: RUF012
    choice_keys = frozenset({"critical_success", "critical_failure"})
    creation = Creation(STATS, base=50, points=30, most_each=30, skills=(10, 5, 5), over_stat=True)
    points_per_notch = 1
    stats = tuple(STATS)
    stat_for = STAT_FOR

    def full_life(self, character: Character) -> int:
        return ArcCharacter.of(character).sp

    def write(self, sheet: Sheet) -> dict[str, Any]:
        return {**super().write(sheet), "sp": sheet.full_life}

    def cast_warning(self, sheet: Sheet) -> str | None:
        if sheet.full_life not in (2, 6):
            return None
        tiers = "1 for a minion, 3 to 5 for a supporting character, 7 or more for an antagonist"
        return f"{sheet.full_life} SP is outside the tiers: {tiers}."

    def design(self, concept: Concept, power: int, dice: Dice) -> dict[str, Any]:
        best = TIER_SKILL[concept.tier] + 2 * power
        skills = self.ranked_skills(concept, [best, best - 5, best - 10])
        if concept.tier in TIER_DODGE and not find_name(DODGE, skills):
            skills[DODGE] = {"value": max(0, TIER_DODGE[concept.tier] + power), "stat": "agility"}
        base = 35 if concept.tier == "minion" else 50
        stats = {
            stat: base + more for stat, more in zip(self.favourites(concept), (15, 10, 5, 0), strict=True)
        }
        return {"stats": stats, "skills": skills, "sp": dice.pick(TIER_SP[concept.tier])}
