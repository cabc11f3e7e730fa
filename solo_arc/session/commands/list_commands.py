"""Commands that keep the campaign's lists, frame its scenes and carry it on."""

import re

from solo_arc.engine.clocks import clocks_of
from solo_arc.engine.command import Command
from solo_arc.engine.notebook_pages import summary
from solo_arc.engine.own_matters import VOW
from solo_arc.engine.solo.expected_scenes import Expect
from solo_arc.engine.solo.lists import Drop, KeepClock, KeepThread, PickEntry, TickClock
from solo_arc.engine.solo.own_scenes import Frame
from solo_arc.engine.step import Position
from solo_arc.errors import Refused
from solo_arc.generation.campaign_commands import NextAdventure
from solo_arc.output_line import Line
from solo_arc.session.commands.notebook_commands import DROP, LONGEST_NOTE
from solo_arc.session.commands.oracle_commands import HAND
from solo_arc.session.commands.registry import slash
from solo_arc.session.entry_names import fitting, split_at_colon, unquoted, which
from solo_arc.session.heroes import newcomer
from solo_arc.session.session_state import SessionState
from solo_arc.text import capitalised, find_name, name_key, shorten
from solo_arc.world.entries import Clock, Faction, Person, Place, Thread

USUAL_CLOCK = 6
_CLOCK = re.compile(r"(.+?) (?:([-+]\d{1,6}|[-+])|(?:(\d{1,6}) ?/ ?)?(\d{1,6}))")


def _verb(text: str) -> tuple[str, str]:
    verb, _, rest = text.partition(" ")
    return verb.lower(), rest


_POWER = {1: "rising", 0: "", -1: "falling"}


def _people(at: Position, people: tuple[Person, ...]) -> list[Line]:
    rows = tuple((person.name, summary(at, person)) for person in people)
    return [Line("table", "People", rows=rows)] if rows else []


def _threads(at: Position) -> list[Line]:
    rows = tuple((str(number), thread.name) for number, thread in enumerate(at.world.all(Thread), 1))
    return [Line("table", "Open threads", rows=rows)] if rows else []


def _clocks(at: Position) -> list[Line]:
    rows = tuple((clock.name, clock.face, clock.about) for clock in clocks_of(at))
    return [Line("table", "Clocks", rows=rows)] if rows else []


@slash("/lists", HAND)
def lists(session: SessionState, text: str) -> list[Line]:
    """Your clocks, threads, people and places."""
    game, places = session.game, ", ".join(place.name for place in session.game.world.all(Place))
    lines = [*_clocks(game), *_threads(game), *_people(game, game.world.all(Person))]
    lines += [Line("table", "Places", rows=((places,),))] if places else []
    powers = tuple(
        (each.name, _POWER[(each.power > 0) - (each.power < 0)], each.about)
        for each in game.world.all(Faction)
    )
    lines += [Line("table", "Factions", rows=powers)] if powers else []
    return lines or [Line("info", "Nothing is listed yet. /npc, /thread and /clock add to the lists.")]


def _thread_words(session: SessionState) -> list[str]:
    return ["new", "random", *(f"close {thread.name}" for thread in session.game.world.all(Thread))]


def _clock_words(session: SessionState) -> list[str]:
    clocks = session.game.world.all(Clock)
    return [*(f"{clock.name} +1" for clock in clocks), *(f"drop {c.name}" for c in clocks if c.own)]


@slash("/thread [TEXT]", HAND, _thread_words)
def thread(session: SessionState, text: str) -> Command | list[Line]:
    """Open or list threads; or new, random, close 2."""
    threads, (verb, rest) = session.game.world.all(Thread), _verb(text)
    if text.lower() in ("", "list"):
        return _threads(session.game) or [
            Line("info", "No thread is open. Try: /thread Who sent the letter?")
        ]
    if text.lower() == "random":
        return PickEntry("threads")
    if verb in (*DROP, "done", "resolve"):
        try:
            return Drop("threads", which(threads, rest, "thread").name)
        except Refused as refusal:
            raise Refused(f"{refusal} To open one in those words: /thread add {shorten(text, 60)}") from None
    text = rest if verb == "add" or text.lower() == "new" else text
    return KeepThread(capitalised(fitting(unquoted(text), LONGEST_NOTE, "A thread")))


