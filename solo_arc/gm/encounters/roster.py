"""Finding the characters that a GM names, as in "2 minion", "gorm", "noor", "wren.yaml" or "Ada:60"."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from solo_arc import filesystem
from solo_arc.content import characters
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.settings.drawing import Sampler
from solo_arc.content.settings.ideas import adversary
from solo_arc.content.settings.loading import base_setting, setting_names
from solo_arc.content.settings.obstacle_schema import FOE_TIERS
from solo_arc.content.yaml_document import Document
from solo_arc.dice.roller import Dice, SeededDice
from solo_arc.errors import ContentError, SoloArcError
from solo_arc.gm.context import GmContext, context_of, heroes_at_home
from solo_arc.rules.schema import Character, Concept
from solo_arc.rules.sheet import Sheet
from solo_arc.rules.sheet_rules import SheetRules, within
from solo_arc.text import find_name, one_line, shorten, unknown

MOST_A_SIDE = 24
MOST_LIFE = 1000
_COUNTED = re.compile(r"([0-9]{1,6})(?:\s*[x×*]\s*|\s+)(\S.*)", re.IGNORECASE)
_BARE_COUNT = re.compile(r"[0-9]{1,6}\s*[x×]?", re.IGNORECASE)
_QUICK = re.compile(r"(.+?)\s*[:=]\s*(-?[0-9]{1,7})")


@dataclass(frozen=True, slots=True)
class Member:
    """A character on one side of an encounter. A `hidden` one's secret stats may only be guessed at.

    One who came from a setting keeps their `concept` and its `id`, and so can be built stronger. They may
    also be given a `life` of their own, or made `reckless`, with no skill in defence.
    """

    sheet: Sheet
    hidden: bool = False
    concept: Concept | None = None
    id: str = ""
    life: int = 0
    reckless: bool = False


def counted_names(words: Iterable[str]) -> list[tuple[int, str]]:
    """Each name with its count: the same from ["2", "minion", "major"] as from ["2 minion, major"]."""
    found, count = [], ""
    for part in (p.strip() for word in words for p in ([word] if _is_file(word) else word.split(","))):
        if _BARE_COUNT.fullmatch(part) and not count:
            count = f"{part} "
        elif part:
            many = None if _is_file(count + part) else _COUNTED.fullmatch(count + part)
            found.append((int(many[1]), many[2]) if many else (1, part))
            count = ""
    if count or any(number == 0 for number, _ in found):
        raise SoloArcError('A count is 1 or more and comes before a name, as in "2 minion".')
    return found


def _is_file(word: str) -> bool:
    return filesystem.is_file(Path(word))


def world_for(words: Iterable[str], setting: str | None, rules: str | None) -> GmContext:
    """Unless they are named, the setting and rules of the first hero or file that has its own."""
    for _, name in counted_names(words)[:MOST_A_SIDE]:
        with suppress(SoloArcError):
            character = Document.read(characters.find_character(name)).validate(Character)
            rules = rules or character.rules
            setting = setting or find_name(character.setting or "", setting_names())
    return context_of(setting, rules)


class Roster:
    """Looks up names: in a scenario's cast, then tiers, a setting's adversaries and templates, and heroes."""

    def __init__(self, world: GmContext, dice: Dice, scenario: Scenario | None = None) -> None:
        self.world, self.scenario = world, scenario
        self.sampler = Sampler(world.setting, dice)
        adapt = world.rules.sheet_rules.adapt
        self.items = scenario.items if scenario else {n: adapt(i) for n, i in world.setting.items.items()}

    def members(self, words: Iterable[str], quick: bool = False) -> list[Member]:
        """With `quick`, "Ada:60" is someone who has that score in every stat."""
        names = counted_names(words)
        if sum(count for count, _ in names) > MOST_A_SIDE:
            raise SoloArcError(f"That is more than the limit of {MOST_A_SIDE} characters.")
        return [each for count, name in names for each in [self._member(name, quick)] * count]

    def usual_hero(self) -> Member:
        rules = self.world.rules
        if self.scenario and self.scenario.hero:
            return self.member(rules.sheet_rules.read(self.scenario.hero, self.items), hidden=True)
        for hero in heroes_at_home(self.world).values():
            return self.member(characters.bring(hero, rules, self.items), hidden=True)
        return self.built(next(iter(self.world.setting.templates)))

    def member(self, sheet: Sheet, hidden: bool = False) -> Member:
        if sheet.life > MOST_LIFE:
            raise SoloArcError(
                f"{sheet.name} has more than the limit of {MOST_LIFE:,} life for an encounter."
            )
        if sheet.beaten:
            raise SoloArcError(f"{sheet.name} is beaten already.")
        return Member(replace(sheet, conditions=()), hidden)

    def of_tier(self, tier: str) -> str:
        kind = adversary(self.sampler, tier)
        return next(name for name, each in self.world.setting.adversaries.items() if each is kind)

    def own_tiers(self) -> list[str]:
        """Those in which the setting has adversaries of its own, unless it has none at all."""
        borrowed = base_setting().adversaries
        own = {foe.tier for name, foe in self.world.setting.adversaries.items() if borrowed.get(name) != foe}
        return [tier for tier in FOE_TIERS if tier in own or not own]

    def rebuilt(self, foe: Member, power: int) -> Member:
        sheet, rules = self.built(foe.id, power).sheet, self.world.rules
        if foe.life:
            sheet = _with_life(sheet, foe.life, rules.sheet_rules)
        if foe.reckless:
            guard, least = rules.defence(lambda _: sheet, foe.id), rules.sheet_rules.skill_span[0]
            if (usual := rules.skill_of(sheet, guard)) and usual.value > least:
                others = (skill for skill in sheet.skills if skill != usual)
                sheet = replace(sheet, skills=(*others, replace(usual, value=least)))
        return replace(foe, sheet=sheet)

    def built(self, name: str, power: int = 0) -> Member:
        """With no `power`, an adversary has the sheet that they have in a scenario."""
        setting = self.world.setting
        concept = setting.adversaries.get(name) or setting.templates[name]
        sheet = self.world.rules.sheet_rules.build(concept, setting.items, SeededDice("cast", name), power)
        return replace(self.member(sheet, hidden=concept.tier == "hero"), concept=concept, id=name)

    def _member(self, name: str, quick: bool) -> Member:
        setting, cast = self.world.setting, self.scenario.file.cast if self.scenario else {}
        concepts = {**setting.templates, **setting.adversaries}
        for spelling in (name, name.removesuffix("s"), name.removesuffix("S")):
            if self.scenario and (who := _known(spelling, cast)):
                return self.member(self.scenario.cast(who))
            if tier := find_name(spelling, FOE_TIERS):
                return self.built(self.of_tier(tier))
            if who := _known(spelling, concepts):
                return self.built(who)
        if quick and not _is_file(name) and (scored := _QUICK.fullmatch(name)):
            return self._quick(shorten(scored[1], 60), int(scored[2]))
        try:
            path = characters.find_character(name)
        except ContentError:
            raise
        except SoloArcError:
            names = [*cast, *FOE_TIERS, *concepts, *characters.own_files(), *characters.ready_made_files()]
            advice = f' Or give a score, as in "{shorten(name, 20)}:{self._usual_score()}".' * quick
            raise SoloArcError(unknown("character or tier", name, names) + advice) from None
        character = characters.read_character(path, self.world.rules, self.items)
        hidden = not self.world.rules.sheet_rules.known_to_its_player(character)
        return self.member(characters.bring(character, self.world.rules, self.items), hidden)

    def _usual_score(self) -> int:
        return self.world.rules.sheet_rules.default_stat()

    def _quick(self, name: str, score: int) -> Member:
        sheet_rules = self.world.rules.sheet_rules
        low, high = sheet_rules.stat_span
        if not low <= score <= high:
            raise SoloArcError(f"In {sheet_rules.title}, {name}'s score must be from {low} to {high:,}.")
        stats = dict.fromkeys(sheet_rules.creation.stats, score)
        return self.member(sheet_rules.read(Character(name=one_line(name) or "Nobody", stats=stats), {}))


def _with_life(sheet: Sheet, life: int, sheet_rules: SheetRules) -> Sheet:
    """Where life is one of the stats, that stat changes too."""
    stats = dict(sheet.stats)
    for stat in stats:
        if sheet_rules.life_per_point(stat) == 1:
            stats[stat] = life = within(life, sheet_rules.stat_span)
    return replace(sheet, stats=stats, life=life, full_life=life, yields_at=0)


def _known(name: str, among: Mapping[str, Character] | Mapping[str, Concept]) -> str | None:
    """By id, or else by name."""
    by_name = {each.name: key for key, each in among.items()}
    return find_name(name, among) or by_name.get(find_name(name, by_name) or "")
