"""A scenario that is nothing but one fight, so that the engine can play an encounter."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solo_arc.analysis.state_space.transitions import Doubts, doubts_about
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import ScenarioFile
from solo_arc.content.yaml_document import Document
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import Sheet, hero_id

FIGHT = "fight"
"""The id of the first scene, and of its only choice."""


class Fighter(NamedTuple):
    """A character in an encounter. A `hidden` one's secret stats are guessed at, as by their player."""

    sheet: Sheet
    hidden: bool = False


class OneFight(Scenario):
    """Heroes against foes, with their sheets by id. `doubts` has the stats that must be guessed for each."""

    def __init__(self, rules: Ruleset, heroes: Sequence[Fighter], foes: Sequence[Fighter]) -> None:
        self.heroes = {hero_id(place): _never_yielding(_ready(hero)) for place, hero in enumerate(heroes)}
        self.foes = {f"foe{place}": _ready(foe) for place, foe in enumerate(foes)}
        # An author may list fewer foes than an encounter can have, so they go in after validation.
        choice = {"text": FIGHT, "fight": ["foe"], "success": {"goto": "won"}}
        scenes = {FIGHT: {"choices": {FIGHT: choice}}, "won": {"ending": "win"}}
        file = ScenarioFile.model_validate(
            {"format": 1, "title": FIGHT, "rules": rules.name, "start": FIGHT, "scenes": scenes}
        )
        choices = file.scenes[FIGHT].choices
        choices[FIGHT] = choices[FIGHT].model_copy(update={"fight": tuple(self.foes)})
        super().__init__(Document("format: 1", FIGHT), file, None, None)
        self.rules = rules
        guessed = self.heroes | {
            who: sheet for (who, sheet), foe in zip(self.foes.items(), foes, strict=True) if foe.hidden
        }
        self.doubts = {who: _doubts_in_a_fight(rules, sheet) for who, sheet in guessed.items()}
        for who in self.foes.keys() & guessed.keys():
            lowest = {stat: min(odds) for stat, odds in self.doubts[who].items()}
            self.foes[who] = self.foes[who].with_unknown(lowest)

    def cast(self, who: str) -> Sheet:
        return self.foes[who]


def nameless(sheet: Sheet) -> Sheet:
    """The same for two characters who fight alike."""
    return replace(sheet, name="", blurb="")


def _ready(fighter: Fighter) -> Sheet:
    sheet = replace(fighter.sheet, edge=0, hindered=False)
    return sheet.with_unknown({}) if fighter.hidden else sheet


def _never_yielding(sheet: Sheet) -> Sheet:
    """The engine's heroes fight to 0, so one who would yield has that much less life."""
    spare = sheet.yields_at
    return replace(sheet, life=sheet.life - spare, full_life=sheet.full_life - spare, yields_at=0)


def _doubts_in_a_fight(rules: Ruleset, sheet: Sheet) -> Doubts:
    """A hidden stat that no fight rolls is given one score, which saves trying them all."""
    skills = ((sheet.skill(name), stat) for name, stat in rules.fighting_skills(sheet, sheet.items.values()))
    rolled = {skill.stat if skill else stat for skill, stat in skills}
    return {stat: odds if stat in rolled else {min(odds): 1.0} for stat, odds in doubts_about(sheet).items()}
