"""Names and text: matching them, listing them and making them safe to show."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice

# Control characters but tab and newline, overrides of text direction, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~#!$]|^[-+=]|(?<=\d)[.)](?= )|(?<=www)\.|:(?=//)")
_SPACING = re.compile(r"[\s_-]+")


def plain(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(plain(text).split())


def escaped(text: str) -> str:
    """The text on one line, with nothing in it that Markdown would obey."""
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text))


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their case and spacing."""
    return _SPACING.sub("", unicodedata.normalize("NFKC", name).casefold())


def find_name(name: str, names: Iterable[str]) -> str | None:
    key = name_key(name)
    return next((known for known in names if name_key(known) == key), None)


def nearest(name: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_key = {name_key(known[:80]): known for known in islice(names, 2000)}
    close = get_close_matches(name_key(name[:80]), by_key, n=1, cutoff=cutoff)
    return by_key[close[0]] if close else None


def unknown(what: str, name: str, names: Iterable[str]) -> str:
    """A message that refuses a name and offers the nearest valid one."""
    names = list(names)
    message = f'Unknown {what} "{shorten(name, 60)}".'
    if close := nearest(name, names, 0.6 if len(names) <= 12 else 0.3):
        return f'{message} Did you mean "{close}"?'
    return f"{message} Use {listed(names, 'or')}." if 0 < len(names) <= 12 else message


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *head, last = list(words) or [""]
    return f"{', '.join(head)} {conjunction} {last}" if head else last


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
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower()))[:40] or "untitled"
