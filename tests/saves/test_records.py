"""The save format is made of declared tags and keys, and of no Python name or default."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support import send, start

import solo_arc.authoring.scripts.start_state
import solo_arc.content.settings.schema  # noqa: F401
from solo_arc import SaveError, records
from solo_arc.engine.command import Command
from solo_arc.records import LAYOUTS, dumps, loads, record
from solo_arc.rules.registry import rulesets
from solo_arc.saves import known_tags  # noqa: F401
from solo_arc.saves.verify import verify

RELEASED = Path(__file__).parent.parent / "formats" / "2" / "records.json"


@pytest.fixture
def fresh_tags(monkeypatch):
    monkeypatch.setattr(records, "TAGS", dict(records.TAGS))
    monkeypatch.setattr(records, "LAYOUTS", dict(records.LAYOUTS))


def layouts():
    assert list(rulesets())
    return {
        tag: " ".join([*keys.values(), *([f"dice={cls.dice}"] if issubclass(cls, Command) else [])])
        for cls, (tag, keys) in LAYOUTS.items()
        if tag and cls.__module__.startswith("solo_arc")
    }


def test_every_tag_has_the_keys_and_dice_that_it_was_released_with():
    assert layouts() == json.loads(RELEASED.read_text())


def test_a_class_an_attribute_and_a_default_can_all_change(fresh_tags):
    @record("pet", "name legs")
    class Pet:
        name: str
        legs: int = 4

    stored = dumps(Pet("Moss"))
    del records.TAGS["pet"]

    @record("pet", "name legs")
    class Animal:
        called: str
        feet: int = 2

    assert loads(stored) == Animal("Moss", 4)
    with pytest.raises(KeyError):
        loads('{"$":"pet","name":"Moss"}')


@pytest.mark.parametrize(("tag", "keys"), [("attack", "a b"), ("set", "a b"), ("x", "a"), ("x", "a a")])
def test_a_repeated_tag_or_a_missing_key_is_an_error(fresh_tags, tag, keys):
    with pytest.raises(TypeError, match=r"has the tag|needs a key"):

        @record(tag, keys)
        class Pair:
            first: int
            second: int


def test_a_turn_stores_what_changed_and_not_the_sheet(tmp_path):
    with start(save=tmp_path / "a.arc") as game:
        for number in range(40):
            send(game, f"/set item Trinket {number}")
            send(game, f"/set skill Knack {'x' * number} 5")
        for text in ("/set item Rope", "/set drop Rope", "/set skill Climbing +1", "/set life 3"):
            send(game, text)
    with closing(sqlite3.connect(tmp_path / "a.arc")) as db:
        last = [events for (events,) in db.execute("SELECT events FROM turns ORDER BY id DESC LIMIT 4")]
    assert not any("Trinket" in events or "Knack" in events for events in last)


@pytest.mark.parametrize(
    "statement",
    [
        "INSERT INTO recall (rowid, text) VALUES (5, 'a lie')",
        "INSERT INTO recall (recall) VALUES ('delete-all')",
        "DELETE FROM recall_docsize",
        "UPDATE recall_data SET block = CAST(replace(CAST(block AS TEXT), 'river', 'rivet') AS BLOB)",
        "DELETE FROM recall_data WHERE id = (SELECT max(id) FROM recall_data)",
    ],
)
def test_verify_finds_damage_in_the_search_index(tmp_path, statement):
    with start(save=tmp_path / "a.arc") as game:
        send(game, "search")
        send(game, "look at the river")
    assert verify(tmp_path / "a.arc") == (1, 1, 0)
    with closing(sqlite3.connect(tmp_path / "a.arc")) as db:
        db.executescript(statement)
    with pytest.raises(SaveError, match="damaged"):
        verify(tmp_path / "a.arc")
