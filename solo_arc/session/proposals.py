"""Showing a suggested roll for the player to confirm or change before it is made."""

import re
from contextlib import suppress
from dataclasses import replace

from solo_arc.aptitudes import APTITUDES
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Note
from solo_arc.engine.fight_actions import Attack, Manoeuvre, UseProp
from solo_arc.engine.player_view import FIGHT, offer
from solo_arc.engine.reaction_status import label, props, responses
from solo_arc.engine.scene_actions import Choose, Improvised, SideAction, goal_stats
from solo_arc.engine.solo.checks_and_fights import OwnCheck
from solo_arc.engine.step import Position
from solo_arc.engine.who_acts import given_out
from solo_arc.errors import Refused
from solo_arc.intent.reading import SkillGuess
from solo_arc.session.exact_input import amended, skill_name
from solo_arc.session.grave_choices import is_grave
from solo_arc.session.improvised_rolls import missing_skill
from solo_arc.session.input_context import known_skills
from solo_arc.session.intended_action import Deed, Remark
from solo_arc.session.narrating import passage_for
from solo_arc.session.reply import Proposal, Question
from solo_arc.session.session_state import SessionState
from solo_arc.text import capitalised, label_of, mid_sentence, shorten, signed

MOST_WAYS = 3
_OTHERWISE = {Improvised: "at the goal", Attack: "attack", Manoeuvre: "manoeuvre", Note: "only write it"}


def _possible(at: Position, ways: tuple[Command, ...]) -> tuple[Command, ...]:
    found = []
    for way in dict.fromkeys(ways):
        with suppress(Refused):
            way.attempt(at)
            found.append(way)
    return tuple(found[:MOST_WAYS])


def narrowed(at: Position, deed: Deed) -> tuple[Deed, str]:
    """The deed with only the ways that can be taken, and why, if it must be taken the other way."""
    ways, otherwise = _possible(at, deed.ways), _possible(at, deed.otherwise)
    try:
        (ways or deed.ways)[0].attempt(at)
    except Refused as refusal:
        if not otherwise:
            raise
        return replace(deed, ways=otherwise, otherwise=()), str(refusal)
    return replace(deed, ways=ways, otherwise=otherwise), ""


def reading_of(at: Position, way: Command) -> str:
    """One way of taking a line, as an option would put it."""
    match way:
        case Remark():
            return way.label or "Only think about it"
        case Choose():
            response = responses(at).get(way.option)
            return label(at, response) if response else at.scene.choices[way.option].text
        case UseProp():
            return props(at)[way.thing].text
        case Improvised():
            return f"Your own way to {way.way(at).goal}"
        case Attack():
            return f"Attack {mid_sentence(at.sheet(way.foe).name)}"
        case Manoeuvre():
            return f"Put {mid_sentence(at.sheet(way.foe).name)} off balance"
        case SideAction():
            return f"Try for: {way.prize}" if way.prize else "A side action, to help your next roll"
    return capitalised(way.typed_in(at).removeprefix("/"))


def _reading(at: Position, way: Command, deed: Deed) -> Proposal:
    text, phrase = reading_of(at, way), deed.phrase
    if not phrase or re.search(r"\b(me|us|you|please)\b", deed.said, re.IGNORECASE):
        # Words to someone are no act of the hero's: "let me through".
        phrase = f"“{shorten(deed.said, 40)}”"
    if isinstance(way, SideAction) and way.prize:
        text = f"{capitalised(phrase)}, to keep as an item"
    elif isinstance(way, Improvised | SideAction):
        text = f"{capitalised(phrase)}: {text[0].lower()}{text[1:]}"
    if isinstance(way, Choose) and way.skill:
        text += f" (with your {way.skill})"
    attempt = way.attempt(at)
    skill = attempt and at.rules.skill_of(at.sheet(way.actor), attempt)
    return Proposal(skill.name if skill else None, offer(at, way, text=text))


def question_for(at: Position, deed: Deed) -> Question:
    if deed.in_doubt:
        readings = tuple(_reading(at, way, deed) for way in deed.ways)
        text = "Which do you mean?" if readings[1:] else "Do you mean this?"
        if not readings[1:] and is_grave(at, deed.ways[0]):
            fights = readings[0].offer.roll == FIGHT
            text = f"This {'starts a fight' if fights else 'may end the story'}. Is it what you mean?"
        return Question(text, readings, in_doubt=True)
    other = _OTHERWISE.get(type(deed.otherwise[0]), "side action") if deed.otherwise else ""
    proposals = tuple(_proposal(at, way) for way in deed.ways)
    return Question(f"{_purpose(at, deed.ways[0])}:", proposals, _open_stats(at, deed.ways[0]), other)


def how_question(at: Position) -> Question:
    """For a player who has picked the scene's goal from the list. The one proposal is the bare roll."""
    text = (
        f"How do you {Improvised().way(at).goal}? Say it in your own words, or press Enter for a bare roll."
    )
    return Question(text, (_proposal(at, given_out(at, Improvised())),), open=True)


