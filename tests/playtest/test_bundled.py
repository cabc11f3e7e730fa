"""After a change to an adventure that is meant: solo-arc playtest scenarios/playtests --update"""

import pytest
from support import ROOT, cli

from solo_arc import load_scenario, solve
from solo_arc.content.scenario.loading import bundled_scenarios

PLAYTESTS = ROOT / "scenarios" / "playtests"


@pytest.mark.parametrize("name", bundled_scenarios())
def test_an_adventure_has_no_finding_and_nothing_unproved(name):
    found = cli("lint", name, "--json").json
    assert (found["findings"], found["unproved"]) == ([], [])


@pytest.mark.parametrize("name", bundled_scenarios())
def test_an_approved_playthrough_covers_every_scene(name):
    assert (PLAYTESTS / f"{name}.approved.txt").is_file()
    found = cli("playtest", PLAYTESTS / f"{name}.playtest.yaml", "--json").json
    [script], [coverage] = found["scripts"], found["coverage"]
    assert (script["failures"], script["diff"], coverage["untouched_scenes"]) == ([], [], [])


@pytest.mark.parametrize("name", bundled_scenarios())
def test_best_play_usually_wins_and_random_play_far_less(name):
    solved = solve(name)
    assert solved.best - solved.margin >= 0.70 and solved.best + solved.margin <= 0.95
    assert solved.random < solved.best - 0.3
    assert solved.exact or load_scenario(name).rules.name != "arc"


def test_the_worked_example_quotes_its_adventure_exactly():
    def stripped(text):
        return "\n".join(line.strip() for line in text.splitlines())

    guide = (ROOT / "docs" / "playtesting.md").read_text("utf-8")
    excerpts = guide.split("## A worked example")[1].split("\n## ")[0].split("```yaml\n")[1:]
    adventure = stripped((ROOT / "scenarios" / "the-hermit-is-out.yaml").read_text("utf-8"))
    assert excerpts
    for excerpt in excerpts:
        assert stripped(excerpt.split("```")[0]) in adventure
