"""Adding the files that a scenario includes, which must all be in its own folder or below it."""

import os
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from solo_arc import filesystem
from solo_arc.content.scenario.schema import MOST_INCLUDED
from solo_arc.content.yaml_document import LARGEST_FILE, MOST_FAULTS, Document
from solo_arc.content.yaml_parser import MOST_VALUES
from solo_arc.errors import ContentError, Fault, SoloArcError
from solo_arc.text import listed, nearest, shorten

INCLUDED = ("scenes", "cast", "items", "clues", "vars", "show", "triggers", "conditions", "choices", "pools")
PartReader = Callable[[str], Document]
"""Gives an included file, by the name under which it is included. Raises SoloArcError."""


def from_folder(folder: Path) -> PartReader:
    def read(name: str) -> Document:
        outside = SoloArcError(
            f'"{shorten(name, 60)}" is outside the scenario\'s folder, so it cannot be included.'
        )
        if PureWindowsPath(name).anchor or "\0" in name:
            raise outside
        path = folder / name.replace("\\", "/")
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            raise outside
        if not filesystem.is_file(path):
            beside = filesystem.yaml_files(path.parent).values() if os.path.isdir(path.parent) else ()  # noqa: PTH112
            close = nearest(path.name, [each.name for each in beside], 0.8)
            hint = f' Did you mean "{name.removesuffix(path.name)}{close}"?' if close else ""
            raise SoloArcError(f'There is no file "{shorten(name, 60)}" to include.{hint}')
        return Document.read(path)

    return read


def add_included(document: Document, read: PartReader) -> None:
    """Raises ContentError, with each fault in its own file."""
    names = document.data.get("include")
    names = [names] if isinstance(names, str | int) else names
    if document.data.get("format") != 2 or document.parts or not isinstance(names, list):
        return
    if len(names) > MOST_INCLUDED:
        raise document.error(("include",), f"A scenario includes at most {MOST_INCLUDED} files.", "syntax")
    faults: list[Fault] = []
    seen, size, values = {os.path.normpath(document.file)}, len(document.text), document.values
    for index, name in enumerate(names):
        if not isinstance(name, str):
            faults.append(document.fault(("include", index), '"include" lists the names of files.', "syntax"))
            continue
        try:
            part = read(name := name.strip())
        except ContentError as error:
            faults += error.faults
            continue
        except SoloArcError as error:
            faults.append(document.fault(("include", index), str(error), "syntax"))
            continue
        if (size := size + len(part.text)) > LARGEST_FILE or (values := values + part.values) > MOST_VALUES:
            limits = f"{LARGEST_FILE // 1_000_000} MB and {MOST_VALUES:,} values"
            raise document.error(
                ("include", index), f"With its parts, a scenario holds at most {limits}.", "syntax"
            )
        if (path := os.path.normpath(part.file)) in seen:
            faults.append(
                document.fault(("include", index), f'"{name}" is already in the scenario.', "syntax")
            )
        else:
            seen.add(path)
            document.parts[name] = part
            faults += _merged(document, part)
    if faults:
        raise ContentError(faults[:MOST_FAULTS])


def _merged(document: Document, part: Document) -> list[Fault]:
    faults = []
    for key, entries in part.data.items():
        if key == "format" or (entries is None and key in INCLUDED):
            continue
        if key not in INCLUDED:
            close = nearest(key, INCLUDED, 0.75)
            hint = f'Did you mean "{close}"?' if close else f"It may have {listed(INCLUDED)}."
            faults.append(
                part.fault((key,), f'An included file cannot have "{shorten(key, 60)}". {hint}', "syntax")
            )
        elif not isinstance(entries, dict):
            faults.append(part.fault((key,), f'"{key}" should be a mapping of keys to values.', "syntax"))
        elif isinstance(own := document.data.get(key) or {}, dict):
            for name in entries.keys() & own.keys():
                first = document.fault((key, name), "")
                message = (
                    f'"{name}" is given twice in "{key}"; it is first given at {first.file}:{first.line}.'
                )
                faults.append(part.fault((key, name), message, "syntax"))
            document.adopt(part, key, [name for name in entries if name not in own])
    return faults
