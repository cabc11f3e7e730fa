"""Commands that write in the campaign's notebook, and read it."""

import re

from pydantic import ValidationError

from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Reveal
from solo_arc.engine.generated_foes import TIERS
from solo_arc.engine.notebook_pages import Audience, every_entry, key_for, loose_notes, pages
from solo_arc.engine.notebook_view import index_lines, loose_lines, page_lines
from solo_arc.engine.solo.kept_ideas import KeepIdea, KeptIdea
from solo_arc.engine.solo.lists import Drop, KeepNpc, PickEntry
from solo_arc.engine.solo.notes import COMMAND_FOR, LinkEntries, RevealEntry, WriteNote
from solo_arc.engine.step import Position
from solo_arc.errors import Refused
from solo_arc.file_model import LONGEST_NAME
from solo_arc.output_line import Line
from solo_arc.session.commands.registry import COMMANDS, Completer, slash
from solo_arc.session.entry_names import QUOTED, called, fitting, is_quoted, split_at_colon, unquoted, which
from solo_arc.session.session_state import SessionState
from solo_arc.text import capitalised, listed, shorten
from solo_arc.world.entries import Clue, Entry, Faction, Person, Place, Thing, Thread

NOTEBOOK = "The notebook"
LONGEST_NOTE = 500
DROP = ("drop", "close", "remove", "delete")
_TIER = re.compile(rf"(.*?) ?\(({'|'.join(TIERS)})\)|()({'|'.join(TIERS)})", re.IGNORECASE)
_EMPTY = "The notebook is empty. /npc, /place, /faction, /clue and /secret write in it."
_SENTENCES = (Clue.kind, Thread.kind)
"""The kinds whose name is a whole sentence."""
_KIND_OF = {COMMAND_FOR[each.kind]: each.kind for each in (Person, Place, Faction, Thing, Clue, Thread)}


def _audience(session: SessionState) -> Audience:
    return "gm" if session.gm else "writer"


def _names(kind: str = "", *verbs: str) -> Completer:
    """Only what the players know is offered, since they may be watching."""

    def words(session: SessionState) -> list[str]:
        found = pages(session.game, "players")
        return [*(page.entry.name for page in found if kind in ("", page.entry.kind)), *verbs]

    return words


def _page(session: SessionState, entry: Entry) -> list[Line]:
    return page_lines(next(page for page in pages(session.game, _audience(session)) if page.entry == entry))


def dropped(at: Position, entry: Entry) -> Command:
    return Drop(entry.kind, entry.name, key_for(entry) in at.state.hidden)


def _entry(
    session: SessionState, kind: str, text: str, secret: bool = False, unseen: bool = False
) -> Command | list[Line]:
    """ "list", "drop NAME", or "[add] NAME[: NOTES]"."""
    game, (verb, _, rest) = session.game, text.partition(" ")
    among, verb = every_entry(game, kind), verb.lower()
    if text.lower() == "list" or not (text or kind == Person.kind):
        index = index_lines([page for page in pages(game, _audience(session)) if page.entry.kind == kind])
        return index or [Line("info", f"No {kind} are listed yet. {COMMAND_FOR[kind]} NAME adds one.")]
    if verb in DROP:
        return dropped(game, which(among, rest, COMMAND_FOR[kind][1:].replace("npc", "person")))
    new = verb in ("add", "new")
    head, note = split_at_colon(text := rest if new else text, among)
    tier = ""
    if kind == Person.kind and (tiered := _TIER.fullmatch(head)):
        head, tier = tiered[1] or "", (tiered[2] or tiered[4]).lower()
    found = called(among, head)
    known = found[0] if len(found) == 1 and (not new or called(found, f'"{unquoted(head)}"')) else None
    if found[1:] and not new:
        which(among, head, kind)
    if known and not (note or tier or new):
        return _page(session, known)
    if kind in _SENTENCES and not (known or is_quoted(head)):
        head, note = text, ""
    longest = LONGEST_NOTE if kind in _SENTENCES else LONGEST_NAME
    name = known.name if known else fitting(unquoted(head), longest, "A name")
    name = name if known or (name.startswith("the ") and kind != Person.kind) else capitalised(name)
    note = fitting(note, LONGEST_NOTE, "A note")
    if kind == Person.kind and not (known or secret or unseen):
        return KeepNpc(name, note, tier, spare_secrets=True)
    if not name:
        raise Refused(f"Give it a name, as in: {COMMAND_FOR[kind]} NAME: what there is to say")
    return WriteNote(kind, name, note, secret, tier, unseen)


@slash("/npc [NAME[: NOTES]]", NOTEBOOK, _names(Person.kind, "list", "random", "drop"))
def npc(session: SessionState, text: str) -> Command | list[Line]:
    """Meet or note someone; or list, random, drop NAME."""
    return PickEntry("people") if text.lower() == "random" else _entry(session, Person.kind, text)


