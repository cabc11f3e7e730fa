"""Commands that show something and change nothing."""

from dataclasses import replace

from solo_arc.engine.party_names import member_named
from solo_arc.engine.player_view import FIGHT, boosts_text, odds_text, view
from solo_arc.engine.reaction_status import people_here, things_here
from solo_arc.engine.sheet_view import carrying_lines, sheet_lines
from solo_arc.errors import Refused
from solo_arc.narration.passage import scene_lines, topics
from solo_arc.output_line import Line
from solo_arc.saves.history import PastTurn
from solo_arc.session.commands.registry import slash
from solo_arc.session.free_text import deed_of, rank
from solo_arc.session.hints import hint_lines, still_to_ask
from solo_arc.session.intended_action import Deed
from solo_arc.session.reply import Reply
from solo_arc.session.session_state import SessionState
from solo_arc.text import shorten
from solo_arc.world.entries import Clue

LOOKING = "Looking"
RECAP = 8
RECALLED = 5


def _sights(session: SessionState) -> list[str]:
    game = session.game
    return [name.replace("_", " ") for name in (*people_here(game), *things_here(game), *topics(game))]


@slash("/look [THING]", LOOKING, _sights)
def look(session: SessionState, text: str) -> Deed | list[Line]:
    """The scene again, or one thing in it."""
    if text:
        return deed_of(session, f"Look at {text}", rank(session, f"look at {text}"))
    more = still_to_ask(session.game)
    return scene_lines(session.game) + [Line("info", more)] * bool(more)


@slash("/hint", LOOKING)
def hint(session: SessionState, text: str) -> Reply:
    """What is still worth trying here."""
    lines = [Line("info", "The story is over.")] if session.game.state.ending else hint_lines(session.game)
    return replace(session.reply(*lines), brief=True)


@slash("/clues", LOOKING)
def clues(session: SessionState, text: str) -> Reply:
    """Your notebook: all that you have learned."""
    rows = tuple(("✎", clue.name) for clue in session.game.world.all(Clue))
    nothing = Line("info", "You have noted nothing yet. Look at things, and ask people about them.")
    return replace(session.reply(Line("table", "What you know", rows=rows) if rows else nothing), brief=True)


@slash("/sheet [NAME]", LOOKING)
def sheet(session: SessionState, text: str) -> list[Line]:
    """Your stats, skills and marks."""
    if text:
        session.game.named = member_named(session.game, text)
    return sheet_lines(session.game, session.gm)


@slash("/inventory", LOOKING)
def inventory(session: SessionState, text: str) -> Reply:
    """What you carry."""
    return replace(session.reply(*carrying_lines(session.game)), brief=True)


@slash("/odds", LOOKING)
def odds(session: SessionState, text: str) -> list[Line]:
    """How each option's chance is reached."""
    rows: list[tuple[str, ...]] = []
    for number, offer in enumerate(view(session.game).options, 1):
        rows.append((str(number), odds_text(offer), offer.text + f" ({offer.who})" * bool(offer.who)))
        working = f"{'a fight against ' * (offer.roll == FIGHT)}{offer.working or 'no roll'}"
        rows += (("", "", note) for note in (working, boosts_text(offer)) if note)
    return [
        Line("table", "The odds", rows=tuple(rows)) if rows else Line("info", "There is nothing to roll.")
    ]


def _retold(title: str, entries: list[PastTurn], width: int) -> list[Line]:
    rows = []
    for entry in entries:
        deed = "" if entry.input.startswith("/") else entry.input
        told = shorten(entry.story or "; ".join(map(str, entry.lines)), width)
        rows.append((str(entry.turn), f"› {deed}" if deed else told or entry.input))
        rows += [("", told)] if deed and told else []
    return [Line("table", title, rows=tuple(rows))]


@slash("/recap [TURNS]", LOOKING)
def recap(session: SessionState, text: str) -> list[Line]:
    """The story of the last few turns."""
    if text and not (text.isdecimal() and len(text) < 4 and int(text)):
        raise Refused("Give a number of turns from 1 to 999, as in /recap 20.")
    return _retold("The story so far", session.game.history.recent(int(text or RECAP)), 200)


@slash("/recall WORDS", LOOKING)
def recall(session: SessionState, text: str) -> list[Line]:
    """Search everything that has happened."""
    found = sorted(session.game.history.search(text, RECALLED), key=lambda entry: entry.turn)
    if not found:
        return [Line("info", "Nothing in the story so far matches that.")]
    return _retold("You recall", [_around(entry, text) for entry in found], 300)


def _around(entry: PastTurn, wanted: str) -> PastTurn:
    """The entry with its story cut to begin near the first word that was sought."""
    talk = (f"› {asked} › {answer}" for asked, answer in entry.talk)
    story = " ".join([replace(entry, talk=()).story, *talk])
    places = (story.lower().find(word[:5]) for word in wanted.lower().split() if len(word) > 2)
    start = story.rfind(" ", 0, max(0, min((place for place in places if place >= 0), default=0) - 100)) + 1
    return replace(entry, lines=(), talk=(), narration="…" * bool(start) + story[start:])
