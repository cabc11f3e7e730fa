"""Text with braces in it: `{value}`, `{condition: this|that}`, and words that vary with each telling."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, Self

from solo_arc.errors import SoloArcError
from solo_arc.text import shorten

DEEPEST = 10
MOST_BRACES = 500
"""Pairs of them, in one text."""

Order = Literal["sequence", "cycle", "shuffle", "once"]
_ORDERS: dict[str, Order] = {"sequence": "sequence", "cycle": "cycle", "shuffle": "shuffle", "once": "once"}
_ORDERS |= {"&": "cycle", "~": "shuffle", "!": "once"}
_MARKED = re.compile(r"\s*(?:(sequence|cycle|shuffle|once):|([&~!])) ?")
_HEAD = re.compile(r"""(?:(?<!\w)"[^"{}|]*"|(?<!\w)'[^'{}|]*'|[^{}|:])*+""")
_OUTSIDE = re.compile(r"\{\{|\}\}|[{}]")
_INSIDE = re.compile(r"\{\{|[{}|]"), re.compile(r"\{\{|\}\}|[{}|]")
_ESCAPE = "For a brace itself, write {{ or }}."


class Blank(NamedTuple):
    """An expression, whose value is put in."""

    source: str


class Either(NamedTuple):
    """One of two wordings, by a condition."""

    source: str
    wordings: tuple["Pieces", ...]


class Variation(NamedTuple):
    """One of several wordings, by how often it has been told. `number` is its place in its text."""

    order: Order
    wordings: tuple["Pieces", ...]
    number: int


Pieces = tuple[str | Blank | Either | Variation, ...]


class Template(str):
    """An author's text whose words depend on the game. `key` names its place in the file.

    As a plain string it is how the text reads before play begins, so no brace is shown where there is no
    game to ask. Only a loaded file has these: what a player types is never one, and so is never expanded.
    """

    pieces: Pieces
    key: str

    @classmethod
    def of(cls, words: str, pieces: Pieces, key: str) -> Self:
        made = cls(words)
        made.pieces, made.key = pieces, key
        return made

    def __bool__(self) -> bool:
        return True


def within(pieces: Pieces) -> Iterator[Blank | Either | Variation]:
    """Every pair of braces, at any depth."""
    for piece in pieces:
        if not isinstance(piece, str):
            yield piece
            for wording in () if isinstance(piece, Blank) else piece.wordings:
                yield from within(wording)


def sources(pieces: Pieces) -> Iterator[str]:
    """Every expression."""
    return (piece.source for piece in within(pieces) if not isinstance(piece, Variation))


class BadBraces(SoloArcError):
    """A text that cannot be read. `words` are a few from where it goes wrong."""

    def __init__(self, message: str, words: str) -> None:
        super().__init__(message)
        self.words = words


def parse_text(text: str) -> Pieces:
    """Raises BadBraces."""
    return _Parser(text).pieces(0)[0]


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = self.opened = 0

    def fault(self, what: str, place: int, hint: str = _ESCAPE, before: int = 0) -> BadBraces:
        """Quotes the text from this place, or from so many characters before it."""
        near = shorten(self.text[max(0, place - before) : place + 200], 40)
        return BadBraces(f'{what} "{near}". {hint}', re.split(r"\s", self.text[place : place + 20])[0])

    def pieces(self, depth: int) -> tuple[Pieces, str]:
        """Up to the sign that ends them, which is given too. It is empty at the end of the text."""
        found: list[str | Blank | Either | Variation] = []
        plain_open = 0
        # Inside braces, `}}` closes two pairs, unless a `{{` waits for it.
        while sign := (_INSIDE[plain_open > 0] if depth else _OUTSIDE).search(self.text, self.at):
            found.append(self.text[self.at : sign.start()])
            self.at = sign.end()
            if len(sign[0]) == 2:
                found.append(sign[0][0])
                plain_open += 1 if sign[0] == "{{" else -1
            elif sign[0] == "{":
                found.append(self.braces(depth + 1))
            elif depth:
                return tuple(filter(None, found)), sign[0]
            else:
                raise self.fault("Nothing opens the brace in", sign.start(), before=30)
        return tuple(filter(None, (*found, self.text[self.at :]))), ""

    def braces(self, depth: int) -> Blank | Either | Variation:
        start, self.opened = self.at - 1, (number := self.opened + 1)
        if depth > DEEPEST or number > MOST_BRACES:
            limits = f"A text has at most {MOST_BRACES} pairs of braces, nested {DEEPEST} deep."
            raise self.fault("There are too many braces at", start, limits)
        if marked := _MARKED.match(self.text, self.at):
            self.at = marked.end()
            return Variation(_ORDERS[marked[1] or marked[2]], self.wordings(start, depth), number)
        head = _HEAD.match(self.text, self.at)
        assert head
        source, sign = head[0].strip(), self.text[head.end() : head.end() + 1]
        if sign == "}":
            if not source:
                raise self.fault("There is nothing between the braces in", start)
            self.at = head.end() + 1
            return Blank(source)
        if sign == ":":
            self.at = head.end() + 1 + self.text.startswith(" ", head.end() + 1)
            if len(wordings := self.wordings(start, depth)) > 2:
                hint = 'If it is no condition, start with "sequence:", "cycle:", "shuffle:" or "once:".'
                raise self.fault("A condition picks between two wordings at most:", start, hint)
            return Either(source, wordings)
        if len(wordings := self.wordings(start, depth)) < 2:
            raise self.fault("An expression has no braces inside it:", start)
        return Variation("sequence", wordings, number)

    def wordings(self, start: int, depth: int) -> tuple[Pieces, ...]:
        found, sign = [], "|"
        while sign == "|":
            wording, sign = self.pieces(depth)
            found.append(wording)
        if not sign:
            raise self.fault("Nothing closes the brace in", start)
        return tuple(found)
