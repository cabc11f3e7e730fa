import random
import textwrap

import pytest
import yaml
from support import MILL, TOLL_BRIDGE, cli, game_of, start

from solo_arc.analysis.lint.linter import lint_file
from solo_arc.authoring.scripts.loading import load_scripts
from solo_arc.authoring.scripts.recording import route_script
from solo_arc.authoring.scripts.runner import run_script
from solo_arc.content.scenario.loading import load_scenario
from solo_arc.rules.arc.ruleset import Arc

WIN = "{text: Go, then: {goto: won}}"
QUIT = "{text: Go, then: {goto: lost}}"


@pytest.fixture
def story(tmp_path, monkeypatch):
    """A scenario that starts in `a`, with the endings `won` and `lost` if its scenes lead to them."""
    monkeypatch.chdir(tmp_path)

    def write(scenes, head=""):
        scenes = textwrap.dedent(scenes).strip()
        scenes += "\nwon: {ending: win}" + "\nlost: {ending: lose}" * ("lost" in scenes)
        head += "" if "hero:" in head else "\nhero: {name: Al}"
        path = tmp_path / "story.yaml"
        path.write_text(f"scenes:\n{textwrap.indent(scenes, '  ')}\nformat: 1\ntitle: T\nstart: a\n{head}\n")
        return path

    return write


def codes(path, **options):
    return sorted(finding.code for finding in lint_file(path, **options).findings)


def walked(script, folder):
    (path := folder / "walk.playtest.yaml").write_text(script)
    run = run_script(*load_scripts([path]))
    assert run.passed, run.failures
    return [said for said, _ in run.turns[1:]], run.turns[-1][1]


def dead_end(path):
    [finding] = [each for each in lint_file(path, write=route_script).findings if each.code == "E202"]
    return finding.message, *walked(finding.script, path.parent)


def test_the_samples():
    ran = cli("lint", TOLL_BRIDGE, "--json")
    assert (ran.status, ran.json["findings"], ran.json["unproved"]) == (0, [], [])
    ran = cli("lint", MILL, "--json")
    found = [(each["code"], each["severity"], each["line"]) for each in ran.json["findings"]]
    assert found[1:3] == [("W305", "warning", 35), ("W302", "warning", 43)]
    assert (ran.status, cli("lint", MILL, "--strict").status) == (0, 1)


def test_a_win_that_needs_three_coins_when_there_are_two(story):
    scenes = f"""
        a:
          choices:
            one: {{text: x, once: true, then: {{add: {{coins: 1}}}}}}
            two: {{text: x, once: true, then: {{add: {{coins: 1}}}}}}
            pay: {{text: x, if: coins >= 3, then: {{goto: won}}}}
            quit: {QUIT}
    """
    assert codes(story(scenes, "vars: {coins: 0}")) == ["E201", "W301", "W302"]
    assert codes(story(scenes, "vars: {coins: 1}")) == []
    assert (
        codes(story(scenes.replace("once: true, ", "", 1).replace(">= 3", ">= 40"), "vars: {coins: 0}")) == []
    )


def test_a_key_that_can_be_thrown_away(story):
    scenes = """
        a: {choices: {toss: {text: x, then: {take: key}}, on: {text: x, then: {goto: door}}}}
        door: {choices: {open: {text: x, if: has("key"), then: {goto: won}}, wait: {text: x, then: {}}}}
    """
    message, inputs, last = dead_end(story(scenes, "items: {key: {}}\nhero: {name: Al, items: key}"))
    assert '"door"' in message
    assert 'taking "toss" in "a"' in message
    assert (inputs, last.scene) == (["toss", "on"], "door")


@pytest.mark.parametrize(("rules", "stat"), [("arc", "agility"), ("kup", "vigor"), ("nd6", "will")])
def test_a_once_that_leaves_no_option(story, rules, stat):
    scenes = (
        f"a: {{choices: {{try: {{text: x, once: true, check: {{stat: {stat}}}, success: {{goto: won}}}}}}}}"
    )
    hero = "hero: {name: Al, stats: {will: 3}}" * (rules == "nd6")
    message, inputs, last = dead_end(story(scenes, f"rules: {rules}\n{hero}"))
    assert 'with no option. It comes of failing "try" in "a".' in message
    assert (inputs, last.options, last.ending) == (["try"], (), None)


