"""Finding a setting by name or path, and reading it with whatever it extends."""

from functools import cache
from pathlib import Path

from solo_arc import filesystem
from solo_arc.content.settings.inheritance import LISTS, MAPPINGS, completed, extended, with_tables
from solo_arc.content.settings.schema import Setting, SettingFile
from solo_arc.content.settings.validation import flaws
from solo_arc.content.yaml_document import Document
from solo_arc.errors import ContentError, SoloArcError
from solo_arc.file_model import Where
from solo_arc.text import find_name, label_of, name_key, shorten, unknown

LONGEST_CHAIN = 10
BASE = "base"


def bundled_settings() -> dict[str, Path]:
    return filesystem.yaml_files(filesystem.bundled("data", "settings"))


def named_settings() -> dict[str, Path]:
    """A bundled name always means the bundled setting, so that a scenario plays the same everywhere."""
    bundled = bundled_settings()
    own = filesystem.yaml_files(filesystem.data_path("settings"))
    return bundled | {name: path for name, path in own.items() if not find_name(name, bundled)}


def setting_names() -> list[str]:
    return list(named_settings())


def load_setting(name_or_path: str, beside: Path | None = None) -> Setting:
    """A bundled setting, one of the user's own, or a file.

    `beside` is the folder of the file that names it: a path starts there, and may not lead out of it.
    """
    if name := find_name(name_or_path, bundled_settings()):
        return bundled_setting(name)
    return completed(_read(_find(name_or_path, beside), ()), _base())


def setting_within(section: Document) -> Setting:
    """One that is written out inside another file, such as a packed scenario."""
    return completed(_merged(section, Path(section.file), ()), _base())


@cache
def bundled_setting(name: str) -> Setting:
    return completed(_read(bundled_settings()[name], ()), _base())


@cache
def base_setting() -> Setting:
    """The base alone, for a game that has no setting."""
    return completed(Setting(stories=BASE), _base())


def _find(wanted: str, beside: Path | None) -> Path:
    named = named_settings()
    if name := find_name(wanted, named):
        return named[name]
    try:
        path = Path(wanted).expanduser() if beside is None else beside / wanted
        if not path.is_file() and (suffixed := path.parent / f"{path.name}.yaml").is_file():
            path = suffixed
        resolved = path.resolve()
        if beside is not None and not resolved.is_relative_to(beside.resolve()):
            raise SoloArcError(f'The setting "{shorten(wanted, 60)}" is outside the folder of this file.')
        if path.suffix.lower() in filesystem.YAML or path.is_file():
            return path
    except (OSError, RuntimeError, ValueError):
        raise SoloArcError(f'"{shorten(wanted, 60)}" is not a path that can be followed.') from None
    raise SoloArcError(unknown("setting", wanted, named))


@cache
def _base() -> Setting:
    file = Document.read(filesystem.bundled("data", "settings", "base", "base.yaml")).validate(SettingFile)
    return extended(file, Setting())


def _read(path: Path, children: tuple[Path, ...]) -> Setting:
    return _merged(Document.read(path), path, children)


def _merged(document: Document, path: Path, children: tuple[Path, ...]) -> Setting:
    """The file merged with its parents. The base is left out, so that it cannot dilute a child."""
    file = document.validate(SettingFile)
    parent = _parent(document, file.extends, (*children, path)) if file.extends else Setting()
    replaceable = [*LISTS, *MAPPINGS, *parent.tables, *_base().tables]
    keys = set(map(name_key, replaceable))
    for index, part in enumerate(file.replace):
        if name_key(part) not in keys:
            raise document.error(("replace", index), unknown("section or table", part, replaceable), "table")
    name = file.name or path.stem
    title = file.title or label_of(name.replace("-", " "))
    stories = path.stem if path in bundled_settings().values() else file.stories or parent.stories or BASE
    if stories not in (known := [*bundled_settings(), BASE]):
        raise document.error(("stories",), unknown("setting", stories, known), "setting")
    setting = extended(file, parent).model_copy(update={"name": name, "title": title, "stories": stories})
    if found := flaws(completed(setting, _base())):
        raise ContentError([document.fault(_blamed(document, where), *flaw) for where, *flaw in found])
    return setting


def _blamed(document: Document, where: Where) -> Where:
    """An inherited entry was sound in its own file, so it fails here for want of what was replaced."""
    return where if where[:2] in document.lines else ("replace",)


def _parent(document: Document, wanted: str, chain: tuple[Path, ...]) -> Setting:
    try:
        path = _find(wanted, chain[-1].parent)
        if path.resolve() in [child.resolve() for child in chain]:
            circle = " → ".join(link.name for link in (*chain, path))
            raise SoloArcError(f"These settings extend each other in a circle: {circle}.")
        if len(chain) >= LONGEST_CHAIN:
            raise SoloArcError(f"More than {LONGEST_CHAIN} settings extend one another here.")
        return with_tables(_read(path, chain), _base())
    except ContentError:
        raise
    except SoloArcError as error:
        raise document.error(("extends",), str(error), "setting") from None
