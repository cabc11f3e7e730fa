"""The bundled adventures at a glance."""

from typing import NamedTuple

from solo_arc.content.scenario.loading import bundled_scenarios
from solo_arc.content.yaml_document import Document
from solo_arc.rules.entry_points import DEFAULT


class Adventure(NamedTuple):
    name: str
    title: str
    blurb: str
    rules: str
    minutes: int | None
    scenes: int


def catalogue() -> list[Adventure]:
    """Those for the default rules first, and the shortest first."""
    found = []
    for name, path in bundled_scenarios().items():
        data = Document.read(path).data
        blurb, rules = " ".join(data.get("blurb", "").split()), data.get("rules", DEFAULT)
        found.append(Adventure(name, data["title"], blurb, rules, data.get("minutes"), len(data["scenes"])))
    return sorted(found, key=lambda each: (each.rules != DEFAULT, each.rules, each.scenes))
