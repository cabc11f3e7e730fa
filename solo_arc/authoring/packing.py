"""Packing a scenario, with all that it takes from other files, into one file that plays the same anywhere."""

from pathlib import Path
from typing import Any

import yaml

from solo_arc.content.characters import as_character
from solo_arc.content.scenario.loading import inspect_document, sound
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.settings.loading import bundled_settings
from solo_arc.content.yaml_document import Document
from solo_arc.content.yaml_writer import Dumper, dumped
from solo_arc.errors import ContentError, SoloArcError
from solo_arc.rules.sheet import Sheet
from solo_arc.session.heroes import hero_for
from solo_arc.text import find_name

HEADING = "# Packed by solo-arc, with all of its parts. To play it: solo-arc play FILE\n"
LONGEST_INLINE = 70
"""A text or a collection that is longer than this is given lines of its own."""


def has_own_setting(scenario: Scenario) -> bool:
    """Whether its setting is in a file that another player would not have."""
    given = scenario.document.data.get("setting")
    if isinstance(given, dict):
        return bool(given.get("extends"))
    return bool(scenario.setting) and not find_name(str(given), bundled_settings())


def packed(scenario: Scenario, hero: Sheet | None = None) -> str:
    """The text of the one file. `hero` takes the place of the scenario's own.

    A scenario that already stands alone is given as it was written. Any other is read back and compared.
    """
    if not (scenario.document.parts or has_own_setting(scenario) or hero):
        return scenario.document.text
    data = {key: value for key, value in scenario.document.data.items() if key != "include"}
    if hero:
        data["hero"] = as_character(hero, scenario.rules).as_written()
        # The story may ask about the things of the hero whom it was written for.
        if gear := scenario.hero.gear if scenario.hero else {}:
            data["items"] = {name: item.as_written() for name, item in gear.items()} | (
                data.get("items") or {}
            )
    if scenario.setting and has_own_setting(scenario):
        del data["setting"]
        data["setting"] = scenario.setting.as_written()
    text = HEADING + dumped(data, _Dumper)
    _check(scenario, hero, data, text)
    return text


def _check(scenario: Scenario, hero: Sheet | None, data: dict[str, Any], text: str) -> None:
    try:
        again = sound(*inspect_document(Document(text, "the packed file"), Path()))
    except ContentError as error:
        raise SoloArcError(f"It cannot be packed into one file. {error.faults[0].message}") from None
    for what, same in (
        ("story", again.document.data == data),
        ("setting", scenario.setting == again.setting),
        ("hero", hero_for(again) == (hero or hero_for(scenario))),
    ):
        if not same:
            raise SoloArcError(f"It cannot be packed: its {what} would not read the same from one file.")


class _Dumper(Dumper):
    """Writes as an author would: prose in blocks, and only short collections on one line."""

    def text(self, text: str) -> yaml.Node:
        style = ">" if len(text) > LONGEST_INLINE else None
        # These words are constants in any mix of capitals, and a bare no-break space may be read as plain.
        if text.lower() in ("true", "false", "null") or "\xa0" in text:
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def nothing(self, _: None) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:null", "~")

    def mapping(self, data: dict[str, Any]) -> yaml.Node:
        return self.represent_mapping("tag:yaml.org,2002:map", data, len(repr(data)) <= LONGEST_INLINE)

    def sequence(self, data: list[Any]) -> yaml.Node:
        return self.represent_sequence("tag:yaml.org,2002:seq", data, len(repr(data)) <= LONGEST_INLINE)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(type(None), _Dumper.nothing)
_Dumper.add_representer(dict, _Dumper.mapping)
_Dumper.add_representer(list, _Dumper.sequence)
