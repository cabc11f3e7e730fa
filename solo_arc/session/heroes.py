"""Finding the hero for a game: by name, in a character file, or in another game's save."""

from contextlib import closing
from pathlib import Path

from solo_arc.content import characters
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.yaml_document import Document
from solo_arc.engine.step import Position
from solo_arc.errors import SoloArcError
from solo_arc.rules.schema import Character
from solo_arc.rules.sheet import Sheet
from solo_arc.saves.database import is_sqlite
from solo_arc.saves.store import Save


def veteran(at: Position) -> Character:
    """The hero as they would go into another adventure."""
    if at.hero.has_secrets:
        first = (
            "Between adventures, type /reveal." if at.scenario.open_ended else "Finish this adventure first."
        )
        raise SoloArcError(f"{at.hero.name} has stats that are still hidden. {first}")
    return characters.as_character(at.hero, at.rules)


def veteran_of(path: Path) -> Character:
    with closing(Save.open(path)) as save:
        return veteran(save.position())


def rules_of(hero: str) -> str | None:
    """The ruleset that a hero's file or save names."""
    path = characters.find_character(hero)
    return (veteran_of(path) if is_sqlite(path) else Document.read(path).validate(Character)).rules


def hero_for(scenario: Scenario, hero: str | Character | None = None) -> Sheet:
    """The scenario's own hero, or one by name, from a character file or from a save."""
    if isinstance(hero, str):
        path = characters.find_character(hero)
        from_save = is_sqlite(path)
        hero = (
            veteran_of(path) if from_save else characters.read_character(path, scenario.rules, scenario.items)
        )
    if hero is None and scenario.hero:
        return scenario.rules.sheet_rules.read(scenario.hero, scenario.items)
    hero = hero or characters.default_hero(
        scenario.rules.name, scenario.setting.heroes if scenario.setting else ()
    )
    return characters.bring(hero, scenario.rules, scenario.items)