def test_a_loop_that_only_death_leads_out_of_beyond_a_fight(story):
    scenes = f"""
        a: {{choices: {{win: {WIN}, duel: {{text: x, fight: rat, success: {{goto: b}}}}}}}}
        b: {{choices: {{on: {{text: x, then: {{harm: 1, goto: c}}}}}}}}
        c: {{choices: {{on: {{text: x, then: {{goto: b}}}}}}}}
    """
    message, inputs, last = dead_end(story(scenes, "cast: {rat: {name: Rat, sp: 3, yields_at: 1}}"))
    assert '"b" and "c"' in message
    assert (inputs, last.scene) == (["duel", "attack:rat"], "b")


def test_a_fight_that_is_won_leaves_no_way_to_flee(story):
    scenes = "a: {choices: {duel: {text: x, fight: rat, success: {text: Done}, flee: {goto: won}}}}"
    assert codes(story(scenes, "cast: {rat: {name: Rat, sp: 3}}")) == ["E202"]
    assert codes(story(scenes, "cast: {rat: {name: Rat, sp: 5, yields_at: 3}}")) == []


def test_a_defeat_that_costs_the_last_point_strands_nobody(story):
    duel = "text: x, once: true, fight: rat, success: {goto: won}, defeat: {harm: 1}"
    scenes = f"a: {{choices: {{duel: {{{duel}}}}}}}"
    assert codes(story(scenes, "cast: {rat: {name: Rat}}")) == []
    assert codes(story(scenes.replace("harm: 1", "text: x"), "cast: {rat: {name: Rat}}")) == ["E202"]


def test_a_hero_too_hurt_for_the_only_way_on_is_stuck(story):
    scenes = """
        a: {choices: {jump: {text: x, then: {harm: 2, goto: b}}, walk: {text: x, then: {goto: b}}}}
        b: {REST choices: {on: {text: x, if: sp >= 4, then: {goto: won}}}}
    """
    _, inputs, last = dead_end(story(scenes.replace("REST", "")))
    assert (inputs, last.options) == (["jump"], ())
    assert codes(story(scenes.replace("REST", "rest: true,"))) == []


@pytest.mark.parametrize("stub", ["{text: x}", "{choices: {}}", ""])
def test_a_scene_with_no_way_on_is_a_dead_end(story, stub):
    scenes = f"a: {{choices: {{go: {WIN}, in: {{text: x, then: {{goto: b}}}}}}}}\nb: {stub}"
    message, inputs, last = dead_end(story(scenes))
    assert '"b" has no "ending"' in message
    assert (inputs, last.scene, last.options) == (["in"], "b", ())


def counting(**ways):
    """Each choice as its condition and its outcome."""
    choices = (f"{name}: {{text: x, if: '{gate}', then: {{{then}}}}}" for name, (gate, then) in ways.items())
    return f"{{choices: {{{', '.join(choices)}}}}}"


WORK = ("true", "add: {n: 1}")


@pytest.mark.parametrize(
    ("a", "m", "expected"),
    [
        (counting(work=WORK, go=("n >= m", "goto: won")), 30, []),
        (
            counting(up=("1", "add: {n: 2}"), down=("1", "add: {n: -4}"), go=("n == 1", "goto: won")),
            0,
            ["E201", "E202", "W301", "W302", "W304"],
        ),
        (counting(work=WORK, go=("n < m", "goto: won")), 30, ["E202"]),
        (counting(work=WORK, idle=("true", "add: {m: 1}"), go=("n - m == 4", "goto: won")), 0, []),
        (counting(work=WORK, pay=("n > 1", "add: {n: -2}"), go=("n == 3 and m", "goto: won")), 1, []),
        (
            counting(work=WORK, pay=("n > 1", "add: {n: -2}"), go=("n == 3 and m", "goto: won")),
            0,
            ["E201", "E202", "W301", "W302"],
        ),
    ],
)
def test_counters_that_have_no_limit(story, a, m, expected):
    assert codes(story(f"a: {a}", f"vars: {{n: 0, m: {m}}}")) == expected


