"""Reading who a typed line is for: "/as Sable 2", "Sable picks the lock", "Noor hands Sable the rope".

This comes before the ranking of what a line means, which then sees only the member who acts.
"""

import re
from typing import NamedTuple

from solo_arc.engine.command import Command
from solo_arc.engine.options import moves
from solo_arc.engine.outcomes import item_name
from solo_arc.engine.party import is_down
from solo_arc.engine.party_names import handle, leading_name, member_named, members_called, only_one, words_in
from solo_arc.engine.reaction_status import open_responses, people_here
from solo_arc.engine.solo.own_scenes import in_own_scene
from solo_arc.engine.step import Position
from solo_arc.lexicon.stems import plain_form, stem
from solo_arc.rules.sheet import COMPANION, is_hero
from solo_arc.session import free_text
from solo_arc.session.session_state import SessionState
from solo_arc.text import capitalised, find_name, name_key

_AS = re.compile(r"/ ?as (.+)", re.IGNORECASE)
_ORDER = re.compile(
    r"(?:(?:i|we) )?(?:(?:have|let) (?P<bare>.+)"
    r"|(?:ask|tell|get|send|order) (?P<who>\S+(?: \S+){0,3}?) to (?P<act>.+))",
    re.IGNORECASE,
)
_WILL = re.compile(r"(?:will|should|shall|can|is going to) (.+)", re.IGNORECASE)
_STATES = ("is", "was", "has", "had", "seems", "seemed", "as", "this", "his", "its", "us", "yes")
_OWN = {
    "he": ("his", "himself"),
    "she": ("her", "herself"),
    "they": ("their", "themselves"),
    "it": ("its", "itself"),
}
_NOBODY_NAMED = frozenset(
    "i we he she they it everyone everybody someone somebody nobody ok okay hi hello hey yes yeah hmm".split()  # noqa: SIM905
)
_HAS_AN_OBJECT = re.compile(r"\w+s (?:the|an?|his|her|their) ", re.IGNORECASE)
_DEEDS = ("option", "goal", "skill", "attack", "manoeuvre")
_HELPING = re.compile(r"(?:help|assist|aid|cover)s? (.+)", re.IGNORECASE)
_REVIVING = re.compile(
    r"(?:(?:tries|try) to )?(?:(?:revive|save|heal|bandage|rouse|wake|stabili[sz]e|treat|rescue"
    r"|tend|help|get|pick|patch)(?:e?s)?(?: to| up)?|(?:gives? )?first aid (?:to|on|for))"
    r" (.+?)(?: up|'s wounds|’s wounds)?",
    re.IGNORECASE,
)
_GIVING = re.compile(r"(?:give|hand|pass|toss|throw|lend)(?:e?s)?(?: over)? (.+)", re.IGNORECASE)
_TAKING = re.compile(r"(?:take|borrow|get)s? (.+) (?:back )?from (.+)", re.IGNORECASE)


class Addressed(NamedTuple):
    """The member who acts, and the input that is then read."""

    who: str
    text: str


def addressed(session: SessionState, text: str) -> Addressed | None:
    """None for a line that names nobody to act. A name that is unknown or fits two is refused."""
    game = session.game
    if given := _AS.fullmatch(text):
        name, rest = leading_name(game, given[1])
        return Addressed(member_named(game, name.rstrip(":")), rest) if rest else None
    if len(game.state.members) == 1 or text.startswith("/") or text.endswith("?") or game.named_now:
        return None
    if order := _ORDER.fullmatch(text):
        name, rest = leading_name(game, order["bare"]) if order["bare"] else (order["who"], order["act"])
        return _told_to(session, name, rest)
    name, rest = leading_name(game, text)
    if name.endswith((",", ":")):
        if rest and _is_a_stranger(game, name[:-1]):
            only_one(game, name[:-1], [])
        return _told_to(session, name[:-1], rest)
    found = members_called(game, name)
    if _opens_with_verb(rest):
        if found or _is_a_stranger(game, name, rest):
            return Addressed(only_one(game, name, found), text)
    elif found and (will := _WILL.fullmatch(rest)):
        return _told_to(session, name, will[1])
    elif found and _is_exact(game, rest):
        return Addressed(only_one(game, name, found), rest)
    return None


def _told_to(session: SessionState, name: str, act: str) -> Addressed | None:
    """What is said to a companion is talk, unless it is something that they could do."""
    game = session.game
    if not (act and (found := members_called(game, name))):
        return None
    who = only_one(game, name, found)
    if is_hero(who) or _is_exact(game, act) or teamwork(game, act):
        return Addressed(who, act)
    theirs = who.removeprefix(COMPANION)
    if (whole := free_text.rank(session, f"tell {name} to {act}").best).person == theirs and whole.input:
        return None
    return Addressed(who, act) if free_text.rank(session, act).best.kind in _DEEDS else None


