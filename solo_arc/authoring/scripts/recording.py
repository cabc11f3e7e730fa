"""Turning a saved game into a script that plays it again."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from solo_arc import filesystem
from solo_arc.authoring.scripts.sealed_stats import seal
from solo_arc.authoring.scripts.writer import outcome_keys, scenario_reference, script_text, written_step
from solo_arc.content import characters
from solo_arc.content.scenario.loading import bundled_scenarios
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.yaml_document import Document
from solo_arc.engine.downtime import Start
from solo_arc.engine.events import folded
from solo_arc.engine.state import State
from solo_arc.errors import SoloArcError
from solo_arc.rules.sheet import Sheet
from solo_arc.saves.store import Save
from solo_arc.session.heroes import hero_for


def record(save: Save, scenario: Scenario, path: Path, source: Path | None = None) -> list[Path]:
    """Write the line of play as a new script, and give the files written.

    `source` is the scenario's file, or an open-ended game's setting file. If a scenario cannot be found as it
    was played, the save's own copy is written beside the script.
    """
    written, folders = [path], (Path(), path.parent, (save.path or path).parent)
    if scenario.open_ended:
        head = _campaign_keys(scenario, folders, path.parent, source)
    else:
        if not (source := source or _source(scenario, folders)):
            source = filesystem.unused_path(path.parent, f"{path.stem.partition('.')[0]}-scenario", ".yaml")
            filesystem.write_new(source, scenario.document.text.encode())
            written.append(source)
        head = {"scenario": scenario_reference(source, path.parent)}
    filesystem.write_new(path, recorded(save, scenario, head, "Recorded from play.").encode())
    return written


def _campaign_keys(
    scenario: Scenario, folders: Iterable[Path], folder: Path, source: Path | None
) -> dict[str, Any]:
    """An open-ended game is named by its setting: a file if one is found that holds it, or else its name."""
    from solo_arc.content.settings.loading import base_setting, load_setting

    setting = scenario.setting
    name = setting.name if setting and setting != base_setting() else None
    for path in filter(
        filesystem.is_file, filter(None, [source, *(each / f"{name}.yaml" for each in folders)])
    ):
        with suppress(SoloArcError):
            if load_setting(str(path)) == setting:
                name = scenario_reference(path, folder)
                break
    return {"setting": name, "rules": scenario.rules.name} | (
        {} if scenario.generator else {"generator": False}
    )


def _source(scenario: Scenario, folders: Iterable[Path]) -> Path | None:
    name = Path(scenario.document.file).name
    bundled = (path for path in bundled_scenarios().values() if path.name == name)
    for path in (Path(scenario.document.file), *bundled, *(folder / name for folder in folders)):
        with suppress(SoloArcError):
            if Document.read(path).text == scenario.document.text:
                return path
    return None


def route_script(save: Save, scenario: Scenario, comment: str, folder: Path = Path()) -> str:
    """The script of a route that `lint` or `walk` has played, naming the scenario as from `folder`."""
    head = {"scenario": scenario_reference(Path(scenario.document.file), folder)}
    return recorded(save, scenario, head, comment)


def recorded(save: Save, scenario: Scenario, head: dict[str, Any], comment: str) -> str:
    first, *turns = save.turns()
    assert isinstance(first.command, Start)
    state = folded(State(), first.events)
    head = {
        **head,
        **_hero_keys(first.command.hero, scenario, save.seed),
        "seed": save.seed,
        **outcome_keys(first.faces, None, state),
    }
    steps = []
    for turn in turns:
        before, state = state, folded(state, turn.events)
        steps.append(written_step(turn.command, turn.faces, before, state))
    return script_text(f"{comment} Run it with: solo-arc playtest FILE", head, steps)


def _hero_keys(hero: Sheet, scenario: Scenario, seed: int) -> dict[str, Any]:
    """Nothing for the scenario's own hero, the name of a ready-made one, or else the whole sheet."""
    if hero == hero_for(scenario):
        return {}
    rules = scenario.rules
    for name, character in characters.heroes(characters.ready_made_files()):
        with suppress(SoloArcError):
            if character.name == hero.name and hero_for(scenario, character) == hero:
                return {"hero": name}
    gear = {name: item.as_written() for name, item in hero.items.items()}
    sheet = rules.sheet_rules.write(hero) | ({"items": list(gear), "gear": gear} if gear else {})
    hidden = {stat: score for stat, score in hero.unknown.items() if stat not in sheet.get("unknown", ())}
    return {"hero": sheet} | ({"sealed": seal(hidden, rules.stats, seed)} if hidden else {})
