"""Beginning or resuming a game, and the first thing that it says."""

from dataclasses import replace
from pathlib import Path

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.roller import Faces
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Start
from solo_arc.narration.narrator import Narrator
from solo_arc.narration.passage import scene_lines
from solo_arc.output_line import Line
from solo_arc.rules.sheet import Sheet
from solo_arc.session.game import Game, new_seed
from solo_arc.session.input_handling import Session
from solo_arc.session.recap import recap
from solo_arc.session.reloading import find_source, has_changed
from solo_arc.session.reply import Reply
from solo_arc.text import plain


def begin(
    scenario: Scenario,
    hero: Sheet,
    seed: int | None = None,
    path: Path | None = None,
    narrator: Narrator | None = None,
    faces: Faces = (),
    start: Command | None = None,
) -> tuple[Session, Reply]:
    """A new game, saved at `path` or else kept in memory. `start` opens it in another place or state."""
    seed = new_seed() if seed is None else seed
    game, turn = Game.begin(scenario, start or Start(hero), seed, path, narrator or Narrator(), faces)
    session = Session(game, faces[len(turn.faces) :])
    return session, session.reply(*turn.lines)


def resume(
    path: Path, narrator: Narrator | None = None, faces: Faces = (), source: Path | None = None
) -> tuple[Session, Reply]:
    """A saved game, which opens on the scene and on what last happened in it.

    It says if the scenario's file has changed. `source` is that file, if it has moved.
    """
    session = Session(game := Game.resume(path, narrator or Narrator()), faces)
    session.source = source
    [last] = session.game.history.recent(1)
    lines = list(last.lines)
    if not any(line.kind == "title" for line in lines):
        lines = [
            line for line in scene_lines(session.game) if line not in lines and line.kind != "ending"
        ] + lines
    lines = recap(session.game) + lines
    if last.narration:
        lines.append(Line("narration", last.narration))
    source = source or find_source(game.save, game.scenario)
    if changed := bool(source and has_changed(source, game.scenario)):
        name = plain(source.name if source else "")
        said = (
            f"{name} has changed since this game read it. Play goes on as it was; /reload takes up the edits."
        )
        lines.append(Line("info", said))
    return session, replace(session.reply(*lines), said=last.input, file_changed=changed)
