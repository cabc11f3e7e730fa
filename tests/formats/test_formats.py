"""What a release wrote opens whole in every later one. The samples in a numbered folder are never changed."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support import cli, game_of, send

from solo_arc import Campaign, SaveError, open_scenario
from solo_arc.saves import upgrade
from solo_arc.saves.verify import verify
from solo_arc.world.entries import Person, Place, Thread

SAMPLES = Path(__file__).with_name("1")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLES, tmp_path / "samples")


@pytest.mark.parametrize("name", EXPECTED["saves"])
def test_a_save_verifies_exports_and_plays_on(folder, name):
    expected, path = EXPECTED["saves"][name], folder / name
    assert cli("verify", path, "--json").json.items() >= {"turns": expected["turn"], "trusted": 0}.items()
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


def test_scenarios_open_and_scripts_pass_even_on_the_bundled_adventures_as_they_are_now(folder):
    assert cli("playtest", folder, "--json").json.items() >= {"passed": 7, "failed": 0}.items()


def test_a_setting_opens(folder):
    with Campaign.start(open_scenario(str(folder / "setting.yaml")), seed=1) as game:
        assert "The Fens" in game._session.game.scenario.title
        assert send(game, "1").turn == 1


EVERY_KIND = json.loads((SAMPLES / "every-kind" / "expected.json").read_text("utf-8"))


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_the_samples_hold_every_kind_of_command_and_event():
    stored = b"".join(path.read_bytes() for path in SAMPLES.rglob("*.arc"))
    never_stored = {"Direct", "Epilogue", "FoeActs", "WrapUp", "StartAt", "TableRoll", "Reference"}
    missing = {name for name in EXPECTED["records"] if f'"$":"{name}"'.encode() not in stored}
    assert missing <= never_stored


@pytest.mark.parametrize("name", EVERY_KIND)
def test_every_kind_of_turn_is_decided_again_and_the_game_plays_on_to_an_ending(folder, name):
    expected, path = EVERY_KIND[name], folder / "every-kind" / name
    before, story = path.read_bytes(), cli("export", path).out
    found = verify(path)
    assert (found.turns, found.trusted, path.read_bytes()) == (expected["turn"], 0, before)
    with Campaign.resume(path) as game:
        world, reply = game_of(game).world, game.reply.as_json()
        reply["options"] = [option["id"] for option in reply["options"]]
        reply["people"] = [[p.name, p.about, p.fights_as, p.standing, p.secret] for p in world.all(Person)]
        reply["places"], reply["threads"] = ([each.name for each in world.all(k)] for k in (Place, Thread))
        assert reply.items() >= expected.items()
        assert (version(path), cli("export", path).out) == (2, story)
        for text in ("/undo", "/redo"):
            for _ in range(min(expected["turn"], 20)):
                send(game, text)
        for turn in range(300):
            if game.reply.ending or not game.reply.options:
                break
            send(game, game.reply.options[turn // 3 % len(game.reply.options)].id)
        assert game.reply.ending or name.startswith("journal")
    assert verify(path).trusted == 0


@pytest.mark.parametrize("error", [KeyboardInterrupt, sqlite3.OperationalError])
def test_an_upgrade_that_is_cut_short_changes_nothing(folder, monkeypatch, error):
    path, rows = folder / "campaign.arc", iter(range(40))
    before = path.read_bytes()

    def digest(*values):
        if next(rows, None) is None:
            raise error
        return "half done"

    with monkeypatch.context() as patch, pytest.raises((KeyboardInterrupt, SaveError)):
        patch.setattr(upgrade, "digest", digest)
        Campaign.resume(path)
    assert (path.read_bytes(), list(folder.glob("*-journal"))) == (before, [])
    Campaign.resume(path).close()
    assert (version(path), verify(path).turns) == (2, EXPECTED["saves"]["campaign.arc"]["turn"])
