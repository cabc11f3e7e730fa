"""Turning a setting's obstacles into scenes, with rolls that suit the hero and a cast for the fights."""

from bisect import bisect_left
from dataclasses import replace
from typing import Any

from solo_arc.analysis.encounters.attack_odds import Blows, Fighter
from solo_arc.analysis.encounters.sampled import sampled_odds
from solo_arc.aptitudes import Aptitude
from solo_arc.content.settings import ideas
from solo_arc.content.settings.challenges import Challenge, FilledApproach
from solo_arc.content.settings.drawing import Drawer
from solo_arc.dice.roller import Dice, SeededDice
from solo_arc.gm.context import GmContext, heroes_at_home
from solo_arc.gm.stat_blocks import numbered
from solo_arc.gm.yaml_and_markdown import free_id
from solo_arc.rules.attempts import Attempt
from solo_arc.rules.schema import DIFFICULTIES, Check, Concept
from solo_arc.rules.sheet import HERO, Sheet

Keys = dict[str, Any]
Band = tuple[float, float]
"""The least and the most that a roll's chance should be."""

FAIR: Band = (0.35, 0.85)
HARD: Band = (0.3, 0.65)
ANTAGONIST = "antagonist"
_MOST_NOTCHES = 6
_POWERS = range(-10, 21)
_TRIAL_FIGHTS = 100


def _hero(world: GmContext, drawer: Drawer) -> tuple[str | Keys, Sheet]:
    """A ready-made hero by name, or else one written out from a template."""
    sheet_rules, setting = world.rules.sheet_rules, world.setting
    if at_home := heroes_at_home(world):
        name = drawer.dice.pick(list(at_home))
        return name, sheet_rules.read(at_home[name], {})
    template = drawer.dice.pick(list(setting.templates.values()))
    own = {"name": ideas.person(drawer).name, "blurb": f"{template.name}. {template.blurb}".strip()}
    sheet = sheet_rules.build(template.model_copy(update=own), setting.items, drawer.dice)
    return sheet_rules.write(sheet), sheet


class Workshop:
    """Every outcome that it writes leaves the scene, so no roll can be tried twice."""

    def __init__(self, world: GmContext, drawer: Drawer) -> None:
        self.world, self.rules, self.drawer = world, world.rules, drawer
        self.hero_keys, self.hero = _hero(world, drawer)
        self.cast: Keys = {}
        self.antagonist: Concept | None = None

    def _chance(self, skill: str | None, stat: str, terms: Keys) -> float:
        attempt = Attempt(HERO, skill, stat, Check.model_construct(**terms))
        return self.rules.chance(lambda _: self.hero, attempt) or 0.0

    def _pitched(self, skill: str | None, stat: str, difficulty: str, band: Band) -> Keys:
        """The terms nearest to those written that put the hero's chance within the band."""
        notches = range(1, _MOST_NOTCHES + 1 if skill else 1)
        ladder: list[Keys] = [{"difficulty": name} for name in reversed(DIFFICULTIES)]
        ladder += ({"difficulty": "easy", "modifier": n * self.rules.notch} for n in notches)
        written = ladder.index({"difficulty": difficulty})

        def distance(rung: int) -> tuple[bool, float, int]:
            chance = self._chance(skill, stat, ladder[rung])
            return not 0 < chance < 1, max(0.0, band[0] - chance, chance - band[1]), abs(rung - written)

        terms = ladder[min(range(len(ladder)), key=distance)]
        return {key: value for key, value in terms.items() if value != "moderate"}

    def check(self, skill: str, aptitude: Aptitude, difficulty: str, band: Band) -> Keys:
        stat = known.stat if (known := self.hero.skill(skill)) else self.rules.stat_for(aptitude)
        return {"skill": skill, "stat": stat, **self._pitched(skill, stat, difficulty, band)}

    def improvise(self, goal: str, band: Band, success: Keys, failure: Keys) -> Keys:
        best = max(self.rules.stats, key=lambda stat: self.rules.rating(self.hero, stat))
        terms = self._pitched(None, best, "difficult", band)
        return {"goal": goal, **terms, "success": success, "failure": failure}

    def _built(self, concept: Concept, dice: Dice, power: int = 0) -> Sheet:
        """A fight in the middle of a story should be short, so the mighty yield at half their life."""
        sheet = self.rules.sheet_rules.build(concept, self.world.setting.items, dice, power)
        return replace(sheet, yields_at=sheet.life // 2) if concept.tier in ("major", "villain") else sheet

    def _match(self, concept: Concept) -> Sheet:
        """The antagonist, at the least power that makes a fight no better a bet than the other ways."""
        key, blows, hero = self.drawer.dice.draw(2**32), Blows(self.rules), Fighter(self.hero, hidden=True)

        def too_strong(power: int) -> bool:
            foe = Fighter(self._built(concept, SeededDice(key), power))
            return sampled_odds(blows, [hero], [foe], SeededDice(key), _TRIAL_FIGHTS).chance < HARD[1]

        power = _POWERS[bisect_left(_POWERS, True, hi=len(_POWERS) - 1, key=too_strong)]
        return self._built(concept, SeededDice(key), power)

    def _foes(self, way: FilledApproach) -> list[str]:
        foes = []
        if way.against_antagonist and self.antagonist:
            if ANTAGONIST not in self.cast:
                self.cast[ANTAGONIST] = self.rules.sheet_rules.write_for_cast(self._match(self.antagonist))
            foes.append(ANTAGONIST)
        for foe, name in zip(way.foes, numbered([foe.name for foe in way.foes]), strict=True):
            foes.append(who := free_id(name, [*self.cast, ANTAGONIST], "foe"))
            self.cast[who] = self.rules.sheet_rules.write_for_cast(
                replace(self._built(foe, self.drawer.dice), name=name)
            )
        return foes

    def _choice(self, way: FilledApproach, band: Band, won: Keys, lost: Keys, hurt: Keys) -> Keys:
        success = {"text": way.success, **won}
        if way.skill is None:
            flee = {"text": ideas.line(self.drawer, "escapes"), **lost}
            defeat = {"text": way.failure, **lost}
            return {
                "text": way.text,
                "fight": self._foes(way),
                "success": success,
                "flee": flee,
                "defeat": defeat,
            }
        check = self.check(way.skill, way.aptitude or "reasoning", way.difficulty, band)
        failure = {"text": way.failure, **(hurt if way.cost == "harm" else lost)}
        return {"text": way.text, "check": check, "success": success, "failure": failure}

    def scene(self, challenge: Challenge, text: object, band: Band, won: Keys, lost: Keys) -> Keys:
        """A failure that hurts costs life, in place of whatever else `lost` would cost."""
        hurt = {"harm": self.rules.setback, "goto": lost["goto"]}
        choices: Keys = {}
        for way in challenge.ways:
            name = free_id(way.skill or "fight", [*choices, "improvise"], "way")
            choices[name] = self._choice(way, band, won, lost, hurt)
        success, failure = {"text": challenge.success, **won}, {"text": challenge.failure, **lost}
        return {
            "title": challenge.title,
            "text": text,
            **({"topics": challenge.topics} if challenge.topics else {}),
            "choices": choices,
            "improvise": self.improvise(challenge.goal, (band[0] - 0.1, 0.55), success, failure),
        }