def _noting(kind: str, usage: str, help_text: str) -> None:
    def command(session: SessionState, text: str) -> Command | list[Line]:
        return _entry(session, kind, text)

    command.__doc__ = help_text
    slash(f"{COMMAND_FOR[kind]} {usage}", NOTEBOOK, _names(kind, "drop"))(command)


_noting(Place.kind, "[NAME[: NOTES]]", "Note a place, or add to its page.")
_noting(Faction.kind, "[NAME[: NOTES]]", "The same for a faction.")
_noting(Thing.kind, "[NAME[: NOTES]]", "The same for a thing.")
_noting(Clue.kind, "[TEXT]", "Note a clue of your own.")


def _link(at: Position, text: str, secret: bool = False) -> Command:
    """Either name may hold the word "to"."""
    among = every_entry(at)
    if exact := re.fullmatch(rf"({QUOTED}) to ({QUOTED})(?:: (.*))?", text):
        pairs, how = [(exact[1], exact[2])], exact[3] or ""
    else:
        names, how = split_at_colon(text)
        joins = re.finditer(r" (?:to|and|with) |, ", names)
        pairs = [(names[: each.start()], names[each.end() :]) for each in joins]
    if not pairs:
        raise Refused("Type it as: /link Mara to the Mill: she hides there")
    pair = next((pair for pair in pairs if all(called(among, name) for name in pair)), pairs[0])
    one, other = (which(among, name, "entry") for name in pair)
    secret = secret or any(key_for(each) in at.state.hidden for each in (one, other))
    return LinkEntries(one.name, other.name, fitting(how, LONGEST_NOTE, "A note"), secret)


@slash("/link NAME to NAME[: HOW]", NOTEBOOK, _names())
def link(session: SessionState, text: str) -> Command:
    """Tie two pages together."""
    return _link(session.game, text)


@slash("/secret [NAME:] TEXT", NOTEBOOK, _names())
def secret_(session: SessionState, text: str) -> Command | list[Line]:
    """A note for the GM alone. It can also go before /npc, /place, /link and the like."""
    first, _, rest = text.partition(" ")
    if not text:
        raise Refused("Type it as: /secret Mara: she is the spy")
    if first.lower() == "/link":
        return _link(session.game, rest, secret=True)
    if kind := _KIND_OF.get(first.lower()):
        return _entry(session, kind, rest, secret=True)
    if first.lower().removeprefix("/") in COMMANDS and first.startswith("/"):
        raise Refused(f"Only {listed([*_KIND_OF, '/link'])} can be secret.")
    head, note = split_at_colon(text, among := every_entry(session.game))
    if note and len(found := called(among, head)) == 1:
        return WriteNote("", found[0].name, note, secret=True)
    return WriteNote("", "", text, secret=True)


@slash("/prep /COMMAND NAME: TEXT", NOTEBOOK, lambda session: _KIND_OF)
def prep(session: SessionState, text: str) -> Command | list[Line]:
    """Write the players' side of a page that stays hidden until /reveal."""
    first, _, rest = text.partition(" ")
    if not (kind := _KIND_OF.get(f"/{first.lower().lstrip('/')}")):
        raise Refused("Type it as: /prep /thing The letter: Come to the mill at moonset.")
    return _entry(session, kind, rest, unseen=True)


@slash("/reveal [NAME]", NOTEBOOK)
def reveal(session: SessionState, text: str) -> Command | list[Line]:
    """Show the players a hidden page. With no name: learn your hidden stats, between adventures."""
    game = session.game
    if not text and game.state.hidden and not any(game.sheet(who).has_secrets for who in game.state.party):
        return index_lines([page for page in pages(game, _audience(session)) if page.hidden])
    if not text:
        return Reveal()
    hidden = [entry for entry in every_entry(game) if key_for(entry) in game.state.hidden]
    entry = which(hidden if called(hidden, text) else every_entry(game), text, "entry")
    return RevealEntry(entry.kind, entry.name)


@slash("/notebook [NAME|WORDS]", NOTEBOOK, _names())
def notebook(session: SessionState, text: str) -> Command | list[Line]:
    """All of it, one page, or whatever has these words; or drop NAME."""
    game, audience, (verb, _, rest) = session.game, _audience(session), text.partition(" ")
    if verb.lower() in DROP and called(every_entry(game), rest):
        return dropped(game, which(every_entry(game), rest, "entry"))
    if len(named := called([page.entry for page in pages(game, audience)], text)) == 1:
        return _page(session, named[0])
    found = [page for page in pages(game, audience) if page.holds(text)]
    loose = loose_notes(game, audience, text)
    shown = page_lines(found[0]) if text and len(found) == 1 else index_lines(found)
    nothing = f'Nothing in the notebook has "{shorten(text, 40)}".' if text else _EMPTY
    return [*shown, *loose_lines(loose)] or [Line("info", nothing)]


@slash("/keep JSON", "For scripts")
def keep(session: SessionState, text: str) -> Command:
    """What gm … --keep types for you."""
    try:
        return KeepIdea(KeptIdea.model_validate_json(text))
    except ValidationError:
        raise Refused("That is not a kept idea. To keep one: solo-arc gm npc --save NAME --keep") from None
