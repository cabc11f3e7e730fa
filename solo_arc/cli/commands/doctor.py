"""The `doctor` command, which tests the connection to a model server."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

from solo_arc import filesystem
from solo_arc.cli.narrator_flags import BaseUrl, ModelName, Which
from solo_arc.cli.shared_flags import Json, example, print_json
from solo_arc.narration.llm import CONFIG_FILE

if TYPE_CHECKING:
    from solo_arc.narration.llm.config import Config
    from solo_arc.narration.llm.doctor import Diagnosis

app = typer.Typer()


@app.command(epilog=example("doctor", "doctor --base-url http://localhost:11434/v1 --model llama3.2"))
def doctor(
    base_url: BaseUrl = None, model: ModelName = None, narrator: Which = None, as_json: Json = False
) -> None:
    """Try the model server, and say what is wrong."""
    from solo_arc.cli.screen import Screen
    from solo_arc.narration.llm.config import load_config
    from solo_arc.output_line import Line

    config = load_config(narrator="llm", base_url=base_url, model=model)
    switched_on = (narrator or load_config().narrator) == "llm"
    screen, found = Screen(), []
    for finding in _findings(config, switched_on):
        found.append(finding)
        if not as_json:
            text = f"{finding.text}\n{finding.fix}".strip()
            screen.show([Line("roll", text, good=finding.ok)], spaced=False)
    ok = all(finding.ok is not False for finding in found)
    if as_json:
        path = str(filesystem.config_path(CONFIG_FILE))
        print_json({"ok": ok, "config": path, "checks": list(map(asdict, found))})
    if not ok:
        raise typer.Exit(1)


def _findings(config: "Config", switched_on: bool) -> Iterator["Diagnosis"]:
    from solo_arc.content.scenario.loading import load_scenario
    from solo_arc.narration.llm.config import EXAMPLE
    from solo_arc.narration.llm.doctor import Diagnosis, findings
    from solo_arc.session import heroes, narrating, setup

    path = filesystem.config_path(CONFIG_FILE)
    if not (config.base_url or (config.api_key and (config.model or switched_on))):
        fix = f"To try one: solo-arc doctor {EXAMPLE}\nTo keep it, set base_url and model in {path}"
        text = "No model server is set. The game plays in full without one."
        yield Diagnosis("config", False if switched_on or config.model else None, text, fix)
        return
    scenario, sound = load_scenario("first-steps"), True
    session, _ = setup.begin(scenario, heroes.hero_for(scenario), seed=1)
    with closing(session.game.save):
        for finding in findings(config, narrating.passage_for(session, session.send("1"))):
            sound = sound and finding.ok is not False
            yield finding
    if sound and not switched_on:
        fix = f"Play with --narrator llm, or set narrator: llm in {path}"
        yield Diagnosis("config", None, "The model is used only when you ask for it.", fix)