def test_savings_may_be_larger_than_any_one_price(story):
    market = counting(
        buy=("n >= 5", "add: {n: -5, m: 1}"), go=("m >= 8", "goto: won"), no=("1", "goto: lost")
    )
    scenes = f"a: {counting(work=WORK, on=('true', 'goto: b'))}\nb: {market}"
    assert codes(story(scenes, "vars: {n: 0, m: 0}")) == []
    assert "E201" in codes(story(scenes.replace("add: {n: 1}", "set: {n: 39}"), "vars: {n: 0, m: 0}"))


def test_a_place_that_can_be_visited_again_allows_any_number_of_criticals(story):
    scene = counting(again=("true", "goto: a"), go=("sp > 20", "goto: won"))
    assert codes(story(f"a: {scene}")) == []


@pytest.mark.parametrize(("modifier", "expected"), [(-50, []), (-200, ["E201", "W301"])])
def test_a_hopeless_goal_is_no_way_to_win(story, modifier, expected):
    goal = f"{{goal: x, modifier: {modifier}, success: {{goto: won}}, failure: {{goto: lost}}}}"
    assert codes(story(f"a: {{improvise: {goal}}}")) == expected


def test_likely_slips(story):
    assert gated(story, "lit", "vars: {lit: no}") == ["W307"]
    assert gated(story, 'lit == "no"', "vars: {lit: no}") == []
    climber = "hero: {name: Al, skills: {Climbing: 40}}"
    assert gated(story, 'skill("Climbng") > 30', climber) == ["W307"]
    assert gated(story, 'skill("climbing") > skill("Rowing")', climber) == []


def gated(story, gate, head=""):
    return codes(
        story(f"a: {{choices: {{go: {{text: x, if: '{gate}', then: {{goto: won}}}}, quit: {QUIT}}}}}", head)
    )


@pytest.mark.parametrize(
    "gate",
    ['skill("Climbing") > 60', "sp > 5", "sp == 2", 'sp > 5 and skill("X") == 101', 'not visited("a")'],
)
def test_no_false_alarm_from_what_training_and_criticals_allow(story, gate):
    assert gated(story, gate) == []


@pytest.mark.parametrize(
    ("gate", "head"),
    [
        ("false", ""),
        ("sp < 1", ""),
        ("sp > 3 and sp < 2", ""),
        ('skill("Climbing") > 200', ""),
        ('visited("a")', ""),
        ("sp > 5", "house_rules: {sp_bonus_cap: 0}"),
        ("sp > 6", ""),
        ("sp > 5", "rules: kup"),
        ('skill("Climbing") > 5', "rules: nd6"),
        ('has("key") and sp > 5', "items: {key: {}}"),
        ('out("rat")', "cast: {rat: {name: Rat}}"),
    ],
)
def test_a_condition_that_can_never_hold(story, gate, head):
    assert gated(story, gate, head) == ["E201", "W301", "W302"]


@pytest.mark.parametrize(
    ("way", "winnable"),
    [
        ("then: {harm: 5, goto: won}", True),
        ("then: {harm: 6, goto: won}", False),
        ("once: true, check: {stat: agility, modifier: -55}, success: {goto: won}", True),
        ("once: true, check: {stat: agility, modifier: -60}, success: {goto: won}", False),
        ("once: true, check: {skill: Flying, modifier: -100}, success: {goto: won}", True),
        ("once: true, check: {skill: Flying, modifier: -200}, success: {goto: won}", False),
    ],
)
def test_certain_death_and_hopeless_rolls_are_no_way_to_win(story, way, winnable):
    found = codes(story(f"a: {{choices: {{go: {{text: x, {way}}}, quit: {QUIT}}}}}"))
    assert found == ([] if winnable else ["E201", "W301"])


