"""Finding and reading scenarios."""

import json
from collections.abc import Mapping
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solo_arc import filesystem
from solo_arc.content.characters import ready_made
from solo_arc.content.scenario import file_index, format_rules, including, reaction_index
from solo_arc.content.scenario.compiling import compiled
from solo_arc.content.scenario.open_ended import GENERATOR, reopened
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import ScenarioFile
from solo_arc.content.scenario.shorthands import offered_in
from solo_arc.content.scenario.validation import faults
from solo_arc.content.yaml_document import MOST_FAULTS, Document
from solo_arc.errors import ContentError, Fault, Refused, SoloArcError
from solo_arc.rules.schema import Character
from solo_arc.text import find_name, unknown

if TYPE_CHECKING:
    from solo_arc.content.settings.schema import Setting

MOST_ENTRIES = {"scenes": (10_000, "scenes"), "cast": (2_000, "in its cast")}
MOST_MOVES = 5_000
"""Reactions that have effects, each of which becomes a choice."""
ALL_CONDITIONS = 200_000
ALL_DRAWN = 50_000
ALL_SHARED = 200_000
"""Shared choices, each counted once for every scene that it is offered in."""
ALL_REACTIONS = 200_000
"""Counting a person's once for each scene that they are in."""


def bundled_scenarios() -> dict[str, Path]:
    return filesystem.yaml_files(filesystem.bundled("scenarios"))


def find_scenario(name_or_path: str | PathLike[str], beside: Path = Path()) -> Path:
    """A file, or else a bundled scenario of that name."""
    wanted, bundled = str(name_or_path), bundled_scenarios()
    path = beside / wanted
    if not filesystem.is_file(path) and (name := find_name(wanted, bundled)):
        return bundled[name]
    if filesystem.is_file(path) or path.suffix or len(Path(wanted).parts) > 1:
        return path
    raise SoloArcError(unknown("scenario", wanted, bundled))


def load_scenario(name_or_path: str | PathLike[str]) -> Scenario:
    """A bundled scenario by name, or a file. A faulty one raises ContentError, which lists every fault."""
    path = find_scenario(name_or_path)
    if path in bundled_scenarios().values():
        # The tests have checked these, and checking again would hold up the first prompt.
        including.add_included(document := Document.read(path), including.from_folder(path.parent))
        file = document.validate(ScenarioFile)
        return _assembled(document, file, _setting(document, file, path.parent), _hero(document, file))
    return sound(*inspect_scenario(path))


def sound(scenario: Scenario, found: list[Fault]) -> Scenario:
    if found:
        raise ContentError(found)
    return scenario


def inspect_scenario(path: Path) -> tuple[Scenario, list[Fault]]:
    """A scenario with its faults. Only one that is not even well formed raises ContentError."""
    return inspect_document(Document.read(path), path.parent)


def inspect_document(document: Document, folder: Path) -> tuple[Scenario, list[Fault]]:
    file = _read(document, including.from_folder(folder))
    scenario = _assembled(document, file, _setting(document, file, folder), _hero(document, file))
    return scenario, faults(scenario)


def scenario_from_data(
    data: dict[str, Any], setting: "Setting | None" = None, name: str = "generated.yaml", check: bool = True
) -> Scenario:
    """A scenario from the plain data that its file would hold, with no YAML read.

    The `setting` is handed in. Without `check`, names that lead nowhere are not looked for.
    """
    document = Document(json.dumps(data, ensure_ascii=False), name, data)
    file = _read(document, _from_texts({})) if check else document.validate(ScenarioFile)
    scenario = _assembled(document, file, setting, _hero(document, file))
    return sound(scenario, faults(scenario)) if check else scenario


def _from_texts(parts: Mapping[str, str]) -> including.PartReader:
    def read(name: str) -> Document:
        if name not in parts:
            raise SoloArcError(f'There is no file "{name}" to include.')
        return Document(parts[name], f"./{name}")

    return read


