"""ASCII in place of the game's signs, for a terminal that cannot draw them."""

import sys
import unicodedata

from solo_arc.text import plain

_ONE_FOR_ONE = {
    "●■▣◆✦★•": "*",
    "○□": ".",
    "–—−‐‑·─": "-",
    "═": "=",
    "‘’": "'",
    "“”„«»": '"',
    "✓▲": "+",
    "✗×": "x",
    "▼": "-",
    "÷": "/",
    "›▸": ">",
    "‹◀": "<",
    "✎": "!",
    "▏▎▍": "|",
    "▌▋▊▉": "#",
}
_SIGNS = str.maketrans(
    {sign: stand_in for signs, stand_in in _ONE_FOR_ONE.items() for sign in signs}
    | dict(zip("▁▂▃▄▅▆▇█", "_.:=+*%#", strict=True))
    | {face: f"[{number}]" for number, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
    | {"→": "->", "…": "...", "≥": ">=", "≤": "<="}
)


def legible(text: str, classic_console: bool = False) -> str:
    """The text with no control codes, and no sign that standard output cannot draw.

    A `classic_console` of Windows takes any character, but its fonts have few.
    """
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    has_signs = encoding.lower().startswith("utf") and not classic_console
    return plain(text) if has_signs else plain(text).translate(_SIGNS)


def stand_ins(error: UnicodeError) -> tuple[str, int]:
    """An error handler for encoding. A letter loses its accents, and what has no likeness is "?"."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    bare = (
        unicodedata.normalize("NFKD", each.translate(_SIGNS)).encode("ascii", "ignore").decode() or "?"
        for each in error.object[error.start : error.end]
    )
    return "".join(bare), error.end
