"""Finding scripts, and reading one with its scenario and hero."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from solo_arc import filesystem
from solo_arc.authoring.scripts.packed_episodes import unpacked
from solo_arc.authoring.scripts.schema import ScriptFile, ScriptHero
from solo_arc.authoring.scripts.sealed_stats import unseal
from solo_arc.authoring.scripts.start_state import first_command, start_problems
from solo_arc.content import characters
from solo_arc.content.scenario.loading import find_scenario, load_scenario
from solo_arc.content.scenario.open_ended import open_scenario
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.yaml_document import Document, read_bytes
from solo_arc.engine.command import Command
from solo_arc.errors import ContentError, Fault, SoloArcError
from solo_arc.file_model import Where
from solo_arc.rules.schema import Character
from solo_arc.rules.sheet import Sheet
from solo_arc.session.heroes import each_once, hero_for
from solo_arc.text import find_name, unknown

SUFFIX = ".playtest.yaml"
_YAML = (".yaml", ".yml")
_STEPS = re.compile(rb"^steps *:", re.MULTILINE)

Scenarios = dict[Path, Scenario]


@dataclass(frozen=True, slots=True)
class Script:
    """A script that can be run. `opening` is the command that starts its game."""

    path: Path
    document: Document
    file: ScriptFile
    scenario: Scenario
    hero: Sheet
    opening: Command
    episodes: tuple[str, ...] = ()
    guests: tuple[Sheet, ...] = ()


def load_scripts(paths: Iterable[Path]) -> list[Script]:
    """Files, and the scripts in folders. The faults of all of them are raised together."""
    files = {file.absolute(): file for path in paths for file in _scripts_at(path)}
    scenarios: Scenarios = {}
    scripts: list[Script] = []
    faults: list[Fault] = []
    for path in files.values():
        try:
            scripts.append(read_script(Document.read(path), path, scenarios))
        except ContentError as error:
            faults += error.faults
    if faults:
        raise ContentError(faults)
    return scripts


def _scripts_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in _YAML
        and filesystem.is_file(file)
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )
    if found := [file for file in files if ".playtest." in file.name or _STEPS.search(read_bytes(file))]:
        return found
    raise SoloArcError(f"There are no playtest scripts in {path}.")


def read_script(document: Document, path: Path, scenarios: Scenarios) -> Script:
    """`scenarios` holds those already read, so that scripts of one scenario share it."""
    if "scenes" in document.data:
        raise document.error((), 'This is a scenario, not a playtest script. Check it with "solo-arc lint".')
    file = document.validate(ScriptFile)
    scenario = _scenario(document, file, path.parent, scenarios)
    hero, *others = script_party(document, file, scenario, path.parent)
    guests = _heroes(document, file, "guests", scenario, path.parent)
    if problems := list(start_problems(file.start, scenario, hero)):
        raise ContentError([document.fault(("start", *where), message) for where, message in problems])
    for index, step in enumerate(file.steps):
        if step.scenario:
            with _blaming(document, ("steps", index, "scenario")):
                _scenario_file(document, step.scenario, path.parent)
    episodes = []
    for index, text in enumerate(file.generated):
        with _blaming(document, ("generated", index)):
            episodes.append(unpacked(text, scenario))
    opening = first_command(file.start, scenario, hero, *others)
    return Script(path, document, file, scenario, hero, opening, tuple(episodes), guests)


@contextmanager
def _blaming(document: Document, where: Where) -> Iterator[None]:
    """An error that has no line of its own is given this one."""
    try:
        yield
    except ContentError:
        raise
    except SoloArcError as error:
        raise document.error(where, str(error)) from None


def _scenario(document: Document, file: ScriptFile, folder: Path, scenarios: Scenarios) -> Scenario:
    if not file.scenario:
        if "setting" not in file.model_fields_set:
            raise document.error((), 'The key "scenario" is missing.')
        is_file = file.setting and filesystem.is_file(folder / file.setting)
        with _blaming(document, ("setting",)):
            setting = str(folder / str(file.setting)) if is_file else file.setting
            return open_scenario(setting, file.rules, file.generator)
    for key in sorted(file.model_fields_set & {"setting", "rules", "generator"}):
        raise document.error((key,), f'"{key}" is for an open-ended game, and does not go with "scenario".')
    with _blaming(document, ("scenario",)):
        path = _scenario_file(document, file.scenario, folder)
        if path.resolve() not in scenarios:
            scenarios[path.resolve()] = load_scenario(path)
    return scenarios[path.resolve()]


def _scenario_file(document: Document, wanted: str, folder: Path) -> Path:
    if filesystem.is_file(path := find_scenario(wanted, folder)):
        return path
    beside = (each.name for each in folder.glob("*") if each.suffix.lower() in _YAML)
    others = sorted(name for name in beside if name != Path(document.file).name)
    raise SoloArcError(unknown("scenario file", wanted, others))


def script_party(document: Document, file: ScriptFile, scenario: Scenario, folder: Path) -> tuple[Sheet, ...]:
    """The heroes whom a script names, or else the scenario's one."""
    if file.hero and file.start.hero:
        raise document.error(("start", "hero"), "The hero is given twice. Keep one.")
    if file.party:
        if file.hero or file.start.hero:
            raise document.error(("party",), 'Give a "hero" or a "party", not both.')
        with _blaming(document, ("party",)):
            return each_once(_heroes(document, file, "party", scenario, folder))
    where, player = (("hero",), file.hero) if file.hero else (("start", "hero"), file.start.hero)
    with _blaming(document, where):
        hero = hero_for(scenario, _character(document, where, player, scenario, folder) if player else None)
    return (_unsealed(document, ("sealed",), hero, file.sealed, scenario, file.seed),)


def _heroes(
    document: Document, file: ScriptFile, key: str, scenario: Scenario, folder: Path
) -> tuple[Sheet, ...]:
    found = []
    for index, player in enumerate(getattr(file, key)):
        with _blaming(document, where := (key, index)):
            own = player.by_name and scenario.hero and find_name(player.name, [scenario.hero.name])
            hero = hero_for(scenario, None if own else _character(document, where, player, scenario, folder))
        found.append(_unsealed(document, (*where, "sealed"), hero, player.sealed, scenario, file.seed))
    return tuple(found)


def _unsealed(
    document: Document, where: Where, hero: Sheet, sealed: str, scenario: Scenario, seed: int
) -> Sheet:
    if not sealed:
        return hero
    try:
        hidden = unseal(sealed, scenario.rules.stats, seed)
        if any(
            scenario.rules.sheet_rules.character_problems(
                Character(name=hero.name).with_own({"unknown": hidden})
            )
        ):
            raise ValueError
    except ValueError:
        raise document.error(where, '"sealed" was recorded with another seed or other rules.') from None
    return hero.with_unknown({**hero.unknown, **hidden})


def _character(
    document: Document, where: Where, player: ScriptHero, scenario: Scenario, folder: Path
) -> Character:
    """The player's own heroes are not looked for, so that a script runs the same for everyone."""
    if not player.by_name:
        character = Character.model_validate({k: v for k, v in player.as_written().items() if k != "sealed"})
        problems = characters.problems_of(character, scenario.rules, scenario.items)
        if faults := [document.fault((*where, *place), message) for place, message, _ in problems]:
            raise ContentError(faults)
        return character
    if Path(player.name).suffix.lower() in _YAML:
        return characters.read_character(folder / player.name, scenario.rules, scenario.items)
    return characters.ready_made(player.name, scenario.rules.name)
