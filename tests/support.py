"""Ways to start a game and to run the command, for any test."""

import json
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

from typer.testing import CliRunner

from solo_arc import Campaign, SoloArcError
from solo_arc.cli.main import command_line
from solo_arc.content.scenario.loading import inspect_document, sound
from solo_arc.content.yaml_document import Document
from solo_arc.narration.narrator import MockNarrator

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples"
TOLL_BRIDGE = SAMPLES / "toll-bridge.yaml"
PLEDGE = SAMPLES / "the-pledge.yaml"
MILL = SAMPLES / "mill.yaml"
COMMAND = [sys.executable, "-m", "solo_arc"]


def scenario(text):
    """A scenario from YAML. Unless it says otherwise it starts in the scene `a`."""
    text = textwrap.dedent(text).strip() + "\n"
    for key, value in (("format", 1), ("title", "Test"), ("start", "a")):
        text += "" if f"\n{key}:" in f"\n{text}" else f"{key}: {value}\n"
    return sound(*inspect_document(Document(text, "test.yaml"), SAMPLES))


def start(source=TOLL_BRIDGE, seed=1, **options):
    """A game of a file, a bundled name or YAML, with the mock narrator."""
    loaded = scenario(source) if isinstance(source, str) and "\n" in source else source
    return Campaign.start(loaded, seed=seed, **{"narrator": MockNarrator(), **options})


def game_of(campaign):
    return campaign._session.game


def send(campaign, text, *faces):
    """An input that must be accepted, and must use all of these faces."""
    campaign._session.faces = faces
    reply = campaign.send(text)
    assert reply.error is None, reply.error
    assert not campaign._session.faces, f"Faces were left unused: {campaign._session.faces}"
    return reply


def refused(campaign, text):
    """The message for an input that must be refused and change nothing."""
    game = game_of(campaign)
    before = game.turn, game.state.copy()
    reply = campaign.send(text)
    assert reply.error, reply.text
    assert (game.turn, game.state) == before
    return reply.error


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


def cli(*arguments, stdin=""):
    """Run the command in this process. An exception that is not meant for the user fails the test."""
    words = list(map(str, arguments))
    result = CliRunner().invoke(command_line(*words[:1]), words, input=stdin, prog_name="solo-arc")
    if isinstance(result.exception, SoloArcError):
        return Ran(2, result.stdout, str(result.exception))
    if result.exception and not isinstance(result.exception, SystemExit):
        raise result.exception
    return Ran(result.exit_code, result.stdout, result.stderr)


def process(*arguments, stdin="", **options):
    """Run the command as a user would."""
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return Ran(done.returncode, done.stdout, done.stderr)
