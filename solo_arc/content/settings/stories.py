"""Gathering the cases, sites, people and factions that a setting's plots are cast from."""

from functools import cache
from typing import Any, NamedTuple

from solo_arc import filesystem
from solo_arc.content.settings.loading import BASE, base_setting, bundled_setting, bundled_settings
from solo_arc.content.settings.obstacle_schema import Obstacle
from solo_arc.content.settings.schema import Plot, Setting
from solo_arc.content.settings.story_schema import Case, Faction, Location, Persona, Stories
from solo_arc.content.settings.text_templates import sentence, split_row
from solo_arc.content.yaml_document import Document
from solo_arc.text import find_name

ENOUGH = {"cases": 3, "sites": 12, "people": 12, "factions": 2}
"""With fewer than these, a setting borrows the base's."""


class Material(NamedTuple):
    """All that plots can be made of in one setting. `setting` has every table that the rest may name.

    `open_cases` take their matter from the hero or from `plots`. Those, `obstacles` and the `own` ids among
    the rest are what a user has written, which is drawn first. With `own_names`, everyone is named from
    the setting's table.
    """

    setting: Setting
    cases: dict[str, Case]
    open_cases: dict[str, Case]
    sites: dict[str, Location]
    people: dict[str, Persona]
    factions: dict[str, Faction]
    plots: dict[str, Plot]
    obstacles: dict[str, Obstacle]
    own: frozenset[str]
    own_names: bool


@cache
def bundled_stories(name: str) -> Stories:
    """All the files in a bundled setting's folder of stories, as one."""
    files = filesystem.yaml_files(filesystem.bundled("data", "stories", name)).values()
    parts = [Document.read(path).validate(Stories) for path in sorted(files)]
    sections: dict[str, Any] = {
        section: {key: entry for part in parts for key, entry in getattr(part, section).items()}
        for section in Stories.model_fields
    }
    return Stories.model_construct(**sections)


_last: list[tuple[Setting, Material]] = []


def material_of(setting: Setting) -> Material:
    """The answer for the last setting is kept, since a campaign asks again for every adventure."""
    if not (_last and _last[0][0] is setting):
        _last[:] = [(setting, _gathered(setting))]
    return _last[0][1]


def _family(setting: Setting) -> str:
    """The bundled setting that it is or extends. One from a format 1 save is known by its plots."""
    if setting.stories:
        return setting.stories if setting.stories in bundled_settings() else BASE
    names = sorted(bundled_settings(), key=lambda name: name != setting.name)
    return next((name for name in names if bundled_setting(name).plots.keys() & setting.plots.keys()), BASE)


def _rows(setting: Setting, table: str) -> tuple[str, ...]:
    return setting.tables.get(find_name(table, setting.tables) or "", ())


def _own_rows(setting: Setting, parent: Setting, table: str) -> list[str]:
    inherited = set(_rows(parent, table))
    return [row for row in _rows(setting, table) if row not in inherited]


def _location(row: str) -> Location:
    """A row of `places`, as somewhere that a plot can use. It is given one of the setting's obstacles."""
    name, note = split_row(row)
    return Location.model_construct(
        name=name,
        text=f"{sentence(note)} {{Details}}".strip(),
        again="{Returns}",
        things={},
        search="{Search the place|Look into every corner|Have a careful look round}",
        found="{Somebody has tried to lose|Well out of sight, you find|In the end you turn up} {prize}.",
    )


def _gathered(setting: Setting) -> Material:
    family = _family(setting)
    parent = base_setting() if family == BASE else bundled_setting(family)
    base, bundled = bundled_stories(BASE), bundled_stories(family)
    places = {f"place {n}": _location(row) for n, row in enumerate(_own_rows(setting, parent, "places"), 1)}
    own: dict[str, dict[str, Any]] = {name: dict(getattr(setting, name)) for name in ENOUGH}
    own["sites"] |= places
    plots = {name: plot for name, plot in setting.plots.items() if parent.plots.get(name) != plot}
    # Whoever has replaced a parent's plots or places does not want its cases or sites either.
    unwanted = {
        "cases": not parent.plots.keys() & setting.plots.keys(),
        "sites": not set(_rows(parent, "places")) & set(_rows(setting, "places")),
    }
    found = {}
    for name, enough in ENOUGH.items():
        entries = ({} if unwanted.get(name) else getattr(bundled, name)) | own[name]
        found[name] = entries if len(entries) >= enough else getattr(base, name) | entries
    tables = base.tables | bundled.tables | parent.tables
    update = {
        "tables": {name: rows for name, rows in tables.items() if not _rows(setting, name)} | setting.tables,
        "skills": parent.skills | setting.skills,
    }
    cases: dict[str, Case] = base.cases | found["cases"]
    obstacles = {name: each for name, each in setting.obstacles.items() if name not in parent.obstacles}
    return Material(
        setting.model_copy(update=update),
        {name: case for name, case in found["cases"].items() if not case.open},
        {name: case for name, case in cases.items() if case.open},
        found["sites"],
        found["people"],
        found["factions"],
        plots,
        obstacles,
        frozenset(f"{name}:{key}" for name, entries in own.items() for key in entries),
        any(_own_rows(setting, parent, table) for table in ("names", "given_names")),
    )
