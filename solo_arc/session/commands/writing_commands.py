"""Commands for an author who is trying a scenario out. Each is logged as a ruling."""

import re
from dataclasses import replace
from pathlib import Path

from solo_arc.engine.command import Command
from solo_arc.engine.outcomes import shown_value
from solo_arc.engine.solo.author_commands import GoTo
from solo_arc.engine.solo.overrides import RULING
from solo_arc.errors import Refused
from solo_arc.output_line import Line
from solo_arc.session.commands.override_commands import variable_ruling
from solo_arc.session.commands.registry import slash
from solo_arc.session.reply import Reply
from solo_arc.session.session_state import SessionState
from solo_arc.text import find_name, listed, name_key, unknown

WRITING = "For the author"
_SETTING = re.compile(r"(.+?) ?([-+]?)= ?(.*)")


def _written(session: SessionState) -> None:
    if session.game.scenario.open_ended:
        raise Refused("That is for a written adventure, and this game has no file.")


def _scenes(session: SessionState) -> list[str]:
    return list(session.game.scenario.scenes)


def _variables(session: SessionState) -> list[str]:
    """Without the engine's own."""
    return [name for name in session.game.scenario.file.vars if not name.startswith("_")]


@slash("/reload [SCENE]", WRITING, _scenes)
def reload(session: SessionState, text: str) -> Command | list[Line]:
    """Take up the edited file, and keep your place."""
    from solo_arc.session.reloading import find_source, reload_command

    _written(session)
    game = session.game
    if not (path := session.source or find_source(game.save, game.scenario)):
        raise Refused(
            f"Cannot find {game.save.source() or Path(game.scenario.document.file).name}. "
            'If it has moved, leave and say where it is, with "solo-arc resume --scenario FILE".'
        )
    if command := reload_command(game, path, text):
        return command
    return _jump(session, text) if text else [Line("info", f"{path.name} has not changed.")]


@slash("/goto SCENE", WRITING, _scenes)
def goto(session: SessionState, text: str) -> Command:
    """Jump to any scene, by its id or title."""
    _written(session)
    return _jump(session, text)


def _jump(session: SessionState, text: str) -> Command:
    scenes = session.game.scenario.scenes
    pools = session.game.scenario.file.pools
    if not find_name(text, scenes) and (pool := find_name(text, pools)):
        among = listed([each.scene for each in pools[pool].scenes], "or")
        raise Refused(f'"{pool}" is a pool. Go to one of its scenes: {among}.')
    titled = (name for name, scene in scenes.items() if name_key(scene.title) == name_key(text))
    return GoTo(text if text in scenes else find_name(text, scenes) or next(titled, text))


@slash("/vars [NAME [VALUE]]", WRITING, _variables)
def vars_(session: SessionState, text: str) -> Command | Reply:
    """Every variable, hidden or not; or set one."""
    _written(session)
    game, names = session.game, _variables(session)
    conditions = game.scenario.file.conditions
    if not (names or conditions):
        raise Refused("This scenario has no variables.")
    if not text or find_name(text, names):
        return _listed(session, [_known(text, names)] if text else [*names, *conditions])
    if condition := find_name(text, conditions):
        return _listed(session, [condition])
    if found := _SETTING.fullmatch(text):
        name, sign, value = found.groups()
        return variable_ruling(game, _known(name, names), sign + value, bool(sign) or value.startswith("+"))
    name = max((n for n in names if text.lower().startswith(f"{n.lower()} ")), key=len, default="")
    name = name or text.partition(" ")[0]
    value = text[len(name) :].strip().replace("−", "-")
    return variable_ruling(game, _known(name, names), value, value.startswith(("+", "-")))


def _known(name: str, names: list[str]) -> str:
    if found := name if name in names else find_name(name, names):
        return found
    raise Refused(unknown("variable", name, names))


def _listed(session: SessionState, names: list[str]) -> Reply:
    """Looking is no turn. The log says that it was done, and not what was seen."""
    game = session.game
    said = f"{RULING}: a look at the story's variables."
    game.save.add_prose("stock", "/vars", said)
    rows = tuple(
        (name, shown_value(game.state.vars[name]))
        if name in game.state.vars
        else (name, f"{shown_value(game.scenario.condition(name).test(game.state))} (a condition)")
        for name in names
    )
    table = Line("table", f"Variables, in the scene {game.state.scene}", rows=rows)
    return replace(session.reply(Line("change", said), table), brief=True)
