"""A companion whom no author wrote: what they are good at and what they say, from what is known of them."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from solo_arc.content.scenario.schema import CastMember
from solo_arc.dice.roller import Dice
from solo_arc.engine.step import Position
from solo_arc.lexicon.activities import aptitude_of, catalogue
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import Concept
from solo_arc.rules.sheet import Sheet
from solo_arc.text import capitalised, listed
from solo_arc.world.entries import Person

if TYPE_CHECKING:
    from solo_arc.content.settings.schema import Setting

MOST_SKILLS = 2
FALLBACK = ["Observation"]
_TRADES = {
    "soldier|mercenary|bodyguard|guard|veteran|sergeant": ["Brawling", "Intimidation"],
    "knight|duellist|swords(?:wo)?man|squire": ["Swordplay", "Riding"],
    "thief|burglar|rogue|spy": ["Stealth", "Lockpicking"],
    "nurse|medic|healer|doctor|surgeon": ["First Aid", "Composure"],
    "scout|ranger|guide|poacher": ["Tracking", "Observation"],
    "scholar|clerk|librarian|student|detective|reporter": ["Investigation", "Research"],
    "priest|priestess|monk|nun|councillor|politician": ["Persuasion", "Insight"],
    "merchant|trader|pedlar|innkeeper|collector": ["Negotiation", "Insight"],
    "wizard|mage|sorcerer|sorceress": ["Spellcasting", "Arcana"],
    "mechanic|inventor|engineer|mender": ["Repair", "Engineering"],
    "sailor|ferry(?:wo)?man|fisher(?:wo)?man": ["Boating", "Swimming"],
}


def skills_in(words: str, setting: "Setting") -> list[str]:
    """Those that a description gives: by one of the setting's roles, a skill's name, or a common trade."""
    from solo_arc.content.settings.text_templates import role_skills

    def has(pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", words, re.IGNORECASE))

    roles = (row.partition(" -- ") for row in setting.tables.get("roles", ()))
    found = [
        skill
        for role, _, note in roles
        if has(re.escape(role.partition(" ")[2] or role))
        for skill in role_skills(note)
    ]
    found += (name for name in setting.skills if has(re.escape(name)))
    found += (skill for trades, skills in _TRADES.items() if has(trades) for skill in skills)
    found += (each.name for each in map(catalogue().named, re.findall(r"[^\W\d_]{4,}", words)[:40]) if each)
    return list(dict.fromkeys(found))[:MOST_SKILLS]


def companion_sheet(rules: Ruleset, concept: Concept, about: str, setting: "Setting", dice: Dice) -> Sheet:
    """As good as a hero at their trade, and otherwise of their tier. They fight with it, if it will serve."""
    trade = {
        name: setting.aptitude_of(name) or aptitude_of(name) for name in skills_in(about, setting) or FALLBACK
    }
    armed = (name for name in trade if (each := catalogue().named(name)) and each.family == "combat")
    attack = next(armed, concept.attack or "Brawling")
    skills = trade | {name: each for name, each in concept.skills.items() if name not in trade}
    skills.setdefault(attack, aptitude_of(attack))
    keys = {
        "skills": skills,
        "attack": attack,
        "best": tuple(trade.values()),
        "blurb": about,
        "yields": False,
    }
    sheet, expert = (
        rules.sheet_rules.build(concept.model_copy(update=keys | tier), setting.items, dice)
        for tier in ({}, {"tier": "hero"})
    )
    raised = (
        max(each, expert.skill(each.name) or each, key=lambda skill: skill.value)
        if each.name in trade
        else each
        for each in sheet.skills
    )
    return replace(sheet, skills=tuple(raised))


def as_one_of_the_cast(at: Position, sheet: Sheet) -> CastMember:
    """All that they say comes from what the player already knows of them."""
    known, name = at.world.named(Person, sheet.name), capitalised(sheet.short_name)
    about = (known.about if known else "") or sheet.blurb or sheet.name
    best = listed(skill.name for skill in sorted(sheet.skills, key=lambda skill: -skill.value)[:2])
    hurt = "I have been better, but I can keep up" if sheet.life < sheet.full_life else "Not a scratch"
    topics = {
        "yourself": f'"You know most of it," says {name}. "If it comes to {best}, leave it to me."',
        **(
            {known.memory: f'"I have not forgotten," says {name}. "It is why I am here."'}
            if known and known.memory
            else {}
        ),
    }
    keys = {
        "name": sheet.name,
        "pronoun": sheet.pronoun,
        "look": capitalised(about.partition(" Last seen at ")[0]),
        "greeting": f'"Still with you," says {name}. "Lead on."',
        "shrugs": [f'"You know as much as I do," says {name}.', f'"I only came along to help," says {name}.'],
        "replies": {
            "health": f'"{hurt}," says {name}.',
            "thanks": f'"Thank me when we are home," says {name}.',
        },
    }
    return CastMember.model_validate(keys | {"topics": topics})
