"""Commands by which the player calls a roll or a fight."""

import re

from solo_arc.engine.command import Command
from solo_arc.engine.solo.checks_and_fights import OwnCheck, OwnFight, find_foe, foe_names, unknown_foe
from solo_arc.engine.step import Position
from solo_arc.errors import Refused
from solo_arc.file_model import as_word
from solo_arc.session.commands.oracle_commands import HAND
from solo_arc.session.commands.registry import skill_names, slash
from solo_arc.session.exact_input import means, split_spend
from solo_arc.session.session_state import SessionState
from solo_arc.text import label_of

_ALSO = {"hard": "difficult", "very hard": "very difficult", "normal": "moderate"}
_TERMS = re.compile(
    r"(?P<means>.*?)"
    r"(?:,? (?P<difficulty>easy|moderate|normal|(?:very[ _-])?(?:difficult|hard)|open|\d{1,6}))?"
    r"(?:,? ?(?P<modifier>[-+] ?\d{1,6}))?",
    re.IGNORECASE,
)
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTED = re.compile(rf"(\d{{1,3}}|{'|'.join(_NUMBERS)}) ?x? (.+)", re.IGNORECASE)
_DEADLY = re.compile(r",? to the death$", re.IGNORECASE)


def _foe(at: Position, text: str) -> str:
    if foe := find_foe(at, text):
        return foe
    raise unknown_foe(at, text)


def _rollable(session: SessionState) -> list[str]:
    return [*skill_names(session), *map(label_of, session.game.rules.stats)]


def _foes(session: SessionState) -> list[str]:
    return foe_names(session.game)


@slash("/check SKILL [vs FOE]", HAND, _rollable)
def check(session: SessionState, text: str) -> Command:
    """Call a roll: /check Stealth difficult"""
    game = session.game
    text, spend = split_spend(game, text) if re.search(r"\+ ?\d+ (?!vs|against)\S+$", text) else (text, ())
    text, *rival = re.split(r",? (?:vs\.?|versus|against) ", text.replace("−", "-"), maxsplit=1, flags=re.I)
    terms = _TERMS.fullmatch(text)
    assert terms
    named, difficulty = terms["means"], as_word(terms["difficulty"] or "moderate")
    if as_word(named) in game.active.stats and not game.active.skill(named):
        game.rules.sheet_rules.stat_named(named)
    if re.search(r"[,+]", named) and not game.active.skill(named):
        raise Refused(
            "Type it as: /check Stealth difficult +10. The difficulties run from easy to very difficult."
        )
    return OwnCheck(
        *means(game, named),
        spend,
        int(difficulty) if difficulty.isdecimal() else _ALSO.get(difficulty, difficulty),
        int((terms["modifier"] or "0").replace(" ", "")),
        _foe(game, rival[0]) if rival else "",
    )


@slash("/fight FOES", HAND, _foes)
def fight(session: SessionState, text: str) -> Command:
    """As in /fight 2 minions, Wolf (major) to the death"""
    game, foes = session.game, []
    for listed in filter(None, map(str.strip, _DEADLY.sub("", text).split(","))):
        for part in (
            [listed] if find_foe(game, listed) and "(" not in listed else re.split(r"(?:^| )and ", listed)
        ):
            match = None if find_foe(game, part) and "(" not in part else _COUNTED.fullmatch(part)
            count = _NUMBERS.get(match[1].lower()) or int(match[1]) if match else 1
            foes += [_foe(game, match[2] if match else part)] * count if part else []
    return OwnFight(tuple(foes), bool(_DEADLY.search(text)))
