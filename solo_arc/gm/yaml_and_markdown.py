"""Writing the game master's output as YAML, laid out as an author would, and as Markdown."""

from collections.abc import Container, Iterable, Mapping
from itertools import count
from typing import Any

import yaml

from solo_arc.content.yaml_writer import Dumper
from solo_arc.output_line import Line
from solo_arc.text import escaped, slug

WIDTH = 100
_SHORT = 72


class _Dumper(Dumper):
    """Folds long text, and puts on one line whatever fits."""


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, ">" if len(text) > _SHORT else None)


def _fits_a_line(data: object) -> bool:
    return len(str(data).replace("'", "")) <= _SHORT


def _mapping(dumper: _Dumper, data: dict[str, Any]) -> yaml.Node:
    return dumper.represent_mapping("tag:yaml.org,2002:map", data, _fits_a_line(data))


def _list(dumper: _Dumper, data: list[Any]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", data, _fits_a_line(data))


_Dumper.add_representer(str, _text)
_Dumper.add_representer(dict, _mapping)
_Dumper.add_representer(list, _list)


def yaml_text(data: Mapping[str, Any], indent: str = "") -> str:
    """Data as YAML, a key a line. Below those, what is short stands on one line and prose is folded."""
    dumper = _Dumper(None, sort_keys=False)  # type: ignore[arg-type]
    node = dumper.represent_mapping("tag:yaml.org,2002:map", data, False)
    text = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=WIDTH - len(indent))
    return "".join(f"{indent}{line}".rstrip() + "\n" for line in text.split("\n")[:-1])


def markdown(lines: Iterable[Line]) -> str:
    blocks = []
    for line in lines:
        if line.kind in ("title", "heading"):
            blocks.append(f"## {escaped(line.text)}")
        elif line.rows:
            blocks += [f"**{escaped(line.text)}**"] * bool(line.text)
            blocks.append("\n".join(map(_item, line.rows)))
        else:
            blocks.append(escaped(str(line)))
    return "\n\n".join(blocks) + "\n"


def _item(row: tuple[str, ...]) -> str:
    first, *rest = [escaped(cell) for cell in row if cell] or [""]
    return f"- **{first}** {' · '.join(rest)}" if rest else f"- {first}"


def free_id(name: str, taken: Container[str], otherwise: str = "other") -> str:
    """An id for use in a scenario, made from a name and not yet taken."""
    stem = slug(name).replace("-", "_")
    stem = stem if stem[0].isalpha() else f"{otherwise}_{stem}"
    ids = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(each for each in ids if each not in taken)


def cast_text(entries: Iterable[dict[str, Any]]) -> str:
    """Sheets as the YAML of a scenario's cast."""
    cast: dict[str, Any] = {}
    for entry in entries:
        cast[free_id(entry["name"], cast)] = entry
    return yaml_text({"cast": cast})


def scenario_text(scenario: Mapping[str, Any], seed: int | None = None) -> str:
    """A scenario as a YAML file, with a blank line before each part and each scene."""
    parts = ("hero", "items", "clues", "cast", "vars", "conditions", "clocks", "triggers", "choices", "start")
    text = "# Yours to edit. After a change, `solo-arc lint` checks it and `solo-arc solve` gives its odds.\n"
    text += f"# Made with --seed {seed}.\n" * (seed is not None)
    for key, value in scenario.items():
        if key != "scenes":
            text += "\n" * (key in parts) + yaml_text({key: value})
    scenes = (yaml_text({name: scene}, "  ") for name, scene in scenario["scenes"].items())
    return text + "scenes:\n" + "\n".join(scenes)
