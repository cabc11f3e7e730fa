"""Finding a game's scenario file again, and working out what an edit to it means for the game."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from solo_arc import filesystem
from solo_arc.content.conditions import Value
from solo_arc.content.language.functions import VISITS
from solo_arc.content.scenario.loading import bundled_scenarios, load_scenario
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.yaml_document import Document, read_bytes
from solo_arc.engine.outcomes import item_name, shown_value
from solo_arc.engine.solo.author_commands import Reload
from solo_arc.engine.step import Position
from solo_arc.errors import Refused, SoloArcError
from solo_arc.rules.schema import Item
from solo_arc.saves.scenario_copy import copy_of, source_of
from solo_arc.saves.store import Save
from solo_arc.session.game import Game
from solo_arc.text import counted, find_name, listed, nearest, unknown

MOST_NAMED = 8


def find_source(save: Save, scenario: Scenario) -> Path | None:
    """Where the file last was, or else one of its name and title beside the save or in this folder."""
    if scenario.open_ended:
        return None
    known, name = save.source(), Path(scenario.document.file).name
    if known and filesystem.is_file(known):
        return known.relative_to(Path.cwd()) if known.is_relative_to(Path.cwd()) else known
    bundled = [] if known else [path for path in bundled_scenarios().values() if path.name == name]
    places = [*bundled, *([save.path.parent / name] if save.path else ()), Path(name)]
    for fits in (_same_text, _same_title):
        for path in places:
            with suppress(SoloArcError):
                if fits(path, scenario):
                    return path
    return None


def _same_title(path: Path, scenario: Scenario) -> bool:
    return Document.read(path).data.get("title") == scenario.title


def _same_text(path: Path, scenario: Scenario) -> bool:
    return read_bytes(path).decode("utf-8-sig", "replace") == scenario.document.text


def _alike(one: Scenario, other: Scenario) -> bool:
    return copy_of(one) | {"file": ""} == copy_of(other) | {"file": ""}


def has_changed(path: Path, scenario: Scenario) -> bool:
    """Whether the file, or any that it draws on, is no longer as it was when this scenario was read."""
    try:
        if not _same_text(path, scenario):
            return True
        stands_alone = path in bundled_scenarios().values() or not (
            scenario.setting or "include" in scenario.document.data
        )
        return not (stands_alone or _alike(load_scenario(path), scenario))
    except SoloArcError:
        return True


def reload_command(game: Game, path: Path, scene: str) -> Reload | None:
    """The command that takes up the file, or None if it has not changed. `scene` is where to go on from."""
    try:
        new = load_scenario(path)
    except SoloArcError as error:
        raise Refused(f"{error}\nNothing was reloaded, and the game is as it was.") from None
    if _alike(new, game.scenario):
        return None
    if game.state.fight and not scene:
        raise Refused(
            "A fight cannot change while it is fought. Finish it or /undo to before it, and then /reload. "
            f"/reload {game.state.scene} breaks it off."
        )
    if new.rules.name != game.rules.name:
        raise Refused(f"This game is played by the {game.rules.title} rules. Other rules need a new game.")
    if scene and not (scene := find_name(wanted := scene, new.scenes) or ""):
        raise Refused(unknown("scene", wanted, new.scenes))
    if not scene:
        _check_place(game, new)
    values = dict(_values(game, new))
    items = tuple(_edited_items(game, new))
    notes = (*_variable_notes(game, new, values), *_notes(game, new, items, scene))
    return Reload(copy_of(new), source_of(new), scene, values, items, notes)


def _check_place(at: Position, new: Scenario) -> None:
    place = at.state.bookmark or at.state
    if not place.staged and place.scene not in new.scenes:
        added = [name for name in new.scenes if name not in at.scenario.scenes]
        instead = nearest(place.scene, added, 0.0) or new.file.start
        raise Refused(
            f'You are in "{place.scene}", which the file no longer has, so nothing was reloaded. '
            f"Put it back, or say where to go on from, as in: /reload {instead}"
        )


def _same(one: object, other: object) -> bool:
    """True is not 1."""
    return (type(one), one) == (type(other), other)


def _values(at: Position, new: Scenario) -> Iterator[tuple[str, Value]]:
    """A variable takes its new first value if it is new, holds its old one, or is now of another kind."""
    for name, first in new.file.vars.items():
        held, kind = at.state.vars.get(name), new.variables[name]
        if held is None and name.startswith(VISITS):
            scene = name.removeprefix(VISITS)
            first = at.state.has_left(scene) + (scene == at.state.scene)
        misfit = kind != "either" and (kind == "text") != isinstance(held, str)
        untouched = _same(held, at.scenario.file.vars.get(name))
        if (held is None or misfit or untouched) and not _same(held, first):
            yield name, first


def _edited_items(at: Position, new: Scenario) -> Iterator[str]:
    for name, item in _held(at).items():
        if at.scenario.items.get(name, new.items.get(name)) == item != new.items.get(name, item):
            yield name


def _held(at: Position) -> dict[str, Item]:
    return {name: item for who in at.state.party for name, item in at.sheet(who).items.items()}


def _few(lead: str, names: list[str]) -> list[str]:
    more = [counted(len(names) - MOST_NAMED, "other")] * (len(names) > MOST_NAMED)
    return [f"{lead}: {listed([*names[:MOST_NAMED], *more])}"] * bool(names)


def _variable_notes(at: Position, new: Scenario, values: dict[str, Value]) -> Iterator[str]:
    was, held = at.scenario.file.vars, at.state.vars
    now = {name: first for name, first in new.file.vars.items() if not name.startswith("_")}
    told = {name: f"{name} is {shown_value(value)}" for name, value in values.items() if name in now}
    yield from _few("New variables", [text for name, text in told.items() if name not in held])
    yield from _few("New first values, taken up", [text for name, text in told.items() if name in held])
    moved = (name for name in now if name in was and not _same(was[name], now[name]))
    yield from _few("New first values, left as play has made them", [n for n in moved if n not in values])
    gone = [name for name in was if name not in new.file.vars and not name.startswith("_")]
    yield from _few("Variables no longer in the file, kept in case they come back", gone)


def _notes(at: Position, new: Scenario, items: tuple[str, ...], scene: str) -> Iterator[str]:
    old, held, here = at.scenario, _held(at), at.state.scene
    yield from _few("Scenes no longer in the file", [n for n in old.scenes if n not in new.scenes])
    yield from _few("Carried, and changed to match", [item_name(name, new.items[name]) for name in items])
    gone = [item_name(n, item) for n, item in held.items() if n in old.items and n not in new.items]
    yield from _few("No longer in the file, but still carried", gone)
    gone = [name for name in old.file.clues if at.state.knows(name) and name not in new.file.clues]
    yield from _few("Clues no longer in the file, but still in your notebook", gone)
    if old.hero != new.hero:
        yield "The file's hero has changed. This game keeps its own, whom /set can change"
    if not (scene or at.state.staged) and at.scene.on_enter != new.scenes[here].on_enter:
        yield f"This scene's on_enter has changed. /goto {here} enters it afresh"
