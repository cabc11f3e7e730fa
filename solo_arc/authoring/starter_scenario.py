"""A new author's first scenario and script."""

import json
import os
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from solo_arc import filesystem
from solo_arc.authoring.scripts.loading import SUFFIX
from solo_arc.errors import SoloArcError
from solo_arc.file_model import LONGEST_NAME
from solo_arc.text import capitalised, one_line


def write_starter(name: str, rules: str) -> tuple[Path, Path]:
    """The scenario's file and the script's. If either is there already, neither is written."""
    path = Path(name)
    if path.is_dir() or name.endswith(("/", os.sep)):
        path /= path.absolute().name or "my-story"
    scenario = path if path.suffix.lower() in (".yaml", ".yml") else path.with_name(f"{path.name}.yaml")
    script = scenario.with_name(scenario.stem + SUFFIX)
    for each in (scenario, script):
        if os.path.lexists(each):
            raise SoloArcError(f"{each} already exists, and is never overwritten.")
    title = (
        capitalised(one_line(scenario.stem.replace("-", " ").replace("_", " ")))[:LONGEST_NAME] or "My story"
    )
    environment = Environment(
        trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined
    )
    environment.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)
    for each, template in ((scenario, "starter.yaml.j2"), (script, "starter.playtest.yaml.j2")):
        source = filesystem.bundled("data", "templates", template).read_text("utf-8")
        text = environment.from_string(source).render(rules=rules, title=title, file=scenario.name)
        filesystem.write_new(each, text.encode(errors="replace"))
    return scenario, script
