"""Reading titles and column headers: a name, the dice, or a word such as "Roll" or "Result"."""

import re
from typing import NamedTuple

from solo_arc.content.tables.strip_markup import plain_text

LONGEST_TITLE = 120

_MODIFIER = r"(?:k[hl]?|d[hl]?|r[or]?(?:[<>]=?)?|min|max)\d{1,3}|!|-[lh]\b"
_DIE = rf"(?:\d{{0,2}}[dw](?:\d{{1,5}}|%)|\d\d?df)(?:{_MODIFIER}){{0,3}}"
_PART = rf"(?:{_DIE}|(?:max|min)\({_DIE}, ?{_DIE}\)|\({_DIE} ?[-+*] ?\d{{1,3}}\)(?= ?[+*x×]))"
_ANY_DIE = re.compile(r"[dw][\d%]|\ddf", re.I)
_DICE = re.compile(
    rf"[(\[]?(?:\b(?:dice:|roll(?: an?| on)?) ?)?(?<![\w-])((?:\d\d?\*)?{_PART}"
    rf"(?: ?[-+*x×] ?(?:{_PART}|\d{{1,3}}\b)){{0,3}}(?: adv| dis)?)(?!\w)(?: roll\b)?[)\]]?",
    re.IGNORECASE,
)
_ROLL = re.compile(r"(?:(?:die|dice) )?(?:rolls?|range)|d|die|dice|#|no\.?|nr\.?|wurf|jet|dé|tirada", re.I)
_RESULT = re.compile(r"results?|text|entry|entries|outcomes?|description|ergebnis|résultat", re.I)
_WEIGHT = re.compile(r"weights?|weighting|chance|odds|frequency|freq\.?|probability|likelihood|%", re.I)
heads_results, heads_weights = _RESULT.fullmatch, _WEIGHT.fullmatch


class Title(NamedTuple):
    """A table's name and dice, either of which may be empty."""

    name: str = ""
    dice: str = ""

    def over(self, other: "Title") -> "Title":
        """This title, with what it lacks taken from the other."""
        return Title(self.name or other.name, self.dice or other.dice)


def read_title(text: str) -> Title:
    """The name and dice in a title such as "d8 Rumours" or "Rumours (1d8):". "Roll" is no name."""
    text, dice = plain_text(text[: LONGEST_TITLE * 4]), ""
    if match := _ANY_DIE.search(text) and _DICE.search(text):
        dice = match[1].lower().replace(" ", "").replace("w", "d").replace("%", "100")
        text = f"{text[: match.start()].rstrip()} {text[match.end() :].lstrip()}"
        text = text.partition(match[0])[0]
    name = text.strip(" :|,;–—-").removeprefix("Table: ")
    return Title("" if _ROLL.fullmatch(name) or heads_results(name) else name, dice)


def names_dice(line: str) -> bool:
    """Whether the line is a title such as "d6 Weather", and not a result such as "2d6 wolves"."""
    line = plain_text(line[: LONGEST_TITLE * 4]).rstrip(":") if _ANY_DIE.search(line) else ""
    if len(line) > LONGEST_TITLE or not (match := _DICE.search(line)):
        return False
    after = line[match.end() :].strip(" :|–—-")
    return not after or (match.start() == 0 and not after[0].islower())


def is_title(line: str) -> bool:
    """Whether the line ends in a colon, or names the dice."""
    return (line.rstrip().endswith(":") and len(line) <= LONGEST_TITLE) or names_dice(line)


def caption(text: str) -> Title:
    """What a line above a table says of it. A sentence is no name, but may name the dice."""
    text = text.strip()
    orders, stops = text.lower().startswith("roll "), text.endswith(".") and not text.endswith("...")
    title = read_title(text.rstrip("!") if orders else text)
    sentence = orders or len(text) > LONGEST_TITLE / 2
    if stops or (sentence and not (names_dice(text) and title.name[:1].isupper())):
        return Title("", title.dice if re.search(r"\broll (?:an? )?\W?\d*d[\d%f]", text, re.I) else "")
    return title


def heads_rolls(cell: str) -> bool:
    """Whether the cell is a header such as "Roll" or "d6"."""
    only_dice = _DICE.fullmatch(cell) or (len(cell) < 20 and _DICE.search(cell) and not read_title(cell).name)
    return bool(only_dice or _ROLL.fullmatch(cell))
