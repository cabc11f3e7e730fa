import json
from dataclasses import FrozenInstanceError

import pytest
from support import MILL, SAMPLES, TOLL_BRIDGE, cli, scenario

from solo_arc import SoloArcError, simulate, solve
from solo_arc.analysis.solver import whole_fight_moves

ENDINGS = {"won": {"text": "Won.", "ending": "win"}, "drawn": {"text": "Drawn.", "ending": "draw"}}


def story(choices, hero="{name: Wren}", more="", **scenes):
    """One scene of choices, each given as YAML without its text."""
    listed = ", ".join(f"{name}: {{text: Go, {keys}}}" for name, keys in choices.items())
    others = "".join(f", {name}: {json.dumps(scene)}" for name, scene in (ENDINGS | scenes).items())
    return scenario(f"hero: {hero}\n{more}\nscenes: {{a: {{text: Here., choices: {{{listed}}}}}{others}}}")


def chances(solved, play):
    found = {}
    for end in solved.endings:
        found[end.kind] = found.get(end.kind, 0) + getattr(end, play)
    return {kind: chance for kind, chance in found.items() if chance > 1e-9}


def test_the_toll_bridge_has_its_reference_figures():
    solved = solve(TOLL_BRIDGE)
    assert (solved.best, solved.random) == pytest.approx((0.9374297, 0.3729308), abs=1e-7)
    assert solved.exact and not solved.sampled and not solved.upper_bound
    assert f"bounded at {solved.life_bound}" in solved.notes[0]
    assert {(end.kind, end.scene) for end in solved.endings} >= {("win", "far_bank"), ("lose", "too_late")}
    with pytest.raises(FrozenInstanceError):
        solved.best = 1


def test_so_has_the_mill():
    solved = solve(MILL)
    assert (solved.best, solved.random) == pytest.approx((1, 0.443), abs=5e-4)


def test_best_play_does_not_circle_on_a_tie():
    roll = "check: {stat: physical}, success: {goto: won}, failure: {goto: drawn}"
    waiting = story({"wait": "then: {text: You wait.}", "leap": roll})
    [advice] = solve(waiting).advice
    assert (advice.option, advice.chances) == ("leap", pytest.approx({"wait": 0.5, "leap": 0.5}))
    assert simulate(waiting, bot="best", runs=20).lengths == {1: 20}


def test_dead_ends_and_endless_play_are_not_wins():
    maze = {"text": "Lost.", "choices": {"on": {"text": "On", "then": {"goto": "maze"}}}}
    pit = {"text": "Deep.", "choices": {"out": {"text": "Out", "if": "sp > 5", "then": {"goto": "won"}}}}
    ways = {name: f"then: {{goto: {name}}}" for name in ("maze", "pit", "drawn", "won")}
    solved = solve(story(ways, maze=maze, pit=pit))
    assert chances(solved, "random") == pytest.approx(
        dict.fromkeys(["win", "draw", "dead end", "endless"], 0.25)
    )
    assert chances(solved, "best") == pytest.approx({"win": 1})


def test_where_nothing_can_be_won_best_play_takes_a_draw():
    ways = {"wait": "then: {text: You wait.}", "jump": "then: {harm: 9}", "leave": "then: {goto: drawn}"}
    assert chances(solve(story(ways)), "best") == pytest.approx({"draw": 1})


def test_farming_a_free_roll_is_followed_until_the_answer_stops_moving():
    """At 55 there are five critical successes to four failures, so the hero is ruined (4/5)^5 of the time."""
    hard = {"text": "Try", "check": {"stat": "physical", "modifier": -30}, "success": {"goto": "won"}}
    wall = {"text": "A wall.", "choices": {"climb": hard | {"failure": {"harm": 1}}}}
    farm = "check: {stat: physical, modifier: 5}, success: {text: Good.}"
    solved = solve(story({"farm": farm, "go": "then: {goto: wall}"}, wall=wall))
    assert solved.exact and solved.life_bound > 50
    assert solved.best == pytest.approx(1 - 0.8**5, abs=1e-6)


