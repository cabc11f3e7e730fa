import json
import subprocess

import pytest
from support import COMMAND, cli, start

from solo_arc.session.free_text import own_deed

TABLES = "## Road\n1. A [[Beast]] blocks the way\n2. Rain\n\n## Beast\n- wolf\n- boar\n"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "road.md").write_text(TABLES)
    return tmp_path / "road.md"


def test_tables_are_listed_as_they_were_read(file):
    road, beast = cli("gm", "table", file, "--list", "--json").json
    assert (road["name"], beast["dice"], beast["warnings"]) == ("Road", "1d2", [])
    assert beast["rows"] == [{"min": 1, "max": 1, "text": "wolf"}, {"min": 2, "max": 2, "text": "boar"}]
    assert "2  boar" in cli("gm", "table", file, "beast", "--list").out


def test_a_roll_follows_references(file):
    rolls = cli("gm", "table", file, "road", "--dice", "1,2,2", "--count", 2, "--json").json
    assert [roll["text"] for roll in rolls] == ["A boar blocks the way", "Rain"]
    assert cli("gm", "table", file, "--dice", "1,2", "--json").json[0]["text"] == "A boar blocks the way"
    file.write_text(file.read_text(encoding="utf-8") + "\n## Sky\n- fog\n- sun\n", encoding="utf-8")
    assert "has 3 tables" in cli("gm", "table", file).err


def test_a_gap_is_told_and_never_mended(tmp_path):
    (gap := tmp_path / "gap.txt").write_text("d6 Weather\n1-2 Fog\n4-6 Rain\n")
    ran = cli("gm", "table", gap, "--dice", 3)
    assert "no row for 3" in ran.out and "gap at 3" in ran.err
    for flag in ("--list", "--import"):
        assert "Warning" in cli("gm", "table", gap, flag).out


def test_a_list_of_66_is_one_die(tmp_path):
    (flat := tmp_path / "flat.txt").write_text(
        "\n".join(f"Thing {chr(0x100 + n)}" for n in range(66)), "utf-8"
    )
    [roll] = cli("gm", "table", flat, "--dice", 7, "--json").json
    assert roll["text"] == f"Thing {chr(0x106)}"


def test_imported_tables_need_no_file(file, tmp_path):
    assert "No tables have been imported" in cli("gm", "table").err
    assert cli("gm", "table", "--list", "--json").json == []
    assert cli("gm", "table", file, "--import").status == 0
    file.unlink()
    assert [table["name"] for table in cli("gm", "table", "--json").json] == ["Road", "Beast"]
    assert cli("gm", "table", "beast", "--dice", 1, "--json").json[0]["text"] == "wolf"
    (other := tmp_path / "cave.txt").write_text("A sleeping [[Beast]]\nBones\n")
    assert cli("gm", "table", other, "--dice", "1,2", "--json").json[0]["text"] == "A sleeping boar"
    assert "Cannot read" in cli("gm", "table", file).err


@pytest.mark.parametrize(
    "action", ["I scale the wall", "I pick the lock", "I try to resist the poison", "I wait"]
)
def test_a_ruling_is_what_play_proposes(action):
    campaign = start(
        "hero: {name: A, skills: {Climbing: 45}}\nscenes: {a: {choices: {z: {text: Z, then: {}}}}}"
    )
    deed = own_deed(campaign._session, action)
    ruling = cli("gm", "ruling", action, "--skills", "Climbing", "--json").json
    offered = [(each["skill"], each["stat"]) for each in ruling["proposals"]]
    assert offered == [(way.skill, way.stat) for way in (deed.ways if deed else ())]


def test_skills_keep_their_spelling_and_stats_follow_the_rules():
    ran = cli(
        "gm", "ruling", "I pick his pocket", "--skills", "x, sleight OF hand,", "--rules", "nd6", "--json"
    )
    assert ran.json["proposals"][0] == {"skill": "sleight OF hand", "stat": "dexterity", "new": False}


def test_every_line_is_answered_before_the_next_is_sent():
    lines = [
        b"I climb the wall",
        b"",
        b"\xff\x00\x1b[2J",
        b"I hide\r",
        b"a\rb",
        "x\u2028y".encode(),
        b"run " * 50_000,
    ]
    command = [*COMMAND, "gm", "ruling", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        kinds = []
        for line in lines:
            child.stdin.write(line + b"\n")
            child.stdin.flush()
            kinds.append(json.loads(child.stdout.readline())["kind"])
        child.stdin.close()
        assert child.stdout.read() == b""
    assert (kinds[:4], child.returncode) == (["active", "no_roll", "no_roll", "active"], 0)


def test_a_ruling_takes_a_seed_like_the_other_commands():
    assert cli("gm", "ruling", "I climb the wall", "--seed", "1", "--json").json["kind"] == "active"
