"""A scenario in several files, and what `lint` says of the language."""

import pytest
from support import cli, send

from solo_arc import Campaign
from solo_arc.content.scenario.loading import load_scenario
from solo_arc.errors import ContentError
from solo_arc.saves.verify import verify

MAIN = """format: 2
title: Parts
hero: {name: Wren}
include: %s
start: a
scenes:
  a: {choices: {go: {text: Go, then: {goto: b}}}}
"""
PART = """vars: {n: 3}
scenes:
  b:
    text: There are {n}.
    choices: {on: {text: true, then: {goto: c}}}
  c: {ending: win}
"""


@pytest.fixture
def write(tmp_path):
    def written(part=PART, include="[parts/b.yaml]"):
        (tmp_path / "game" / "parts").mkdir(parents=True, exist_ok=True)
        (tmp_path / "game" / "parts" / "b.yaml").write_text(part)
        (path := tmp_path / "game" / "main.yaml").write_text(MAIN % include)
        return path

    return written


def faults_of(path):
    with pytest.raises(ContentError) as raised:
        load_scenario(path)
    return [
        (each.file.rpartition("game")[2][1:].replace("\\", "/"), each.line, each.message)
        for each in raised.value.faults
    ]


def test_a_save_holds_the_included_files(write, tmp_path):
    Campaign.start(path := write(), seed=1, save=tmp_path / "s.arc").close()
    (path.parent / "parts" / "b.yaml").unlink()
    path.unlink()
    with Campaign.resume(tmp_path / "s.arc") as game:
        assert "There are 3." in send(game, "go").text
    assert verify(tmp_path / "s.arc").decided == 1


def test_an_edit_to_a_part_is_noticed_and_reloaded(write, tmp_path):
    with Campaign.start(write(), seed=1, save=tmp_path / "s.arc") as game:
        send(game, "go")
    write(PART.replace("There are {n}", "Visit {visits('b')}"))
    with Campaign.resume(tmp_path / "s.arc") as game:
        assert game.reply.file_changed
        assert "Visit 1." in send(game, "/reload").text
        assert "There are 3." in send(game, "/undo").text


@pytest.mark.parametrize(
    ("part", "line", "message"),
    [
        (PART.replace("{n}", "{nn}"), 4, 'Did you mean "n"?'),
        (PART.replace("goto: c", "goto: cc"), 5, 'Did you mean "c"?'),
        (PART.replace("ending", "endin"), 6, 'Did you mean "ending"?'),
        (PART + "  a: {ending: lose}\n", 7, "main.yaml:7"),
        (PART + "include: [main.yaml]\n", 7, 'cannot have "include"'),
        (PART + "item: {}\n", 7, 'Did you mean "items"?'),
        (PART + "cast: [x]\n", 7, "should be a mapping"),
        (PART + "\tx", 7, "not valid YAML"),
    ],
)
def test_a_slip_in_a_part_has_that_file_and_line(write, part, line, message):
    [fault] = faults_of(write(part))
    assert (*fault[:2], message in fault[2]) == ("parts/b.yaml", line, True), fault


@pytest.mark.parametrize(
    ("include", "message"),
    [
        ("../outside.yaml", "outside the scenario's folder"),
        ("parts/../../outside.yaml", "outside the scenario's folder"),
        ("link.yaml", "outside the scenario's folder"),
        ("linked/outside.yaml", "outside the scenario's folder"),
        ("/outside.yaml", "outside the scenario's folder"),
        ("parts/bb.yaml", 'Did you mean "parts/b.yaml"?'),
        ("parts", "There is no file"),
        ("main.yaml", "already in the scenario"),
        ("[parts/b.yaml, ./parts/b.yaml]", "already in the scenario"),
    ],
)
def test_only_files_in_the_folder_are_included_each_once(write, tmp_path, include, message):
    path = write(include=include)
    (tmp_path / "outside.yaml").write_text(PART)
    (path.parent / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    (path.parent / "linked").symlink_to(tmp_path)
    [fault] = faults_of(path)
    assert (*fault[:2], message in fault[2]) == ("main.yaml", 4, True), fault


def test_lint_finds_what_can_never_come_into_play(write):
    more = """  d: {choices: {x: {text: X, then: {cases: [{return: true}, Never.]}}}}
conditions: {idle: n > 1}
pools: {spare: [c]}
choices: {lost: {text: Lost, in: c, then: {}}}
"""
    findings = cli("lint", write(PART + more), "--json").json["findings"]
    slips = [each for each in findings if each["code"] == "W307"]
    assert [each["line"] for each in slips] == [7, 7, 8, 9, 10]
    assert all(each["file"].endswith("b.yaml") for each in findings)
    assert "W304" not in {each["code"] for each in findings}
