"""Commands by which the player calls a roll or a fight."""

import re
from functools import partial

from solo_arc.engine.command import Command
from solo_arc.engine.introductions import is_introduced
from solo_arc.engine.party_names import leading_name, meant_by, members_called, only_one
from solo_arc.engine.solo.checks_and_fights import (
    GroupCheck,
    OwnCheck,
    OwnFight,
    find_foe,
    foe_names,
    unknown_foe,
)
from solo_arc.errors import Refused
from solo_arc.file_model import as_word
from solo_arc.lexicon.activities import catalogue
from solo_arc.session.commands.oracle_commands import HAND
from solo_arc.session.commands.registry import skill_names, slash
from solo_arc.session.entry_names import QUOTED, is_quoted, unquoted
from solo_arc.session.exact_input import means, split_spend
from solo_arc.session.game import Game
from solo_arc.session.session_state import SessionState
from solo_arc.text import label_of, name_key
from solo_arc.world.entries import Person

_ALSO = {"hard": "difficult", "very hard": "very difficult", "normal": "moderate"}
_TERMS = re.compile(
    r"(?P<means>.*?)"
    r"(?:,? (?P<difficulty>easy|moderate|normal|(?:very[ _-])?(?:difficult|hard)|open|\d{1,6}))?"
    r"(?:,? ?(?P<modifier>[-+] ?\d{1,6}))?",
    re.IGNORECASE,
)
_AGAINST = re.compile(r",? (?:vs\.?|versus|against)(?: |$)", re.IGNORECASE)
_EVERYONE = re.compile(r"^(?:everyone|everybody|all|party|the party|group)[,:]? ", re.IGNORECASE)
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTED = re.compile(rf"(\d{{1,3}}|{'|'.join(_NUMBERS)}) ?x? (.+)", re.IGNORECASE)
_DEADLY = re.compile(r",? to the death$", re.IGNORECASE)
_BETWEEN_FOES = re.compile(rf"{QUOTED}|(, ?and |, ?| and )")
MOST_PARTS_OF_A_NAME = 4
SIGHTINGS = 20


def _has_met(game: Game, who: str) -> bool:
    """Whether one of the cast has been introduced, or any turn has named them."""
    if is_introduced(game, who):
        return True
    name = game.sheet(who).name
    read = (line.text for turn in game.history.search(name, SIGHTINGS) for line in turn.lines)
    return any(name_key(re.sub("^The ", "", name)) in name_key(text) for text in read)


def _found(game: Game, text: str) -> str | None:
    return find_foe(game, unquoted(text), partial(_has_met, game))


def _foe(game: Game, text: str) -> str:
    if foe := _found(game, text):
        return foe
    raise unknown_foe(game, unquoted(text))


def _rollable(session: SessionState) -> list[str]:
    return [*skill_names(session), *map(label_of, session.game.rules.stats)]


def _foes(session: SessionState) -> list[str]:
    return foe_names(session.game)


def _without_a_name(game: Game, text: str) -> str:
    """In "Tam Archery" a member of the party is named to roll. Anyone else of that name cannot."""
    name, rest = leading_name(game, text)
    name = re.sub("['’]s$", "", name)
    if not rest or rest[0] in "(+-" or _known_skill(game, text) or catalogue().named(text):
        return text
    if found := members_called(game, name):
        game.named = only_one(game, name, found)
        return rest
    if meant_by({person.id: person.name for person in game.world.all(Person)}, name):
        raise Refused(
            f"{name} is not in the party. /join {name} brings them along, "
            f"and /check {rest} vs {name} rolls against them."
        )
    return text


def _known_skill(game: Game, text: str) -> int:
    """How much of the text is the name of a skill on the sheet, whatever words or numbers are in it."""
    ends = [len(text), *(gap.start() for gap in re.finditer("[ ,]", text[:200]))]
    return max((end for end in ends if game.active.skill(text[:end])), default=0)


@slash("/check SKILL [vs FOE]", HAND, _rollable)
def check(session: SessionState, text: str) -> Command:
    """Call a roll: /check Stealth difficult"""
    game = session.game
    text, together = _EVERYONE.subn("", text)
    text = text if together or game.named_now or re.search(r"\), \w", text) else _without_a_name(game, text)
    text, spend = split_spend(game, text) if re.search(r"\+ ?\d+ (?!vs|against)\S+$", text) else (text, ())
    known = _known_skill(game, text := text.replace("−", "-"))
    rest, *rival = _AGAINST.split(text[known:], maxsplit=1)
    if rival == [""]:
        raise Refused("Say whom it is against, as in: /check Dodge vs Mara")
    terms = _TERMS.fullmatch(rest)
    assert terms
    named, difficulty = text[:known] + terms["means"], as_word(terms["difficulty"] or "moderate")
    if difficulty.isdecimal() and not known and game.rules.sheet_rules.difficulty_problem(int(difficulty)):
        named, difficulty = f"{named} {difficulty}", "moderate"
    if as_word(named) in game.active.stats and not game.active.skill(named):
        game.rules.sheet_rules.stat_named(named)
    if re.search(r"[,+]", terms["means"]):
        raise Refused(
            "Type it as: /check Stealth difficult +10. The difficulties run from easy to very difficult."
        )
    if together and spend:
        raise Refused("Reserve dice are added to one hero's roll, not to everyone's.")
    return (GroupCheck if together else OwnCheck)(
        *means(game, named),
        spend,
        int(difficulty) if difficulty.isdecimal() else _ALSO.get(difficulty, difficulty),
        int((terms["modifier"] or "0").replace(" ", "")),
        _foe(game, rival[0]) if rival else "",
    )


def _group(game: Game, text: str) -> list[str] | None:
    """One foe, or so many of one kind."""
    foe, match = _found(game, text), None if is_quoted(text) else _COUNTED.fullmatch(text)
    if match and (not foe or "(" in text) and (each := _found(game, match[2])):
        return [each] * (_NUMBERS.get(match[1].lower()) or int(match[1]))
    return [foe] if foe else None


@slash("/fight FOES", HAND, _foes)
def fight(session: SessionState, text: str) -> Command:
    """As in /fight 2 minions, Wolf (major) to the death. In a fight, they join it."""
    game, foes, names = session.game, list[str](), _DEADLY.sub("", text).strip(", ")
    gaps = [gap.span() for gap in _BETWEEN_FOES.finditer(names) if gap[1]]
    starts, ends = [0, *(end for _, end in gaps)], [*(start for start, _ in gaps), len(names)]
    first = 0
    while first < len(starts):
        # A comma or an "and" is inside a name that is known whole, or whose first part means nobody.
        runs = [names[starts[first] : end].strip() for end in ends[first : first + MOST_PARTS_OF_A_NAME]]
        groups = {n: group for n, run in enumerate(runs) if (group := _group(game, run)) is not None}
        if not groups and runs[0]:
            counted = _COUNTED.fullmatch(runs[0])
            raise unknown_foe(game, unquoted(counted[2] if counted else runs[0]))
        taken = max((n for n in groups if "(" not in runs[n]), default=min(groups, default=0))
        foes += groups.get(taken, [])
        first += taken + 1
    return OwnFight(tuple(foes), bool(_DEADLY.search(text)))
