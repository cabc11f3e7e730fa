"""Finding the member of the party, or the foe, whom a game master means."""

import re

from solo_arc.engine.command import Command
from solo_arc.engine.party_names import meant_by, member_named, only_one
from solo_arc.engine.solo.fight_tracker import FoeAttacks
from solo_arc.engine.step import Position
from solo_arc.errors import Refused
from solo_arc.rules.sheet import HERO
from solo_arc.text import capitalised, name_key, unknown

_ATTACKING = re.compile(
    r"(?:.*\b(?:attack|hit|strike|shoot|bite|charge|stab|go(?:es)? for)s? |at |on )?(.+?)[.!]?", re.I
)


def fighters(at: Position) -> dict[str, str]:
    """The names of the party and of the foes who stand, by id."""
    foes = at.state.fight.standing if at.state.fight else ()
    return {who: at.sheet(who).name for who in (*at.state.members, *foes)}


def _meant(at: Position, text: str) -> list[str]:
    """A whole name comes first, then its end: "hound" is the hound, though there is a second hound too."""
    names = fighters(at)
    if text.startswith("foe:") and text[4:] in names:
        return [text[4:]]
    bare = {who: re.sub("^[Tt]he ", "", name) for who, name in names.items()}
    wanted = re.sub("^[Tt]he ", "", text)
    found = [who for who in names if name_key(wanted) == name_key(bare[who])]
    found = found or meant_by(bare, wanted, begun=True)
    found = found or [who for who in names if name_key(wanted) == name_key(who)]
    if not found and " " in wanted:
        each_word = [
            set(meant_by(bare, word, begun=True) or _numbered(bare, word)) for word in wanted.split()
        ]
        found = [who for who in names if all(who in those for those in each_word)]
    return found or [HERO] * (text.lower() in ("me", "you", "myself"))


def _numbered(names: dict[str, str], word: str) -> list[str]:
    """ "2" is also whoever is called the second."""
    places = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
    place = dict(zip("2345678", places, strict=True)).get(word)
    return [who for who, name in names.items() if place and name.startswith(place)]


def fighter_named(at: Position, text: str) -> str:
    """By their name, a word of it or its first letters. Raises Refused."""
    if not (found := _meant(at, text)):
        raise Refused(unknown("name", text, fighters(at).values()))
    return only_one(at, text, found)


def fighter_then_words(at: Position, text: str) -> tuple[str, str]:
    """The fighter whom the longest run of first words names, and the rest."""
    words = text.split(" ")
    end = next((n for n in range(min(len(words) - 1, 8), 1, -1) if _meant(at, " ".join(words[:n]))), 1)
    return fighter_named(at, " ".join(words[:end]).rstrip(":,")), " ".join(words[end:])


def foes_attack(at: Position, text: str) -> Command:
    """On the turn of a foe whom the game master plays: "Ada", or "it bites Ada"."""
    assert at.state.fight
    aimed = _ATTACKING.fullmatch(text)
    try:
        return FoeAttacks(member_named(at, aimed[1] if aimed else text))
    except Refused as refusal:
        due = capitalised(at.sheet(at.state.fight.order[0]).name)
        raise Refused(f"{due} acts now. Name whom they attack, or /pass. {refusal}") from None
