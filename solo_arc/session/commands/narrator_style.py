"""Commands that set the model's narration style. They take no turn and last until the player quits."""

from dataclasses import replace

from solo_arc import filesystem
from solo_arc.errors import Refused
from solo_arc.narration.llm import CONFIG_FILE
from solo_arc.narration.passage import subjects, voice
from solo_arc.output_line import Line
from solo_arc.session.commands.game_controls import NARRATOR
from solo_arc.session.commands.registry import slash
from solo_arc.session.session_state import SessionState
from solo_arc.text import listed, unknown

LENGTHS = ("short", "medium", "long")
RESET = "reset"


def _standing(session: SessionState, changed: str) -> list[Line]:
    now = voice(session.game, session.game.narrator.wishes)
    rows = (
        ("Tone", now.tone or "as the story suggests"),
        ("Length", now.length or LENGTHS[0]),
        ("Kept out", listed(now.avoid) or "nothing"),
    )
    lasting = (
        f"This lasts until you leave. To keep it, set {changed} in {filesystem.config_path(CONFIG_FILE)}"
    )
    return [Line("table", "A model's narration", rows=rows), *([Line("hint", lasting)] if changed else [])]


@slash("/tone [WORDS|reset]", NARRATOR)
def tone(session: SessionState, text: str) -> list[Line]:
    """How the story is told, as in /tone dry and eerie."""
    narrator = session.game.narrator
    if text:
        narrator.wishes = replace(narrator.wishes, tone="" if text.lower() == RESET else text)
    return _standing(session, text and "tone")


@slash("/length [short|medium|long]", NARRATOR, lambda session: LENGTHS)
def length(session: SessionState, text: str) -> list[Line]:
    """How much is told of each turn."""
    narrator, text = session.game.narrator, text.lower()
    if text not in ("", RESET, *LENGTHS):
        raise Refused(unknown("length", text, LENGTHS))
    if text:
        narrator.wishes = replace(narrator.wishes, length=None if text == RESET else text)
    return _standing(session, text and "length")


@slash("/avoid [SUBJECTS|reset]", NARRATOR)
def avoid(session: SessionState, text: str) -> list[Line]:
    """Keep subjects out, as in /avoid spiders, drowning."""
    narrator = session.game.narrator
    kept_out = () if text.lower() == RESET else (*narrator.wishes.avoid, *subjects(text))
    narrator.wishes = replace(narrator.wishes, avoid=tuple(dict.fromkeys(kept_out)))
    return _standing(session, text and "avoid")
