import shutil
import textwrap
from xml.etree import ElementTree

import pytest
from support import SAMPLES, TOLL_BRIDGE, cli


@pytest.fixture
def script(tmp_path):
    shutil.copy(TOLL_BRIDGE, tmp_path)

    def write(text, name="a.playtest.yaml", scenario="toll-bridge.yaml"):
        path = tmp_path / name
        path.write_text(f"scenario: {scenario}\n{textwrap.dedent(text).strip()}\n", encoding="utf-8")
        return path

    return write


def failures(path):
    ran = cli("playtest", path, "--json")
    assert ran.status == (1 if ran.json["failed"] else 0)
    return [
        (each["line"], each["what"], each["expected"], each["actual"])
        for each in ran.json["scripts"][0]["failures"]
    ]


def test_the_sample_passes_and_says_what_it_never_touched():
    found = cli("playtest", SAMPLES / "toll-bridge.playtest.yaml", "--json").json
    assert (found["passed"], found["failed"]) == (1, 0)
    [coverage] = found["coverage"]
    assert coverage["untouched_scenes"] == ["too_late"]
    assert coverage["untouched_choices"] == ["bank/haggle", "bank/improvise"]


@pytest.mark.parametrize(
    ("expect", "what", "expected", "actual"),
    [
        ("scene: river", "scene", "river", "bank"),
        ("scene: rivver", "scene", "rivver", 'bank. Unknown scene "rivver". Did you mean "river"?'),
        ("ending: win", "ending", "win", "none"),
        ("sp: 5", "sp", "5", "6"),
        ("skills: {Scavenging: 54}", "skill Scavenging", "54", "55"),
        ("skills: {Scavengin: 55}", "skill Scavengin", "55", 'not on the sheet. Did you mean "Scavenging"?'),
        ("skills: {Scavenging: null}", "skill Scavenging", "none", "55"),
        ("items: []", "items", "[]", "[sword, rope]: with sword and rope"),
        ("items: rope", "items", "[rope]", "[sword, rope]: with sword"),
        ("vars: {coins: 1}", "variable coins", "1", "2"),
        ("vars: {insulted: 0}", "variable insulted", "0", "false"),
        ("options: [search, haggle, climb, duel, improvise]", "options", None, None),
        ("says: a dragon", "says", '"a dragon"', None),
        ("never_says: [dragon, A ROPE]", "never_says", '"A ROPE"', None),
        ("error: true", "input", "refused", "accepted"),
    ],
)
def test_each_expectation_can_fail(script, expect, what, expected, actual):
    [found] = failures(script(f"steps:\n- input: search\n  dice: 44\n  expect:\n    {expect}"))
    assert found == (6, what, expected or found[2], actual or found[3])


def test_a_failure_shows_the_line_and_the_turns_that_led_there(script):
    path = script(
        "steps:\n- {input: search, dice: [44]}\n- {input: climb, dice: [36], expect: {sp: 9}}\n- duel"
    )
    shown = " ".join(cli("playtest", path).out.split())
    assert "Line 4: sp expected 9 actual 5" in shown
    assert "1 search Scavenging: d% 44 against 55" in shown
    assert "3 duel" not in shown


@pytest.mark.parametrize(
    ("step", "actual"),
    [
        ("{input: search, dice: [44, 7]}", "left unused: 7"),
        ("{input: /look, dice: 7}", "left unused: 7"),
        ("{input: haggle, dice: 7, expect: {error: true}}", "left unused: 7"),
        ("{input: search, dice: [101]}", "refused: A d% has no face 101"),
        ("haggle", 'refused: "haggle" is not one of the options'),
        ("{input: haggle, expect: {error: dragons}}", "refused:"),
    ],
)
def test_spare_faces_and_refusals_fail_a_step(script, step, actual):
    [found] = failures(script(f"steps: [{step}]"))
    assert found[3].startswith(actual)


def test_refusals_aliases_numbers_and_free_text_pass(script):
    path = script("""
        expect: {scene: bank, ending: null, says: "RIVER is   loud"}
        steps:
          - {input: haggle, expect: {error: not one of the options, sp: 5}}
          - input: /rename Climbing = Scrambling
            expect: {skills: {climbing: 45, SCRAMBLING: 45, Sword play: 60, Flying: null}}
          - {input: 1, dice: "44", expect: {vars: {coins: 2}}}
          - {input: swim across the river, dice: 1, expect: {ending: WIN}}
    """)
    assert failures(path) == []


def test_a_script_starts_anywhere_with_any_state(script):
    path = script("""
        start:
          scene: river
          sp: 2
          stats: {agility: 90}
          skills: {climbing: 80, Negotiation: 70}
          items: [rope]
          vars: {coins: 3}
          spent: bank/search
          visited: [bank]
          out: gorm
        expect: {scene: river, sp: 2, items: [rope], skills: {Climbing: 80, Negotiation: 70}}
        steps:
          - {input: grab, dice: 90, expect: {options: [haggle, climb, duel, improvise]}}
          - {input: duel, expect: {ending: win, says: Nobody is left to fight}}
    """)
    assert failures(path) == []


