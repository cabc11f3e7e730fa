"""Fitting text to a number of tokens, without knowing the model's tokeniser."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solo_arc.text import one_line

_TOKEN = re.compile(r"[A-Za-z][a-z]{0,2}|[^ ]")
_LONGEST_TOKEN = 4
_PER_ITEM = 5
_WORTH_KEEPING = 12
_MARKS = str.maketrans({"<": "‹", ">": "›", "«": '"', "»": '"'})


def tokens_in(text: str) -> int:
    """An over-estimate of tokens: one for three letters, each digit or sign, and each byte beyond ASCII."""
    return len(_TOKEN.findall(text)) + len(text.encode(errors="replace")) - len(text)


def clipped(text: str, tokens: int) -> str:
    """Text on one line, within this many tokens, that can pose as no delimiter, role or special token."""
    longest = max(tokens, 0) * _LONGEST_TOKEN
    text = one_line(text[: 2 * longest + 1]).translate(_MARKS)
    if tokens_in(text) <= tokens:
        return text
    while text and (cost := tokens_in(text + "…")) > tokens:
        text = text[: len(text) * tokens // cost]
    return f"{text.rpartition(' ')[0] if ' ' in text[-20:] else text}…" if text else ""


@dataclass(frozen=True, slots=True)
class PromptPart:
    """Something for a prompt: a text, or texts with the most needed first. `weight` is its claim on room."""

    content: str | Sequence[str]
    weight: int = 1

    def within(self, tokens: int) -> str | list[str]:
        if isinstance(self.content, str):
            return clipped(self.content, tokens)
        kept = []
        for item in self.content:
            if tokens < _WORTH_KEEPING:
                break
            if text := clipped(item, tokens - _PER_ITEM):
                kept.append(text)
                tokens -= tokens_in(text) + _PER_ITEM
        return kept

    def need(self, most: int) -> int:
        whole = self.within(most)
        if isinstance(whole, str):
            return tokens_in(whole)
        return sum(tokens_in(item) + _PER_ITEM for item in whole) + _WORTH_KEEPING * bool(whole)


def shared(parts: Mapping[str, PromptPart], room: int) -> dict[str, str | list[str]]:
    """The parts cut to fit the room. Each has a share by weight; what the small leave goes to the large."""
    needs = {name: part.need(room) for name, part in parts.items()}
    weights, fitted = sum(part.weight for part in parts.values()), {}
    for name in sorted(parts, key=lambda name: needs[name] / parts[name].weight):
        share = min(needs[name], room * parts[name].weight // weights)
        fitted[name] = parts[name].within(share)
        room, weights = room - share, weights - parts[name].weight
    return fitted
