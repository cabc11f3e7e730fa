"""Other systems' checkouts, folders and builds of SQLite, each by simulation."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from support import ROOT, TOLL_BRIDGE, cli, process

from solo_arc import SaveError
from solo_arc.saves import database
from solo_arc.saves.verify import verify

APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        \xff" + bytes(200)


def test_a_checkout_needs_no_links(tmp_path, monkeypatch):
    def links(folder, names):
        return [name for name in names if name == "__pycache__" or Path(folder, name).is_symlink()]

    for name in ("solo_arc", "scenarios", "prompts"):
        shutil.copytree(ROOT / name, tmp_path / "clone" / name, ignore=links)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "clone"))
    assert "First Steps" in process("play", "first-steps", stdin="1\n", cwd=tmp_path).out
    assert process("gm", "npc", "--setting", "pulp", cwd=tmp_path).status == 0
    code = "from solo_arc.filesystem import bundled; print(bundled('prompts', 'scene.j2'), end='')"
    found = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert Path(found) == tmp_path / "clone" / "prompts" / "scene.j2"


def test_the_attribute_files_of_macos_are_passed_over(home, tmp_path):
    (tmp_path / "birds.txt").write_text("1. Wren\n2. Rook\n")
    cli("play", TOLL_BRIDGE, stdin="1\n")
    assert cli("gm", "table", tmp_path / "birds.txt", "--import").status == 0
    commands = [("saves",), ("resume",), ("characters",), ("gm", "table", "birds", "--seed", 1)]
    before = [cli(*command) for command in commands]
    assert [ran.status for ran in before] == [0] * len(commands)
    strays = [path.with_name(f"._{path.name}") for path in home.glob("*/*")]
    for path in (*strays, home / "characters" / "._ann.yaml", home / "settings" / "._moor.yaml"):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(APPLE_DOUBLE)
    assert [cli(*command) for command in commands] == before
    assert "._moor" not in cli("gm", "npc", "--setting", "moor").err


class NoSerialize(sqlite3.Connection):
    @property
    def serialize(self):
        raise AttributeError("serialize")


class NoFts5(sqlite3.Connection):
    def executescript(self, script):
        return super().executescript(script.replace("fts5", "absent_fts5"))


def recalled(save, words):
    return cli("resume", save, "--json", stdin=f"/recall {words}\n").objects[-1]["text"]


def test_a_sqlite_that_cannot_serialize_plays_and_saves(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=NoSerialize))
    assert cli("play", TOLL_BRIDGE, "--save", tmp_path / "a.arc", stdin="1\n").status == 0
    assert "The river is loud" in recalled(tmp_path / "a.arc", "river")
    assert verify(tmp_path / "a.arc").turns == 1


def test_a_sqlite_with_no_fts5_plays_and_recalls_and_its_save_opens_anywhere(tmp_path, monkeypatch):
    save = tmp_path / "a.arc"
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=NoFts5))
        assert cli("play", TOLL_BRIDGE, "--save", save, stdin="1\n").status == 0
        assert "The river is loud" in recalled(save, "RIVERS zebra")
        assert "The river is loud" not in recalled(save, "iver")
    assert cli("resume", save, stdin="/note a heron\n").status == 0
    assert "a heron" in recalled(save, "herons")
    assert verify(save).turns == 2
    with closing(sqlite3.connect(save)) as db:
        db.executescript("UPDATE recall SET text = 'a lie'")
    assert "search index" in cli("verify", save).err


def test_a_save_that_needs_fts5_is_not_blamed(tmp_path, monkeypatch):
    cli("play", TOLL_BRIDGE, "--save", save := tmp_path / "a.arc", stdin="1\n")
    before = save.read_bytes()
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=NoFts5))
    for command in (("resume", save), ("verify", save), ("export", save)):
        ran = cli(*command)
        assert (ran.status, "FTS5" in ran.err, "damaged" in ran.err) == (2, True, False), command
    assert save.read_bytes() == before


def test_a_python_with_no_sqlite_says_so_and_still_rolls_dice(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['_sqlite3'] = None\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    assert "built without SQLite" in process("play", TOLL_BRIDGE).err
    assert process("roll", "2d6").status == 0


def test_a_save_opens_on_a_path_whose_uri_names_a_server(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://server{path.as_posix()}")
    save = tmp_path / "share #1 100%" / "who?.arc"
    assert cli("play", TOLL_BRIDGE, "--save", save, stdin="1\n").status == 0
    assert verify(save).turns == 1


@pytest.mark.parametrize(
    ("name", "said"),
    [("IOERR_LOCK", "cannot lock files"), ("PERM", "does not let"), ("NOMEM", "not enough memory")],
)
def test_a_fault_of_the_machine_is_not_called_damage(name, said):
    error = sqlite3.OperationalError()
    error.sqlite_errorname = f"SQLITE_{name}"
    with pytest.raises(SaveError, match=said), database.guarded(Path("a.arc")):
        raise error
