import errno
import os
import shutil
from pathlib import Path

import pytest

from solo_arc.content.tables.import_store import import_tables, imported_tables
from solo_arc.content.tables.loading import pick_table
from solo_arc.content.tables.random_table import roll_on
from solo_arc.dice.roller import SeededDice
from solo_arc.errors import SoloArcError


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_ARC_HOME", str(tmp_path / "home"))
    return tmp_path / "home" / "tables"


def first_rows():
    return {table.name: table.rows[0].text for table in imported_tables()}


def rolled(name):
    tables = imported_tables()
    return roll_on(pick_table(tables, name), tables, SeededDice(1)).text


def test_nothing_is_imported_at_first():
    assert imported_tables() == ()


def test_an_import_outlives_its_file(write):
    path = write("Trees:\nAsh\nOak")
    tables = import_tables(path)
    path.unlink()
    assert imported_tables() == tables


def test_importing_again_adds_nothing(write, folder):
    assert import_tables(write("Trees:\nAsh")) == import_tables(write("Trees:\nAsh"))
    import_tables(write("Trees:\nAsh", "copy.txt"))
    assert (first_rows(), len(list(folder.iterdir()))) == ({"Trees": "Ash"}, 1)


def test_a_changed_table_takes_over_and_the_earlier_one_is_kept(write):
    import_tables(write("Trees:\nAsh\n\nFish:\nEel"))
    (table,) = import_tables(write("Trees:\nOak"))
    assert table.warnings == ('The version imported before is kept as "Trees (earlier)".',)
    assert first_rows() == {"Trees": "Oak", "Trees (earlier)": "Ash", "Fish": "Eel"}


def test_two_files_keep_their_own_tables_of_one_name(write):
    import_tables(write("Foe:\nWolf\n\nWood:\nA [[Foe]]", "land.txt"))
    import_tables(write("Foe:\nEel\n\nReef:\nAn [[Foe]]", "sea.txt"))
    assert list(first_rows()) == ["Foe", "Wood", "Foe (sea)", "Reef"]
    assert (rolled("wood"), rolled("reef")) == ("A Wolf", "An Eel")


def test_a_table_may_refer_to_one_imported_later(write):
    import_tables(write("A [[Foe]]", "wood.txt"))
    import_tables(write("Wolf", "foe.txt"))
    assert rolled("wood") == "A Wolf"


def test_a_circle_across_files_is_not_imported(write):
    import_tables(write("[[Egg]]", "hen.txt"))
    with pytest.raises(SoloArcError, match="circle"):
        import_tables(write("[[Hen]]", "egg.txt"))
    assert list(first_rows()) == ["Hen"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [(b"Ash", b"Elm", "damaged"), (b"{", b"", "damaged"), (b": 2,", b": 3,", "newer")],
)
def test_a_file_that_cannot_be_trusted_is_named_and_left(write, folder, old, new, message):
    import_tables(write("Ash"))
    (file,) = folder.iterdir()
    file.write_bytes(altered := file.read_bytes().replace(old, new))
    with pytest.raises(SoloArcError, match=f"{file.name}.*{message}"):
        import_tables(write("Oak"))
    assert file.read_bytes() == altered


def test_a_full_disk_loses_nothing(write, folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    import_tables(write("Ash"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SoloArcError, match="No space left"):
        import_tables(write("Oak"))
    assert (first_rows(), len(list(folder.iterdir()))) == ({"Sample": "Ash"}, 1)


def test_an_import_of_format_1_still_opens(folder):
    shutil.copytree(Path(__file__).parent / "format-1", folder)
    assert rolled("wood") == "A wolf waits"
