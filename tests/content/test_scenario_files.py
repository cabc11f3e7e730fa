import pytest
from support import TOLL_BRIDGE, cli, scenario, send, start

from solo_arc import ContentError, SoloArcError, load_scenario
from solo_arc.content.scenario.loading import bundled_scenarios, inspect_scenario

CLEAN = TOLL_BRIDGE.read_text()


def written(tmp_path, text):
    path = tmp_path / "story.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def faults(tmp_path, text):
    with pytest.raises(ContentError) as refusal:
        load_scenario(written(tmp_path, text))
    return refusal.value.faults


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("goto: too_late", "goto: to_late", 'Unknown scene "to_late". Did you mean "too_late"?'),
        ("start: bank", "start: bnak", 'Did you mean "bank"?'),
        ("give: [rope]", "give: [rop]", 'Did you mean "rope"?'),
        ("items: [hide]", "items: [hid]", 'Did you mean "hide"?'),
        ("fight: [gorm]", "fight: [grom]", 'Did you mean "gorm"?'),
        ("add: {coins: -2}", "add: {coin: -2}", 'Did you mean "coins"?'),
        ("add: {coins: -2}", "add: {insulted: 1}", "not a number"),
        ("not insulted", "not insultd", 'Did you mean "insulted"?'),
        ("not insulted", 'has("rop")', 'Did you mean "rope"?'),
        ("skill: Haggling", "skill: Hagling", 'Did you mean "Haggling"?'),
        ("once: true", "onse: true", 'Unknown key "onse". Did you mean "once"?'),
        ("check: {stat: agility}", "check: {stat: agilty}", 'Did you mean "agility"?'),
        ("check: {stat: agility}", "check: {stat: agility, hidden: true}", 'A.R.C. has no "hidden"'),
        ("difficulty: very difficult", "difficulty: very dificult", 'Did you mean "very difficult"?'),
        ("ending: win", "ending: victory", "win, lose or draw"),
        ("      duel:", "      improvise:", "reserved"),
        ("      duel:", "      climb: # again", "climb"),
        ("      duel:", "      2duel:", "start with a letter"),
        ("format: 1", "format: 3", "newer"),
        ("format: 1", "```yaml\nformat: 1", "Remove the ```"),
        ("rules: arc", "rules: gurps", "arc, kup or nd6"),
        ("rules: arc", "setting: ../elsewhere.yaml", "outside the folder"),
        ("sp: 3", "sp: three", "whole number"),
        ("armor: light", "armor: medium", '"light", "heavy"'),
        ("    facts: [", "\tfacts: [", "tabs"),
    ],
)
def test_a_fault_has_its_file_line_and_cause(tmp_path, old, new, cause):
    text = CLEAN.replace(old, new)
    [fault] = faults(tmp_path, text)
    assert cause in fault.message
    assert str(fault).startswith(f"{tmp_path / 'story.yaml'}:{text[: text.index(new)].count(chr(10)) + 1}: ")


def test_every_unknown_name_is_reported_in_one_run(tmp_path):
    text = CLEAN.replace("goto: bank", "goto: shore").replace("[rope]", "[cord]").replace("[gorm]", "[troll]")
    assert [fault.kind for fault in faults(tmp_path, text)] == ["item", "character", "scene"]


def test_scenes_that_pass_the_hero_round_for_ever_are_refused(tmp_path):
    text = CLEAN + "  x: {on_enter: {goto: y}}\n  y: {on_enter: {goto: x}}\n"
    assert "without end" in faults(tmp_path, text)[0].message