@pytest.mark.parametrize(
    ("failure", "back", "free"),
    [
        ("{}", "then: {goto: a}", True),
        ("{goto: b}", "then: {goto: a}", True),
        ("{goto: b, harm: 1}", "then: {goto: a, heal: 0}", False),
        ("{goto: b}", "then: {goto: a, harm: 1}", False),
        ("{goto: b, harm: 1, heal: 1}", "then: {goto: a}", True),
        ("{goto: b}", "once: true, then: {goto: a}", False),
        ("{goto: b}", "if: n > 0, then: {goto: a, add: {n: -1}}", False),
        ("{goto: b}", "check: {stat: agility}, success: {goto: a}, failure: {goto: won}", False),
    ],
)
def test_free_retries(story, failure, back, free):
    roll = "text: x, check: {stat: agility}, success: {goto: won}"
    scenes = f"""
        a: {{choices: {{try: {{{roll}, failure: {failure}}}}}}}
        b: {{choices: {{back: {{text: x, {back}}}, win: {WIN}}}}}
    """
    assert ("W305" in codes(story(scenes, "vars: {n: 2}"))) == free


def test_every_finding_comes_in_one_run_with_its_line_and_id(story):
    scenes = """
        a:
          choices:
            typo: {text: x, then: {goto: wonn, give: lanturn}}
            odd: {text: x, if: coinz > 1, fight: ghost, success: {goto: nowhere}}
            never: {text: x, if: coins > 1, then: {goto: a}}
            down: {text: x, then: {goto: pit, set: {spare: 2}}}
            again: {text: x, check: {stat: agility}, success: {goto: a}}
        pit: {choices: {wait: {text: x, then: {}}}}
        attic: {ending: draw}
    """
    head = "items: {lantern: {}, spoon: {}}\nvars: {coins: 1, spare: 1}\ncast: {imp: {name: Imp, sp: 2}}"
    ran = cli("lint", story(scenes, head), "--json")
    expected = [
        *[(4, "E103", "wonn"), (4, "E104", "lanturn"), (5, "E103", "nowhere"), (5, "E105", "ghost")],
        *[(5, "E106", "coinz"), (6, "W302", "never"), (8, "W305", "again"), (9, "E202", "pit")],
        *[(10, "W301", "attic"), (15, "W303", "spoon"), (16, "W304", "spare"), (17, "W306", "imp")],
    ]
    assert ran.status == 1
    for finding, (line, code, name) in zip(ran.json["findings"], expected, strict=True):
        assert (finding["line"], finding["code"]) == (line, code)
        assert f'"{name}"' in finding["message"]


@pytest.mark.parametrize(
    ("scenes", "head", "expected"),
    [
        ("a: [", "", ["E101"]),
        ("a: {txet: x, choices: {go: {text: x, then: {goto: nowhere}}}}", "", ["E102", "E103"]),
        ("a: {on_enter: {goto: a}}", "", ["E102"]),
        (f"b: {{choices: {{go: {WIN}}}}}", "", ["E103"]),
        (f"a: {{choices: {{go: {WIN}}}}}", "hero: {name: Al, items: axe}", ["E104"]),
        (f"a: {{choices: {{go: {WIN}}}}}", "setting: nowhere", ["E107"]),
        (f"a: {{choices: {{go: {WIN}, in: {{text: x, then: {{goto: b}}}}}}}}\nb: {{text: x}}", "", ["E202"]),
    ],
)
def test_a_broken_file_gives_findings_and_a_page(story, scenes, head, expected, tmp_path):
    ran = cli("lint", story(scenes, head), "--json", "--report", "page.html")
    assert (ran.status, [each["code"] for each in ran.json["findings"]]) == (1, expected)
    assert expected[0] in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_every_unknown_name_in_a_condition_is_found(story):
    assert gated(story, 'gold or silver or has("cup")') == ["E104", "E106", "E106"]


def test_a_missing_file_is_bad_input():
    assert cli("lint", "no-such-file.yaml").status == 2


