"""Scenes as a scenario file's keys, with rolls that suit the hero and a cast for the fights."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import Any

from solo_arc.analysis.encounters.sampled import chance_to_win
from solo_arc.aptitudes import Aptitude
from solo_arc.content.scenario.schema import Improvise, Outcome
from solo_arc.content.settings import ideas
from solo_arc.content.settings.challenges import Challenge, FilledApproach
from solo_arc.content.settings.drawing import Sampler
from solo_arc.dice.roller import Dice, SeededDice
from solo_arc.generation.scene_builder import Stakes, build_scene
from solo_arc.gm.context import GmContext, heroes_at_home
from solo_arc.gm.stat_blocks import numbered
from solo_arc.gm.yaml_and_markdown import free_id
from solo_arc.rules.attempts import Attempt
from solo_arc.rules.ruleset import Ruleset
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


def _hero(context: GmContext, sampler: Sampler) -> tuple[str | Keys, Sheet]:
    """A ready-made hero by name, or else one written out from a template."""
    sheet_rules, setting = context.rules.sheet_rules, context.setting
    if at_home := heroes_at_home(context):
        name = sampler.dice.pick(list(at_home))
        return name, sheet_rules.read(at_home[name], {})
    template = sampler.dice.pick(list(setting.templates.values()))
    own = {"name": ideas.person(sampler).name, "blurb": f"{template.name}. {template.blurb}".strip()}
    sheet = sheet_rules.build(template.model_copy(update=own), setting.items, sampler.dice)
    return sheet_rules.write(sheet), sheet


@dataclass(frozen=True, slots=True)
class BandedDifficulty:
    """Rolls on the terms nearest to those written that put the hero's chance within a band."""

    rules: Ruleset
    hero: Sheet
    band: Band

    def _nearest(self, skill: str | None, stat: str, difficulty: str, band: Band) -> Check:
        notches = range(1, _MOST_NOTCHES + 1 if skill else 1)
        terms = [(name, 0) for name in reversed(DIFFICULTIES)]
        terms += (("easy", n * self.rules.notch) for n in notches)
        ladder = [Check(skill=skill, stat=stat, difficulty=name, modifier=bonus) for name, bonus in terms]
        written = terms.index((difficulty, 0))

        def distance(rung: int) -> tuple[bool, float, int]:
            chance = self.rules.chance(lambda _: self.hero, Attempt(HERO, skill, stat, ladder[rung])) or 0.0
            return not 0 < chance < 1, max(0.0, band[0] - chance, chance - band[1]), abs(rung - written)

        return ladder[min(range(len(ladder)), key=distance)]

    def check(self, skill: str, aptitude: Aptitude, difficulty: str) -> Check:
        stat = known.stat if (known := self.hero.skill(skill)) else self.rules.stat_for(aptitude)
        return self._nearest(skill, stat, difficulty, self.band)

    def improvise(self, challenge: Challenge) -> Improvise:
        best = max(self.rules.stats, key=lambda stat: self.rules.rating(self.hero, stat))
        check = self._nearest(None, best, "difficult", (self.band[0] - 0.1, 0.55))
        return Improvise(goal=challenge.goal, difficulty=check.difficulty)


def _short_form(keys: Any) -> Any:
    """A scene's keys as an author writes them: text as a string, and no `once`, as none is revisited."""
    if isinstance(keys, dict):
        return {key: _short_form(value) for key, value in keys.items() if (key, value) != ("once", True)}
    return keys[0]["text"].strip() if isinstance(keys, list) and keys and isinstance(keys[0], dict) else keys


class SceneWriter:
    """Writes one adventure's scenes, hero and cast. Every outcome leaves its scene: no roll is retried."""

    def __init__(self, context: GmContext, sampler: Sampler) -> None:
        self.context, self.rules, self.drawer = context, context.rules, sampler
        self.hero_keys, self.hero = _hero(context, sampler)
        self.cast: Keys = {}
        self.antagonist: Concept | None = None

    def check(self, skill: str, aptitude: Aptitude, difficulty: str, band: Band) -> Keys:
        return BandedDifficulty(self.rules, self.hero, band).check(skill, aptitude, difficulty).as_written()

    def _built(self, concept: Concept, dice: Dice, power: int = 0) -> Sheet:
        """A fight in the middle of a story should be short, so the mighty yield at half their life."""
        sheet = self.rules.sheet_rules.build(concept, self.context.setting.items, dice, power)
        return replace(sheet, yields_at=sheet.life // 2) if concept.tier in ("major", "villain") else sheet

    def _match(self, concept: Concept) -> Sheet:
        """The antagonist, at the least power that makes a fight no better a bet than the other ways."""
        key = self.drawer.dice.draw(2**32)

        def too_strong(power: int) -> bool:
            foe = self._built(concept, SeededDice(key), power)
            return chance_to_win(self.rules, [self.hero], [foe], SeededDice(key), _TRIAL_FIGHTS) < HARD[1]

        power = _POWERS[bisect_left(_POWERS, True, hi=len(_POWERS) - 1, key=too_strong)]
        return self._built(concept, SeededDice(key), power)

    def _foes(self, way: FilledApproach) -> tuple[str, ...]:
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
        return tuple(foes)

    def scene(self, challenge: Challenge, text: str, band: Band, won: Keys, lost: Keys) -> Keys:
        """A challenge as a scene's keys. A failure that hurts costs life, in place of what `lost` costs."""

        def stakes(way: FilledApproach | None) -> Stakes:
            hurts = way and way.skill and way.cost == "harm"
            failure = Outcome(harm=self.rules.setback, goto=lost["goto"]) if hurts else Outcome(**lost)
            return Stakes(Outcome(**won), failure)

        difficulty = BandedDifficulty(self.rules, self.hero, band)
        foes = (self._foes(way) for way in challenge.ways if not way.skill)
        scene = build_scene(self.drawer, challenge, [text], difficulty, foes, stakes)
        return dict(_short_form(scene.as_written()))
