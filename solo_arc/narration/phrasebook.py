"""The offline narrator's sentences, which are kept in data/phrasebook.yaml."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any
from zlib import crc32

from solo_arc import filesystem
from solo_arc.content.yaml_document import Document
from solo_arc.engine.events import Beat
from solo_arc.lexicon.activities import aptitude_of
from solo_arc.narration.passage import Passage
from solo_arc.text import capitalised, listed, mid_sentence


@cache
def _book() -> dict[str, Any]:
    return Document.read(filesystem.bundled("data", "phrasebook.yaml")).data


def _pick(rows: list[str], count: int, **words: str) -> str:
    """Rows are taken in turn, so none comes twice running. A capital in the braces asks for one."""
    words |= {capitalised(name): capitalised(word) for name, word in words.items()}
    return re.sub(r"\{(\w+)\}", lambda slot: words[slot[1]], rows[count % len(rows)])


def sentence(beat: Beat, count: int, literal: bool = False) -> str:
    """A `literal` one lacks its opening figure of speech, which a small model would take at its word."""
    book = _book()
    if beat.kind not in ("check", "improvise", "side"):
        return _pick(book[beat.kind][beat.result or "any"], count, foe=mid_sentence(beat.foe))
    parts = [] if literal else [_pick(book["effort"][aptitude_of(beat.skill)][beat.result], count)]
    if beat.kind == "side":
        parts.append(_pick(book["side"][beat.result], count))
    elif beat.goal:
        parts.append(_pick(book["goal"][beat.result], count, goal=beat.goal))
    return " ".join(parts)


def reply(passage: Passage) -> str:
    """For words that the author has no answer to. It points to those that they have."""
    said = _pick(_book()["talk"][passage.manner], passage.turn + crc32(passage.input.encode()))
    if passage.topics and passage.manner != "do":
        return f"{said} {topic_hint(passage.topics)}"
    return said


def topic_hint(topics: Iterable[str]) -> str:
    return f"You could look at or ask about: {listed((name.replace('_', ' ') for name in topics), 'or')}."