def test_a_scenario_names_no_hero_file(tmp_path):
    (tmp_path / "ann.yaml").write_text("name: Ann")
    text = "format: 1\ntitle: T\nhero: ann.yaml\nstart: a\nscenes: {a: {ending: win}}"
    assert "Unknown hero" in faults(tmp_path, text)[0].message


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        CLEAN.replace("  ", "\xa0 ").replace("title: ", "title:\xa0").replace("format: 1", 'format: "1"'),
        CLEAN.replace("\n", "  \n").replace("of  \n", "of\n").replace("across  \n", "across\n"),
        CLEAN.replace("physical", "Physical")
        .replace("very difficult", "Very  Difficult")
        .replace(": win", ": WIN"),
        CLEAN.replace("skill: Climbing", "skill: ' climbing'").replace("{Climbing: 10}", "{CLIMBING: 10}"),
        "---\n" + CLEAN.replace("once: true", "once: True"),
    ],
)
def test_ordinary_files_read_like_clean_ones(tmp_path, text):
    clean, other = start(TOLL_BRIDGE), start(written(tmp_path, text))
    assert other.reply.as_json() == clean.reply.as_json()
    for each in ("search", "climb", "1", "1"):
        assert other.send(each).as_json() == clean.send(each).as_json()


@pytest.mark.parametrize("word", ["no", "on", "flee", "yes", "null", "true", "False", "far bank", "it's.b"])
def test_any_word_is_an_id_and_a_text(word):
    text = """
        start: a
        items: {ID: {name: ID}}
        cast: {ID: {name: ID}}
        scenes:
          a: {choices: {ID: {text: ID, once: true, then: {give: ID, goto: ID}}}}
          ID: {text: ID, choices: {duel: {text: x, fight: [ID]}}}
    """
    game = start(text.replace("ID", word))
    reply = send(game, word)
    assert (reply.scene, reply.text.splitlines()[-1]) == (word, word)
    assert word in reply.as_json()["hero"]["items"]
    assert [option.id for option in send(game, "duel", 1, 90).options] == [f"attack:{word}"]


def test_outcomes_may_be_left_out_and_keys_left_empty():
    game = start("""
        vars:
        hero:
          name: Al
          items:
        scenes:
          a:
            facts:
            choices:
              roll: {text: x, once: true, check: {skill: Zorbing}}
              wait: {text: x, once: true, then: }
            improvise: {goal: x, once: true}
    """)
    for each in (("roll", 1), ("wait",), ("improvise", 1)):
        reply = send(game, *each)
    assert (reply.scene, reply.options, reply.ending) == ("a", (), None)


def test_other_scripts_play(tmp_path):
    game = start(
        written(tmp_path, CLEAN.replace("Climbing", "Скалолазание").replace("climb:", "登る:")), dice=[1]
    )
    assert "Скалолазание: d% 1" in game.send("登る").text


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)


@pytest.mark.parametrize(
    "text",
    [
        BOMB,
        "a: " + "[" * 100_000,
        "a: &a [*a]",
        "#" * 5_000_001,
        "a: !!python/object/apply:os.getcwd []",
        "",
        "- a list",
        CLEAN + "---\n" + CLEAN,
        CLEAN.replace("Gorm", "Gørm").encode("cp1252"),
        CLEAN.encode("utf-16"),
        bytes(range(256)),
    ],
    ids=range(11),
)
def test_hostile_and_foreign_files_are_refused_by_name(tmp_path, text):
    with pytest.raises(SoloArcError, match=r"story\.yaml"):
        load_scenario(written(tmp_path, text))


@pytest.mark.parametrize(
    ("count", "scene", "limit"),
    [
        (10_001, "{}", "10,000 scenes"),
        (300, f"{{text: [{{text: x, if: {'sp or ' * 150}N}}]}}", "200,000 char"),
    ],
    ids=["scenes", "conditions"],
)
def test_a_scenario_past_a_limit_is_refused(tmp_path, count, scene, limit):
    text = CLEAN + "".join(f"  s{n}: {scene.replace('N', str(n))}\n" for n in range(count))
    [fault] = faults(tmp_path, text)
    assert limit in fault.message