def test_farming_against_the_odds_is_given_up_and_not_called_exact():
    hard = {"text": "Try", "check": {"stat": "physical", "modifier": -30}, "success": {"goto": "won"}}
    wall = {"text": "A wall.", "choices": {"climb": hard | {"failure": {"harm": 1}}}}
    ways = {
        "farm": "check: {stat: physical, modifier: -30}, success: {text: Good.}",
        "nap": "then: {heal: 1}",
    }
    solved = solve(story(ways | {"go": "then: {goto: wall}"}, wall=wall))
    assert not solved.exact and "farmed" in solved.notes[0]
    assert solved.best > solved.random


def test_a_counter_with_no_ceiling_is_bounded_above_what_is_asked_of_it():
    ways = {"beg": "then: {add: {coins: 1}}", "pay": "if: coins >= 40, then: {goto: won}"}
    solved = solve(story(ways, more="vars: {coins: 0}"))
    assert solved.exact
    assert (solved.best, solved.random) == pytest.approx((1, 1))


def test_a_skill_learned_before_a_grant_does_not_follow_it():
    def roll(goto):
        check = {"skill": "Climbing", "stat": "physical"}
        return {"text": "Climb", "check": check, "success": {"goto": goto}, "failure": {"goto": "drawn"}}

    early = "check: {skill: Climbing, stat: physical}, success: {goto: top}, failure: {goto: top}"
    top = {"text": "Blessed.", "on_enter": {"grant": {"physical": 30}}, "choices": {"climb": roll("won")}}
    [advice] = solve(story({"early": early, "walk": "then: {goto: top}"}, top=top)).advice
    assert advice.chances == pytest.approx({"early": 0.5, "walk": 0.8})


def test_hidden_stats_are_averaged_over_and_best_play_is_an_upper_bound():
    def roll(stat):
        return f"check: {{stat: {stat}, difficulty: 10}}, success: {{goto: won}}, failure: {{goto: drawn}}"

    hero = "{name: Wren, stats: {build: 5, control: 5}}"
    either = story({"push": roll("vigor"), "duck": roll("agility")}, hero, "rules: kup")
    solved = solve(either)
    assert solved.upper_bound and solved.low == solved.high
    assert "upper bound" in solved.notes[0]
    assert solved.best > solved.random + 0.1
    played = simulate(either, bot="best", runs=400, seed=1).outcomes["win"]
    assert played.low < solved.random < played.high


def test_past_the_budget_it_gives_a_range_and_says_so():
    solved = solve(TOLL_BRIDGE, budget=10)
    assert solved.sampled and not solved.exact and "sampled" in solved.notes[0]
    assert solved.random == pytest.approx(0.3729308, abs=2 * solved.margin)
    assert 0.92 < solved.best == solved.low <= 0.9374297 <= solved.high
    assert solved.advice[0].scene == "bank"
    assert "Best play" not in cli("solve", TOLL_BRIDGE, "--budget", 10).out


def test_bounds_that_cannot_be_raised_far_enough_are_not_called_exact():
    farm = "check: {stat: physical, modifier: 5}, success: {add: {coins: 1}}"
    dare = "if: coins > 20, check: {stat: physical, modifier: -45}, success: {goto: won}, failure: {harm: 1}"
    rich = story({"farm": farm, "dare": dare}, more="vars: {coins: 0}")
    solved, truth = solve(rich, budget=6000), solve(rich, sensitivity=False)
    assert not solved.exact and "budget ran out" in solved.notes[0]
    assert solved.low <= truth.best <= solved.high


def test_the_night_ferry_has_its_reference_figure():
    solved = solve(SAMPLES / "night-ferry.yaml")
    assert solved.exact and (solved.low, solved.best, solved.high) == pytest.approx((0.6875,) * 3)


def test_the_hub_has_its_reference_figures():
    solved = solve(SAMPLES / "hub.yaml", sensitivity=False)
    assert solved.exact and (solved.best, solved.random) == pytest.approx((0.8639584, 0.3560991), abs=1e-7)


def test_each_lever_gives_what_that_edit_gives():
    def bridge(modifier=0, sp=3):
        roll = f"check: {{stat: agility, modifier: {modifier}}}"
        climb = f"once: true, {roll}, success: {{goto: won}}, failure: {{harm: 2}}"
        duel = "fight: troll, success: {goto: won}"
        troll = f"cast: {{troll: {{name: Troll, sp: {sp}, skills: {{Brawling: 70, Dodge: 50}}}}}}"
        return story({"climb": climb, "duel": duel}, more=troll)

    levers = {each.name: each for each in solve(bridge()).levers}
    assert (levers["climb"].edit, levers["troll"].edit) == ("modifier +10", "SP −1")
    claimed = [levers["climb"].easier, levers["climb"].harder, levers["troll"].easier, levers["troll"].harder]
    edited = [bridge(modifier=10), bridge(modifier=-10), bridge(sp=2), bridge(sp=4)]
    assert claimed == pytest.approx([solve(each, sensitivity=False).best for each in edited], abs=1e-3)