def test_past_the_budget_it_says_what_it_could_not_prove(story):
    scenes = """
        a: {choices: {dig: {text: x, then: {add: {n: 1}}}, go: {text: x, if: n > 500, then: {goto: won}}}}
        attic: {ending: draw}
    """
    path = story(scenes, "vars: {n: 0}")
    verdict = lint_file(path, budget=200)
    assert [finding.code for finding in verdict.findings] == ["W301"]
    assert "that there is a way to win." in verdict.unproved
    assert "that these choices can be offered: a/go." in verdict.unproved
    assert lint_file(path).unproved == []


def test_walk_gives_the_shortest_script_to_any_scene(story, tmp_path):
    inputs, last = walked(cli("walk", TOLL_BRIDGE, "too_late").out, tmp_path)
    assert (len(inputs), last.scene) == (2, "too_late")
    assert walked(cli("walk", TOLL_BRIDGE, "bank").out, tmp_path)[0] == []
    assert 'Did you mean "river"?' in cli("walk", TOLL_BRIDGE, "rivr").err
    path = story(
        "a: {choices: {go: {text: x, then: {goto: b}}}}\nb: {on_enter: {goto: won}}\nc: {ending: draw}"
    )
    assert cli("walk", path, "b", "-o", "tests/b.yaml").status == cli("playtest", "tests").status == 0
    assert cli("walk", path, "c").status == 1


def generated(rng):
    names = ["a", "b", "c", "d", "won", "lost"]
    gates = [
        "n > 1",
        "n < 1",
        'has("key")',
        'not has("key")',
        'visited("b")',
        'out("rat")',
        "sp > 3",
        "sp < 3",
    ]

    def outcome():
        keys = {
            "goto": rng.choice(names),
            "harm": rng.choice([1, 1, 4]),
            "heal": 2,
            "give": "key",
            "take": "key",
        }
        keys |= {"add": {"n": rng.choice([-1, 1])}, "set": {"n": 0}}
        return {key: value for key, value in keys.items() if rng.random() < (0.7 if key == "goto" else 0.15)}

    def choice():
        roll = {"check": {"skill": "Luck", "stat": "agility"}, "success": outcome(), "failure": outcome()}
        fight = {"fight": "rat", "success": outcome(), rng.choice(["flee", "defeat"]): outcome()}
        gate = {"if": rng.choice(gates)} if rng.random() < 0.4 else {}
        return {
            "text": "x",
            "once": rng.random() < 0.2,
            **gate,
            **rng.choice([{"then": outcome()}, roll, roll, fight]),
        }

    scenes = {
        name: {"rest": rng.random() < 0.2, "choices": {way: choice() for way in "xy"}} for name in names[:4]
    }
    return yaml.safe_dump(scenes)


@pytest.mark.parametrize("seed", range(8))
def test_nothing_that_lint_rules_out_happens_in_play(story, seed):
    rng = random.Random(seed)
    head = f"vars: {{n: 0}}\nitems: {{key: {{}}}}\ncast: {{rat: {{name: Rat, sp: 3, yields_at: {seed % 3}}}}}"
    path = story(generated(rng), head)
    findings, scenario = lint_file(path, write=route_script).findings, load_scenario(path)
    ruled_out = [each.message for each in findings if each.code in ("W301", "W302")]
    for script in filter(None, (each.script for each in findings)):
        assert walked(script, path.parent)[1].ending is None
    for game in range(4):
        campaign = start(scenario, game)
        for _ in range(25):
            reply = campaign.reply
            claims = [f'The scene "{reply.scene}"']
            if not game_of(campaign).state.fight:
                claims += (f'The choice "{offer.id}" in "{reply.scene}"' for offer in reply.options)
            assert not any(message.startswith(tuple(claims)) for message in ruled_out)
            campaign.send(rng.choice(["1", "2", "1", "2", "/rest", "/attempt (agility)"]))


