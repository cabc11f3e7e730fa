"""What a narrator is reminded of: pinned facts, the last few turns, and older ones that bear on this."""

import re

from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.word_groups import words
from solo_arc.narration.llm.token_budget import clipped
from solo_arc.narration.passage import Passage
from solo_arc.saves.history import PastTurn

RECENT_TURNS = 3
RECENT_TALK = 3
RECALLED_TURNS = 3
TOKENS_EACH = 110
FEW_PINS = 12
_SENTENCE_END = re.compile(r"(?<=[.!?。])(?<!Mr\.)(?<!Mrs\.)(?<!Dr\.)\s+")


def _telling_words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]{2,}", text.lower()) if word not in words("small")]


def _overlap(text: str, wanted: set[str]) -> int:
    return len(wanted.intersection(map(stem, _telling_words(text[:1000]))))


def pinned(passage: Passage) -> list[str]:
    """The pinned facts. If they might not all fit, the most relevant come first, and then the newest."""
    if len(passage.pins) <= FEW_PINS:
        return list(passage.pins)
    wanted = set(map(stem, _telling_words(f"{passage.input} {passage.view.title} {passage.text[:1000]}")))
    return sorted(passage.pins, key=lambda pin: _overlap(pin, wanted))[::-1]


def recent(passage: Passage) -> list[str]:
    """The last few turns, newest first, less the one being told, so /retell does not see its own last try."""
    told = []
    for entry in passage.history.recent(RECENT_TURNS + 1):
        if passage.manner or entry.turn < passage.turn:
            lines = [line.text for line in entry.lines if line.kind in ("story", "note", "oracle")]
            told += [" ".join([*lines, entry.narration]).strip()]
            told += (f"({asked}) {answer}" for asked, answer in entry.talk[-RECENT_TALK:])
    return [clipped(text, TOKENS_EACH) for text in reversed(told) if text][: RECENT_TURNS + RECENT_TALK]


def recalled(passage: Passage, known: str) -> list[str]:
    """Older turns that match the input, best first: only the matching sentences that the prompt lacks."""
    sought = _telling_words(passage.input)
    wanted, end = set(map(stem, sought)), passage.turn + bool(passage.manner)
    found = passage.history.search(" ".join(sought), RECALLED_TURNS + RECENT_TURNS + 1, before=end)
    gists = dict.fromkeys(_gist(entry, wanted, known) for entry in found)
    return list(filter(None, gists))[:RECALLED_TURNS]


def _gist(entry: PastTurn, wanted: set[str], known: str) -> str:
    sentences = [each for each in _SENTENCE_END.split(entry.story)[:500] if each not in known]
    scores = {each: _overlap(each, wanted) for each in sentences}
    best = sorted((each for each in scores if scores[each]), key=lambda each: -scores[each])
    if sentences and not best and _overlap(entry.input, wanted):
        best = [f"({entry.input})", *sentences[:1]]
    return clipped(" ".join(best[:2]), TOKENS_EACH)
