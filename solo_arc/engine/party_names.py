"""The short names that a party's members go by, and finding the member whom a player means."""

import re
from collections.abc import Iterable, Mapping

from solo_arc.engine.step import Position
from solo_arc.errors import Refused
from solo_arc.rules.sheet import COMPANION, HERO
from solo_arc.text import TITLES, listed, name_key, shorten, unknown

_NO_NAMES = TITLES.union(
    """the a an of young little big sergeant corporal private lieutenant constable inspector
    master mistress""".split()  # noqa: SIM905
)
FEWEST_LETTERS = 2


def words_in(name: str) -> list[str]:
    return [word for word in (each.strip("\"'“”‘’().,") for each in name.split()) if word]


def short_name(name: str, others: Iterable[str]) -> str:
    """The first word of it that is a name and is nobody else's, or else all of it."""
    taken = _NO_NAMES | {name_key(word) for other in others for word in words_in(other)}
    own = (word for word in words_in(name) if len(word) > 1 and name_key(word) not in taken)
    return next((word for word in own if not word[0].islower() or name.islower()), name)


def _names(at: Position) -> dict[str, str]:
    return {who: at.sheet(who).name for who in at.state.members}


def meant_by(names: Mapping[str, str], text: str, begun: bool = False) -> list[str]:
    """Those of whom this is the whole name, or else one word; with `begun`, a word's first letters."""
    key = name_key(" ".join(words_in(text)))
    keys = {who: [name_key(word) for word in words_in(name)] for who, name in names.items()}
    found = [who for who, words in keys.items() if "".join(words) == key]
    found = found or [who for who, words in keys.items() if key in words]
    found = found or [
        who for who in keys if who.startswith(COMPANION) and name_key(who[len(COMPANION) :]) == key
    ]
    if found or not begun or len(key) < FEWEST_LETTERS:
        return found
    return [who for who, words in keys.items() if any(word.startswith(key) for word in words)]


def members_called(at: Position, text: str) -> list[str]:
    return meant_by(_names(at), text)


def only_one(at: Position, text: str, found: list[str]) -> str:
    """Raises Refused unless the name fits exactly one member."""
    if found[1:]:
        could_be = listed((at.sheet(who).name for who in found), "or")
        raise Refused(f'"{shorten(text, 40)}" could be {could_be}. Use a word that only one of them has.')
    if not found:
        raise Refused(unknown("member of the party", text, _names(at).values()))
    return found[0]


def member_named(at: Position, text: str) -> str:
    """By their name, a word of it or its first letters. Raises Refused."""
    found = meant_by(_names(at), text, begun=True)
    if not found and text.lower() in ("me", "you", "myself"):
        return HERO
    return only_one(at, text, found)


def leading_name(at: Position, text: str) -> tuple[str, str]:
    """The text in two, after the longest whole name that opens it or else after its first word."""
    words, names = text.split(" "), {name_key(" ".join(words_in(name))) for name in _names(at).values()}
    ends = (n for n in range(min(len(words), 12), 1, -1) if name_key(_bare(" ".join(words[:n]))) in names)
    end = next(ends, 1)
    return " ".join(words[:end]), " ".join(words[end:])


def _bare(name: str) -> str:
    return " ".join(words_in(re.sub(":$", "", name)))


def handle(at: Position, who: str) -> str:
    """The least that names this member and no other."""
    name = at.sheet(who).name
    short = short_name(name, (other for each, other in _names(at).items() if each != who))
    return (
        short
        if members_called(at, short) == [who] or not who.startswith(COMPANION)
        else who[len(COMPANION) :]
    )