def test_past_the_budget_a_walk_is_short_but_not_called_the_shortest(tmp_path):
    script = cli("walk", "the-long-thursday", "furnace", "--budget", 500).out
    assert script.startswith('# A short way to "furnace".')
    assert walked(script, tmp_path)[1].scene == "furnace"


def test_a_dead_end_that_one_seeds_hidden_stats_bar_has_a_script_from_another(story):
    scenes = (
        "a: {choices: {go: {text: Go, once: true, fight: [foe], success: {goto: won}, flee: {text: Run}}}}"
    )
    message, inputs, reply = dead_end(story(scenes, "rules: kup\ncast: {foe: {name: Foe}}"))
    assert 'fleeing from "go"' in message and inputs == ["go", "flee"] and not reply.options


def test_scenes_that_pass_the_hero_round_for_ever_are_not_called_unreachable(story):
    scenes = f"""
        a: {{choices: {{win: {WIN}, go: {{text: Go, then: {{goto: b}}}}}}}}
        b: {{on_enter: {{goto: c}}}}
        c: {{on_enter: {{goto: b}}}}
    """
    assert codes(story(scenes)) == ["E102", "E102"]


def test_a_misspelt_key_that_is_needed_does_not_hide_unknown_names(story):
    assert codes(story("a: {choices: {go: {txt: Go, then: {goto: far}}}}")) == ["E102", "E103"]


def halved_harm(rules, table, who, amount, cause=""):
    rules.set_life(table, who, table.sheet(who).life - amount // 2, cause)


def no_healing(rules, table, who, amount):
    pass


def test_harm_is_the_rulesets_own(story, monkeypatch):
    fall = story(f"a: {counting(go=('true', 'harm: 8, goto: won'), quit=('true', 'goto: lost'))}")
    assert codes(fall) == ["E201", "W301"]
    monkeypatch.setattr(Arc, "harm", halved_harm)
    assert codes(fall) == []
    roll = "text: x, check: {stat: agility}, success: {goto: won}, failure: {harm: 1}"
    assert codes(story(f"a: {{choices: {{try: {{{roll}}}}}}}")) == ["W305"]


@pytest.mark.parametrize("cure", ["rest: true", "on_enter: {heal: 1}"])
def test_healing_and_rest_are_the_rulesets_own(story, monkeypatch, cure):
    scenes = f"""
        a: {counting(jump=("true", "harm: 4, goto: b"))}
        b: {{{cure}, choices: {{on: {{text: x, if: sp > 3, then: {{goto: won}}}}, quit: {QUIT}}}}}
    """
    path = story(scenes)
    assert codes(path) == []
    monkeypatch.setattr(Arc, "heal", no_healing)
    assert codes(path) == ["E201", "W301", "W302"]


ND6 = "rules: nd6\nhero: {name: Al, stats: {will: 3}}"


@pytest.mark.parametrize(("difficulty", "expected"), [(0, ["E201", "W301"]), (5, [])])
def test_a_rulesets_own_damage_kills_only_if_no_dice_could_save_the_hero(story, difficulty, expected):
    blast = f"damage: {{pool: 30, difficulty: {difficulty}}}, goto: won"
    assert codes(story(f"a: {counting(go=('true', blast), quit=('true', 'goto: lost'))}", ND6)) == expected


def test_a_granted_stat_can_raise_life(story):
    scenes = f"""
        a: {counting(drink=("true", "grant: {vitality: 1}, goto: b"))}
        b: {counting(on=("hp > 6", "goto: won"), quit=("true", "goto: lost"))}
    """
    head = ND6.replace("will: 3", "vitality: 1")
    assert codes(story(scenes, head)) == []
    assert codes(story(scenes.replace("vitality", "will"), head)) == ["E201", "W301", "W302"]


def test_a_worded_false_is_found_beside_a_quoted_name(story):
    assert gated(story, 'lit or visited("a")', "vars: {lit: no}") == ["W307"]
    assert gated(story, "lit != open", "vars: {lit: no, open: false}") == ["W307"]
    assert gated(story, "lit == answer", "vars: {lit: no, answer: no}") == []
