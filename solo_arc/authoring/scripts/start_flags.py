"""Reading `play --scene` and `--start`, which say what a script's `start` does."""

from pathlib import Path

from solo_arc import filesystem
from solo_arc.authoring.scripts.loading import script_party
from solo_arc.authoring.scripts.schema import Beginning, ScriptFile
from solo_arc.authoring.scripts.start_state import ruled_start, start_problems
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.yaml_document import Document
from solo_arc.engine.command import Command
from solo_arc.errors import ContentError, SoloArcError
from solo_arc.rules.sheet import Sheet
from solo_arc.session.heroes import party_for
from solo_arc.text import find_name, unknown

FLAG = "--start"


def start_from_flags(
    scenario: Scenario, hero: str | None, scene: str | None, start: str | None, party: str | None = None
) -> tuple[Sheet, Command]:
    """The hero, and the command that opens the game.

    `start` is the keys themselves, a file of them, or a script. The other flags win over what it says.
    """
    if scene is not None and scene not in scenario.scenes:
        if not (found := find_name(scene, scenario.scenes)):
            raise SoloArcError(unknown("scene", scene, scenario.scenes))
        scene = found
    text, heroes = (start or "").strip(), party_for(scenario, hero, party) if hero or party else ()
    if filesystem.is_file(path := Path(text)) or (path.suffix.lower() in filesystem.YAML and ":" not in text):
        return _start(Document.read(path), path.parent, scenario, heroes, scene)
    if text and ":" not in text:
        raise SoloArcError(
            f"{FLAG} takes a file, or keys such as: 'sp: 2, items: [rope], vars: {{coins: 3}}'"
        )
    try:
        keys = text if text.startswith("{") or "\n" in text else f"{{{text}}}"
        return _start(Document(keys, FLAG), Path(), scenario, heroes, scene)
    except ContentError as error:
        said = (f"{FLAG}: {fault.message}" if fault.file == FLAG else str(fault) for fault in error.faults)
        raise SoloArcError("\n".join(said)) from None


def _start(
    document: Document, folder: Path, scenario: Scenario, heroes: tuple[Sheet, ...], scene: str | None
) -> tuple[Sheet, Command]:
    if within := ("start",) * ("steps" in document.data):
        script = document.validate(ScriptFile)
    else:
        script = ScriptFile(start=document.validate(Beginning), steps=())
    sheet, *others = heroes or script_party(document, script, scenario, folder)
    start = script.start.model_copy(update={"scene": scene} if scene else {})
    if problems := list(start_problems(start, scenario, sheet)):
        raise ContentError([document.fault((*within, *where), message) for where, message in problems])
    return sheet, ruled_start(start, scenario, sheet, *others)
