"""Filling in a setting's text: `{table}` references, `{this|that}` choices, capitals, and "a" or "an"."""

import re
from collections import Counter
from collections.abc import Callable

from solo_arc.text import capitalised, name_key, shorten

SLOTS = {
    "antagonist": "names",
    "ally": "names",
    "stranger": "names",
    "place": "places",
    "thread": "threads",
    "goal": "goals",
    "threat": "threats",
}
"""What the story fills in, and the table that stands in where there is no story."""

DEEPEST = 12
LONGEST = 10_000

_BRACES = re.compile(r"\{([^{}]*)\}")
_BLANK = re.compile(r"(?:\b([Aa])n? )?" + _BRACES.pattern)
_VOWEL_SOUND = re.compile(
    r"(?i:hour|hono|honest|heir|8|1[18](?!\d)|(?!eu|ewe|onc?e\b|uni[^dmn]|u[bkrst][aeiou])[aeiouàáâäèéêíîóôö])"
    r"|[FHLMNRSX](?![a-z]|[A-Z]{3})"
)
_SPELT_U = re.compile(r"U(?![a-z]|[A-Z]{3})")


def takes_an(words: str) -> bool:
    """Whether words take "an", by sound: an hour, a one-eyed dog, a uniform, an X-ray."""
    start = words.lstrip(" \"'“‘")
    return bool(_VOWEL_SOUND.match(start)) and not _SPELT_U.match(start)


def well_formed(text: str) -> str:
    """The text, or a ValueError if it is too long or its braces do not pair."""
    if len(text) > LONGEST:
        raise ValueError(f"This text is longer than the limit of {LONGEST:,} characters.")
    if re.search(r"[{}]", _BRACES.sub("", text)):
        raise ValueError(f'"{shorten(text, 50)}" has a stray brace. Braces come in pairs and do not nest.')
    return text


def references(text: str) -> dict[str, int]:
    """The tables and slots that a text names, as written, and how often."""
    return {inside: count for inside, count in Counter(_BRACES.findall(text)).items() if "|" not in inside}


def table_of(reference: str) -> str:
    """The table that a reference rolls on where there is no story to fill it."""
    return SLOTS.get(name_key(reference), reference)


def split_row(row: str) -> tuple[str, str]:
    """A row and its note, which follows " -- " and is left out where the row is used inside other text."""
    head, _, note = row.partition(" -- ")
    return head.strip(), note.strip()


def role_skills(note: str) -> list[str]:
    """The skills of a trade, from the note of its row in "roles"."""
    return [skill.strip() for skill in note.split(",") if skill.strip()]


def fill(text: str, look_up: Callable[[str], str], choose: Callable[[list[str]], str]) -> str:
    """The text with its braces filled. What is filled in is never read for braces again."""

    def filled(blank: re.Match[str]) -> str:
        article, inside = blank[1], blank[2].strip()
        if "|" in inside:
            words = choose([option.strip() for option in inside.split("|")])
        else:
            words = capitalised(look_up(inside)) if inside[:1].isupper() else look_up(inside)
        if not article:
            return words
        following = words + blank.string[blank.end() : blank.end() + 20]
        return f"{article}{'n' * takes_an(following)} {words}"

    return re.sub(" {2,}", " ", _BLANK.sub(filled, text)).strip()


def sentence(text: str) -> str:
    """The text with a capital and a full stop, whether or not it had them."""
    return capitalised(text if not text or text.rstrip("\"'”’)")[-1:] in ".!?…" else f"{text}.")
