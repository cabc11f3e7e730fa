"""The functions that only text may use: names, pronouns, plurals, numbers in words, a setting's tables."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from solo_arc.content.settings.text_templates import takes_an

PRONOUNS = {
    "he": ("he", "him", "his", "his", "himself"),
    "she": ("she", "her", "her", "hers", "herself"),
    "they": ("they", "them", "their", "theirs", "themself"),
    "it": ("it", "it", "its", "its", "itself"),
}
_SMALL = re.findall(
    r"\w+",
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**6, "million"), (1000, "thousand"), (100, "hundred"))
_ODD_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_ODD_ORDINALS |= {"nine": "ninth", "twelve": "twelfth"}


class TextSource(Protocol):
    """What these functions ask of the text that is being put into words. "" is the hero."""

    def name_of(self, who: str) -> str: ...

    def pronoun_of(self, who: str) -> str: ...

    def table_row(self, table: str) -> str: ...


class TextFunction(NamedTuple):
    """`takes` has the kind of each argument, of which the first `needs` must be given.

    A "number" or "text" is any expression. A "table" or "person" is a name in quotes, and a "pronoun" is
    that of a person, or else an expression that gives he, she, they or it.
    """

    gives: Callable[..., str]
    takes: tuple[str, ...]
    needs: int
    example: str


def in_words(number: int) -> str:
    """ "forty-two". Past a thousand million it stays in figures."""
    if abs(number) >= 10**9:
        return f"{number:,}"
    if number < 0:
        return f"minus {in_words(-number)}"
    for size, name in _SCALES:
        if number >= size:
            many, rest = divmod(number, size)
            joint = " and " if rest < 100 else " "
            return f"{in_words(many)} {name}{joint + in_words(rest) if rest else ''}"
    if number < 20:
        return str(_SMALL[number])
    return _TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")


def ordinal(number: int) -> str:
    """ "forty-second"."""
    return re.sub(
        r"\w+$",
        lambda last: _ODD_ORDINALS.get(last[0]) or re.sub("y$", "ie", last[0]) + "th",
        in_words(number),
    )


def plural(number: int, one: str, many: str | None = None) -> str:
    """The word alone. With no plural given, it takes -s, -es or -ies."""
    if abs(number) == 1:
        return one
    if many is not None:
        return many
    if re.search(r"[^aeiou]y$", one):
        return one[:-1] + "ies"
    return one + ("es" if one.endswith(("s", "x", "z", "ch", "sh")) else "s")


def _pronoun(form: int) -> TextFunction:
    def gives(speaker: TextSource, who: str = "") -> str:
        return PRONOUNS[speaker.pronoun_of(who)][form]

    return TextFunction(gives, ("pronoun",), 0, '"porter"')


def _verb(speaker: TextSource, singular: str, many: str, who: str = "") -> str:
    return many if speaker.pronoun_of(who) == "they" else singular


def _plain(gives: Callable[..., str]) -> Callable[..., str]:
    return lambda _, *values: gives(*values)


def _count(number: int, *forms: Any) -> str:
    return f"{number} {plural(number, *forms)}"


TEXT_FUNCTIONS = {
    "hero": TextFunction(lambda speaker: speaker.name_of(""), (), 0, ""),
    "name": TextFunction(lambda speaker, who: speaker.name_of(who), ("person",), 1, '"porter"'),
    **{word: _pronoun(form) for form, word in enumerate(PRONOUNS["they"])},
    "verb": TextFunction(_verb, ("text", "text", "pronoun"), 2, '"is", "are"'),
    "count": TextFunction(_plain(_count), ("number", "text", "text"), 2, 'coins, "coin"'),
    "plural": TextFunction(_plain(plural), ("number", "text", "text"), 2, 'coins, "is", "are"'),
    "words": TextFunction(_plain(in_words), ("number",), 1, "coins"),
    "ordinal": TextFunction(_plain(ordinal), ("number",), 1, "day"),
    "a": TextFunction(lambda _, words: f"a{'n' * takes_an(words)} {words}", ("text",), 1, "pet"),
    "table": TextFunction(lambda speaker, table: speaker.table_row(table), ("table",), 1, '"names"'),
}