def _read(document: Document, read_part: including.PartReader) -> ScenarioFile:
    """One that is too large is refused before it costs much."""
    including.add_included(document, read_part)
    for key, (most, what) in MOST_ENTRIES.items():
        if isinstance(entries := document.data.get(key), dict) and len(entries) > most:
            raise document.error((key,), f"A scenario has at most {most:,} {what}.", "syntax")
    file = document.validate(ScenarioFile)
    moves = (each for each in reaction_index.of_file(file) if each.reaction.has_effects)
    if extra := next(islice(moves, MOST_MOVES, None), None):
        message = f"A scenario has at most {MOST_MOVES:,} reactions with effects."
        raise document.error(extra.where, message, "syntax")
    if file.format < 2 and (newer := list(islice(format_rules.needing_format_2(file), MOST_FAULTS))):
        raise ContentError([document.fault(where, message, "syntax") for where, message in newer])
    if sum(len(choice.among or file.scenes) for choice in file.choices.values()) > ALL_SHARED:
        message = f"Shared choices are offered at most {ALL_SHARED:,} times in all."
        raise document.error(("choices",), message, "syntax")
    targets = (outcome.target for _, outcome in file_index.outcomes(file) if file.pools)
    if sum(len(file.pools[name].scenes) for name in targets if name in file.pools) > ALL_DRAWN:
        message = f"A scenario's draws from pools are among at most {ALL_DRAWN:,} scenes in all."
        raise document.error(("pools",), message, "syntax")
    counts = {who: len(each.topics) + len(each.told) + len(each.shown) for who, each in file.cast.items()}
    if sum(counts.get(who, 0) for scene in file.scenes.values() for who in scene.people) > ALL_REACTIONS:
        message = f"The people in a scenario's scenes have at most {ALL_REACTIONS:,} reactions in all."
        raise document.error(("scenes",), message, "syntax")
    conditions = {when for _, when in file_index.expressions(file)}
    if sum(map(len, conditions)) > ALL_CONDITIONS:
        message = f"The conditions of a scenario have at most {ALL_CONDITIONS:,} characters in all."
        raise document.error(("scenes",), message, "syntax")
    return file


def stored_scenario(
    text: str,
    name: str,
    setting: "Setting | None",
    hero: Character | None,
    parts: Mapping[str, str] | None = None,
) -> Scenario:
    """A scenario as a save keeps it, with all that it took from other files, such as its `parts`."""
    document = Document(text, name)
    if GENERATOR in document.data:
        return reopened(document, setting, hero)
    scenario = _assembled(document, _read(document, _from_texts(parts or {})), setting, hero)
    return sound(scenario, faults(scenario))


def _assembled(
    document: Document, file: ScenarioFile, setting: "Setting | None", hero: Character | None
) -> Scenario:
    try:
        played, written = compiled(file, setting, hero)
    except Refused as why:
        raise document.error(("scenes",), str(why), "syntax") from None
    if played.hero is not file.hero:
        hero = _hero(document, played)
    for name in file.choices:
        document.moved |= {
            ("scenes", at, "choices", name): ("choices", name) for at in offered_in(file, name)
        }
    try:
        return Scenario(document, played, setting, hero, written)
    except SoloArcError as error:
        raise document.error(("house_rules",), str(error)) from None


def _setting(document: Document, file: ScenarioFile, folder: Path) -> "Setting | None":
    if not file.setting:
        return None
    from solo_arc.content.settings.loading import load_setting, setting_within

    if isinstance(document.data["setting"], dict):
        return setting_within(document.section("setting"))
    try:
        return load_setting(file.setting, folder)
    except ContentError:
        raise
    except SoloArcError as error:
        raise document.error(("setting",), str(error), "setting") from None


def _hero(document: Document, file: ScenarioFile) -> Character | None:
    if file.hero is None:
        return None
    if not file.hero.ready_made:
        return Character.model_validate(file.hero.as_written())
    try:
        return ready_made(file.hero.name, file.rules)
    except SoloArcError as error:
        raise document.error(("hero",), str(error), "character") from None
