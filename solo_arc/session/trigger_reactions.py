"""Triggering a scene's response to the player: a game action, the author's text or a stock reply."""

import re
from collections.abc import Collection

from solo_arc.content.scenario.reaction_index import VERBS, Response
from solo_arc.engine.command import Command
from solo_arc.engine.fight_actions import UseProp
from solo_arc.engine.outcomes import item_name
from solo_arc.engine.reaction_status import (
    label,
    name_of,
    open_responses,
    people_here,
    status,
    things_here,
    words_of,
)
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.step import Position
from solo_arc.errors import Refused
from solo_arc.intent.candidates import Candidate
from solo_arc.output_line import Line
from solo_arc.session.exact_input import foe_named
from solo_arc.session.intended_action import Remark
from solo_arc.text import capitalised, find_name, shorten, unknown
from solo_arc.world.entries import Clue

_ID = re.compile(rf"({'|'.join(VERBS)}):([^\s:][^:]*)(?::(.+))?", re.IGNORECASE)
_MANNERS = {"look": "look", "topic": "ask", "ask": "ask", "talk": "say", "tell": "say", "show": "say"}
_SUBJECTS = {"ask": "TOPIC", "tell": "CLUE", "show": "ITEM"}
_SPENT = {
    "look": "You find nothing more in {target} than you did before.",
    "ask": "{Target} has already told you what there is to tell about that.",
    "talk": "{Target} has said all that already.",
    "tell": "You have told {target} that already, and it has not been forgotten.",
    "show": "{Target} has seen that already.",
}


def asides(text: str) -> tuple[Line, ...]:
    return tuple(Line("aside", paragraph) for paragraph in text.splitlines())


def respond(at: Position, response: Response) -> Command:
    """For a reaction that is not closed."""
    standing, verb, target = status(at, response), response.verb, response.target
    if standing == "move" and not at.state.fight:
        return Choose(response.id)
    if standing == "move":
        text = "That will have to wait until the fight is over."
    elif standing == "spent":
        name = "" if verb == "topic" else name_of(at, target)
        text = _SPENT.get(verb, "You have done that already.").format(target=name, Target=capitalised(name))
        learned = (at.world.the(Clue, clue).name for clue in response.reaction.learn if at.state.knows(clue))
        text += "".join(f" You noted: {clue}" for clue in learned)
    else:
        text = words_of(at, response)
    addressed = target if verb in ("ask", "talk", "tell", "show") else ""
    about = (response.subject, target)
    return Remark(
        _MANNERS.get(verb, "do"), label(at, response), asides(text), "", about, addressed, response.id
    )


def by_id(at: Position, text: str) -> Command | Candidate | None:
    """What an id such as `ask:oake:tuba` does; or, if nothing is written for it, what it means."""
    if not (match := _ID.fullmatch(text)):
        return None
    verb, target, subject = match[1].lower(), match[2], match[3] or ""
    people, things = people_here(at), things_here(at)
    if verb != "topic":
        here = [*things] * (verb in ("look", "take", "use")) + [*people] * (verb not in ("take", "use"))
        if not (found := target if target in here else find_name(target, here)):
            raise Refused(f"That is not here. {unknown('person or thing', target, here)}")
        target = found
    if verb == "use" and at.state.fight and things[target].prop:
        return UseProp(target, foe_named(at, subject))
    if verb in ("ask", "tell", "show") and not subject:
        raise Refused(f"Type it as: {verb}:{target}:{_SUBJECTS[verb]}")
    if verb == "tell":
        subject = _had(subject, at.state.clues, "You have learned no such clue. /clues lists what you know.")
    elif verb in ("show", "use") and subject:
        subject = _had(subject, at.state.carried, f'You are not carrying "{shorten(subject, 40)}".')
    wanted, offered = ":".join(filter(None, (verb, target, subject))), open_responses(at)
    if name := wanted if wanted in offered else find_name(wanted, offered):
        return respond(at, offered[name])
    return _unwritten(at, verb, target, subject)


def _had(name: str, held: Collection[str], refusal: str) -> str:
    if found := name if name in held else find_name(name, sorted(held)):
        return found
    raise Refused(refusal)


def _unwritten(at: Position, verb: str, target: str, subject: str) -> Candidate:
    match verb:
        case "topic":
            return Candidate("talk", words=target)
        case "look" if target in things_here(at):
            return Candidate("look", thing=target)
        case "look":
            return Candidate("look", person=target)
        case "take":
            return Candidate("cannot_take", thing=target)
        case "use":
            return Candidate("use", thing=target, item=subject or None)
        case "talk":
            return Candidate("greet", person=target)
        case "show":
            words = item_name(subject, at.state.carried[subject])
            return Candidate("talk", person=target, item=subject, words=words)
    return Candidate("talk", person=target, clue=subject if verb == "tell" else None, words=subject)
