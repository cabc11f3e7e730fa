"""The exact forms of input: an option's id or number, a skill with its stat, and reserve dice."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from solo_arc.engine.command import Command
from solo_arc.engine.fights import fight_of, weakest
from solo_arc.engine.options import Option, options, unlisted
from solo_arc.engine.step import Position
from solo_arc.errors import Refused
from solo_arc.file_model import LONGEST_NAME, as_word
from solo_arc.rules.attempts import Spend
from solo_arc.text import capitalised, counted, find_name, listed, name_key, unknown

_SPEND = re.compile(r"(?:^| )\+ ?([0-9]{1,6})(?: ([\w-]+))?$")
_NUMBERS = {"one": 1, "two": 2, "both": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_EVERYTHING = ("all", "every", "the rest", "what is left")
_IN_WORDS = (
    r",? ?\b(?:(?:i |and )?(?:us(?:e|ing)|spend(?:ing)?|burn(?:ing)?|add(?:ing)?"
    r"|draw(?:ing)? on)(?: up)?|with|and) "
    rf"(?:(?P<amount>[0-9]{{{{1,6}}}}|{'|'.join([*_NUMBERS, *_EVERYTHING])}|an?|some) )?"
    r"(?:(?:bit|ounce|die|dice|points?) )?(?:of )?(?:my )?(?:last |remaining )?{reserve}"
    r"(?: (?:die|dice|points?))?"
    r"(?=$|[,.!]| (?:to|and|on|i)\b| \+)[,.!]?"
)
_STAT = re.compile(r"\(([^()]*)\)$")


def split_spend(at: Position, text: str) -> tuple[str, Spend]:
    """ "climb +2 morale", or "climb, using all my morale".

    After a "+" the reserve's name may be left out when only one holds dice to spend.
    """
    text, spend = _spent_in_words(at, text)
    while at.active.reserves and (match := _SPEND.search(text)):
        held = at.rules.spendable(at.active)
        if not match[2] and len(held) != 1:
            raise Refused(
                f"Say which reserve: {listed(held, 'or')}." if held else "You have no reserve dice to add."
            )
        name = match[2] or next(iter(held))
        spend[find_name(name, at.active.reserves) or name] += int(match[1])
        text = text[: match.start()].rstrip()
    return text, tuple((name, dice) for name, dice in reversed(spend.items()) if dice)


def _spent_in_words(at: Position, text: str) -> tuple[str, Counter[str]]:
    """With no number it is one die. Words that would leave no act are left as they are."""
    spend: Counter[str] = Counter()
    for name, held in at.active.reserves.items():
        pattern = _IN_WORDS.format(reserve=re.escape(name).replace("_", "[ _]"))
        match = re.search(pattern, text, re.IGNORECASE)
        if match and (rest := f"{text[: match.start()]} {text[match.end() :]}".strip(" ,.")):
            amount = (match["amount"] or "").lower()
            if amount in _EVERYTHING:
                spend[name] = held or 1
            else:
                spend[name] = int(amount) if amount.isdecimal() else _NUMBERS.get(amount, 1)
            text = re.sub(r"^(to|and|on) ", "", rest)
    return text, spend


def spend_text(spend: Spend) -> str:
    """As it would be typed at the end of a line."""
    return "".join(f" +{dice} {name}" for name, dice in spend)


def amended(command: Command, **values: Any) -> Command:
    """The same command with another `skill`, `stat` or `spend`."""
    return replace(command, **values)


def listed_option(at: Position, text: str) -> Option | None:
    """The option of this number, id or wording. One that is clearly meant but not on offer is refused."""
    offered = options(at)
    if number := re.fullmatch(r"([-+]?\d{1,9})[.)]?", text):
        if not 1 <= int(number[1]) <= len(offered):
            raise Refused(f"There is no option {number[1]}: you have {counted(len(offered), 'option')}.")
        return offered[int(number[1]) - 1]
    offered = [*(each for each in unlisted(at) if ":" not in each.id), *offered]
    by_name = {option.text.rstrip(".!?"): option for option in offered} | {
        option.id: option for option in offered
    }
    if name := text if text in by_name else find_name(text.rstrip(".!?"), by_name):
        return by_name[name]
    if text.lower().startswith("attack:"):
        raise Refused(unknown("foe", text[7:], fight_of(at).standing))
    if text == "flee" and at.state.fight:
        raise Refused("There is no way out of this fight.")
    if (text in at.scene.choices and ":" not in text) or text == "improvise":
        choice = at.scene.choices.get(text)
        hint = choice.locked if choice and not (choice.unlisted or at.holds(choice.when)) else ""
        raise Refused(f'"{text}" is not one of the options just now. {hint}'.strip())
    return None


def skill_name(text: str) -> str:
    if not 0 < len(text := text.strip()) <= LONGEST_NAME or not any(map(str.isalpha, text)):
        raise Refused(f"A skill's name is a word or a few, of at most {LONGEST_NAME} characters.")
    return " ".join(map(capitalised, text.split())) if text.islower() else text


def means(at: Position, text: str) -> tuple[str | None, str]:
    """ "Swimming (physical)", "Swimming", "(agility)" or "agility", as a skill and its stat."""
    sheet_rules, stat = at.rules.sheet_rules, None
    if known := at.active.skill(text):
        return known.name, known.stat
    if as_word(text) in sheet_rules.stats:
        return None, as_word(text)
    if match := _STAT.search(text):
        text, stat = text[: match.start()].strip(), sheet_rules.stat_named(match[1])
        if not text:
            return None, stat
    if known := at.active.skill(text):
        return known.name, known.stat
    return skill_name(text), stat or sheet_rules.local_stat(text) or sheet_rules.stat_of_skill(text)


def foe_named(at: Position, text: str) -> str:
    """A standing foe, by id or by part of their name; with no name, the one nearest to being beaten."""
    standing = fight_of(at).standing
    if not text:
        return weakest(at, standing)
    by_name = (foe for foe in standing if name_key(text) in name_key(at.sheet(foe).name))
    if foe := text if text in standing else find_name(text, standing) or next(by_name, None):
        return foe
    raise Refused(unknown("foe", text, standing))
