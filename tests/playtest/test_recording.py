import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import COMMAND, TOLL_BRIDGE, cli, game_of, start

from solo_arc.authoring.scripts.loading import load_scripts
from solo_arc.authoring.scripts.recording import record
from solo_arc.authoring.scripts.runner import run_script
from solo_arc.content.scenario.loading import load_scenario
from solo_arc.content.scenario.open_ended import open_scenario
from solo_arc.content.yaml_document import Document

INPUTS = [
    *["1", "2", "3", "1", "2", "1 +1", "/undo", "/redo", "/rest", "/end-session", "/auto", "flee"],
    *["climb the wall", "trip him up", "sing loudly", "/attack with Kicking", "/train Dodge", "/wield Dodge"],
    *[
        "/rename Dodge = Duck (and Weave)",
        "/note 08: #x 'y'",
        "/pin null",
        "/choose 1 with Dodge",
        "/oracle rain?",
    ],
    *["/check Haggling vs minion", "/fight 2 minions", "/npc Bob: a man", "/scene Inn: warm", "/set sp 3"],
]
GAMES = {
    "toll bridge": lambda: load_scenario(TOLL_BRIDGE),
    "kup": lambda: load_scenario("choice-of-weapons"),
    "nd6": lambda: load_scenario("best-before"),
    "open-ended": lambda: open_scenario("pulp", "nd6"),
    "journal": lambda: open_scenario(None, generator=False),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_always_passes(name):
    scenario = GAMES[name]()

    @settings(max_examples=3)
    @given(st.integers(0, 10**6), st.lists(st.sampled_from(INPUTS), min_size=15, max_size=30))
    def check(seed, inputs):
        campaign = start(scenario, seed)
        for text in inputs:
            campaign.send(text)
        with tempfile.TemporaryDirectory() as folder:
            [path] = record(game_of(campaign).save, scenario, Path(folder) / "game.yaml")
            run = run_script(*load_scripts([path]))
        assert run.passed, run.failures
        assert run.turns[-1][1].view == campaign.reply.view

    check()


def test_play_records_resolved_commands_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(TOLL_BRIDGE, "bridge.yaml")
    inputs = "climb\n/undo\nhaggle\nsearch\nswim across the river\n"
    ran = cli("play", "bridge.yaml", "--json", "--dice", "90,44,90", "--record", "tests/a.yaml", stdin=inputs)
    assert len(ran.objects) == 6
    data = Document.read(tmp_path / "tests" / "a.yaml").data
    assert data["scenario"] == "../bridge.yaml"
    assert "hero" not in data
    assert [(step["input"], step["dice"]) for step in data["steps"]] == [
        ("search", [44]),
        ("/improvise Swimming (physical)", [90]),
    ]
    assert data["steps"][0]["expect"]["items"] == ["sword", "rope"]
    assert cli("playtest", "tests").status == 0


def test_recording_refuses_before_play_to_overwrite(tmp_path, home):
    (taken := tmp_path / "a.yaml").write_text("mine")
    for path in (taken, taken / "b.yaml"):
        assert cli("play", "first-steps", "--json", "--record", path).status == 2
    assert taken.read_text() == "mine"
    assert not (home / "saves").exists()


def test_a_save_is_recorded_whole_even_if_its_scenario_is_gone(tmp_path):
    scenario, save = Path(shutil.copy(TOLL_BRIDGE, tmp_path)), tmp_path / "game.save"
    cli("play", scenario, "--json", "--save", save, "--hero", "noor", stdin="search\n")
    cli("resume", save, "--json", "--record", tmp_path / "resumed.yaml", stdin="duel\n")
    data = Document.read(tmp_path / "resumed.yaml").data
    assert (data["scenario"], data["hero"], len(data["steps"])) == ("toll-bridge.yaml", "noor", 2)
    scenario.unlink()
    assert len(cli("record", save, tmp_path / "later" / "a.playtest.yaml", "--json").json["written"]) == 2
    assert cli("playtest", tmp_path / "later", "--json").json["passed"] == 1


def test_a_recording_keeps_hidden_stats_without_showing_them(tmp_path):
    hero, path = tmp_path / "hero.yaml", tmp_path / "a.playtest.yaml"
    hero.write_text("{name: Al, rules: kup, seal: abc, unknown: {vigor: 10, presence: 1}}")
    played = cli(
        "play", "choice-of-weapons", "--hero", hero, "--json", "--record", path, "--gm", stdin="1\n" * 4
    )
    hero.unlink()
    assert "vigor" not in path.read_text().partition("steps:")[0]
    [script] = load_scripts([path])
    assert script.opening.hero.unknown == played.objects[0]["hero"]["unknown"]
    assert run_script(script).passed


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_game_is_recorded(tmp_path, stop):
    command = [*COMMAND, "play", TOLL_BRIDGE, "--json", "--record", tmp_path / "a.yaml"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        print("search", file=child.stdin, flush=True)
        child.stdout.readline()
        child.stdout.readline()
        child.send_signal(stop)
        child.wait(30)
    assert [step["input"] for step in Document.read(tmp_path / "a.yaml").data["steps"]] == ["search"]
