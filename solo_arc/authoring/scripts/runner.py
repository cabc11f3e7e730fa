"""Running a playtest script as a real game, with a mock narrator and no learned phrases."""

import time
from dataclasses import dataclass, field

from solo_arc import filesystem
from solo_arc.authoring.report_files import write_over
from solo_arc.authoring.scripts import transcripts
from solo_arc.authoring.scripts.coverage import Touched
from solo_arc.authoring.scripts.expectations import Mismatch, mismatches
from solo_arc.authoring.scripts.loading import Script
from solo_arc.authoring.scripts.packed_episodes import script_writer
from solo_arc.authoring.scripts.schema import Expected
from solo_arc.content.scenario.loading import find_scenario
from solo_arc.dice.roller import Faces
from solo_arc.engine.command import Command
from solo_arc.errors import Refused
from solo_arc.file_model import Where
from solo_arc.narration.narrator import MockNarrator
from solo_arc.saves.store import Turn
from solo_arc.session.game import Game
from solo_arc.session.input_handling import Session
from solo_arc.session.reply import Reply


@dataclass(slots=True)
class ScriptRun:
    """A script's game, up to the first step that failed.

    `turns` has each input with its reply; the opening's input is None. `failures` has the script's line for
    each mismatch. `diff` is how the game differs from its approved transcript, and `approved` says that
    the transcript was written anew. `line_of_play` has the turns that were not undone.
    """

    script: Script
    touched: Touched = field(default_factory=Touched)
    turns: list[tuple[str | None, Reply]] = field(default_factory=list)
    failures: list[tuple[int, Mismatch]] = field(default_factory=list)
    diff: list[str] = field(default_factory=list)
    approved: bool = False
    seconds: float = 0
    line_of_play: list[Turn] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return not (self.failures or self.diff)


class _WatchedGame(Game):
    """Notes what each turn touches, even one that is later undone."""

    touched: Touched

    def play(self, command: Command, said: str, faces: Faces = (), ask: bool = False, deed: str = "") -> Turn:
        scene = self.state.scene
        turn = super().play(command, said, faces, ask, deed)
        self.touched.add(scene, turn)
        return turn


def run_script(script: Script, update: bool = False) -> ScriptRun:
    """With `update`, a script whose steps pass has its transcript approved."""
    run, began = ScriptRun(script), time.perf_counter()
    _play(run)
    path = transcripts.approved_path(script.path)
    if not run.failures and (update or filesystem.is_file(path)):
        played = transcripts.transcript(run.turns)
        run.diff = transcripts.difference(path, played) if filesystem.is_file(path) else []
        if update and (run.diff or not filesystem.is_file(path)):
            write_over(path, played)
            run.diff, run.approved = [], True
    run.seconds = time.perf_counter() - began
    return run


def _play(run: ScriptRun) -> None:
    script, file = run.script, run.script.file
    try:
        game, turn = _WatchedGame.begin(
            script.scenario,
            script.opening,
            file.seed,
            None,
            MockNarrator(),
            file.dice,
            script_writer(file.format, script.episodes),
        )
    except Refused as refusal:
        raise script.document.error(("dice",), str(refusal)) from None
    assert isinstance(game, _WatchedGame)
    game.touched = run.touched
    run.touched.add("", turn)
    session = Session(game, file.dice[len(turn.faces) :])
    session.guests = script.guests
    _check(run, (), file.expect, session, None, session.reply(*turn.lines))
    for index, step in enumerate(file.steps):
        if run.failures:
            break
        session.faces = step.dice
        if step.scenario:
            session.source = find_scenario(step.scenario, script.path.parent)
        _check(
            run,
            ("steps", index),
            step.expect,
            session,
            step.input,
            session.narrated(session.send(step.input)),
        )
    run.line_of_play = list(game.save.turns())
    game.save.close()


def _check(
    run: ScriptRun, where: Where, expect: Expected, session: Session, said: str | None, reply: Reply
) -> None:
    run.turns.append((said, reply))
    found = list(mismatches(expect, session.game, reply))
    if session.faces and not (reply.error and expect.error is None):
        unused = ", ".join(map(str, session.faces))
        found.insert(0, Mismatch(("dice",), "dice", "every face used", f"left unused: {unused}"))
    run.failures += ((run.script.document.line((*where, *each.where)), each) for each in found)