@pytest.mark.parametrize(("people", "topics", "limit"), [(2001, 0, "2,000 in"), (3, 1667, "5,000 reactions")])
def test_a_cast_past_a_limit_is_refused(tmp_path, people, topics, limit):
    asked = ", ".join(f"t{n}: {{harm: 1}}" for n in range(topics))
    cast = "".join(f"  c{n}: {{name: C, topics: {{{asked}}}}}\n" for n in range(people))
    [fault] = faults(tmp_path, f"format: 2\ntitle: T\nstart: a\nscenes: {{a: {{}}}}\ncast:\n{cast}")
    assert limit in fault.message


@pytest.mark.parametrize("name", ["nowhere.yaml", "frist-steps", ".", "x" * 5000 + ".yaml", ""])
def test_a_missing_scenario_starts_no_save(home, name):
    assert cli("play", name).status == 2
    assert not home.exists()


def test_ids_and_conditions_take_vowel_signs_and_either_form_of_an_accent():
    game = start("""
        vars: {सिक्के: 1}
        scenes:
          a: {choices: {खोलें: {text: x, if: सिक्के > 0, then: {goto: cafe\u0301}}}}
          caf\xe9: {text: 007, ending: win}
    """)
    reply = send(game, "खोलें")
    assert (reply.scene, reply.text.splitlines()[0]) == ("caf\xe9", "007")


def test_several_anchors_can_be_merged():
    text = """
        cast: {one: &one {name: A, sp: 1}, two: &two {name: B, sp: 3, attack: Bite}, both: {<<: [*one, *two]}}
        scenes: {a: {ending: win}}
    """
    both = scenario(text).cast("both")
    assert (both.name, both.life, both.attack) == ("A", 1, "Bite")


@pytest.mark.parametrize(
    ("keys", "choice", "cause"),
    [
        ("hero: {name: A, stats: {Agility: 10, agility: 90}}", "then: {}", "repeated"),
        (
            "rules: kup\nhero: ysolde\nhouse_rules: {stat_tree: {Body: {Brawn: Strength}}}",
            "then: {}",
            "cannot play",
        ),
        ("rules: nd6\ntrackers: {morale: {}}", "then: {}", "name of a reserve"),
        (
            f"rules: nd6\nreserves: {{{', '.join(f'r{n}: {{}}' for n in range(21))}}}",
            "then: {}",
            "at most 20",
        ),
        ("rules: nd6", "check: {stat: will, read: highest}", "only with"),
        ("rules: nd6", "check: {flat: 1, difficulty: 4}, results: {1: {}}", "no Difficulty"),
        ("rules: nd6", "check: {test: 1}, results: {0: {}}, perfects: {1: {}}", "Only a Check"),
        ("", f"then: {{give: {'x' * 81}}}", "80 characters"),
        ("", f"then: {{text: {'x' * 100_001}}}", "100,000 characters"),
        ("", 'then: {text: "' + "a.\\n" * 1001 + '"}', "1,000 lines"),
        ("%TAG !a! b:\n" * 101 + "---", "then: {}", "directives"),
    ],
    ids=range(11),
)
def test_what_could_not_be_played_as_written_is_refused(tmp_path, keys, choice, cause):
    text = f"{keys}\nformat: 1\ntitle: T\nstart: a\nscenes: {{a: {{choices: {{go: {{text: x, {choice}}}}}}}}}"
    assert cause in faults(tmp_path, text)[0].message


def test_the_nearest_of_many_long_names_is_offered(tmp_path):
    name = "the_long_corridor_under_the_east_wing_number_"
    text = CLEAN + "".join(f"  {name}{n}: {{on_enter: {{goto: bank}}}}\n" for n in range(300))
    [fault] = faults(tmp_path, text.replace("goto: too_late", f"goto: {name}271".replace("east", "est")))
    assert f'Did you mean "{name}271"' in fault.message


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_bundled_scenario_needs_none_of_the_checks_that_loading_skips(name):
    checked, faults = inspect_scenario(bundled_scenarios()[name])
    assert (faults, checked.file) == ([], load_scenario(name).file)
