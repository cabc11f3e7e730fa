"""`gm adventure` writes a campaign's plots as files and as notes."""

import re

import pytest
import yaml
from support import cli, start

from solo_arc.content.scenario.loading import load_scenario

RULES = ("arc", "kup", "nd6")
AWKWARD = """
stat_tree: {body: {brawn: [strength, endurance], speed: [agility, finesse]}, mind: {wits: [reasoning]}}
skills: {Improvise: will, "3D Printing": finesse, Both: will}
tables: {names: ["no", "O'Hara: the #1", "Åsa & \\"Bo\\""], places: ["yes"]}
obstacles:
  opening:
    text: It is in the way.
    goal: pass
    approaches: ["A | Improvise, very difficult | Yes. | No.", "B | 3D Printing, easy, harm | Yes. | No."]
climaxes:
  victory: {text: Now., goal: win, approaches: ["A | Both, very difficult | Yes. | No."]}
disasters:
  victory: {text: Late., goal: live, approaches: ["A | fight antagonist, 2 minion | Yes. | No."]}
"""


@pytest.mark.parametrize("rules", RULES)
def test_an_adventure_from_a_users_setting_needs_no_other_file(rules, tmp_path):
    (setting := tmp_path / "pulp.yaml").write_text(AWKWARD, encoding="utf-8")
    path = tmp_path / "elsewhere" / "a.yaml"
    assert cli("gm", "adventure", "--setting", setting, "--rules", rules, "--seed", 1, "-o", path).status == 0
    setting.unlink()
    written = load_scenario(path)
    assert written.setting is None
    assert {scene.ending for scene in written.scenes.values()} == {None, "win", "draw", "lose"}


def test_an_adventure_repeats_keeps_its_truth_secret_and_plays_to_an_end(tmp_path):
    arguments = ("gm", "adventure", "--seed", 0)
    (path := tmp_path / "a.yaml").write_text(written := cli(*arguments).out, encoding="utf-8")
    assert cli(*arguments).out == written
    assert "never overwritten" in cli(*arguments, "-o", path).err
    keys = yaml.load(written, yaml.CSafeLoader)
    truth = keys["scenes"][keys["start"]]["secret"][0]
    assert keys["format"] == 2
    campaign = start(path)
    while not campaign.reply.ending and campaign.reply.turn < 150:
        assert truth not in " ".join(campaign.reply.text.split())
        campaign.send("1")
    assert f"The truth: {truth}" in campaign.reply.text


@pytest.mark.parametrize("seed", range(4))
def test_notes_give_the_truth_every_clue_and_the_timetable_in_words(seed, tmp_path):
    notes = cli("gm", "adventure", "--seed", seed, "--markdown", "-o", path := tmp_path / "a.yaml").out
    keys, notes = yaml.load(path.read_bytes(), yaml.CSafeLoader), notes.replace("\\", "")
    for heading in ("The truth", "The map of clues", "The antagonist's timetable"):
        assert f"## {heading}" in notes
    assert keys["scenes"][keys["start"]]["secret"][0] in notes
    for name, clue in keys["clues"].items():
        assert clue in notes or not name.startswith(("found_at", "word_from", "trace"))
    assert not re.search(r"knows\(|visited\(|[=!>]=|[{}]|step_\d", notes)