def test_a_variable_that_is_computed_with_is_followed_past_its_usual_size():
    ways = {"double": "if: n < 5000, then: {set: {n: n * 3}}", "go": "if: n % 1000 == 561, then: {goto: won}"}
    solved = solve(story(ways, more="format: 2\nvars: {n: 1}"))
    assert solved.low <= 1 <= solved.high and (solved.exact or solved.high == 1)


def test_many_clues_that_can_only_help_do_not_multiply_the_states():
    clues = [f"c{number}" for number in range(24)]
    asks = {name: f"once: true, then: {{learn: {name}}}" for name in clues}
    gate = " and ".join(f'knows("{name}")' for name in clues)
    roll = f"if: '{gate}', check: {{stat: physical}}, success: {{goto: won}}, failure: {{goto: drawn}}"
    solved = solve(
        story(asks | {"go": roll}, more=f"format: 2\nclues: {json.dumps(dict.fromkeys(clues, 'So.'))}"),
        budget=40_000,
    )
    assert (solved.low, solved.high) == pytest.approx((0.5, 0.5)) and solved.states < 100


def test_a_hero_who_is_brought_keeps_their_secrets(tmp_path):
    lift = story(
        {"lift": "check: {stat: vigor}, success: {goto: won}, failure: {goto: drawn}"}, more="rules: kup"
    )
    found = []
    for vigor in (1, 10):
        (path := tmp_path / f"{vigor}.yaml").write_text(f"name: Al\nrules: kup\nunknown: {{vigor: {vigor}}}")
        games = simulate(lift, hero=path, runs=50, seed=1)
        found.append((solve(lift, hero=path).best, games.win, solve(lift, hero=path, gm=True).best))
    assert found[0][:2] == found[1][:2] and found[0][2] < found[0][0] < found[1][2]


def test_a_party_is_solved_where_it_fits():
    roll = "check: {skill: Lockpicking, stat: agility}, success: {goto: won}, failure: {goto: drawn}"
    ways = {"pick": roll, "duel": "fight: imp, success: {goto: won}, flee: {goto: drawn}"}
    imp = "cast: {imp: {name: Imp, sp: 4, skills: {Brawling: 90, Dodge: 80}}}"
    door = story(ways, more=f"house_rules: {{sp_bonus_cap: 0}}\n{imp}")
    solved = solve(door, party="noor,tobit", sensitivity=False)
    assert solved.exact and solved.best > solve(door, hero="noor").best
    for bot, chance in (("best", solved.best), ("random", solved.random)):
        assert simulate(door, party="noor,tobit", bot=bot, runs=150, seed=1).win == pytest.approx(
            chance, abs=0.12
        )


def test_the_command_reports_and_refuses():
    assert cli("solve", TOLL_BRIDGE, "--json").json.keys() >= {"best", "random", "exact"}
    shown = cli("solve", TOLL_BRIDGE).out
    assert "93.7430%" in shown and "37.2931%" in shown and "(exact)" in shown
    assert cli("solve", "no-such-story").status == 2
    with pytest.raises(SoloArcError, match="budget"):
        solve(TOLL_BRIDGE, budget=0)


def test_a_fight_with_too_many_ways_out_is_sampled_and_says_so(monkeypatch):
    brawl = scenario(
        """
        cast: {rat: {name: Rat, sp: 2, attack: Bite, skills: {Bite: {value: 50, stat: physical}}}}
        scenes:
          a: {text: A rat., choices: {fight: {text: Fight, fight: rat, success: {goto: out}}}}
          out: {text: Daylight., ending: win}
        """
    )
    exact = solve(brawl)
    monkeypatch.setattr(whole_fight_moves, "MOST_SUMS", 1)
    rough = solve(brawl)
    assert exact.exact and exact.levers
    assert not (rough.exact or rough.levers) and rough.low <= exact.best <= rough.high