def _opens_with_verb(text: str) -> bool:
    first, second = (*text.lower().split(), "", "")[:2]
    verb = (second if first.endswith("ly") or first in ("then", "now", "also") else first).strip(".,!")
    inflected = (verb.endswith(("s", "ed")) and not verb.endswith("ss")) or plain_form(verb) != verb
    return verb.isalpha() and inflected and verb not in _STATES


def _is_exact(at: Position, text: str) -> bool:
    first = text.partition(" ")[0]
    return first.startswith("/") or first.isdecimal() or any(first == move.id for move in moves(at))


def _is_a_stranger(at: Position, word: str, rest: str = "") -> bool:
    """Whether a line's first word can only be meant for a hero's name. A journal may tell of anyone.

    `rest` is what follows it, if that opens with what may be a verb: "Search drawers" names nobody.
    """
    from solo_arc.lexicon.thesaurus import marks
    from solo_arc.lexicon.word_groups import words

    low = word.lower()
    if not (at.state.party[1:] and word.istitle() and word.isalpha()) or in_own_scene(at):
        return False
    here = [
        *(each.name for each in people_here(at).values()),
        *(each.name for each in at.state.sheets.values()),
    ]
    names = " ".join([*here, *at.scenario.paragraphs(at.scene.text, at.state)])
    if (
        find_name(word, words_in(names))
        or low in words("small")
        or low in _NOBODY_NAMED
        or low.endswith("ly")
    ):
        return False
    kinds = marks(stem(low))
    return not kinds or (bool(rest) and ("V" not in kinds or bool(_HAS_AN_OBJECT.match(rest))))


def teamwork(at: Position, text: str) -> tuple[str, ...]:
    """The inputs that a line stands for if it helps, revives or hands something to another member."""
    if len(at.state.members) == 1 or text.startswith("/"):
        return ()
    first, rest = leading_name(at, text := text.rstrip(".!"))
    text = rest if first.lower() == "i" or (at.named and members_called(at, first) == [at.named]) else text
    if (match := _REVIVING.fullmatch(text)) and (who := _member(at, match[1])) and is_down(at, who):
        return (f"/revive {handle(at, who)}",)
    if match := _HELPING.fullmatch(text):
        name, act = leading_name(at, match[1])
        if who := _member(at, name):
            act = re.sub(r"^(to|with|out)\b ?", "", act)
            return f"/assist {handle(at, who)}", *[f"/as {handle(at, who)} {act}"] * bool(act)
    if (match := _TAKING.fullmatch(text)) and (who := _member(at, match[2])) and carried_as(at, match[1]):
        return (f"/as {handle(at, who)} /give {match[1]} to {handle(at, at.acting)}",)
    if match := _GIVING.fullmatch(text):
        thing, name = thing_and_name(at, match[1])
        if (who := _member(at, name)) and (items := carried_as(at, thing)):
            # An author's reaction to being offered it comes first.
            written = f"show:{who.removeprefix(COMPANION)}:{items[0]}" in open_responses(at)
            return () if written else (f"/give {thing} to {handle(at, who)}",)
    return ()


def _member(at: Position, name: str) -> str | None:
    if name.lower() == "me":
        return at.state.lead
    return only_one(at, name, found) if (found := members_called(at, name)) else None


def thing_and_name(at: Position, text: str) -> tuple[str, str]:
    """ "the rope to Sable" or "Sable the rope"."""
    if match := re.fullmatch(r"(.+?)(?: over| back)? to ((?:(?! to ).)+)", text, re.IGNORECASE):
        return match[1], match[2]
    name, thing = leading_name(at, text)
    return thing, name


def carried_as(at: Position, text: str) -> list[str]:
    """The ids of the party's things that these words name: wholly, or else in part."""
    carried = at.state.carried
    if text in carried:
        return [text]
    bare = re.sub(r"(?i)^(the|an?|my|his|her|their|your|our) ", "", text)
    names = {held: (held, item_name(held, item), *item.also) for held, item in carried.items()}
    whole = [held for held, own in names.items() if find_name(bare, own) or find_name(text, own)]
    wanted = {name_key(word) for word in words_in(bare)}
    return whole or [
        held
        for held, own in names.items()
        if wanted and wanted <= {name_key(word) for word in words_in(own[1])}
    ]


def with_actor(at: Position, command: Command, said: str) -> str:
    """The input as the log keeps it, which says who acted unless that is "you"."""
    name = at.sheet(command.actor).called if command.personal else ""
    if not name or said.startswith("/as ") or members_called(at, leading_name(at, said)[0].rstrip(":")):
        return said
    return (
        f"/as {handle(at, command.actor)} {said}" if said.startswith("/") else f"{capitalised(name)}: {said}"
    )


def in_their_words(at: Position, command: Command, phrase: str) -> str:
    """A deed as it would follow the name of whoever does it, rather than "you"."""
    if not (sheet := at.sheet(command.actor)).called:
        return phrase
    own, self_ = _OWN[sheet.pronoun]
    return re.sub(r"\byourself\b", self_, re.sub(r"\byour\b", own, phrase))
