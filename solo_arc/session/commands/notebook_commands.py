"""Commands that keep the campaign's lists, frame its scenes and carry it on."""

import re

from solo_arc.engine.clocks import clocks_of
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Reveal
from solo_arc.engine.generated_foes import TIERS
from solo_arc.engine.own_matters import VOW
from solo_arc.engine.solo.notebook import Drop, KeepClock, KeepNpc, KeepThread, PickEntry, TickClock
from solo_arc.engine.solo.own_scenes import Frame
from solo_arc.engine.step import Position
from solo_arc.errors import Refused
from solo_arc.file_model import LONGEST_NAME
from solo_arc.generation.campaign_commands import NextAdventure
from solo_arc.output_line import Line
from solo_arc.session.commands.oracle_commands import HAND
from solo_arc.session.commands.registry import slash
from solo_arc.session.heroes import newcomer
from solo_arc.session.session_state import SessionState
from solo_arc.text import capitalised, find_name, listed, name_key, shorten, unknown
from solo_arc.world.entries import Clock, Entry, Faction, Person, Place, Thread

USUAL_CLOCK = 6
LONGEST_NOTE = 500
_DROP = ("drop", "close", "remove", "delete")
_TIER = re.compile(rf"(.*?) ?\(({'|'.join(TIERS)})\)|()({'|'.join(TIERS)})", re.IGNORECASE)
_CLOCK = re.compile(r"(.+?) (?:([-+]\d{1,6}|[-+])|(?:(\d{1,6}) ?/ ?)?(\d{1,6}))")


def _verb(text: str) -> tuple[str, str]:
    verb, _, rest = text.partition(" ")
    return verb.lower(), rest


def _fitting(text: str, most: int, what: str) -> str:
    if len(text := text.strip().strip('"“”')) > most:
        raise Refused(f"{what} has at most {most} characters.")
    return text


_POWER = {1: "rising", 0: "", -1: "falling"}


def _which(entries: tuple[Entry, ...], text: str, what: str) -> str:
    """By its name, its number in the list, or a part of its name that no other shares."""
    if name := find_name(text, (entry.name for entry in entries)):
        return name
    if text.isdecimal() and len(text) < 5 and 1 <= int(text) <= len(entries):
        return entries[int(text) - 1].name
    like = [entry.name for entry in entries if text and name_key(text) in name_key(entry.name)]
    if len(like) > 1:
        raise Refused(f"That could be {listed((shorten(name, 40) for name in like[:4]), 'or')}.")
    if not like:
        raise Refused(unknown(what, text, (entry.name for entry in entries)))
    return like[0]


def _part(at: Position, person: Person) -> str:
    quest = at.state.quest
    parts = {quest.antagonist: "Your enemy.", quest.ally: "Your ally."} if quest else {}
    standing = {"": "", "favour": "Owes you a favour.", "grudge": "Bears you a grudge."}[person.standing]
    about = capitalised(person.about.removeprefix(person.name).lstrip(", "))
    if person.memory:
        standing = {"": "", "favour": "Grateful for", "grudge": "Bitter about"}[person.standing]
        standing = standing and f"{standing} {person.memory}."
    fate = f"{capitalised(person.status)}." if person.status not in ("", "alive") else ""
    return " ".join(filter(None, (parts.get(person.id), fate, standing, about)))


def _people(at: Position, people: tuple[Person, ...]) -> list[Line]:
    rows = tuple((person.name, _part(at, person)) for person in people)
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


def _npc_words(session: SessionState) -> list[str]:
    names = [person.name for person in session.game.world.all(Person)]
    return [*names, "list", "random", *(f"drop {name}" for name in names)]


def _thread_words(session: SessionState) -> list[str]:
    return ["new", "random", *(f"close {thread.name}" for thread in session.game.world.all(Thread))]


def _clock_words(session: SessionState) -> list[str]:
    clocks = session.game.world.all(Clock)
    return [*(f"{clock.name} +1" for clock in clocks), *(f"drop {c.name}" for c in clocks if c.own)]


@slash("/npc [NAME[: NOTES]]", HAND, _npc_words)
def npc(session: SessionState, text: str) -> Command | list[Line]:
    """Meet or note someone; or list, random, drop NAME."""
    game, (verb, rest) = session.game, _verb(text)
    people = game.world.all(Person)
    if text.lower() == "list":
        return _people(game, people) or [Line("info", "Nobody is listed yet. /npc makes someone up.")]
    if text.lower() == "random":
        return PickEntry("people")
    if verb in _DROP:
        return Drop("people", _which(people, rest, "person"))
    name, _, about = (rest if verb in ("add", "new") else text).partition(":")
    kind = ""
    if match := _TIER.fullmatch(name.strip()):
        name, kind = match[1] or "", (match[2] or match[4]).lower()
    name = capitalised(_fitting(name, LONGEST_NAME, "A name"))
    called = [person for person in people if name_key(name) in map(name_key, person.name.split())]
    known = game.world.named(Person, name) or (
        called[0] if len(called) == 1 and verb not in ("add", "new") else None
    )
    if known and not (about.strip() or kind):
        return _people(game, (known,))
    return KeepNpc(known.name if known else name, _fitting(about, LONGEST_NOTE, "A note on someone"), kind)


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
    if verb in (*_DROP, "done", "resolve"):
        try:
            return Drop("threads", _which(threads, rest, "thread"))
        except Refused as refusal:
            raise Refused(f"{refusal} To open one in those words: /thread add {shorten(text, 60)}") from None
    text = rest if verb == "add" or text.lower() == "new" else text
    return KeepThread(capitalised(_fitting(text, LONGEST_NOTE, "A thread")))


@slash("/vow TEXT", HAND)
def vow(session: SessionState, text: str) -> Command:
    """Swear to do something. A campaign makes it a job."""
    if not text:
        raise Refused("Say what you swear to do, as in: /vow Find my brother")
    return KeepThread(VOW + capitalised(_fitting(text, LONGEST_NOTE - len(VOW), "A vow")))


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
    if verb in _DROP and not _CLOCK.fullmatch(text):
        return Drop("clocks", _which(clocks, rest, "clock"))
    if verb == "tick":
        return TickClock(_which(clocks, rest, "clock"), 1)
    text = rest if verb == "add" else text
    match = _CLOCK.fullmatch(text)
    name, move, filled, size = match.groups() if match else (text, None, None, USUAL_CLOCK)
    if move:
        return TickClock(_which(clocks, name, "clock"), int(move if move[1:] else f"{move}1"))
    if not any(map(str.isalpha, name := _fitting(name, 60, "A clock's name"))):
        raise Refused("Give the clock a name, as in /clock Alarm 4")
    known = session.game.world.named(Clock, name)
    kept = min(known.filled, int(size)) if known else 0
    return KeepClock(capitalised(name), int(size), int(filled) if filled else kept)


@slash("/scene [TITLE[: TEXT]]", HAND)
def scene(session: SessionState, text: str) -> Command:
    """Frame a scene of your own. The story waits."""
    title, _, told = (part.strip() for part in text.partition(":"))
    if len(title) > 60 or (told and not title):
        title, told = shorten(title or told, 40), text.lstrip(": ")
    return Frame(capitalised(title), capitalised(told))


@slash("/reveal", HAND)
def reveal(session: SessionState, text: str) -> Command:
    """Learn your hidden stats, between adventures."""
    return Reveal()


@slash("/next [HERO]", HAND)
def next_(session: SessionState, text: str) -> Command:
    """Begin a campaign's next adventure."""
    return NextAdventure(newcomer(session.game.scenario, text, session.guests) if text else None)
