"""Beginning or resuming a game, and the first thing that it says."""

from dataclasses import replace
from pathlib import Path

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.roller import Faces
from solo_arc.engine.downtime import Start
from solo_arc.narration.narrator import Narrator
from solo_arc.narration.passage import scene_lines
from solo_arc.output_line import Line
from solo_arc.rules.sheet import Sheet
from solo_arc.session.game import Game, new_seed
from solo_arc.session.input_handling import Session
from solo_arc.session.reply import Reply


def begin(
    scenario: Scenario,
    hero: Sheet,
    seed: int | None = None,
    path: Path | None = None,
    narrator: Narrator | None = None,
    faces: Faces = (),
) -> tuple[Session, Reply]:
    """A new game, saved at `path` or else kept in memory."""
    seed = new_seed() if seed is None else seed
    game, turn = Game.begin(scenario, Start(hero), seed, path, narrator or Narrator(), faces)
    session = Session(game, faces[len(turn.faces) :])
    return session, session.reply(*turn.lines)


def resume(path: Path, narrator: Narrator | None = None, faces: Faces = ()) -> tuple[Session, Reply]:
    """A saved game, which opens on the scene and on what last happened in it."""
    session = Session(Game.resume(path, narrator or Narrator()), faces)
    [last] = session.game.history.recent(1)
    lines = list(last.lines)
    if not any(line.kind == "title" for line in lines):
        lines = [
            line for line in scene_lines(session.game) if line not in lines and line.kind != "ending"
        ] + lines
    if last.narration:
        lines.append(Line("narration", last.narration))
    return session, replace(session.reply(*lines), said=last.input)
