"""What a release wrote opens whole in every later one. The samples in a numbered folder are never changed."""

import json
import shutil
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path

import pytest
from support import cli, send

import solo_arc.content.settings.schema
import solo_arc.saves.store
from solo_arc import Campaign
from solo_arc.records import _TYPES

SAMPLES = Path(__file__).with_name("1")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLES, tmp_path / "samples")


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_save_verifies_exports_and_plays_on(folder, name):
    expected, path = EXPECTED["saves"][name], folder / name
    assert cli("verify", path, "--json").json == {"ok": True, "turns": expected["turn"]}
    assert all(expected["says"] in cli("export", path, "--format", form).out for form in ("markdown", "html"))
    with Campaign.resume(path) as game:
        assert (game.reply.turn, game.reply.scene) == (expected["turn"], expected["scene"])
        assert game.reply.hero.items() >= expected["hero"].items()
        assert [option.id for option in game.reply.options] == expected["options"]
        for text in ("/undo", "/redo"):
            for _ in range(expected["turn"]):
                send(game, text)
        assert send(game, "1").turn == expected["turn"] + 1


@pytest.mark.parametrize("name", EXPECTED["characters"])
def test_a_character_opens(folder, name):
    assert (
        cli("character", "show", folder / name, "--json").json.items() >= EXPECTED["characters"][name].items()
    )


def test_scenarios_open_and_their_scripts_pass(folder):
    assert cli("playtest", folder, "--json").json.items() >= {"passed": 3, "failed": 0}.items()


def test_a_setting_opens(folder):
    with Campaign.start(solo_arc.open_scenario(str(folder / "setting.yaml")), seed=1) as game:
        assert "The Fens" in game._session.game.scenario.title
        assert send(game, "1").turn == 1


def test_no_record_has_lost_a_field_or_gained_one_without_a_default():
    for name, written in EXPECTED["records"].items():
        kind = _TYPES[name]
        if is_dataclass(kind):
            needs = {f.name: f.default is MISSING and f.default_factory is MISSING for f in fields(kind)}
        else:
            needs = {key: field.is_required() for key, field in kind.model_fields.items()}
        assert {key for key, needed in needs.items() if needed} <= set(written) <= set(needs), name
