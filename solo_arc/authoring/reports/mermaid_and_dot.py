"""Exporting a scene map as Mermaid or DOT, with the author's text escaped."""

import re

from solo_arc.authoring.reports.scene_map import MapNode, SceneMap

_COLOURS = {"win": "#2c8c4b", "draw": "#b58100", "lose": "#c2402f"}
# Mermaid obeys "direction TB" even inside quotes, and reads labels as Markdown.
_MERMAID_SIGNS = re.compile(r"[^\w ,'()?!-]|(?<![^\W_])[_-]|[_-](?![^\W_])|(?<=direction) |(?<=\d)\)")


def _label(place: MapNode) -> str:
    named = f"{place.title} ({place.id})" if place.title else place.id
    return f"{named}, {place.ending}" if place.ending else named


def _for_mermaid(text: str) -> str:
    return '"' + _MERMAID_SIGNS.sub(lambda sign: f"#{ord(sign[0])};", text) + '"'


def mermaid(found: SceneMap) -> str:
    ids = {place.id: f"s{number}" for number, place in enumerate(found.places)}
    rows = []
    for place in found.places:
        label = _for_mermaid(_label(place))
        rows.append(f"{ids[place.id]}([{label}])" if place.ending else f"{ids[place.id]}[{label}]")
    rows += (f"{ids[road.source]} -->|{_for_mermaid(road.label)}| {ids[road.target]}" for road in found.roads)
    rows.append(f"style {ids[found.start]} stroke-width:4px")
    rows += (
        f"style {ids[p.id]} stroke:{_COLOURS[p.ending]},stroke-width:3px" for p in found.places if p.ending
    )
    return "flowchart TD\n" + "".join(f"  {row}\n" for row in rows)


def _for_dot(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'


def dot(found: SceneMap) -> str:
    rows = [f"label={_for_dot(found.title)}", "labelloc=t", "node [shape=box]", "edge [fontsize=10]"]
    for place in found.places:
        looks = f', style=rounded, color="{_COLOURS[place.ending]}"' if place.ending else ""
        looks += ", penwidth=3" * (bool(place.ending) or place.id == found.start)
        rows.append(f"{_for_dot(place.id)} [label={_for_dot(_label(place))}{looks}]")
    for road in found.roads:
        rows.append(f"{_for_dot(road.source)} -> {_for_dot(road.target)} [label={_for_dot(road.label)}]")
    return "digraph scenes {\n" + "".join(f"  {row};\n" for row in rows) + "}\n"
