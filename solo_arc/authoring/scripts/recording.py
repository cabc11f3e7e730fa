"""Turning a saved game into a script that plays it again."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from solo_arc import filesystem
from solo_arc.authoring.packing import packed
from solo_arc.authoring.scripts.packed_episodes import packed_episodes
from solo_arc.authoring.scripts.schema import Beginning
from solo_arc.authoring.scripts.sealed_stats import seal
from solo_arc.authoring.scripts.start_state import ruled_start, start_problems
from solo_arc.authoring.scripts.writer import outcome_keys, scenario_reference, script_text, written_step
from solo_arc.content import characters
from solo_arc.content.scenario.loading import bundled_scenarios
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.yaml_writer import dumped
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Start
from solo_arc.engine.events import folded
from solo_arc.engine.membership import Welcome
from solo_arc.engine.solo.author_commands import GoTo, Reload, RuledStart
from solo_arc.engine.state import State
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused, SoloArcError
from solo_arc.generation.campaign_commands import NextAdventure
from solo_arc.resolve_turn import take_turn
from solo_arc.rules.sheet import Sheet
from solo_arc.saves.scenario_copy import restored
from solo_arc.saves.store import Save, Turn
from solo_arc.session.heroes import hero_for
from solo_arc.session.reloading import has_changed


def record(save: Save, scenario: Scenario, path: Path, source: Path | None = None) -> list[Path]:
    """Write the line of play as a new script, and give the files written.

    `source` is the scenario's file, or an open-ended game's setting file. If a scenario cannot be found as it
    was played, the save's own copy is written beside the script. So are its versions from before a reload,
    unless the same game can be played in the last version alone.
    """
    written, folders = [path], (Path(), path.parent, (save.path or path).parent)
    turns = list(save.turns())

    def reference(version: Scenario, found: Path | None) -> str:
        if not found:
            found = filesystem.unused_path(path.parent, f"{path.stem.partition('.')[0]}-scenario", ".yaml")
            filesystem.write_new(found, packed(version).encode())
            written.append(found)
        return scenario_reference(found, path.parent)

    later: list[str] = []
    if scenario.open_ended:
        head = _campaign_keys(scenario, folders, path.parent, source)
    else:
        versions = [restored(turn.command.copy) for turn in turns if isinstance(turn.command, Reload)]
        if versions and (alone := _without_reloads(turns, scenario, save.seed)):
            turns, versions = alone, []
        earlier = [save.scenario(0), *versions[:-1]] if versions else []
        names = [reference(version, None) for version in earlier]
        first, *later = *names, reference(scenario, source or _source(scenario, save.source(), folders))
        head, scenario = {"scenario": first}, earlier[0] if earlier else scenario
    text = _script(turns, save.seed, scenario, head, "Recorded from play.", later)
    filesystem.write_new(path, text.encode())
    return written


def _without_reloads(turns: list[Turn], scenario: Scenario, seed: int) -> list[Turn] | None:
    """The game as it goes in this version from the start, if it takes the same path with the same dice."""
    again, was, state = list[Turn](), State(), State()
    for turn in turns:
        was, command = folded(was, turn.events), turn.command
        if isinstance(command, Reload):
            if not command.scene:
                continue
            command = GoTo(command.scene)
        try:
            if isinstance(command, RuledStart):
                start = Beginning.model_validate(command.written)
                if any(start_problems(start, scenario, command.hero)):
                    return None
                command = ruled_start(start, scenario, command.hero, *command.others)
            dice = SeededDice(seed, len(again), command.dice_key, given=turn.faces)
            step = take_turn(Step(scenario, state, dice, quiet=True), command)
        except (Refused, KeyError):
            return None
        state = step.state
        if (state.scene, state.ending, tuple(dice.faces)) != (was.scene, was.ending, turn.faces):
            return None
        again.append(replace(turn, command=command, events=tuple(step.events)))
    return again


def _campaign_keys(
    scenario: Scenario, folders: Iterable[Path], folder: Path, source: Path | None
) -> dict[str, Any]:
    """An open-ended game is named by its setting: a file if one is found that holds it, or else its name."""
    from solo_arc.content.settings.loading import base_setting, load_setting
    from solo_arc.content.settings.schema import Setting

    def same(other: "Setting") -> bool:
        return setting == other.model_copy(update={"stories": setting and setting.stories})

    setting = scenario.setting
    name = setting.name if setting and setting.name and not same(base_setting()) else None
    for path in filter(
        filesystem.is_file, filter(None, [source, *(each / f"{name}.yaml" for each in folders)])
    ):
        with suppress(SoloArcError):
            if same(load_setting(str(path))):
                name = scenario_reference(path, folder)
                break
    return {"setting": name, "rules": scenario.rules.name} | (
        {} if scenario.generator else {"generator": False}
    )


def _source(scenario: Scenario, known: Path | None, folders: Iterable[Path]) -> Path | None:
    name = Path(scenario.document.file).name
    bundled = (path for path in bundled_scenarios().values() if path.name == name)
    for path in filter(None, (known, *bundled, *(folder / name for folder in folders))):
        if not has_changed(path, scenario):
            return path
    return None


def route_script(save: Save, scenario: Scenario, comment: str, folder: Path = Path()) -> str:
    """The script of a route that `lint` or `walk` has played, naming the scenario as from `folder`."""
    head = {"scenario": scenario_reference(Path(scenario.document.file), folder)}
    return _script(list(save.turns()), save.seed, scenario, head, comment)


def _script(
    turns: list[Turn],
    seed: int,
    scenario: Scenario,
    head: dict[str, Any],
    comment: str,
    later: Iterable[str] = (),
) -> str:
    """`later` names the file that each reload takes up."""
    episodes = [each for turn in turns for each in packed_episodes(turn.events)]
    head = {"format": 2, **head} if any(episodes) else head
    (first, *turns), files = turns, iter(later)
    assert isinstance(first.command, Start | RuledStart)
    state = folded(State(), first.events)
    head = {
        **head,
        **_party_keys(first.command, [turn.command for turn in turns], scenario, seed),
        "seed": seed,
        **({"start": first.command.written} if isinstance(first.command, RuledStart) else {}),
        **outcome_keys(first.faces, None, state),
    }
    steps = []
    for turn in turns:
        before, state = state, folded(state, turn.events)
        step = written_step(turn.command, turn.faces, Position(scenario, before), state)
        steps.append(
            {"input": "", "scenario": next(files)} | step if isinstance(turn.command, Reload) else step
        )
    return script_text(f"{comment} Run it with: solo-arc playtest FILE", head, steps) + (
        dumped({"generated": episodes}) if any(episodes) else ""
    )


def _party_keys(
    start: Start | RuledStart, later: list[Command], scenario: Scenario, seed: int
) -> dict[str, Any]:
    """Those who begin the game, and as guests any who come into it later."""

    def written(hero: Sheet) -> Any:
        keys = _hero_keys(hero, scenario, seed)
        own = (
            keys.pop("hero", hero.name if scenario.hero else None)
            or _sheet_keys(hero, scenario, seed)["hero"]
        )
        return own | keys if keys else own

    came = [each.hero for each in later if isinstance(each, Welcome)]
    came += [each.successor for each in later if isinstance(each, NextAdventure) and each.successor]
    guests = {hero.name: hero for hero in reversed(came)}
    keys = {"party": [written(hero) for hero in (start.hero, *start.others)]} if start.others else {}
    return (keys or _hero_keys(start.hero, scenario, seed)) | (
        {"guests": [written(hero) for hero in guests.values()]} if guests else {}
    )


def _hero_keys(hero: Sheet, scenario: Scenario, seed: int) -> dict[str, Any]:
    """Nothing for the scenario's own hero, the name of a ready-made one, or else the whole sheet."""
    if hero == hero_for(scenario):
        return {}
    for name, character in characters.heroes(characters.ready_made_files()):
        with suppress(SoloArcError):
            if character.name == hero.name and hero_for(scenario, character) == hero:
                return {"hero": name}
    return _sheet_keys(hero, scenario, seed)


def _sheet_keys(hero: Sheet, scenario: Scenario, seed: int) -> dict[str, Any]:
    rules = scenario.rules
    gear = {name: item.as_written() for name, item in hero.items.items()}
    sheet = rules.sheet_rules.write(hero) | ({"items": list(gear), "gear": gear} if gear else {})
    hidden = {stat: score for stat, score in hero.unknown.items() if stat not in sheet.get("unknown", ())}
    return {"hero": sheet} | ({"sealed": seal(hidden, rules.stats, seed)} if hidden else {})
