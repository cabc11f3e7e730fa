"""The samples in `2` were written by the first release of format 2, and are never changed."""

import json
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from plots.checks import clue_bot_input
from support import cli, send

from solo_arc import Campaign, open_scenario
from solo_arc.content.yaml_document import Document
from solo_arc.saves.verify import verify

SAMPLES = Path(__file__).with_name("2")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLES, tmp_path / "samples")


@pytest.mark.parametrize("name", EXPECTED)
def test_a_save_opens_whole_and_plays_on(folder, name):
    expected = EXPECTED[name]
    assert verify(folder / name).turns == expected["turn"]
    assert cli("export", folder / name).status == 0
    with Campaign.resume(folder / name) as game:
        reply = game.reply.as_json()
        reply["options"] = [option["id"] for option in reply["options"]]
        assert reply.items() >= expected.items()
        for text in ("/undo", "/redo"):
            for _ in range(expected["turn"]):
                send(game, text)
        assert send(game, "1").turn == expected["turn"] + 1


def test_a_save_remembers_a_call_an_answer_and_a_drawn_word(folder):
    shutil.rmtree(folder / "market")
    with Campaign.resume(folder / "market.arc") as game:
        assert "The Teal is loading" in send(game, "say").text
        assert "Oake waves you on" in send(game, "board").text


def test_a_scenario_opens_and_its_recording_passes(folder):
    scripts = len(list(folder.glob("*.playtest.yaml")))
    assert cli("playtest", folder, "--json").json.items() >= {"passed": scripts, "failed": 0}.items()


def test_a_save_keeps_both_sides_of_its_notebook(folder):
    sides = [cli("gm", "notebook", folder / "table.arc", *flags).out for flags in ([], ["--players"])]
    assert [("wes us a crossing" in side, "is the spy" in side) for side in sides] == [
        (True, True),
        (True, False),
    ]


def test_a_party_finishes_its_stored_plot_and_goes_on_to_the_next(folder):
    with Campaign.resume(folder / "plot.arc") as game:
        assert "good turn at the Stepwell" in send(game, "leave").text
        while not game.reply.ending:
            assert send(game, clue_bot_input(game)).turn < 150
        assert "The truth: " in game.reply.text
        send(game, "/next")
        assert "Adventure 2" in send(game, "1").text
    assert verify(folder / "plot.arc").trusted == 0
    assert "Bad Light Stopped Play" in cli("export", folder / "plot.arc").out


def test_a_plot_verifies_and_replays_with_no_generator(folder, monkeypatch):
    monkeypatch.delattr("solo_arc.generation.episode_writer.write_episode")
    assert verify(folder / "plot.arc").trusted == 0
    assert cli("record", folder / "plot.arc", folder / "again.playtest.yaml").status == 0
    for script in ("plot.playtest.yaml", "again.playtest.yaml"):
        assert cli("playtest", folder / script, "--json").json.items() >= {"passed": 1, "failed": 0}.items()


@pytest.mark.parametrize(("kind", "name"), [("scenario", "market.yaml"), ("part", "market/lanes.yaml")])
def test_the_schema_knows_the_whole_story_language(kind, name):
    checker, data = Draft202012Validator(cli("schema", kind).json), Document.read(SAMPLES / name).data
    checker.validate(data)
    assert not checker.is_valid(data | {"pools": {"lanes": [{"scene": "purse", "wieght": 2}]}})


def test_an_imported_table_rolls(home):
    shutil.copytree(SAMPLES / "tables", home / "tables")
    rolled = cli("gm", "table", "weather").out
    assert any(word in rolled for word in ("Rain", "Fog"))


def test_a_setting_with_a_case_of_its_own_plays_it_to_the_end():
    campaign = Campaign.start(open_scenario(str(SAMPLES / "setting.yaml")), seed=1)
    assert "The Ferry Midwife" in campaign.send("1").text
    while not campaign.reply.ending:
        campaign.send(clue_bot_input(campaign))
    assert "had been put up to it" in campaign.reply.text
    assert "As for the camp, the answer was" in campaign.reply.text
