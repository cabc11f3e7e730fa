"""Telling what kind of file `lint` has been given, and checking those that are not scenarios."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from solo_arc import filesystem
from solo_arc.analysis.lint.findings import Finding, LintReport
from solo_arc.analysis.lint.unread_signs import dropped_tags
from solo_arc.authoring.json_schema import MODELS
from solo_arc.authoring.scripts.loading import Script, read_script
from solo_arc.content import characters
from solo_arc.content.scenario.loading import find_scenario
from solo_arc.content.scenario.schema import IMPROVISE
from solo_arc.content.settings.loading import load_setting, named_settings
from solo_arc.content.yaml_document import Document
from solo_arc.errors import ContentError, Fault, SoloArcError
from solo_arc.file_model import Where
from solo_arc.text import find_name, unknown

MOST_NEIGHBOURS, MOST_FOLDERS_UP = 200, 3


class Identified(NamedTuple):
    """The file to lint, and its kind. `note` tells the author, unless it is a scenario as they gave it."""

    kind: str
    path: Path
    note: str = ""


def identify(wanted: str) -> Identified:
    """A file, by its keys; or the name of a scenario, setting or hero. A part gives way to its scenario."""
    path = _find(wanted)
    try:
        keys = Document.read(path).data.keys()
    except ContentError:
        return Identified("scenario", path)
    if "steps" in keys or (".playtest." in path.name and "scenes" not in keys):
        kind = "script"
    elif keys <= MODELS["scenario"].model_fields.keys() - {"start", "title"} and (whole := _including(path)):
        return Identified("scenario", whole, f"{path.name} is a part of {whole}, which is checked whole.")
    elif keys & {"scenes", "include", "cast"}:
        kind = "scenario"
    else:
        kind = _best_fit(set(keys))
    return Identified(kind, path, f"{path.name} is checked as a {kind}." * (kind != "scenario"))


def _best_fit(keys: set[str]) -> str:
    """The kind that has most of these keys. Of those that tie, a scenario comes first and a setting last."""
    return max(MODELS, key=lambda kind: len(keys & MODELS[kind].model_fields.keys()))


def _find(wanted: str) -> Path:
    try:
        return find_scenario(wanted)
    except SoloArcError:
        for files in (named_settings(), characters.own_files(), characters.ready_made_files()):
            if name := find_name(wanted, files):
                return files[name]
        raise


def _including(part: Path) -> Path | None:
    """The scenario that includes this file, in its folder or a little above."""
    for depth in range(MOST_FOLDERS_UP):
        folder = part.parent.joinpath(*[".."] * depth)
        for path in islice(filesystem.yaml_files(folder).values(), MOST_NEIGHBOURS):
            with suppress(SoloArcError, OSError, ValueError, RuntimeError):
                data = Document.read(path).data
                names = found if isinstance(found := data.get("include"), list) else [found]
                if "start" in data and any(
                    (folder / str(name)).resolve() == part.resolve() for name in names
                ):
                    return Path(os.path.normpath(path))
    return None


def lint_other(kind: str, path: Path) -> LintReport:
    """A setting, character or script, read as it would be for play. A script is not run."""
    faults: list[Fault] = []
    try:
        if kind == "setting":
            load_setting(str(path if path.suffix else path.absolute()))
        elif kind == "character":
            characters.read_alone(path)
        else:
            faults += _unknown_names(read_script(Document.read(path), path, {}))
    except ContentError as error:
        faults += error.faults
    return LintReport([*map(Finding.of, faults), *dropped_tags(Document.read(path))], [])


def _unknown_names(script: Script) -> Iterator[Fault]:
    """What a script expects and its scenario does not have. After a reload, that is another scenario."""
    scenario, file = script.scenario, script.file
    if scenario.open_ended:
        return
    choices = {name for scene in scenario.scenes.values() for name in scene.choices}
    choices |= {IMPROVISE, "flee", "back", *(f"attack:{who}" for who in scenario.cast_ids)}
    expectations = [(tuple[str | int, ...](), file.expect)]
    for index, step in enumerate(file.steps):
        if step.scenario:
            break
        expectations.append((("steps", index), step.expect))
    for where, expect in expectations:
        for key, kind, names, known in (
            ("scene", "scene", [expect.scene] if expect.scene else [], scenario.scenes),
            ("vars", "variable", expect.vars, scenario.variables),
            ("clues", "clue", expect.clues, scenario.file.clues),
            ("items", "item", expect.items, scenario.items | script.hero.items),
            ("options", "option", expect.options, choices),
        ):
            place: Where = (*where, "expect", key)
            # Play makes ids of its own, for a scene that the player frames and a thing that they come by.
            strangers = (name for name in names if name not in known and not name.startswith(("_", "own_")))
            yield from (script.document.fault(place, unknown(kind, name, known), kind) for name in strangers)
