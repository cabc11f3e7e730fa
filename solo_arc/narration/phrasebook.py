"""The offline narrator's sentences, which are kept in data/phrasebook.yaml."""

import re
from functools import cache
from typing import Any

from solo_arc import filesystem
from solo_arc.content.yaml_document import Document
from solo_arc.engine.events import Beat
from solo_arc.lexicon.activities import aptitude_of
from solo_arc.text import capitalised, mid_sentence


@cache
def _book() -> dict[str, Any]:
    return Document.read(filesystem.bundled("data", "phrasebook.yaml")).data


def _pick(rows: list[str], count: int, **words: str) -> str:
    """Rows are taken in turn, so none comes twice running. A capital in the braces asks for one."""
    words |= {capitalised(name): capitalised(word) for name, word in words.items()}
    return re.sub(r"\{(\w+)\}", lambda slot: words[slot[1]], rows[count % len(rows)])


def sentence(beat: Beat, count: int, literal: bool = False) -> str:
    """A `literal` one lacks its opening figure of speech, which a small model would take at its word."""
    if beat.who:
        return _of_a_member(beat, count)
    book, parts = _book(), []
    if beat.deed:
        # Only a goal or a prize is really had: anything else is not said to be done.
        done = beat.result == "success" and beat.kind in ("improvise", "prize")
        parts.append(f"You {beat.deed}." if done else f"You try to {beat.deed}.")
    if beat.kind not in ("check", "improvise", "side", "prize"):
        return " ".join(
            [*parts, _pick(book[beat.kind][beat.result or "any"], count, foe=mid_sentence(beat.foe))]
        )
    if not literal:
        parts.append(_pick(book["effort"][aptitude_of(beat.skill)][beat.result], count))
    if beat.kind in ("side", "prize"):
        parts.append(_pick(book[beat.kind][beat.result], count))
    elif beat.goal:
        parts.append(_pick(book["goal"][beat.result], count, goal=beat.goal))
    return " ".join(parts)


def _of_a_member(beat: Beat, count: int) -> str:
    """What one of a party did, told of them by name."""
    book, aim = _book()["party"], beat.deed or (beat.goal if beat.kind == "improvise" else "")
    words = {"who": mid_sentence(beat.who), "foe": mid_sentence(beat.foe), "aim": aim}
    if beat.kind in ("check", "improvise", "prize"):
        return _pick(book["aim" if aim else "effort"][beat.result], count, **words)
    tried = f"{capitalised(beat.who)} tries to {aim}. " * bool(aim)
    return tried + _pick(book[beat.kind][beat.result or "any"], count, **words)


def stock(key: str, count: int, **words: str) -> str:
    """One of the replies to what no author foresaw."""
    return _pick(_book()["stock"][key], count, **words)
