"""/set. It suggests only what the player can already see."""

import re

from solo_arc.content.conditions import Value
from solo_arc.engine.command import Command
from solo_arc.engine.outcomes import item_name, own_item_id
from solo_arc.engine.solo.overrides import SetItem, SetNumber, SetVariable
from solo_arc.engine.step import Position
from solo_arc.errors import Refused
from solo_arc.file_model import LONGEST_NAME
from solo_arc.rules.schema import Item
from solo_arc.session.commands.oracle_commands import HAND
from solo_arc.session.commands.registry import slash
from solo_arc.session.exact_input import means, skill_name
from solo_arc.session.session_state import SessionState
from solo_arc.text import capitalised, find_name, label_of, name_key, nearest, shorten

_FORMS = "Type it as: /set life 5, /set skill Climbing +1, /set item Rope, or /set drop Rope"
_LIFE = ("life", "sp", "hp", "health", "story points", "hit points")
_TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")
_ITEM = re.compile(r"(.+?)(?: ?\((?:(.+?) ?([-+][0-9]{1,6})|(light|heavy) armou?r)\))?", re.IGNORECASE)


def _visible(at: Position) -> list[str]:
    hero = at.active
    labelled = map(label_of, (*hero.stats, *hero.reserves))
    return ["life", "max", *labelled, *(skill.name for skill in hero.skills), *at.scenario.file.show.values()]


def _words(session: SessionState) -> list[str]:
    held = (f"drop {item_name(name, item)}" for name, item in session.game.active.items.items())
    return [*_visible(session.game), "skill", "item", *held]


@slash("/set WHAT VALUE", HAND, _words)
def set_(session: SessionState, text: str) -> Command:
    """Your ruling: life +1, Stealth 60, item Rope…"""
    game, (verb, _, rest) = session.game, text.partition(" ")
    if rest and not rest.startswith("=") and verb.lower() in ("item", "drop"):
        return _gained(game, rest) if verb.lower() == "item" else _lost(game, rest)
    name, _, value = (part.strip() for part in (text.partition("=") if "=" in text else text.rpartition(" ")))
    if not (name and value):
        raise Refused(_FORMS)
    value = value.replace("−", "-")
    name = name if "=" in text else name.removesuffix(" to")
    return _number(game, name, value) or _variable(game, name, value)


def _number(at: Position, name: str, text: str) -> Command | None:
    hero, (verb, _, rest) = at.active, name.partition(" ")
    value, relative = int(text) if _NUMBER.fullmatch(text) else 0, text[0] in "+-"
    if find_name(name, _LIFE):
        found = SetNumber("life", "", value, relative)
    elif verb.lower() in ("max", "full") and find_name(rest or "life", _LIFE):
        found = SetNumber("max", "", value, relative)
    elif stat := find_name(name, hero.stats):
        found = SetNumber("stat", stat, value, relative)
    elif reserve := find_name(name, hero.reserves):
        found = SetNumber("reserve", reserve, value, relative)
    elif hero.skill(name) or (rest and verb.lower() == "skill"):
        skill, stat = means(at, name if hero.skill(name) else rest)
        if not skill:
            raise Refused(f"{label_of(stat)} is a stat, not a skill.")
        found = SetNumber("skill", skill, value, relative, stat)
    elif hidden := find_name(name, at.rules.stats):
        raise Refused(f"{label_of(hidden)} is for you to find out in play, and cannot be set.")
    else:
        return None
    if _NUMBER.fullmatch(text):
        return found
    if find_name(name, at.scenario.variables):
        return None
    raise Refused(f'"{shorten(text, 30)}" is not a whole number. Give one, or a change such as +1.')


def _variable(at: Position, name: str, text: str) -> Command:
    known = {label: each for each, label in at.scenario.file.show.items()}
    known |= {each: each for each in at.scenario.variables if not each.startswith("_")}
    if not (found := find_name(name, known) or find_name(name.partition(" ")[2], known)):
        close = nearest(name, _visible(at), 0.75)
        hint = (
            f'Did you mean "{close}"?'
            if close
            else f"For a new skill: /set skill {shorten(name, 40)} {shorten(text, 9)}"
        )
        raise Refused(f'There is no "{shorten(name, 40)}" to set. {hint}')
    return variable_ruling(at, known[found], text, text[0] in "+-")


def variable_ruling(at: Position, variable: str, text: str, relative: bool) -> Command:
    """The command that gives a variable the value typed, or changes it by that. Quotes make a value text."""
    value: Value = text[1:-1] if len(text) > 1 and text[0] == text[-1] in "\"'" else text
    if at.scenario.variables[variable] != "text":
        value = int(text) if _NUMBER.fullmatch(text) else _TRUTHS.get(text.lower(), value)
    return SetVariable(variable, value, isinstance(value, int) and relative)


def _by_name(items: dict[str, Item], text: str) -> str | None:
    names = {item_name(name, item): name for name, item in items.items()} | {name: name for name in items}
    return names.get(find_name(text, names) or "")


def _gained(at: Position, text: str) -> Command:
    """One of the game's items by its exact name, or else the player's own: "Lucky coin (Gambling +10)"."""
    items = {**at.scenario.items, **at.active.items}
    if known := _by_name(items, text):
        return SetItem(known, items[known])
    match = _ITEM.fullmatch(text)
    assert match
    name, skill, bonus, armour = match.groups()
    if len(name) > LONGEST_NAME:
        raise Refused(f"An item's name has at most {LONGEST_NAME} characters.")
    bonuses = {skill_name(skill): int(bonus)} if skill else {}
    item = Item(name=capitalised(name), bonus=bonuses, armor=armour.lower() if armour else 0)
    for _, problem in at.rules.sheet_rules.item_problems(item):
        raise Refused(problem)
    return SetItem(own_item_id(name), item, text)


def _lost(at: Position, text: str) -> Command:
    held = at.active.items
    like = [name for name, item in held.items() if name_key(text) in name_key(item_name(name, item))]
    if name := _by_name(held, text) or (like[0] if len(like) == 1 else None):
        return SetItem(name)
    raise Refused(f'"{shorten(text, 40)}" is not one thing that you carry. /inventory lists them.')
