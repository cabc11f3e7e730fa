"""Cutting text into the pieces that the sentence encoder knows (WordPiece)."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

_WORD = re.compile(r"[a-z0-9]{1,30}|[!-~]")
_PLAIN = str.maketrans("‘’“”–—", "''\"\"--")


class WordPieces:
    """A vocabulary in which a piece that continues a word starts with ##."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self._ids = {piece: number for number, piece in enumerate(vocabulary)}

    def of(self, text: str, most: int) -> tuple[int, ...]:
        """The text's first pieces, between a start and an end mark: `most` in all, at most."""
        plain = unicodedata.normalize("NFKD", text[: 12 * most].translate(_PLAIN).casefold())
        words = _WORD.findall(plain.encode("ascii", "ignore").decode())
        pieces = [piece for word in words[:most] for piece in self._cut(word)]
        return (self._ids["[CLS]"], *pieces[: most - 2], self._ids["[SEP]"])

    def _cut(self, word: str) -> Iterator[int]:
        """The longest known piece, again and again. Every single character is a piece."""
        mark = ""
        while word:
            end = next(n for n in range(len(word), 0, -1) if mark + word[:n] in self._ids)
            yield self._ids[mark + word[:end]]
            mark, word = "##", word[end:]
