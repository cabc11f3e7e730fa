"""Names and text: matching them, listing them and making them safe to show."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from heapq import nlargest
from itertools import islice, pairwise
from typing import Literal

MOST_COMPARED = 2000
TITLES = frozenset(
    """admiral aunt baron baroness brother captain colonel count countess dame doctor dr duchess duke father
    general judge king lady lord madame miss mother mr mrs ms mx old professor queen saint sir sister uncle
    widow""".split()  # noqa: SIM905
)
"""Words that stand before a person's name."""
# Control characters but tab and newline, overrides of text direction, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Marks with no width. Joiners and selectors belong in emoji and many scripts, so count only after ASCII.
_INVISIBLE = re.compile(
    "[\xad\u034f\u180e\u200b\u200e\u200f\u2060-\u2064\ufeff]|(?<![^ -~])[\u200c\u200d\ufe0e\ufe0f](?!\u20e3)"
)
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~#!$]|^[-+=]|(?<=\d)[.)](?= )|(?<=www)\.|:(?=//)")
_SPACING = re.compile(r"[\s_-]+")
_STRETCH = re.compile(r".{1,200}\S{0,50}", re.DOTALL)
IN_A_WORD = r"\w\u0300-\u036f\u0591-\u1dff\u200c\u200d"
"""For a character class. `\\w` alone leaves out the vowel signs of Hindi, Thai, Arabic and other scripts."""


def plain(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    return _UNPRINTABLE.sub("", text)


def _named(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character).lower()}"


def first_invisible(text: str) -> str:
    """The name and place of a character that cannot be seen, if there is one."""
    if not (found := _INVISIBLE.search(text)):
        return ""
    before = text[: found.start()].split()[-1:]
    return _named(found[0]) + (f' after "{before[0][-30:]}"' if before else " at the start")


def revealed(text: str) -> str:
    """With the name of each character that cannot be seen in its place."""
    return _INVISIBLE.sub(lambda found: f"<{_named(found[0])}>", text)


def one_line(text: str) -> str:
    return " ".join(plain(text).split())


def escaped(text: str) -> str:
    """The text on one line, with nothing in it that Markdown would obey."""
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text))


def normalised(text: str, form: Literal["NFC", "NFKC"] = "NFKC") -> str:
    """A stretch at a time, since one long run of accents would take quadratic time."""
    return text if text.isascii() else _STRETCH.sub(lambda part: unicodedata.normalize(form, part[0]), text)


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their case and spacing."""
    return _SPACING.sub("", normalised(name).casefold())


def find_name(name: str, names: Iterable[str]) -> str | None:
    key = name_key(name)
    return next((known for known in names if name_key(known) == key), None)


@lru_cache(maxsize=4096)
def _letter_pairs(key: str) -> frozenset[str]:
    return frozenset(map("".join, pairwise(f" {key} ")))


def nearest(name: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Comparing is slow, so of many or long names only those with the most pairs of letters in common are."""
    wanted = name_key(name[:80])
    by_key = {name_key(known[:80]): known for known in islice(names, MOST_COMPARED)}
    pairs, most = _letter_pairs(wanted), 400 // max(4, len(wanted))
    likely = nlargest(most, by_key, key=lambda key: -len(pairs ^ _letter_pairs(key)))
    close = get_close_matches(wanted, likely, n=1, cutoff=cutoff)
    return by_key[close[0]] if close else None


def unknown(what: str, name: str, names: Iterable[str]) -> str:
    """A message that refuses a name and offers the nearest valid one."""
    names = list(islice(names, MOST_COMPARED))
    message = f'Unknown {what} "{shorten(name, 60)}".'
    if close := nearest(name, names):
        return f'{message} Did you mean "{close}"?'
    return f"{message} Use {listed(names, 'or')}." if 0 < len(names) <= 12 else message


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *head, last = list(words) or [""]
    return f"{', '.join(head)} {conjunction} {last}" if head else last


def numbered(names: Sequence[str]) -> list[str]:
    """The names, with a number after each that is shared."""
    shared, seen = Counter(names), Counter[str]()
    labels = []
    for name in names:
        seen[name] += 1
        labels.append(f"{name} {seen[name]}" if shared[name] > 1 else name)
    return labels


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(chance: float) -> str:
    """A chance for a player: only the impossible reads 0% and only the certain 100%."""
    if 0 < chance <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def shorten(text: str, width: int) -> str:
    text = one_line(text)
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def mid_sentence(name: str) -> str:
    """A name as it stands inside a sentence: "The Alderman" is "the Alderman"."""
    return name[0].lower() + name[1:] if name.startswith(("The ", "A ", "An ")) else name


def label_of(identifier: str) -> str:
    """An id as words: far_bank is "Far bank"."""
    return capitalised(identifier.replace("_", " ").strip())


def slug(text: str) -> str:
    words = re.findall(f"[{IN_A_WORD}]+", normalised(text).lower().replace("_", " "))
    return "-".join(words)[:40] or "untitled"
