"""The interface of a ruleset, and the steps that all of them take alike."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from functools import cached_property
from math import inf
from typing import Any, ClassVar

from solo_arc.aptitudes import Aptitude
from solo_arc.dice.exact_odds import chance_of
from solo_arc.errors import Refused
from solo_arc.records import dumps
from solo_arc.rules.attempts import (
    PLAIN,
    Attempt,
    Block,
    Blow,
    DryRun,
    EffectSummary,
    Result,
    RulesContext,
    Sheets,
    Term,
    change_sheet,
)
from solo_arc.rules.events import LifeChanged, SkillChanged
from solo_arc.rules.schema import MOST_SKILLS, Check, Effects, HouseRules, Item
from solo_arc.rules.sheet import HERO, Sheet, Skill, is_you, whose
from solo_arc.rules.sheet_rules import SheetRules
from solo_arc.text import capitalised, label_of, signed

BRAWLING = "Brawling"
DODGE = "Dodge"


class Ruleset(ABC):
    """A rule system in play. It emits events to a context, and keeps no state of its own."""

    name: ClassVar[str]
    title: ClassVar[str]
    credit: ClassVar[str]
    revision: ClassVar[int]
    """Raise this with any change that could decide a saved turn differently, so that `verify` trusts it."""
    sheet_rules_type: ClassVar[type[SheetRules]]
    life_unit: ClassVar[str]
    """What life is counted in, after a number."""
    notch: ClassVar[int]
    """What a side action adds or takes. A manoeuvre takes two notches."""
    setback: ClassVar[int] = 1
    """The life that one ordinary mishap costs, and that a rest restores."""

    hides_stats: ClassVar[bool] = False
    """Whether a hero has stats that the player cannot see."""

    offhand: ClassVar[Check] = PLAIN
    """The terms of a roll that no author has set: a side action, a manoeuvre or fleeing."""

    sheet_rules: SheetRules

    def __init__(self, options: HouseRules) -> None:
        """`options` holds its own keys from the setting, the scenario and the house rules."""
        self.sheet_rules = self.sheet_rules_type(options)

    @property
    def stats(self) -> tuple[str, ...]:
        """The stats that can be rolled, and that skills hang on."""
        return self.sheet_rules.stats

    def stat_for(self, aptitude: Aptitude) -> str:
        return self.sheet_rules.stat_for[aptitude]

    # Checks

    @abstractmethod
    def resolve(self, table: RulesContext, attempt: Attempt) -> Result:
        """Roll, report the roll, and apply what the roll itself does, such as a critical."""

    @abstractmethod
    def first_value(self, sheet: Sheet, stat: str) -> int:
        """Where a new skill starts."""

    def check(self, table: RulesContext, attempt: Attempt) -> Result:
        """One whole check: a hero gains a skill that they lack, rolls, and marks it."""
        own = attempt.of_a_hero
        if own and own.skill:
            self.learn(table, own.who, own.skill, own.stat)
        result = self.resolve(table, attempt)
        if own and own.skill:
            self.mark(table, own.who, own.skill)
        if own and self.takes_edge(own):
            change_sheet(table, own.who, edge=0)
        return result

    def takes_edge(self, attempt: Attempt) -> bool:
        """A side action bears on what a hero next does, not on what is done to them or left to luck."""
        return attempt.purpose != "defend" and self.sheet_rules.rolls_the_sheet(attempt.terms)

    def chance(self, sheets: Sheets, attempt: Attempt) -> float | None:
        """The chance that the player may be shown, or None if there is none to show."""
        ungraded = replace(attempt, graded=False)
        return float(chance_of(lambda dice: self.resolve(DryRun(sheets, dice), ungraded).success))

    def average(self, sheets: Sheets, attempt: Attempt) -> float | None:
        """For a roll that neither passes nor fails, what it reads on average, if the player may be shown."""
        return None

    def rating(self, sheet: Sheet, stat: str) -> float:
        """How good the player knows a stat to be, for choosing between stats."""
        return sheet.stats[stat]

    def spendable(self, sheet: Sheet, attempt: Attempt | None = None) -> dict[str, int]:
        """The reserve dice that could be added to this roll, or to an ordinary one."""
        return {}

    def skill_of(self, sheet: Sheet, attempt: Attempt) -> Skill | None:
        """The skill being rolled: the sheet's, or what it would start as."""
        if attempt.skill is None:
            return None
        stat = attempt.stat
        return sheet.skill(attempt.skill) or Skill(attempt.skill, stat, self.first_value(sheet, stat))

    def circumstances(self, sheet: Sheet, attempt: Attempt) -> list[Term]:
        """What bears on a roll under every ruleset: an item, a modifier, an edge, a manoeuvre, conditions."""
        skill = self.skill_of(sheet, attempt)
        item = sheet.best_item(skill) if skill else None
        terms = [
            Term(item[0].replace("_", " "), item[1]) if item else Term("", 0),
            Term("modifier", attempt.terms.modifier),
            Term("edge" if sheet.edge > 0 else "setback", sheet.edge * self.notch * self.takes_edge(attempt)),
            Term("off balance", -2 * self.notch * sheet.hindered),
        ]
        if sheet.conditions and self.sheet_rules.rolls_the_sheet(attempt.terms):
            terms += (Term(each.name, each.modifier) for each in sheet.conditions)
        return [term for term in terms if term.amount]

    @abstractmethod
    def working(self, sheets: Sheets, attempt: Attempt) -> str:
        """How a roll's numbers are reached, as far as the player may know."""

    def label(self, sheets: Sheets, attempt: Attempt) -> str:
        """Who rolls what: "Climbing", "You attack", "Gorm defends", "Gorm's Haggling"."""
        sheet = sheets(attempt.who)
        if attempt.purpose != "act":
            verb = attempt.purpose
            return f"You {verb}" if is_you(attempt.who, sheet) else f"{capitalised(sheet.short_name)} {verb}s"
        skill = self.skill_of(sheet, attempt)
        what = skill.name if skill else label_of(attempt.stat)
        return what if is_you(attempt.who, sheet) else whose(attempt.who, sheet, what)

    # Life

    def set_life(self, table: RulesContext, who: str, life: int, cause: str = "") -> None:
        sheet = table.sheet(who)
        if (life := max(0, life)) != sheet.life:
            table.emit(LifeChanged(who, sheet.name, sheet.life, life, self.life_unit, cause))

    def harm(self, table: RulesContext, who: str, amount: int, cause: str = "") -> None:
        self.set_life(table, who, table.sheet(who).life - amount, cause)

    def heal(self, table: RulesContext, who: str, amount: int) -> None:
        """Healing stops at the starting life, and never lowers it."""
        sheet = table.sheet(who)
        self.set_life(table, who, max(sheet.life, min(sheet.full_life, sheet.life + amount)))

    def set_stat(self, table: RulesContext, who: str, stat: str, value: int) -> None:
        """Where life is counted from the stat it follows, though this never takes the last point."""
        sheet = table.sheet(who)
        gain = (value - sheet.stats[stat]) * self.sheet_rules.life_per_point(stat)
        change_sheet(table, who, stats={**sheet.stats, stat: value}, full_life=max(1, sheet.full_life + gain))
        if gain:
            self.set_life(table, who, max(1, sheet.life + gain), label_of(stat))

    def add_to_reserve(self, table: RulesContext, who: str, name: str, dice: int) -> None:
        """Gain or lose dice of one of a sheet's reserves."""
        held = table.sheet(who).reserves
        change_sheet(table, who, reserves={**held, name: max(0, held[name] + dice)})

    def affect(self, table: RulesContext, who: str, effects: Effects) -> None:  # noqa: B027
        """Carry out this ruleset's own keys in an outcome."""

    # Fights

    @abstractmethod
    def initiative(self, table: RulesContext, fighters: Sequence[str]) -> tuple[str, ...]:
        """The order of a fight. `fighters` has the party first, then the foes as listed."""

    @abstractmethod
    def strike(self, table: RulesContext, attack: Attempt) -> Blow:
        """One attack, with its defence and its damage."""

    def attack(self, sheets: Sheets, who: str, target: str, using: tuple[str, str] | None = None) -> Attempt:
        """An attack with this skill and stat, or with the attacker's usual one."""
        skill, stat = using or self.usual_attack(sheets(who))
        return Attempt(who, skill, stat, purpose="attack", target=target)

    def usual_attack(self, sheet: Sheet) -> tuple[str, str]:
        return sheet.attack or BRAWLING, self.stat_for("strength")

    def defence(self, sheets: Sheets, who: str) -> Attempt:
        return Attempt(who, sheets(who).defense or DODGE, self.stat_for("agility"), purpose="defend")

    def begin_turn(self, table: RulesContext, who: str) -> None:  # noqa: B027
        """Upkeep at the start of a fighter's turn."""

    def end_fight(self, table: RulesContext, who: str) -> None:  # noqa: B027
        """Clear from a hero's sheet whatever lasts only for a fight."""

    # Getting better

    def learn(self, table: RulesContext, who: str, name: str, stat: str) -> Skill:
        """A hero's skill of this name, entered on the sheet for good if it is new."""
        sheet = table.sheet(who)
        if skill := sheet.skill(name):
            return skill
        if len(sheet.skills) >= MOST_SKILLS:
            raise Refused(f"A sheet holds at most {MOST_SKILLS} skills. Use one that you have.")
        skill = Skill(name, stat, self.first_value(sheet, stat))
        table.emit(SkillChanged(who, skill))
        return skill

    def mark(self, table: RulesContext, who: str, name: str) -> None:
        sheet = table.sheet(who)
        if (skill := sheet.skill(name)) and skill.name not in sheet.marks:
            change_sheet(table, who, marks=(*sheet.marks, skill.name))

    @abstractmethod
    def improvement(self, table: RulesContext, who: str, skill: Skill) -> int:
        """Try one marked skill, and give what it gains."""

    def end_session(self, table: RulesContext, who: str) -> None:
        """Try each marked skill, in the order of marking, and clear the marks."""
        sheet = table.sheet(who)
        for skill in filter(None, map(sheet.skill, sheet.marks)):
            tried = replace(skill, value=skill.value + self.improvement(table, who, skill), practiced=True)
            table.emit(SkillChanged(who, tried, skill))
        change_sheet(table, who, marks=())

    # A campaign's two ends

    def enter(self, table: RulesContext, who: str) -> None:  # noqa: B027
        """Ready a hero's sheet for a new campaign."""

    def enlist(self, table: RulesContext, who: str) -> None:
        """Ready the sheet of someone who has just become a companion."""
        self.enter(table, who)

    @cached_property
    def common_pools(self) -> frozenset[str]:
        """A scenario's own reserves and trackers. They are part of its story, so a party shares them."""
        return frozenset(self.sheet_rules.pool_names().get("pool", ())) - self.fight_pools

    def reveal(self, table: RulesContext, who: str) -> None:  # noqa: B027
        """The campaign is over: tell the player whatever was hidden about a hero."""

    # What lint and the solver need

    windfall: ClassVar[int] = 0
    """The most life that one roll can add."""
    heaviest_blow: ClassVar[int | None] = None
    """The most life that one attack can take, if there is a limit."""
    life_matters: bool = True
    """Whether a roll or a blow can go differently for more or less life, apart from at 0 and at
    `most_life`.
    """
    fight_pools: ClassVar[frozenset[str]] = frozenset()
    """The reserves and trackers that the rules use by themselves, with no outcome naming them."""

    def most_life(self, sheet: Sheet) -> float:
        """The most life that a character can come to."""
        return inf if self.windfall else sheet.full_life

    def own_state(self, sheet: Sheet) -> Hashable:
        """All that can change the odds, of what this ruleset has added to a sheet."""
        return dumps([getattr(sheet, each.name) for each in fields(sheet)[len(fields(Sheet)) :]])

    def summary(self, effects: Effects) -> EffectSummary:
        return EffectSummary(wounds=bool(effects.own), costs=bool(effects.own))

    def fighting_skills(self, sheet: Sheet, items: Iterable[Item]) -> list[tuple[str, str]]:
        """Each skill, with its stat, that a hero who may come by these items could roll in a fight."""
        defence = self.defence(lambda _: sheet, HERO)
        return [self.usual_attack(replace(sheet, items={})), (defence.skill or "", defence.stat)]

    # What the player sees

    def item_uses(self, item: Item) -> list[str]:
        """What this ruleset's own keys on an item do, in a few words each."""
        return []

    @abstractmethod
    def hero_view(self, sheet: Sheet, gm: bool = False) -> dict[str, Any]:
        """The hero as JSON. Only with `gm` may it hold a secret."""

    @abstractmethod
    def life_view(self, sheet: Sheet) -> str:
        """A character's life, for a status line: "SP 4 ●●●●○"."""

    @abstractmethod
    def stat_blocks(self, sheet: Sheet, gm: bool = False) -> list[Block]:
        """The part of the character sheet above the skills."""

    def pool_views(self, sheet: Sheet) -> list[str]:
        """Anything else for the status line."""
        return []

    def skill_view(self, value: int) -> str:
        return str(value)


def written(terms: Sequence[Term]) -> str:
    """The first term as it is and the rest signed: "Climbing 45, rope +10, difficult −20"."""
    first, *rest = terms
    return ", ".join([f"{first.label} {first.amount}", *(f"{t.label} {signed(t.amount)}" for t in rest)])


def pips(held: int, room: int, full: str = "●", empty: str = "○") -> str:
    """A small count as a picture; nothing where it would be too long to read."""
    return full * held + empty * (room - held) if max(held, room) <= 12 else ""


def armour(sheet: Sheet, worth: Mapping[str, int]) -> int:
    """Only the best piece counts."""
    pieces = (item.armor for item in sheet.items.values())
    return max((worth[piece] if isinstance(piece, str) else piece for piece in pieces), default=0)
