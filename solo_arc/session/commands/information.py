"""Commands that show something and change nothing."""

from dataclasses import replace

from solo_arc.engine.event_lines import ENDINGS
from solo_arc.engine.player_view import FIGHT, boosts_text, odds_text, view
from solo_arc.engine.sheet_view import inventory_lines, sheet_lines
from solo_arc.engine.step import Position
from solo_arc.errors import Refused
from solo_arc.narration.passage import topics
from solo_arc.narration.phrasebook import topic_hint
from solo_arc.output_line import Line
from solo_arc.saves.history import PastTurn
from solo_arc.session.commands.registry import slash
from solo_arc.session.reply import Reply
from solo_arc.session.state import SessionState
from solo_arc.text import find_name, label_of, plain, shorten

LOOKING = "Looking"
RECAP = 8
RECALLED = 5


def scene_lines(at: Position) -> list[Line]:
    """The scene as it reads now."""
    lines = [Line("title", plain(at.scene.title or label_of(at.state.scene)))]
    lines += (Line("scene", text) for text in at.scenario.paragraphs(at.scene.text, at.state))
    return lines + ([Line("ending", ENDINGS[at.state.ending])] if at.state.ending else [])


def _topic_names(session: SessionState) -> list[str]:
    return [name.replace("_", " ") for name in topics(session.game)]


@slash("/look [THING]", LOOKING, _topic_names)
def look(session: SessionState, text: str) -> Reply | list[Line]:
    """The scene again, or one thing in it."""
    if not text:
        names = _topic_names(session)
        hint = [Line("info", topic_hint(names))] if names else []
        return scene_lines(session.game) + hint
    return session.talk(
        f"Look at {text}",
        "look",
        find_name(text, topics(session.game)) or session.read(f"look at {text}").topic,
    )


@slash("/sheet", LOOKING)
def sheet(session: SessionState, text: str) -> list[Line]:
    """Your stats, skills and marks."""
    return sheet_lines(session.game, session.gm)


@slash("/inventory", LOOKING)
def inventory(session: SessionState, text: str) -> list[Line]:
    """What you carry."""
    return inventory_lines(session.game.hero, session.game.rules)


@slash("/odds", LOOKING)
def odds(session: SessionState, text: str) -> list[Line]:
    """How each option's chance is reached."""
    rows: list[tuple[str, ...]] = []
    for number, offer in enumerate(view(session.game).options, 1):
        rows.append((str(number), odds_text(offer), offer.text))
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
