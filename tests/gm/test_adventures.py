from itertools import cycle

import pytest
import yaml
from support import cli, start

from solo_arc.analysis.lint.linter import lint_file
from solo_arc.analysis.solver.solve import solve
from solo_arc.content.scenario.loading import load_scenario
from solo_arc.content.settings.loading import bundled_settings
from solo_arc.dice.roller import SeededDice
from solo_arc.gm.adventures.plot_shapes import SHAPES, write_adventure
from solo_arc.gm.adventures.shared_scenes import AdventureDraft
from solo_arc.gm.context import context_of
from solo_arc.gm.yaml_and_markdown import scenario_text

RULES = ("arc", "kup", "nd6")
AWKWARD = """
stat_tree: {body: {brawn: [strength, endurance], speed: [agility, finesse]}, mind: {wits: [reasoning]}}
skills: {Improvise: will, "3D Printing": finesse, Both: will}
tables: {names: ["no", "O'Hara: the #1", "Åsa & \\"Bo\\""], places: ["yes"]}
obstacles:
  opening: &plain
    text: It is in the way.
    goal: pass
    approaches: ["A | Improvise, very difficult | Yes. | No.", "B | 3D Printing, easy, harm | Yes. | No."]
climaxes:
  victory: {text: Now., goal: win, approaches: ["A | Both, very difficult | Yes. | No."]}
disasters:
  victory: {text: Late., goal: live, approaches: ["A | fight antagonist, 2 minion | Yes. | No."]}
"""


def sound(path):
    verdict = lint_file(path)
    assert (verdict.findings, verdict.unproved) == ([], [])
    return load_scenario(path)


@pytest.mark.parametrize(
    "setting, rules, shape",
    list(zip(cycle(bundled_settings()), RULES * 3, sorted(SHAPES * 3, key=SHAPES.index))),
)
def test_an_adventure_branches_and_has_no_findings(setting, rules, shape, tmp_path):
    shape(plot := AdventureDraft(context_of(setting, rules), SeededDice(setting)))
    keys = plot.scenario()
    (path := tmp_path / "a.yaml").write_text(scenario_text(keys), encoding="utf-8")
    scenes = sound(path).scenes.values()
    assert len(scenes) >= 10 and {scene.ending for scene in scenes} == {None, "win", "draw", "lose"}
    assert sum(len({outcome.goto for _, outcome in scene.outcomes()}) > 1 for scene in scenes) >= 5
    assert yaml.load(path.read_bytes(), yaml.CSafeLoader) == keys


def test_adventures_differ_in_shape():
    written = [write_adventure(context_of("pulp", "arc"), SeededDice(seed))["scenes"] for seed in range(7)]
    assert {name for scenes in written for name in scenes} >= {"refuge", "leads", "cell"}


@pytest.mark.parametrize("rules", RULES)
def test_an_adventure_from_a_users_setting_needs_no_other_file(rules, tmp_path):
    (setting := tmp_path / "pulp.yaml").write_text(AWKWARD.replace(" &plain", ""), encoding="utf-8")
    path = tmp_path / "elsewhere" / "a.yaml"
    assert cli("gm", "adventure", "--setting", setting, "--rules", rules, "--seed", 1, "-o", path).status == 0
    setting.unlink()
    assert sound(path).setting is None


def test_an_adventure_repeats_rewards_good_play_and_plays_to_an_end(tmp_path):
    arguments = ("gm", "adventure", "--seed", 0)
    (path := tmp_path / "a.yaml").write_text(cli(*arguments).out, encoding="utf-8")
    assert cli(*arguments).out == path.read_text(encoding="utf-8")
    assert "never overwritten" in cli(*arguments, "-o", path).err
    odds = solve(path)
    assert odds.best > odds.random + 0.2 > 0.3
    campaign = start(path)
    assert any(campaign.send("1").view.ending for _ in range(100))


@pytest.mark.parametrize("seed", [0, 3, 5])
def test_markdown_notes_hold_every_scene_and_choice_of_the_file(seed, tmp_path):
    notes = cli("gm", "adventure", "--seed", seed, "--markdown", "-o", path := tmp_path / "a.yaml").out
    scenes = yaml.load(path.read_bytes(), yaml.CSafeLoader)["scenes"].values()
    assert notes.count("\n- ") == sum(len(scene.get("choices", ())) for scene in scenes)
    assert f"## Scene {len(scenes)}: Ruin" in notes and f"go to scene {len(scenes)}" in notes
