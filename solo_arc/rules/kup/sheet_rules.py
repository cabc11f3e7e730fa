"""KUP ARC sheets: Known Stats, the Unknown Stats under them, and Exclusive Skills, all from 1 to 10."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from solo_arc.aptitudes import APTITUDES
from solo_arc.dice.roller import Dice, SeededDice
from solo_arc.errors import Refused
from solo_arc.rules.attempts import Creation
from solo_arc.rules.kup import hidden_stats
from solo_arc.rules.kup.schema import KupCharacter, KupHouseRules, KupSetting, StatTree
from solo_arc.rules.kup.sheet import KupSheet, bounds_of
from solo_arc.rules.schema import Character, Check, Concept, HouseRules, Item
from solo_arc.rules.sheet import Sheet
from solo_arc.rules.sheet_rules import Problems, SheetRules, outside, within
from solo_arc.text import label_of, listed, unknown

SCORE = (1, 10)
TREE: StatTree = {
    "build": {"vigor": ("strength",), "endurance": ("endurance",)},
    "control": {"accuracy": ("finesse",), "agility": ("agility",)},
    "intellect": {"erudition": ("knowledge",), "reasoning": ("reasoning", "perception")},
    "empathy": {"presence": ("presence", "will"), "insight": ("empathy",)},
}
TIERS = {"minion": (1, 3, 3), "supporting": (3, 4, 4), "major": (6, 5, 5), "villain": (8, 6, 6)}
"""For the cast: Build, their other scores, and their best skill."""


class KupSheetRules(SheetRules):
    title = "KUP ARC"
    own_keys = {"character": KupCharacter, "house_rules": KupHouseRules, "setting": KupSetting}  # noqa: RUF012
    sheet_type = KupSheet
    stat_span = skill_span = SCORE
    bonus_span = (-10, 10)

    def __init__(self, options: HouseRules) -> None:
        self.tree = tree = KupHouseRules.of(options).stat_tree or TREE
        self.parent = {hidden: known for known, under in tree.items() for hidden in under}
        names = [*tree, *(hidden for under in tree.values() for hidden in under)]
        if not all(tree.values()) or len(set(names)) < len(names):
            raise Refused("In a stat tree, every Known Stat has an Unknown Stat and every name is used once.")
        self.stats = tuple(self.parent)
        serves = {use: hidden for under in tree.values() for hidden, uses in under.items() for use in uses}
        self.stat_for = {aptitude: serves.get(aptitude, self.stats[0]) for aptitude in APTITUDES}
        self.build_stat = next(iter(tree))
        covers = {known: listed(map(label_of, under)) for known, under in tree.items()}
        self.creation = Creation(covers, base=4, points=len(tree) + 2, most_each=4, skills=(5, 4, 3))

    def stat_problem(self, stat: str) -> str | None:
        if stat in self.tree:
            return f"{label_of(stat)} is a Known Stat. Name one under it: {listed(self.tree[stat], 'or')}."
        return super().stat_problem(stat)

    def difficulty_problem(self, difficulty: str | int) -> str | None:
        """A number is a threshold."""
        return None if isinstance(difficulty, int) else super().difficulty_problem(difficulty)

    def check_problems(self, check: Check) -> Problems:
        yield from super().check_problems(check)
        if check.skill and not check.stat:
            yield ("skill",), self.orphan(check.skill)

    def character_problems(self, character: Character) -> Problems:
        yield from super().character_problems(character)
        for stat, score in KupCharacter.of(character).unknown.items():
            if stat not in self.stats:
                yield ("unknown", stat), unknown("Unknown Stat", stat, self.stats)
            yield from outside(("unknown", stat), label_of(stat), score, SCORE)
        for name, entry in character.skills.items():
            if not entry.stat:
                yield ("skills", name), self.orphan(name)

    def orphan(self, skill: str) -> str:
        return f'{skill} has no parent stat. Give it a "stat", such as {self.stat_of_skill(skill)}.'

    def default_stat(self) -> int:
        return 5

    def full_life(self, character: Character) -> int:
        """A character takes as many wounds as their Build: the first Known Stat."""
        return character.stats.get(self.build_stat, self.default_stat())

    def life_per_point(self, stat: str) -> int:
        return int(stat == self.build_stat)

    def known_to_its_player(self, character: Character) -> bool:
        return bool((own := KupCharacter.of(character)).unknown) and not own.seal

    def read(self, character: Character, items: Mapping[str, Item]) -> Sheet:
        own, sheet = KupCharacter.of(character), super().read(character, items)
        assert isinstance(sheet, KupSheet)
        hidden = dict(own.unknown)
        if own.seal:
            dice = SeededDice("seal", own.seal)
            hidden = {stat: hidden_stats.roll_in_secret(dice) for stat in self.stats} | hidden
        told = {stat: (score, score) for stat, score in hidden.items() if own.revealed}
        return replace(sheet, unknown=hidden, bounds=dict.fromkeys(self.stats, hidden_stats.UNTESTED) | told)

    def write(self, sheet: Sheet) -> dict[str, Any]:
        """A hero of another tree takes it along, so that their file can be read alone."""
        told = {stat: low for stat, (low, high) in bounds_of(sheet).items() if low == high}
        keys = super().write(sheet) | ({"unknown": told, "revealed": True} if told else {})
        tree = KupSetting(stat_tree=self.tree).as_given()
        return keys | (tree if self.tree != TREE else {})

    def write_for_cast(self, sheet: Sheet) -> dict[str, Any]:
        return super().write_for_cast(sheet) | ({"unknown": dict(sheet.unknown)} if sheet.unknown else {})

    def sealed(self, hero: Character, dice: Dice) -> Character:
        return hero.with_own({**hero.own, "seal": f"s{dice.draw(2**48):x}"})

    def design(self, concept: Concept, power: int, dice: Dice) -> dict[str, Any]:
        liked = list(dict.fromkeys(self.parent[stat] for stat in self.favourites(concept)))
        if concept.tier == "hero":
            stats = {known: 5 + (rank < 2) for rank, known in enumerate(liked)}
            return {"stats": stats, "skills": self.ranked_skills(concept, [5, 4, 3])}
        build, score, skill = TIERS[concept.tier]
        # Power raises the three levels in turn, so that one step is one point on one of them.
        stats = {known: within(score + (known == liked[0]) + power // 3, SCORE) for known in liked}
        skill += (power + 2) // 3
        return {
            "stats": stats | {self.build_stat: build + (build > 1 and dice.draw(2))},
            "unknown": dict.fromkeys(self.stats, within(score + (power + 1) // 3, SCORE)),
            "skills": self.ranked_skills(concept, [skill, skill - 1]),
        }
