"""Writing a playtest script as exact commands and die results, independent of free-text parsing."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from solo_arc.content.scenario.loading import bundled_scenarios
from solo_arc.content.yaml_writer import Dumper, dumped
from solo_arc.dice.roller import Faces
from solo_arc.engine.command import Command
from solo_arc.engine.party_names import handle
from solo_arc.engine.state import State
from solo_arc.engine.step import Position
from solo_arc.world.entries import Clue


class _Dumper(Dumper):
    """Writes a _Flow on one line."""


class _Flow(dict[str, Any]):
    pass


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    """Our reader takes 08 for a number and "nULL" for nothing, which the writer would leave bare."""
    bare = text[:1].isalpha() and text.lower() not in ("true", "false", "null")
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, None if bare or text[:1] in "/." else "'")


_Dumper.add_representer(str, _text)
_Dumper.add_representer(_Flow, lambda to, data: to.represent_mapping("tag:yaml.org,2002:map", data, True))


def script_text(comment: str, head: Mapping[str, Any], steps: Iterable[Mapping[str, Any]]) -> str:
    data = {**head, "steps": list(steps)}
    return f"# {comment}\n{dumped(data, _Dumper)}"


def scenario_reference(scenario: Path, folder: Path) -> str:
    """How a script in this folder names a scenario file."""
    if any(scenario.resolve() == path.resolve() for path in bundled_scenarios().values()):
        return scenario.stem
    try:
        return Path(os.path.relpath(scenario.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return scenario.resolve().as_posix()


def written_step(command: Command, faces: Faces, before: Position, after: State) -> dict[str, Any]:
    """In a party it names who acts, so that it does not rest on who is best at the time."""
    named = command.personal and before.state.members[1:]
    typed = f"/as {handle(before, command.actor)} " * bool(named) + command.typed_in(before)
    return {"input": typed, **outcome_keys(faces, before.state, after)}


def outcome_keys(faces: Faces, before: State | None, after: State) -> dict[str, Any]:
    """The scene, the hero's life, and whatever else changed. No hidden stat is among them."""
    hero, was = after.hero, before or after
    expect = {
        "scene": after.scene,
        "ending": after.ending,
        "sp": hero.life,
        "party": lives_of(after) if after.members[1:] or was.members[1:] else None,
        "skills": _changes(_skills(was), _skills(after)),
        "items": list(hero.items) if hero.items.keys() != was.hero.items.keys() else None,
        "clues": _clues(after) if _clues(after) != _clues(was) else None,
        "reserves": _changes(was.hero.reserves, hero.reserves),
        "vars": _changes(
            was.vars, {name: each for name, each in after.vars.items() if not name.startswith("_")}
        ),
    }
    given = _Flow({key: value for key, value in expect.items() if value is not None})
    return {"dice": list(faces), "expect": given} if faces else {"expect": given}


def lives_of(state: State) -> dict[str, int]:
    return {state.sheets[who].short_name: state.sheets[who].life for who in state.members}


def _clues(state: State) -> list[str]:
    return [entry.id for entry in state.entries.values() if isinstance(entry, Clue)]


def _skills(state: State) -> dict[str, int]:
    return {skill.name: skill.value for skill in state.hero.skills}


def _changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any] | None:
    return {name: value for name, value in after.items() if before.get(name) != value} or None
