"""Turning the bytes of a table file into text, and noticing when the code page may be the wrong one."""

import re

from solo_arc.content.tables.limits import Unreadable
from solo_arc.text import shorten

# Left to choose among every code page, a detector reads a short table's "ñ" as "ń".
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_WESTERN = ("àâæçéèêëîïôœùûüÿ", "áéíñóúü", "áâãàçéêíóôõú", "äöüßåéšž", "æøåé", "àèéìòù", "áðéíóúýþæö")
_WORD = re.compile(r"[\w¿£¥¯]+")
_GARBLED = re.compile(r"[^\W\d][¹³¿¾¼¥£¯]|[¹³£¯¥][a-z]|[À-ÿ]{4}|^œ[cwlmnp]|[a-z]ñ(?:[^aeiouáéíóú]|$)")
_ADVICE = "Save it as UTF-8, or name its encoding, as in --encoding cp1250."


def decoded(data: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """The text, and a warning if it was read as Western European but has a word that is not."""
    from charset_normalizer import from_bytes

    if encoding:
        try:
            return data.decode(encoding), []
        except (LookupError, ValueError):
            raise Unreadable(1, f'This cannot be read as "{shorten(encoding, 40)}". {_ADVICE}') from None
    best = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if best is None or "\0" in str(best):
        raise Unreadable(1, f"This is not text in an encoding that can be read. {_ADVICE}")
    for word in _WORD.findall(str(best)) if best.encoding == "cp1252" else ():
        accents = {letter for letter in word.lower() if letter >= "ß"}
        if _GARBLED.search(word) or not any(map(accents.issubset, _WESTERN)):
            return str(best), [f'Read as Windows-1252, "{shorten(word, 40)}" may be garbled. {_ADVICE}']
    return str(best), []