@pytest.mark.parametrize(
    ("scenario", "start", "expect"),
    [
        ("first-steps", "{hero: noor}", "{skills: {Swordplay: 70}}"),
        ("first-steps", "{hero: {name: Al, sp: 2}}", "{sp: 2, items: []}"),
        ("choice-of-weapons", "{sp: 1, unknown: {vigor: 9}}", "{sp: 1}"),
        (
            "best-before",
            "{sp: 7, reserves: {tea: 3}, trackers: {frost: 5}}",
            "{sp: 7, reserves: {tea: 3}, trackers: {frost: [5]}}",
        ),
    ],
)
def test_start_blocks_serve_every_ruleset(script, scenario, start, expect):
    assert failures(script(f"start: {start}\nexpect: {expect}\nsteps: []", scenario=scenario)) == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("steps: [{input: a, expcet: {}}]", 'Did you mean "expect"?'),
        ("steps: [{input: a, expect: {scenes: b}}]", 'Did you mean "scene"?'),
        ("steps: [{dice: [1]}]", 'The key "input" is missing.'),
        ("steps: [{input: a, dice: lots}]", "whole number"),
        ("start: {scene: rivr}\nsteps: []", 'Did you mean "river"?'),
        ("start: {items: [roap]}\nsteps: []", 'Did you mean "rope"?'),
        ("start: {vars: {coin: 1}}\nsteps: []", 'Did you mean "coins"?'),
        ("start: {vars: {coins: many}}\nsteps: []", "holds a number"),
        ("start: {stats: {agilty: 1}}\nsteps: []", 'Did you mean "agility"?'),
        ("start: {spent: search}\nsteps: []", 'Did you mean "bank/search"?'),
        ("start: {unknown: {vigor: 1}}\nsteps: []", 'A.R.C. has no "unknown"'),
        ("hero: nor\nsteps: []", 'Did you mean "noor"?'),
        ("hero: {name: Al, items: [axe]}\nsteps: []", 'Unknown item "axe"'),
        ("sealed: s00\nsteps: []", "another seed"),
        ("rules: kup\nsteps: []", "open-ended"),
    ],
)
def test_a_faulty_script_is_bad_input_with_its_line(script, text, said):
    path = script(text)
    ran = cli("playtest", path)
    assert ran.status == 2
    assert ran.err.startswith(f"{path}:2: ")
    assert said in ran.err


def test_a_missing_scenario_and_a_scenario_in_place_of_a_script_are_named(script):
    assert (
        'Did you mean "toll-bridge.yaml"?'
        in cli("playtest", script("steps: []", scenario="tollbridg.yaml")).err
    )
    assert "This is a scenario" in cli("playtest", TOLL_BRIDGE).err


def test_a_folder_runs_its_scripts_and_writes_junit(script, tmp_path):
    script("steps: [search]")
    script('steps: [{input: search, expect: {says: "<&\\uFFFF]]>"}}]', "b.yaml")
    results = tmp_path / "results.xml"
    for _ in range(2):
        ran = cli("playtest", tmp_path, "--json", "--junit", results)
        assert (ran.status, ran.json["passed"], ran.json["failed"]) == (1, 1, 1)
    suite = ElementTree.parse(results).find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert "<&]]>" in suite.find("testcase/failure").text
    (tmp_path / "empty").mkdir()
    assert "no playtest scripts" in cli("playtest", tmp_path / "empty").err


def test_junit_never_overwrites_another_file(script):
    path = script("steps: [search]")
    path.write_text(f"# solo-arc playtest FILE\n{path.read_text()}")
    before = path.read_text()
    assert cli("playtest", path, "--junit", path).status == 2
    assert path.read_text() == before


def test_an_approved_transcript_catches_a_change_of_words(script, tmp_path):
    path, approved = script("steps: [{input: search, dice: 44}]"), tmp_path / "a.approved.txt"
    assert cli("playtest", path).status == 0
    assert not approved.exists()
    assert cli("playtest", path, "--update").status == 0
    approved.write_bytes(approved.read_bytes().replace(b"\n", b"\r\n"))
    assert cli("playtest", path).status == 0
    scenario = tmp_path / "toll-bridge.yaml"
    scenario.write_text(scenario.read_text().replace("a rope and a coin", "a coin and a rope"))
    ran = cli("playtest", path)
    assert ran.status == 1
    assert "-You find a rope and a coin." in ran.out
    assert "+You find a coin and a rope." in ran.out
    assert cli("playtest", path, "--update").status == cli("playtest", path).status == 0


def test_a_failing_script_is_never_approved(script, tmp_path):
    assert cli("playtest", script("steps: [haggle]"), "--update").status == 1
    assert not (tmp_path / "a.approved.txt").exists()
