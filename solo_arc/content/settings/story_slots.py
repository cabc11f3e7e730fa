"""Which of a plot's names each text of a case, site or person may use, and which it must."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from solo_arc.content.settings.obstacle_schema import Approach
from solo_arc.content.settings.story_schema import Case
from solo_arc.file_model import Model, Where

SECTIONS = ("factions", "people", "sites", "cases")
_IN_A_CASE = {"patron", "victim", "faction", "rival", "thing", "scene", "deed", "goal", "threat", "matter"}
_UNMASKED = ("motives", "means", "approach", "showdown", "won", "spared", "partly")
_UNMASKED_QUESTION = ("decide", "right", "wrong", "told")
_MAY: dict[tuple[str, ...], str] = {
    ("people",): "person",
    ("people", "errand"): "place",
    ("people", "thanks"): "feat",
    ("people", "grudge"): "feat",
    ("sites", "found"): "prize",
    ("sites", "way_in"): "prize",
    ("sites", "obstacle"): "prize",
    ("cases", "scene", "found"): "prize",
    ("cases", "plan"): "target place",
    ("cases", "who", "trace", "note"): "trace",
    ("cases", "who", "witness"): "witness culprit",
    ("cases", "who", "sighting"): "witness culprit",
    ("cases", "who", "cornered"): "witness culprit",
    ("cases", "who", "disproof", "note"): "liar",
    ("cases", "who", "confession"): "liar culprit",
    ("cases", "who", "admission"): "liar culprit",
    ("cases", "who", "right"): "culprit",
    ("cases", "who", "wrong"): "accused",
    ("cases", "who", "why"): "culprit",
    ("cases", "questions", "claim"): "answer",
    ("cases", "questions", "told"): "answer",
    ("cases", "questions", "witness"): "witness answer",
    ("cases", "questions", "lie"): "liar wrong",
    ("cases", "questions", "disproof", "note"): "liar wrong",
    ("cases", "questions", "confession"): "liar wrong answer",
    ("cases", "questions", "right"): "answer",
    ("cases", "questions", "wrong"): "answer",
}
_MUST: dict[tuple[str, ...], str] = {
    ("people", "intro"): "person",
    ("people", "errand", "ask"): "place",
    ("people", "errand", "task"): "person",
    ("people", "errand", "help"): "person",
    ("people", "thanks"): "feat",
    ("people", "grudge"): "feat",
    ("sites", "found"): "prize",
    ("sites", "way_in"): "prize",
    ("sites", "obstacle", "text"): "prize",
    ("cases", "scene", "found"): "prize",
    ("cases", "motives", "note"): "antagonist",
    ("cases", "plan", "sign"): "place",
    ("cases", "who", "trace", "note"): "trace",
    ("cases", "who", "witness"): "culprit",
    ("cases", "who", "sighting"): "witness culprit",
    ("cases", "who", "disproof", "note"): "liar",
    ("cases", "who", "admission"): "liar culprit",
    ("cases", "who", "wrong"): "accused",
    ("cases", "who", "why"): "culprit",
    ("cases", "questions", "claim"): "answer",
    ("cases", "questions", "told"): "answer",
    ("cases", "questions", "witness"): "answer",
    ("cases", "questions", "lie"): "wrong",
    ("cases", "questions", "disproof", "note"): "wrong",
    ("cases", "questions", "confession"): "answer",
}
_DEFINED_FIRST = ("thing", "deed", "goal", "threat")
"""Each of these may name only those before it, and the cast."""


class StoryText(NamedTuple):
    """A text with its place, the slots that it `may` use, and those that it `must`."""

    where: Where
    text: str
    may: frozenset[str]
    must: frozenset[str]


def parts_of(value: Any, where: Where = ()) -> Iterator[tuple[Where, Any]]:
    """A value and everything in it, each with its place."""
    yield where, value
    if isinstance(value, Model | dict | tuple):
        for key, part in enumerate(value) if isinstance(value, tuple) else dict(value).items():
            yield from parts_of(part, (*where, key))


def _entries(stories: Any) -> Iterator[tuple[Where, Any]]:
    for section in SECTIONS:
        yield from (((section, name), entry) for name, entry in getattr(stories, section).items())


def story_approaches(stories: Any) -> Iterator[tuple[Where, Approach]]:
    for where, entry in _entries(stories):
        yield from (each for each in parts_of(entry, where) if isinstance(each[1], Approach))


def _of_a_case(case: Case, path: tuple[str, ...]) -> set[str]:
    """The culprit of a mystery or a dispute may be named only where it is known, or is found out."""
    hidden = case.shape in ("mystery", "dispute")
    unmasked = path[1] in _UNMASKED or (path[1] == "questions" and path[2] in _UNMASKED_QUESTION)
    slots = _IN_A_CASE | ({"antagonist"} if (unmasked and path[-1] != "object") or not hidden else set())
    if path[1] in _DEFINED_FIRST:
        slots -= set(_DEFINED_FIRST[_DEFINED_FIRST.index(path[1]) :])
    if path[1:] == ("scene", "name"):
        slots -= {"scene", *_DEFINED_FIRST}
    return slots - (set() if case.open else {"matter"})


def story_texts(stories: Any) -> Iterator[StoryText]:
    """Every text of a setting's cases, sites, people and factions."""
    for start, entry in _entries(stories):
        for where, text in parts_of(entry, start):
            if isinstance(text, str):
                path = tuple(step for step in (where[0], *where[2:]) if isinstance(step, str))
                may = {slot for n in range(len(path)) for slot in _MAY.get(path[: n + 1], "").split()}
                may |= _of_a_case(entry, path) if isinstance(entry, Case) else set()
                yield StoryText(where, text, frozenset(may), frozenset(_MUST.get(path, "").split()))
