"""Input from a game master at a table: a turn with its real dice on one line, a foe's turn, and secrets."""

import re
from dataclasses import replace

from solo_arc.dice.roller import Faces, parse_faces
from solo_arc.engine.command import Command
from solo_arc.engine.fights import foes_turn
from solo_arc.engine.step import Position
from solo_arc.output_line import Line
from solo_arc.session.exact_input import listed_option
from solo_arc.session.fighter_names import foes_attack
from solo_arc.session.reply import Reply
from solo_arc.text import shorten

_WITH_FACES = re.compile(r"(.+?):? ([0-9]{1,4}(?:(?:, ?| )[0-9]{1,4}){0,99})")


def table_move(at: Position, text: str) -> tuple[Command, str, Faces] | None:
    """For "2 34 71", or anything typed on a foe's turn: the command, what the log calls it, and its faces."""
    if text.startswith("/"):
        return None
    rolled = _WITH_FACES.fullmatch(text)
    words, faces = (rolled[1], parse_faces(rolled[2])) if rolled else (text, ())
    if foes_turn(at):
        move = option.command if (option := listed_option(at, words)) else foes_attack(at, words)
        return move, move.typed_in(at), faces
    if rolled and words.isdecimal() and (option := listed_option(at, words)):
        return option.command, option.text, faces
    return None


def where_it_went(command: Command, reply: Reply) -> Reply:
    """The reply to a secret says which page took it. That is not saved, and no narrator hears of it."""
    name = getattr(command, "name", "")
    page = [Line("hint", f"On the page: {shorten(name, 60)}")] * bool(name and hasattr(command, "text"))
    return replace(reply, lines=(*reply.lines, *page), manner=None)
