"""Slash commands for a party: who acts, what they do for each other, and who joins or leaves."""

from dataclasses import replace

from solo_arc.engine.command import Command
from solo_arc.engine.membership import Dismiss, Recruit, Welcome, may_come_along
from solo_arc.engine.outcomes import item_name
from solo_arc.engine.party import able, is_down, name_in_a_sentence
from solo_arc.engine.party_names import handle, meant_by, member_named
from solo_arc.engine.sheet_view import party_lines
from solo_arc.engine.solo.fight_tracker import WithdrawFoe
from solo_arc.engine.teamwork import Assist, HandOver, Revive
from solo_arc.errors import Refused
from solo_arc.output_line import Line
from solo_arc.rules.sheet import in_party
from solo_arc.session.commands.registry import slash
from solo_arc.session.exact_input import split_spend
from solo_arc.session.fighter_names import fighter_named
from solo_arc.session.heroes import newcomer
from solo_arc.session.party_lines import carried_as, thing_and_name
from solo_arc.session.reply import Reply
from solo_arc.session.session_state import SessionState
from solo_arc.text import capitalised, find_name, listed, shorten
from solo_arc.world.entries import Person

PARTY = "In a party"
_ANYONE = ("anyone", "anybody", "best", "nobody", "off")


def _members(session: SessionState) -> list[str]:
    return [handle(session.game, who) for who in session.game.state.members]


def _things(session: SessionState) -> list[str]:
    return [item_name(name, item) for name, item in session.game.state.carried.items()]


def _people(session: SessionState) -> list[str]:
    return [person.name for person in may_come_along(session.game)]


@slash("/party", PARTY)
def party(session: SessionState, text: str) -> Reply:
    """Who is here, how they stand and what they are best at."""
    return replace(session.reply(*party_lines(session.game)), brief=True)


@slash("/as NAME [INPUT]", PARTY, _members)
def as_(session: SessionState, text: str) -> list[Line]:
    """That member does it: /as Sable 2. With no input, they act from now on, until /as anyone."""
    game = session.game
    if text.lower() in _ANYONE and not find_name(text, _members(session)):
        session.playing = None
        return [Line("info", "Each option goes to whoever is best at it.")]
    able(game, who := member_named(game, text))
    session.playing = who
    name = game.sheet(who).short_name
    return [Line("info", f"{capitalised(name)} acts from now on, outside fights. /as anyone ends that.")]


@slash("/assist NAME", PARTY, _members)
def assist(session: SessionState, text: str) -> Command:
    """Help with their next roll: once a visit, or for your turn in a fight."""
    game, friend = session.game, member_named(session.game, text)
    if game.acting == friend and not (game.named_now or game.state.fight):
        game.named = next((who for who in game.state.standing if who != friend), friend)
    return Assist(friend)


@slash("/revive [NAME]", PARTY, _members)
def revive(session: SessionState, text: str) -> Command:
    """Try to get a fallen friend up."""
    game = session.game
    text, spend = split_spend(game, text)
    if text:
        return Revive(member_named(game, text), spend)
    if len(down := [who for who in game.state.members if is_down(game, who)]) != 1:
        names = listed((name_in_a_sentence(game, who) for who in down), "or")
        raise Refused(f"Say whom: {names}." if down else "Nobody is down.")
    return Revive(down[0], spend)


@slash("/give THING to NAME", PARTY, _things)
def give(session: SessionState, text: str) -> Command:
    """Hand something over, from whoever has it."""
    game = session.game
    thing, name = thing_and_name(game, text)
    if not thing:
        raise Refused("Type it as: /give rope to Sable")
    friend, found = member_named(game, name), carried_as(game, thing)
    givers = [game.acting] if game.named_now else [game.acting, *game.state.members]
    for who in sorted(givers, key=lambda who: who == friend):
        held = game.sheet(who).items
        if (theirs := [each for each in found if each in held])[1:]:
            raise Refused(f"Which: {listed((item_name(each, held[each]) for each in theirs), 'or')}?")
        if theirs and who == friend:
            raise Refused(f"That is with {name_in_a_sentence(game, who)} already.")
        if theirs:
            game.named = who
            return HandOver(friend, theirs[0])
    holder = game.active.short_name if game.named_now else "The party"
    raise Refused(f'{capitalised(holder)} has no "{shorten(thing, 40)}". /inventory lists what there is.')


@slash("/join NAME", PARTY, _people)
def join(session: SessionState, text: str) -> Command:
    """One of your people comes along as a companion, or another hero joins."""
    game = session.game
    people = {person.id: person.name for person in game.world.all(Person)}
    if (found := meant_by(people, text))[1:]:
        raise Refused(f'"{shorten(text, 40)}" could be {listed((people[each] for each in found), "or")}.')
    if found:
        return Recruit(people[found[0]])
    away = {who: sheet.name for who, sheet in game.state.parted.items() if who in game.state.absent_heroes}
    if len(back := meant_by(away, text)) == 1:
        return Welcome(game.state.parted[back[0]])
    try:
        return Welcome(newcomer(game.scenario, text, session.guests))
    except Refused as error:
        unknown = str(error).startswith("Unknown hero")
        raise Refused(
            f"{error}{' For a companion of your own, add them first with /npc.' * unknown}"
        ) from None


@slash("/leave NAME", PARTY, _members)
def leave(session: SessionState, text: str) -> Command:
    """Someone leaves the party, until /join; or a foe leaves the fight."""
    game = session.game
    who = fighter_named(game, text) if game.state.fight else member_named(game, text)
    return Dismiss(who) if in_party(who) else WithdrawFoe(who)
