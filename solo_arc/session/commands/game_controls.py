"""Commands about the game rather than in it: undo, notes, dice, the narrator and help."""

from dataclasses import replace

from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Note, Pin, Unpin
from solo_arc.errors import Refused
from solo_arc.narration.narrator import Narrator
from solo_arc.narration.passage import has_a_deed, scene_lines
from solo_arc.output_line import Line
from solo_arc.session.commands.notebook_commands import NOTEBOOK
from solo_arc.session.commands.party_commands import PARTY
from solo_arc.session.commands.registry import COMMANDS, find, slash
from solo_arc.session.commands.tracker_commands import TRACKER
from solo_arc.session.reply import Reply
from solo_arc.session.session_state import SessionState
from solo_arc.text import shorten

TABLE = "At the table"
NARRATOR = "With a model as narrator"
LONGEST_PIN = 300
_HOW_TO_PLAY = (
    "Type an option's number, or say what you do in your own words: “swim across”, “ask about the toll”. "
    "A deed that no skill of yours covers gives you a new skill. Every turn is saved."
)
_FIRST = ("Looking", "Acting", "Your own hand", NOTEBOOK, TABLE)


@slash("/undo", TABLE)
def undo(session: SessionState, text: str) -> list[Line]:
    """Go back a turn. Doing the same again rolls the same."""
    game = session.game
    place, [last] = (game.scenario, game.state.scene), game.history.recent(1)
    game.undo()
    return [
        Line("info", f"Undone: {shorten(last.input, 70)}"),
        *(scene_lines(game) if (game.scenario, game.state.scene) != place else []),
    ]


@slash("/redo", TABLE)
def redo(session: SessionState, text: str) -> list[Line]:
    """Take back an /undo."""
    session.game.redo()
    [entry] = session.game.history.recent(1)
    told = [Line("narration", entry.narration)] if entry.narration else []
    return [Line("info", f"Redone: {shorten(entry.input, 70)}"), *entry.lines, *told]


@slash("/note TEXT", TABLE)
def note(session: SessionState, text: str) -> Command:
    """Write in your journal."""
    return Note(text)


@slash("/dice [real|engine]", TABLE, lambda session: ("real", "engine"))
def dice(session: SessionState, text: str) -> list[Line]:
    """Roll your own dice, or let the engine roll."""
    if text.lower() not in ("", "real", "engine"):
        raise Refused("Type /dice real or /dice engine.")
    session.real_dice = text.lower() == "real" if text else not session.real_dice
    return [Line("info", "You will be asked for each face." if session.real_dice else "The engine rolls.")]


@slash("/help [COMMAND|all]", TABLE, lambda session: ("all", *COMMANDS))
def help_(session: SessionState, text: str) -> list[Line]:
    """The commands, or one of them."""
    wanted = list(COMMANDS.values()) if text.lower() in ("", "all") else [find(text.lstrip("/"))]
    first = (
        *_FIRST,
        *[PARTY] * bool(session.game.state.members[1:]),
        *[TRACKER] * bool(session.game.state.tracker),
    )
    groups: dict[str, list[tuple[str, ...]]] = {group: [] for group in first}
    for command in wanted:
        groups.setdefault(command.group, []).append(
            (f"/{command.name} {command.usage}".strip(), command.help)
        )
    tables = [Line("table", group, rows=tuple(rows)) for group, rows in groups.items() if rows]
    if text:
        return tables
    more = " ".join(f"/{command.name}" for command in wanted if command.group not in first)
    return [
        Line("info", _HOW_TO_PLAY),
        *tables[: len(first)],
        Line("info", f"/help all explains the rest: {more}"),
    ]


@slash("/quit", TABLE)
def quit_(session: SessionState, text: str) -> list[Line]:
    """Leave. The game is already saved."""
    session.quitting = True
    return []


@slash("/retell", NARRATOR)
def retell(session: SessionState, text: str) -> Reply:
    """Have the last turn told again. The roll stands."""
    if type(session.game.narrator).narrate is Narrator.narrate:
        raise Refused("Only a model can retell a turn. Play with --narrator llm.")
    [entry] = session.game.history.recent(1)
    if not has_a_deed(entry.input, entry.lines):
        raise Refused("Nothing happened in the last turn that could be told again.")
    session.game.narrator.try_again()
    return replace(session.reply(*entry.lines), said=entry.input, manner="")


@slash("/pin [FACT]", NARRATOR)
def pin(session: SessionState, text: str) -> Command | list[Line]:
    """Keep a fact in the narrator's mind, or list those kept."""
    if len(text) > LONGEST_PIN:
        raise Refused(f"A pinned fact has at most {LONGEST_PIN} characters.")
    if text:
        return Pin(text)
    rows = tuple((str(number), fact) for number, fact in enumerate(session.game.state.pins, 1))
    return [Line("table", "Pinned", rows=rows) if rows else Line("info", "Nothing is pinned.")]


@slash("/unpin NUMBER", NARRATOR)
def unpin(session: SessionState, text: str) -> Command:
    """Drop a pinned fact."""
    return Unpin(int(text) if text.isdecimal() else 0)


@slash("/usage", NARRATOR)
def usage(session: SessionState, text: str) -> list[Line]:
    """The tokens that this campaign has spent."""
    read, written = session.game.history.tokens()
    return [Line("info", f"Tokens spent: {read + written:,} ({read:,} in prompts, {written:,} in replies).")]
