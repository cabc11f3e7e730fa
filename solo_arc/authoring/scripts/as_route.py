"""What `simulate --route` is given: steps written out, a file of them, or a playtest script."""

from contextlib import suppress
from pathlib import Path

from solo_arc import filesystem
from solo_arc.analysis.simulation.routes import MOST_STEPS, REST, Route, RouteStep, read_route, roll_fails
from solo_arc.authoring.scripts.loading import Script, read_script, script_party
from solo_arc.authoring.scripts.runner import run_script
from solo_arc.authoring.scripts.start_state import first_command, start_problems
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE
from solo_arc.content.yaml_document import Document, read_bytes
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.downtime import Rest, Start
from solo_arc.engine.events import folded
from solo_arc.engine.scene_actions import Choose, Improvised
from solo_arc.engine.state import State
from solo_arc.engine.step import Position
from solo_arc.errors import SoloArcError


def route_from_flag(scenario: Scenario, given: str) -> Route:
    path = Path(given)
    if not (filesystem.is_file(path) or path.suffix.lower() in (*filesystem.YAML, ".txt")):
        return read_route(scenario, given)
    data = read_bytes(path)
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    if not any(key in text for key in ("steps:", "scenes:")):
        return read_route(scenario, "\n".join(text.splitlines()))
    script = read_script(Document.read(path), path, {})
    if (theirs := script.scenario.title) != scenario.title:
        raise SoloArcError(f'{path.name} is a script for "{theirs}", and this is "{scenario.title}".')
    # The scenario may be another draft than the one that the script names.
    hero, *others = script_party(script.document, script.file, scenario, path.parent)
    for where, message in start_problems(script.file.start, scenario, hero):
        raise script.document.error(("start", *where), message)
    opening = first_command(script.file.start, scenario, hero, *others)
    plain = isinstance(opening, Start)
    return Route(_route_of(script, scenario).steps, hero, None if plain else opening, tuple(others))


def _route_of(script: Script, scenario: Scenario) -> Route:
    """A script of bare ids is a route as it stands. Any other is played, to see what its inputs come to."""
    if not any(step.dice for step in script.file.steps):
        with suppress(SoloArcError):
            return read_route(scenario, [step.input for step in script.file.steps])
    run = run_script(script)
    if run.failures:
        message = (
            f'The script fails here, so its route is in doubt. "solo-arc playtest {script.path}" says why.'
        )
        raise SoloArcError(f"{script.path}:{run.failures[0][0]}: {message}")
    steps, state = list[RouteStep](), State()
    for turn in run.line_of_play:
        at, command = Position(script.scenario, state), turn.command
        if isinstance(command, Choose | Improvised) and not state.staged:
            move = command.option if isinstance(command, Choose) else IMPROVISE
            failed = roll_fails(at, command, SeededDice(given=turn.faces))
            steps.append(RouteStep(move, state.scene, once=failed, command=command))
        elif isinstance(command, Rest):
            steps.append(RouteStep(REST, state.scene))
        state = folded(state, turn.events)
    if not 0 < len(steps) <= MOST_STEPS:
        raise SoloArcError(
            f"A route has 1 to {MOST_STEPS:,} steps, and {script.path.name} makes {len(steps):,}."
        )
    return Route(tuple(steps))
