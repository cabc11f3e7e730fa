"""simulate --route, and the range of each variable."""

from pathlib import Path

import pytest
from support import TOLL_BRIDGE, cli, scenario

from solo_arc import SoloArcError, simulate
from solo_arc.analysis.simulation.replay import replay
from solo_arc.analysis.simulation.simulate import trial_of

PIER = """
    format: 2
    hero: {name: Wren}
    vars: {coins: 0, songs: 0, mood: calm, wet: false}
    scenes:
      a:
        text: A pier.
        things: {sea: {name: the sea, look: It is grey.}}
        choices:
          sing: {text: Sing, if: coins < 3, then: {add: {coins: 1, songs: 2}}}
          hop: {text: H, check: {stat: agility}, success: {goto: b}, failure: {set: {wet: true, mood: cross}}}
          pay: {text: Pay, if: coins >= 2, then: {add: {coins: -2}, goto: b}}
          quit: {text: Quit, then: {goto: c}}
      b: {text: Aboard., ending: win}
      c: {text: Home., ending: lose}
"""
DOOR = """
    format: 2
    vars: {word: none}
    scenes:
      a: {text: A door., choices: {say: {text: Give a name, ask: word, then: {goto: b}}}}
      b: {text: "In you go, {word}.", ending: win}
"""


def along(route, runs=20, **options):
    return simulate(scenario(PIER), route=route, runs=runs, seed=1, **options)


def test_a_step_waits_until_it_is_on_offer_and_while_repeats_it():
    found = along("pay, look:sea, a/sing while coins < 2")
    assert (found.win, found.choices, found.route.strayed) == (1, 60, 0)
    assert found.route.steps == (("pay", 20), ("a/sing while coins < 2", 20))
    coins = found.variables["coins"]
    assert (coins.least, coins.most, coins.final.mean, coins.endings) == (0, 2, 0, {"0": 20})


def test_a_failed_roll_is_tried_again_unless_it_is_once():
    assert along(["hop", "quit"]).outcomes["lose"].games == 0
    found = along(["hop once", "quit"], 300)
    assert found.win == pytest.approx(0.5, abs=0.08)
    assert found.route.steps[1][1] == found.variables["wet"].endings["yes"] == found.outcomes["lose"].games


def test_the_bot_chooses_where_no_step_fits_and_the_report_says_so():
    found = along("sing, pay", bot="best")
    assert (found.win, found.route.strayed, found.route.strayed_in) == (1, 20, {"a": 20})
    shown = cli("simulate", TOLL_BRIDGE, "--route", "search", "--runs", 20).out
    assert "In 100.0% of games no step fitted, and the greedy bot chose" in shown
    assert "--route search --replay" in shown


def test_a_game_on_a_route_can_be_told():
    found = along("hop once, quit")
    for end in found.endings:
        told = replay(trial_of(scenario(PIER), None, None, None, "hop once, quit"), end.replay)
        assert [turn.input for turn in told.turns[1:]] == {"win": ["hop"], "lose": ["hop", "quit"]}[end.kind]


def test_every_variable_has_its_range_though_no_condition_reads_it():
    found = simulate(scenario(PIER), runs=1500, seed=1).variables
    assert (found["songs"].least, found["songs"].most) == (0, 6)
    # A game sings a first song, before it hops over or quits, 1 time in 2.5.
    assert found["songs"].endings["0"] / 1500 == pytest.approx(0.6, abs=0.04)
    assert (found["mood"].least, found["mood"].endings["cross"]) == (None, found["wet"].endings["yes"])


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("\ufeff# Mine\r\n- sing\r\n\r\nPay  # when I can\r\n", ["sing", "pay"]),
        ("sing sing pay", ["sing", "sing", "pay"]),
        ("sing while coins < max(1, 2); pay", ["sing while coins < max(1, 2)", "pay"]),
        ("scenario: pier.yaml\nsteps: [sing, 'look:sea', pay]", ["sing", "pay"]),
        (
            "scenario: pier.yaml\nsteps: [{input: 2, dice: [90]}, quit, /undo, Sing, {input: hop, dice: 9}]",
            ["a/hop once", "a/sing", "a/hop"],
        ),
        ("scenario: pier.yaml\nstart: {vars: {coins: 7}}\nsteps: [pay]", ["pay"]),
    ],
)
def test_a_route_can_be_a_file_of_steps_or_a_script(text, steps, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pier.yaml").write_text(scenario(PIER).document.text)
    Path("mine").write_bytes(text.encode())
    found = cli("simulate", "pier.yaml", "--route", "mine", "--runs", 10, "--json", "--report", "r.html").json
    assert [step for step, _ in found["route"]["steps"]] == steps
    assert (found["variables"]["coins"]["most"] == 7) == ("start" in text)
    assert "along your route" in Path("r.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("route", "said"),
    [
        ("sing, pya", 'Step 2 of the route, "pya": Unknown choice "pya"'),
        ("1, 3", "Give its id"),
        ("z/pay", 'Unknown scene "z"'),
        ("sing while coin < 2", 'Did you mean "coins"'),
        ('pay if has("oar")', 'Unknown item "oar"'),
        (" , ", "no move in it"),
        ("sing," * 1001, "at most 1,000 steps"),
    ],
)
def test_a_bad_route_is_refused(route, said):
    with pytest.raises(SoloArcError, match=said):
        along(route)


def test_a_recorded_route_gives_its_answers(tmp_path):
    (tmp_path / "door.yaml").write_text(scenario(DOOR).document.text)
    (script := tmp_path / "in.playtest.yaml").write_text("scenario: door.yaml\nsteps: ['say: Gerald']")
    found = cli("simulate", tmp_path / "door.yaml", "--route", script, "--runs", 5, "--json").json
    assert found["variables"]["word"]["endings"] == {"Gerald": 5}
