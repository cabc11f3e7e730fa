"""Holding what happened against what a script expects."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from solo_arc.authoring.scripts.schema import Expected
from solo_arc.engine.party_names import members_called
from solo_arc.engine.step import Position
from solo_arc.file_model import Where
from solo_arc.session.reply import Reply
from solo_arc.text import listed, nearest, one_line, shorten, unknown

LONGEST_QUOTE = 400
_QUOTES = str.maketrans("‘’“”", "''\"\"")


class Mismatch(NamedTuple):
    """`where` is its place within the step."""

    where: Where
    what: str
    expected: str
    actual: str


def mismatches(expect: Expected, at: Position, reply: Reply) -> Iterator[Mismatch]:
    if reply.error and expect.error is None:
        yield Mismatch(("input",), "input", "accepted", f"refused: {reply.error}")
        return
    for found in (*_refusal(expect, reply), *_state(expect, at, reply), *_words(expect, reply)):
        yield found._replace(where=("expect", *found.where))


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if value is not None else "none"


def _holds(text: str, phrase: str) -> bool:
    """Case, line breaks and the shape of quotation marks do not matter."""
    part, whole = (one_line(each).translate(_QUOTES).casefold() for each in (phrase, text))
    return part in whole


def _refusal(expect: Expected, reply: Reply) -> Iterator[Mismatch]:
    if expect.error is not None and not (reply.error and _holds(reply.error, expect.error)):
        wanted = f'refused with "{expect.error}"' if expect.error else "refused"
        yield Mismatch(("error",), "input", wanted, f"refused: {reply.error}" if reply.error else "accepted")


def _state(expect: Expected, at: Position, reply: Reply) -> Iterator[Mismatch]:
    given, hero = expect.model_fields_set, at.hero
    for key, actual in (("scene", reply.scene), ("ending", reply.ending), ("sp", hero.life)):
        if key in given and (wanted := getattr(expect, key)) != actual:
            note = ""
            if key == "scene" and wanted and wanted not in at.scenario.scenes and not at.state.staged:
                note = f". {unknown('scene', wanted, at.scenario.scenes)}"
            yield Mismatch((key,), key, _bare(wanted), f"{_bare(actual)}{note}")
    for name, value in expect.skills.items():
        skill = hero.skill(name)
        if value != (skill.value if skill else None):
            close = nearest(name, (each.name for each in hero.skills))
            lacking = "not on the sheet" + (f'. Did you mean "{close}"?' if close else "")
            yield Mismatch(
                ("skills", name), f"skill {name}", _shown(value), str(skill.value) if skill else lacking
            )
    if "party" in given:
        yield from _party(expect.party, at)
    yield from _named("vars", "variable", expect.vars, at.state.vars)
    yield from _named("reserves", "reserve", expect.reserves, hero.reserves)
    yield from _named("trackers", "tracker", expect.trackers, hero.trackers)
    ids = {"options": [offer.id for offer in reply.options], "clues": [clue.id for clue in reply.view.clues]}
    for key, held in {"items": list(hero.items), **ids}.items():
        if key in given:
            yield from _whole(key, getattr(expect, key), held)


def _party(wanted: Mapping[str, int], at: Position) -> Iterator[Mismatch]:
    """A member may be named by any word that is theirs alone."""
    lives = {at.sheet(who).name: at.sheet(who).life for who in at.state.members}
    fits = {name: members_called(at, name) for name in wanted}
    whole = {at.sheet(fits[name][0]).name if len(fits[name]) == 1 else name: n for name, n in wanted.items()}
    yield from _whole("party", list(whole), list(lives))
    yield from _named("party", "life of", {name: n for name, n in whole.items() if name in lives}, lives)


def _bare(value: object) -> str:
    return "none" if value is None else str(value)


def _named(key: str, what: str, wanted: Mapping[str, Any], actual: Mapping[str, Any]) -> Iterator[Mismatch]:
    """Compared as they are written, so that true is not 1."""
    for name, value in wanted.items():
        found = _shown(actual[name]) if name in actual else unknown(what, name, actual)
        if found != _shown(value):
            yield Mismatch((key, name), f"{what} {name}", _shown(value), found)


def _whole(key: str, wanted: Sequence[str], actual: Sequence[str]) -> Iterator[Mismatch]:
    missing, extra = [n for n in wanted if n not in actual], [n for n in actual if n not in wanted]
    notes = [f"{word} {listed(names)}" for word, names in (("without", missing), ("with", extra)) if names]
    if notes:
        yield Mismatch((key,), key, f"[{', '.join(wanted)}]", f"[{', '.join(actual)}]: {', '.join(notes)}")


def _words(expect: Expected, reply: Reply) -> Iterator[Mismatch]:
    said = reply.error or reply.text
    for key, phrases, wanted in (("says", expect.says, True), ("never_says", expect.never_says, False)):
        for index, phrase in enumerate(phrases):
            if _holds(said, phrase) != wanted:
                yield Mismatch((key, index), key, f'"{phrase}"', shorten(said, LONGEST_QUOTE) or "nothing")
