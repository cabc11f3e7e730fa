"""A game in Lonelog, the notation that solo players share (lonelog.readthedocs.io)."""

import re
from collections.abc import Iterator

from solo_arc.engine.downtime import Note
from solo_arc.engine.notebook_pages import Audience
from solo_arc.engine.solo.checks_and_fights import OwnCheck, OwnFight
from solo_arc.engine.solo.expected_scenes import Expect
from solo_arc.engine.solo.fight_tracker import FoeAttacks
from solo_arc.engine.solo.oracle_and_dice import Ask, Inspire
from solo_arc.export.play_log import LoggedTurn, logged_turns
from solo_arc.output_line import Line
from solo_arc.saves.store import Save
from solo_arc.text import capitalised, label_of, one_line

_MARKUP = re.compile(r"[\\`*_\[<]|(?<=www)\.|:(?=//)")


def _text(text: str) -> str:
    """A log is Markdown, and is also read as it is, so only what could do harm in a line is escaped."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def _roll(line: Line) -> str:
    label, _, shown = line.text.partition(": ")
    return (
        f"d: {_text(line.text)} -> {_text(line.verdict)}"
        if line.verdict
        else f"d: {_text(label)} -> {_text(shown)}"
    )


def _action(turn: LoggedTurn) -> str:
    command, said = turn.saved.command, turn.shown.input
    if said and not said.startswith("/") and not isinstance(command, Ask | Inspire | Note):
        return said
    if isinstance(command, OwnCheck):
        who = turn.before.sheets[command.actor].called if command.personal else "Everyone"
        return f"{who}: " * bool(who) + f"Try {command.skill or label_of(command.stat)}"
    if isinstance(command, FoeAttacks) and (fight := turn.before.fight):
        foe, target = (turn.before.sheets[who].short_name for who in (fight.order[0], command.target))
        return f"{capitalised(foe)}: Attack {target}"
    return (
        "Fight"
        if isinstance(command, OwnFight)
        else capitalised(said[1:])
        if turn.before.fight and command.personal
        else ""
    )


def _beat(turn: LoggedTurn) -> Iterator[str | Line]:
    """Its lines, with a scene's title left as it is."""
    lines = list(turn.lines())
    if action := _action(turn):
        yield f"@ {_text(action)}"
    answer = next((line for line in lines if line.kind == "oracle"), None)
    if answer and isinstance(turn.saved.command, Ask | Inspire | Expect):
        question, _, said = answer.text.rpartition("? ")
        faces = "".join(f" ({line.text.partition(': ')[2]})" for line in lines if line.kind == "roll")
        yield from (f"? {_text(question or 'What now')}?", f"-> {_text(said + faces)}")
        lines = [line for line in lines if line is not answer and line.kind != "roll"]
    for line in lines:
        yield (
            line if line.kind == "title" else _roll(line) if line.kind == "roll" else f"=> {_text(str(line))}"
        )


def log(save: Save, audience: Audience) -> str:
    blocks, scenes = [[f"# {_text(save.scenario().title)}"]], 0
    for turn in logged_turns(save):
        blocks.append([])
        if turn.saved.command.is_secret:
            blocks[-1] += (f"(GM: {_text(line.text)})" for line in turn.secrets() if audience != "players")
        else:
            for line in _beat(turn):
                if isinstance(line, Line):
                    blocks += ([f"### S{(scenes := scenes + 1)} {_text(line.text)}"], [])
                else:
                    blocks[-1].append(line)
        blocks += ([f"@ {_text(asked)}", f"=> {_text(answer)}"] for asked, answer in turn.shown.talk)
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"
