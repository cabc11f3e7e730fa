"""Setting up a game: choosing its hero and narrator, and the first thing that it says."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from solo_arc.content import characters
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.yaml_document import Document
from solo_arc.dice.roller import Faces
from solo_arc.engine.downtime import Start
from solo_arc.engine.step import Position
from solo_arc.errors import SoloArcError
from solo_arc.narration.narrator import Narrator
from solo_arc.output_line import Line
from solo_arc.rules.schema import Character
from solo_arc.rules.sheet import Sheet
from solo_arc.saves.database import is_sqlite
from solo_arc.saves.store import Save
from solo_arc.session.commands.information import scene_lines
from solo_arc.session.game import Game, new_seed
from solo_arc.session.input_handling import Session
from solo_arc.session.reply import Reply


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


def begin(
    scenario: Scenario,
    hero: Sheet,
    seed: int | None = None,
    path: Path | None = None,
    narrator: Narrator | None = None,
    faces: Faces = (),
) -> tuple[Session, Reply]:
    """A new game, saved at `path` or else kept in memory."""
    seed = new_seed() if seed is None else seed
    game, turn = Game.begin(scenario, Start(hero), seed, path, narrator or Narrator(), faces)
    session = Session(game, faces[len(turn.faces) :])
    return session, session.reply(*turn.lines)


def resume(path: Path, narrator: Narrator | None = None, faces: Faces = ()) -> tuple[Session, Reply]:
    """A saved game, which opens on the scene and on what last happened in it."""
    session = Session(Game.resume(path, narrator or Narrator()), faces)
    [last] = session.game.history.recent(1)
    lines = list(last.lines)
    if not any(line.kind == "title" for line in lines):
        lines = [
            line for line in scene_lines(session.game) if line not in lines and line.kind != "ending"
        ] + lines
    if last.narration:
        lines.append(Line("narration", last.narration))
    return session, replace(session.reply(*lines), said=last.input)