def _purpose(at: Position, way: Command) -> str:
    match way:
        case Choose():
            return f"{reading_of(at, way).rstrip('.')}. A skill of yours could serve for this, from now on"
        case Improvised():
            return f"To {way.way(at).goal}"
        case Attack():
            return f"An attack on {mid_sentence(at.sheet(way.foe).name)}"
        case Manoeuvre():
            return f"A manoeuvre, to put {mid_sentence(at.sheet(way.foe).name)} off balance"
        case UseProp():
            return props(at)[way.thing].text
        case SideAction() if way.prize:
            return f"To get an item, {way.prize}: {signed(at.rules.notch)} to {way.prize_skill}"
        case OwnCheck():
            return "A roll of your own. /check sets a difficulty"
        case Note():
            return "For your journal"
    notch = at.rules.notch
    return f"A side action: {signed(notch)} to your next roll here, or {signed(-notch)} if it fails"


def _proposal(at: Position, way: Command) -> Proposal:
    attempt = way.attempt(at)
    if skill := attempt and at.rules.skill_of(at.sheet(way.actor), attempt):
        new = f", a new skill from {label_of(skill.stat)}" * bool(missing_skill(at, way))
        text = f"{skill.name} {at.rules.skill_view(skill.value)}{new}"
    else:
        text = f"{label_of(attempt.stat)} alone" if attempt else "Only write it"
    return Proposal(skill.name if skill else None, replace(offer(at, way, text=text), roll=""))


def _open_stats(at: Position, way: Command) -> tuple[str, ...]:
    """Those that the roll could be moved to. A skill on the sheet, or an author's check, has its own."""
    attempt = way.attempt(at)
    if isinstance(way, Choose | UseProp) or not attempt or at.sheet(way.actor).skill(attempt.skill):
        return ()
    return goal_stats(at, way.way(at)) if isinstance(way, Improvised) else at.rules.stats


def changed(session: SessionState, deed: Deed, verb: str, words: str) -> Deed | None:
    """The deed after /other, /name SKILL or /stat STAT. None for any other input."""
    at, first = session.game, deed.ways[0]
    if verb == "/other" and deed.otherwise:
        return replace(deed, ways=deed.otherwise, otherwise=deed.ways)
    if deed.in_doubt or isinstance(first, UseProp):
        return None
    if verb == "/name" and first.attempt(at):
        way = _named(session, first, skill_name(words))
    elif verb == "/stat" and (stats := _open_stats(at, first)):
        begun = [stat for stat in stats if words and stat.startswith(words.lower())]
        way = amended(first, stat=begun[0] if len(begun) == 1 else at.rules.sheet_rules.stat_named(words))
    else:
        return None
    way.attempt(at)
    return replace(deed, ways=tuple(dict.fromkeys([way, *deed.ways[1:]])))


def _named(session: SessionState, way: Command, name: str) -> Command:
    """A near twin of a skill on the sheet is that skill."""
    hero = session.game.sheet(way.actor)
    known = hero.skill(name) or hero.skill(session.reader.twin(name, known_skills(session.game, way.actor)))
    if isinstance(way, Choose):
        return replace(way, skill=known.name if known else name)
    if known:
        return amended(way, skill=known.name, stat=known.stat)
    attempt = way.attempt(session.game)
    return amended(way, skill=name, stat=attempt.stat if attempt else None)


def with_narrators_advice(session: SessionState, deed: Deed) -> Deed:
    """A model may name a new skill. It has no say in the stat, and the offline name stays on offer."""
    from solo_arc.intent.skill_naming import tidy_name

    game, first = session.game, deed.ways[0]
    if deed.in_doubt:
        return _with_second_opinion(session, deed)
    if isinstance(first, Choose | UseProp) or not missing_skill(game, first):
        return deed
    name = game.narrator.name_skill(passage_for(session, replace(session.reply(), said=deed.said)))
    named = (_named(session, first, tidy),) if name and (tidy := tidy_name(name)) else ()
    return replace(deed, ways=_possible(game, (*named, *deed.ways)))


def _with_second_opinion(session: SessionState, deed: Deed) -> Deed:
    """A model may put another of the engine's readings first."""
    game, passage = session.game, passage_for(session, replace(session.reply(), said=deed.said))
    readings = [reading_of(game, way) for way in deed.ways]
    place = game.narrator.second_opinion(passage, readings) if readings[1:] else None
    if place is None or place not in range(len(readings)):
        return deed
    return replace(deed, ways=tuple(dict.fromkeys([deed.ways[place], *deed.ways])))


def remember(session: SessionState, said: str, way: Command) -> None:
    """Like words will rank the skill that the player accepted first."""
    attempt = way.attempt(session.game)
    if session.learned and attempt and attempt.skill and not isinstance(way, Choose | UseProp):
        serves = session.game.rules.sheet_rules.stat_for.items()
        aptitude = next((each for each, stat in serves if stat == attempt.stat), APTITUDES[0])
        session.learned.confirm(said, SkillGuess(attempt.skill, aptitude))
