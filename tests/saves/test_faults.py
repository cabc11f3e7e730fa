"""No turn is ever lost, whatever happens to the process or the disk."""

import json
import os
import random
import signal
import subprocess
import time
from contextlib import closing
from itertools import cycle

import pytest
from support import COMMAND, TOLL_BRIDGE, process, start

from solo_arc import Campaign, SaveError, open_scenario
from solo_arc.output_line import as_text
from solo_arc.saves.history import History
from solo_arc.saves.store import Save
from solo_arc.saves.verify import verify

resource = pytest.importorskip("resource")

ENDLESS = """
hero: {name: Ann, sp: 9999}
cast: {rat: {name: Rat, sp: 4, yields_at: 2}}
scenes:
  a:
    choices:
      climb: {text: Climb, check: {skill: Climbing}, success: {goto: a}, failure: {harm: 1}}
      fight: {text: Fight, fight: [rat], success: {goto: a}, flee: {goto: a}}
"""


AT_A_TABLE = ["/secret /npc Corvin: a spy", "/run both", "/mark tobit dazed 2", "/heal odile 5", "/next"]


def begun(campaign, **options):
    """A lone hero in format 1, a party in format 2, or a party in a campaign."""
    source = (ENDLESS, f"format: 2{ENDLESS}", open_scenario("fantasy"))[campaign % 3]
    return start(source, party="odile,tobit" if campaign % 3 else None, **options)


def play_until_killed(campaign, path, shown):
    """In a forked child, which starts at once: report each turn as the screen would, after its reply."""
    try:
        game = Campaign.resume(path) if path.exists() else begun(campaign, save=path)
        for text in cycle(["1", "2", "1", "/note still here", "1", "/end-session", *AT_A_TABLE]):
            reply = game.send(text)
            if not reply.error:
                os.write(
                    shown,
                    json.dumps(
                        [reply.turn, as_text(line for line in reply.lines if line.kind != "hint")]
                    ).encode()
                    + b"\n",
                )
    finally:
        os._exit(1)


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("campaign", range(20))
def test_two_hundred_kills_lose_no_turn_that_was_shown(tmp_path, campaign):
    chance, path, shown = random.Random(campaign), tmp_path / "game.arc", {}
    begun(campaign).send("1")
    for _ in range(10):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            play_until_killed(campaign, path, writing)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            first = pipe.readline() if chance.random() < 0.9 else ""
            time.sleep(chance.uniform(0, 0.02))
            os.kill(child, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
            shown.update(json.loads(line) for line in (first + pipe.read()).splitlines())
        if shown or path.exists():
            assert verify(path).turns >= max(shown, default=0)
    with closing(Save.open(path)) as save:
        kept = {entry.turn: as_text(entry.lines) for entry in History(save).entries()}
    assert shown
    assert shown.items() <= kept.items()


def test_a_disk_that_takes_no_more_gets_a_message(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    notes = f"/note {'long ' * 300}\n" * 40
    ran = process("play", TOLL_BRIDGE, "--json", "--save", tmp_path / "a.arc", stdin=notes, preexec_fn=limit)
    assert (ran.status, "full" in ran.err, "full" in ran.objects[-1]["error"]) == (2, True, True)
    assert verify(tmp_path / "a.arc").turns == ran.objects[-1]["turn"] > 0


def test_a_read_only_folder_gets_a_message(tmp_path):
    start(save=tmp_path / "a.arc").close()
    tmp_path.chmod(0o555)
    try:
        if os.access(tmp_path, os.W_OK):
            pytest.skip("This user can write anywhere.")
        new = process("play", TOLL_BRIDGE, "--save", tmp_path / "b.arc")
        old = process("resume", tmp_path / "a.arc", stdin="search\n")
        assert (new.status, "Cannot write" in new.err, old.status, "read-only" in old.err) == (
            2,
            True,
            2,
            True,
        )
        assert verify(tmp_path / "a.arc").turns == 0
    finally:
        tmp_path.chmod(0o755)


@pytest.mark.parametrize("mode", [["--json"], []])
def test_a_closed_pipe_gets_a_message(tmp_path, mode):
    command = [*COMMAND, "play", TOLL_BRIDGE, "--save", tmp_path / "a.arc", *mode]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as game:
        game.stdout.readline()
        game.stdout.close()
        game.stdin.write(b"search\n/note a\n")
        game.stdin.close()
        said = game.stderr.read().decode()
    assert (game.returncode, said.count("\n"), "pipe was closed" in said) == (2, 1, True), said
    assert verify(tmp_path / "a.arc").turns <= 1


def test_a_save_that_is_moved_in_play_gets_a_message(tmp_path):
    with start(save=tmp_path / "a.arc") as game:
        (tmp_path / "a.arc").rename(tmp_path / "b.arc")
        with pytest.raises(SaveError, match="moved or deleted"):
            game.send("search")
    assert verify(tmp_path / "b.arc").turns == 0
