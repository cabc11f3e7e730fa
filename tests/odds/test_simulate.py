from dataclasses import replace

import pytest
from support import MILL, TOLL_BRIDGE, cli, process, scenario, start

from solo_arc import load_scenario, simulate
from solo_arc.analysis.simulation import bot_games
from solo_arc.analysis.simulation.replay import replay
from solo_arc.analysis.simulation.simulate import Trial, trial_of
from solo_arc.analysis.simulation.tally import rate
from solo_arc.session.heroes import hero_for

HOARD = """
    hero: {name: Wren}
    vars: {coins: 0}
    scenes:
      a:
        text: A heap.
        choices:
          dig: {text: Dig, then: {add: {coins: 1}}}
          leave: {text: Leave, if: coins < 0, then: {goto: b}}
      b: {text: Out., ending: win}
"""


def test_bots_rank_as_they_should_on_the_toll_bridge():
    found = {bot: simulate(TOLL_BRIDGE, bot=bot, runs=3000, seed=1) for bot in ("random", "greedy", "best")}
    for bot, chance in (("random", 0.3729308), ("best", 0.9374297)):
        assert found[bot].win == pytest.approx(chance, abs=0.03)
    assert found["greedy"].win > 0.8


def test_the_counts_agree_with_each_other():
    found = simulate(TOLL_BRIDGE, runs=500, seed=1)
    assert sum(found.lengths.values()) == sum(end.rate.games for end in found.endings) == 500
    assert found.choices == round(500 * found.length.mean)
    assert found.scenes["bank"].visits == 500
    assert found.scenes["far_bank"].visits == found.outcomes["win"].games
    assert sum(scene.losses for scene in found.scenes.values()) == found.outcomes["lose"].games
    assert found.scenes["too_late"].falls == 0 < found.scenes["bank"].falls
    assert found.skills["Scavenging"] == found.taken["bank/search"] > 0
    assert found.life[0].mean == 5 > found.life[1].mean


def test_the_interval_is_wilsons():
    assert (rate(20, 100).low, rate(20, 100).high) == pytest.approx((0.1334, 0.2888), abs=1e-4)
    assert (rate(0, 10).low, rate(0, 10).high) == pytest.approx((0, 0.2775), abs=1e-4)


def test_an_endless_game_is_cut_off_and_gaps_in_coverage_are_named(tmp_path):
    (path := tmp_path / "hoard.yaml").write_text(scenario(HOARD).document.text)
    found = simulate(path, runs=3, max_turns=25)
    assert (found.win, found.choices, found.outcomes["endless"].games) == (0, 75, 3)
    shown = cli("simulate", path, "--runs", 3).out
    assert "3 games had not ended after 1,000 choices" in shown
    assert "Never reached: b" in shown and "Never taken: a/leave" in shown


def test_greedy_tires_of_going_round():
    loop = HOARD.replace("if: coins < 0, then", "check: {stat: physical, modifier: -40}, success")
    assert simulate(scenario(loop), bot="greedy", runs=50, seed=1).outcomes["endless"].games == 0


@pytest.mark.parametrize("bot", ["greedy", "best"])
def test_no_bot_sees_a_hidden_stat(bot):
    roll = "{text: Go, check: {stat: %s}, success: {goto: b}, failure: {goto: b}}"
    either = scenario(
        f"""
        rules: kup
        hero: {{name: Wren}}
        scenes:
          a: {{text: Here., choices: {{push: {roll % "vigor"}, duck: {roll % "agility"}}}}}
          b: {{text: Out., ending: win}}
    """.replace("failure: {goto: b}", "failure: {harm: 9}")
    )

    def choices(**unknown):
        player = Trial(either, replace(hero_for(either), unknown=unknown), bot, 5).player()
        return [player.play(seed).trail[1].command for seed in range(10)]

    assert choices(vigor=10, agility=1) == choices(vigor=1, agility=10)


def test_any_number_of_jobs_gives_the_same_result():
    asked = ("simulate", TOLL_BRIDGE, "--runs", 300, "--seed", 4, "--bot", "greedy", "--json")
    several = process(*asked, "--jobs", 2)
    assert (several.json, several.err) == (cli(*asked).json, "")


def test_forgetting_the_graph_changes_no_game(monkeypatch):
    whole = simulate(MILL, runs=12, seed=2)
    monkeypatch.setattr(bot_games, "MOST_REMEMBERED", 300)
    assert simulate(MILL, runs=12, seed=2) == whole


def test_a_replay_is_the_game_that_was_counted_and_can_be_played_again():
    bridge = load_scenario(TOLL_BRIDGE)
    for end in simulate(bridge, runs=400, seed=3).endings:
        story = replay(trial_of(bridge, None, "random", None), end.replay)
        assert (story.kind, story.scene, not story.life) == (end.kind, end.scene, end.fell)
        again = start(bridge, dice=[face for turn in story.turns for face in turn.faces])
        replies = [again.send(turn.input) for turn in story.turns[1:]]
        assert (replies[-1].ending, replies[-1].scene) == (end.kind, end.scene)


def test_the_command_offers_a_replay_that_works():
    shown = cli("simulate", TOLL_BRIDGE, "--runs", 200, "--seed", 1, "--bot", "greedy").out
    seed = shown.split()[-1]
    assert f"--bot greedy --replay {seed}" in shown
    assert "The End: you lose" in cli("simulate", TOLL_BRIDGE, "--bot", "greedy", "--replay", seed).out


@pytest.mark.parametrize("rules", ["arc", "kup", "nd6"])
def test_a_setting_is_played_under_each_ruleset(rules):
    asked = ("simulate", "--setting", "pulp", "--rules", rules, "--json")
    found = cli(*asked, "--runs", 3, "--seed", 1).json
    assert found["choices"] > 3 and found["outcomes"]["endless"]["games"] == 0
    end = found["endings"][0]
    assert cli(*asked, "--replay", end["replay"]).json["scene"] == end["scene"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "either a scenario or --setting"),
        ([MILL, "--setting", "pulp"], "either a scenario or --setting"),
        ([MILL, "--rules", "kup"], "goes with --setting"),
        ([MILL, "--bot", "gredy"], 'Did you mean "greedy"'),
        ([MILL, "--runs", 0], "Runs must be from 1"),
        ([MILL, "--jobs", 0], "Jobs must be from 1"),
        ([MILL, "--max-turns", 0], "Max turns must be from 1"),
        (["--setting", "pulp", "--bot", "best"], "no best bot"),
    ],
)
def test_bad_input_is_refused(arguments, message):
    ran = cli("simulate", *arguments)
    assert ran.status == 2 and message in ran.err


def test_the_best_bot_gives_up_a_roll_that_a_hidden_stat_makes_hopeless():
    door = scenario("""
        rules: kup
        hero: {name: Wren, stats: {build: 5}, unknown: {vigor: 1}}
        scenes:
          a:
            text: A door.
            choices:
              push: {text: Push, check: {stat: vigor, difficulty: 11}, success: {goto: b}}
              leave: {text: Leave, then: {goto: c}}
          b: {text: In., ending: win}
          c: {text: Home., ending: draw}
    """)
    assert simulate(door, bot="best", runs=3, max_turns=100).outcomes["draw"].games == 3


def test_a_report_is_not_silently_left_out_of_a_replay(tmp_path):
    ran = cli("simulate", "first-steps", "--replay", "1", "--report", tmp_path / "page.html")
    assert ran.status == 2 and not list(tmp_path.glob("*.html"))
