"""Reading the names of a notebook's entries in what the player types."""

import json
import re
from collections.abc import Sequence

from solo_arc.errors import Refused
from solo_arc.text import listed, name_key, one_line, shorten, unknown
from solo_arc.world.entries import Clue, Entry, Thread

QUOTED = r'"(?:[^"\\]|\\["\\])+"'
_COLON = re.compile(r"(?<!\d):|:(?!\d)")
"""Not the one in a time of day."""


def is_quoted(text: str) -> bool:
    return bool(re.fullmatch(QUOTED, text))


def unquoted(text: str) -> str:
    return one_line(json.loads(text)) if is_quoted(text := text.strip()) else text.strip('"“”')


def fitting(text: str, most: int, what: str) -> str:
    if len(text := text.strip()) > most:
        raise Refused(f"{what} has at most {most} characters.")
    return text


def split_at_colon(text: str, among: Sequence[Entry] = ()) -> tuple[str, str]:
    """ "NAME: TEXT" in two. A name holds a colon if it is in quotes, or is one of these entries'."""
    if quoted := re.fullmatch(rf"({QUOTED}(?: \(\w+\))?)(?: ?:(.*))?", text):
        return quoted[1], (quoted[2] or "").strip()
    names, colons = (
        {name_key(entry.name) for entry in among},
        [each.start() for each in _COLON.finditer(text)],
    )
    known = [end for end in (*colons, len(text)) if name_key(text[:end]) in names]
    end = known[-1] if known else colons[0] if colons else len(text)
    return text[:end].strip(), text[end + 1 :].strip()


def called(among: Sequence[Entry], text: str) -> list[Entry]:
    """The first of this whole name, or else all that have these words in theirs. A quoted name is whole.

    A clue or a thread that only mentions someone gives way to them.
    """
    if whole := [entry for entry in among if name_key(entry.name) == name_key(unquoted(text))]:
        return whole[:1]
    if is_quoted(text) or not (words := _words(text)).strip():
        return []
    like = [entry for entry in among if words in _words(entry.name)]
    return [entry for entry in like if not isinstance(entry, Clue | Thread)] or like


def _words(text: str) -> str:
    return " {} ".format(" ".join(re.findall(r"\w+", text.casefold())))


def which(among: Sequence[Entry], text: str, what: str) -> Entry:
    """By its name, its number in the list, or a part of its name that no other shares. Raises Refused."""
    like = called(among, text)
    if text.isdecimal() and len(text) < 5 and 1 <= int(text) <= len(among):
        return next((each for each in like if each.name == text), among[int(text) - 1])
    like = like or [entry for entry in among if text and name_key(text) in name_key(entry.name)]
    if like[1:]:
        raise Refused(f"That could be {listed((shorten(entry.name, 40) for entry in like[:4]), 'or')}.")
    if not like:
        raise Refused(unknown(what, unquoted(text), (entry.name for entry in among)))
    return like[0]