@slash("/vow TEXT", HAND)
def vow(session: SessionState, text: str) -> Command:
    """Swear to do something. A campaign makes it a job."""
    if not text:
        raise Refused("Say what you swear to do, as in: /vow Find my brother")
    return KeepThread(VOW + capitalised(fitting(unquoted(text), LONGEST_NOTE - len(VOW), "A vow")))


@slash("/clock [NAME SIZE|+N]", HAND, _clock_words)
def clock(session: SessionState, text: str) -> Command | list[Line]:
    """As in Alarm 4, then Alarm +1, then drop Alarm."""
    clocks, (verb, rest) = clocks_of(session.game), _verb(text)
    if text.lower() in ("", "list") or find_name(text, [each.name for each in clocks]):
        return _clocks(session.game) or [Line("info", "No clock is running. Try: /clock Alarm 4")]
    command = _clock_command(session, clocks, text, verb, rest)
    _refuse_a_storys_clock(session.game, command)
    return command


def _refuse_a_storys_clock(at: Position, command: Drop | TickClock | KeepClock) -> None:
    """A scenario's clock shows what its variables hold, and has no state of its own."""
    meant = name_key(command.name)
    for name, each in at.scenario.file.clocks.items():
        if meant in (name_key(name), name_key(each.name)):
            ruling = f" To overrule it: /set {each.value} +1" * (each.value in at.state.vars)
            raise Refused(f"{each.name} follows the story, which cannot go on without it.{ruling}")


def _clock_command(
    session: SessionState, clocks: tuple[Clock, ...], text: str, verb: str, rest: str
) -> Drop | TickClock | KeepClock:
    if verb in DROP and not _CLOCK.fullmatch(text):
        return Drop("clocks", which(clocks, rest, "clock").name)
    if verb == "tick":
        return TickClock(which(clocks, rest, "clock").name, 1)
    text = rest if verb == "add" else text
    match = _CLOCK.fullmatch(text)
    name, move, filled, size = match.groups() if match else (text, None, None, USUAL_CLOCK)
    if move:
        return TickClock(which(clocks, name, "clock").name, int(move if move[1:] else f"{move}1"))
    if not any(map(str.isalpha, name := fitting(unquoted(name), 60, "A clock's name"))):
        raise Refused("Give the clock a name, as in /clock Alarm 4")
    known = session.game.world.named(Clock, name)
    kept = min(known.filled, int(size)) if known else 0
    return KeepClock(capitalised(name), int(size), int(filled) if filled else kept)


def _framed(text: str) -> tuple[str, str]:
    title, told = split_at_colon(text)
    if len(title := unquoted(title)) > 60 or (told and not title):
        title, told = shorten(title or told, 40), text.lstrip(": ")
    return capitalised(title), capitalised(told)


@slash("/scene [TITLE[: TEXT]]", HAND)
def scene(session: SessionState, text: str) -> Command:
    """Frame a scene of your own. The story waits."""
    return Frame(*_framed(text))


@slash("/expect TITLE[: TEXT]", HAND)
def expect(session: SessionState, text: str) -> Command:
    """The same, but the dice may alter it or interrupt it."""
    if not (framed := _framed(text))[0]:
        raise Refused("Say what scene you expect, as in: /expect The harbour office")
    return Expect(*framed)


@slash("/next [HERO]", HAND)
def next_(session: SessionState, text: str) -> Command:
    """Begin a campaign's next adventure."""
    return NextAdventure(newcomer(session.game.scenario, text, session.guests) if text else None)
