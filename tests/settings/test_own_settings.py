"""Settings that users write: extending, finding, faults and limits."""

import re
from pathlib import Path

import pytest

from solo_arc import records
from solo_arc.content.settings import challenges, ideas
from solo_arc.content.settings.drawing import Sampler
from solo_arc.content.settings.loading import LONGEST_CHAIN, load_setting, setting_names
from solo_arc.content.settings.obstacle_schema import FOE_TIERS
from solo_arc.dice.roller import SeededDice
from solo_arc.errors import ContentError, SoloArcError
from solo_arc.rules.registry import ruleset

MANUAL = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]


def obstacle(approach):
    return f"obstacles:\n  gate:\n    text: A gate.\n    goal: pass\n    approaches:\n      - {approach}\n"


def test_the_manuals_example_loads_and_plays(own, fantasy):
    fens = own(EXAMPLE)
    sampler = Sampler(fens, SeededDice(1))
    assert (fens.name, fens.title, fens.tone) == ("mine", "The Fens", fantasy.tone)
    places = " ".join(ideas.place(sampler).text for _ in range(6))
    assert "An egret is minding the gate." in places
    assert len(fens.tables["places"]) == 2
    drawn = {scene.id: scene for scene in (challenges.obstacle(sampler) for _ in fens.obstacles)}
    assert set(drawn) == {"the_mire", *fantasy.obstacles}
    stilts, reeds, punt = drawn["the_mire"].ways
    assert (stilts.aptitude, stilts.cost, reeds.difficulty) == ("agility", "harm", "easy")
    assert [foe.tier for foe in punt.foes] == ["minion", "minion"]


def test_the_manual_names_every_table_that_the_game_draws_on(own):
    assert [table for table in own("title: Bare").tables if f"`{table}`" not in MANUAL] == []


def test_a_bare_setting_is_playable(own):
    bare = own("title: Bare")
    sampler = Sampler(bare, SeededDice(1))
    assert all(bare.of_tier(tier) for tier in FOE_TIERS)
    assert len({ideas.hook(sampler).text for _ in range(50)}) >= 45
    assert len({challenges.obstacle(sampler).id for _ in range(12)}) == 12
    assert any(way.against_antagonist for way in challenges.climax(sampler).ways)


def test_the_base_does_not_dilute_a_world_of_ones_own(own):
    setting = own("tables: {places: [the moon]}\nadversaries: {rat: {name: Rat, tier: minion}}")
    assert setting.tables["places"] == ("the moon",)
    assert setting.of_tier("minion") == ["rat"]


def test_extending_adds_rows_and_overrides_ids(own, fantasy):
    setting = own("""
        extends: Fantasy
        world_rules: Cats cannot witness.
        items: {hagstone: {name: Pebble}}
        tables: {Twists: [It was the cat.], escapes: [You hide.]}
    """)
    assert setting.tables["Twists"] == ("It was the cat.", *fantasy.tables["twists"])
    assert setting.tables["escapes"] == ("You hide.", *fantasy.tables["escapes"])
    assert setting.world_rules == ("Cats cannot witness.", *fantasy.world_rules)
    assert (setting.items["hagstone"].name, len(setting.items)) == ("Pebble", len(fantasy.items))


def test_every_section_survives_a_save(own):
    setting = own(
        EXAMPLE
        + "activities: [{name: Eel Lore, aptitude: knowledge, phrases: [read the eels]}]\n"
        + "stat_tree: {body: {grip: [strength, finesse]}}\n"
    )
    assert records.loads(records.dumps(setting)) == setting


@pytest.mark.parametrize("parent", ["parent.yaml", "parent", "./parent.yaml"])
def test_a_file_extends_its_neighbour(write, own, parent):
    write("tone: Grim.", "parent.yaml")
    assert own(f"extends: {parent}").tone == "Grim."


def test_the_users_folder_is_listed_but_cannot_hide_a_bundled_name(write, fantasy):
    write("title: The Fens", "home/settings/fens.yml")
    write("title: Impostor", "home/settings/fantasy.yaml")
    assert setting_names().count("fantasy") == setting_names().count("fens") == 1
    assert (load_setting("FENS").title, load_setting("fantasy")) == ("The Fens", fantasy)
    assert load_setting("Urban Witchcraft").name == "urban-witchcraft"


def test_a_file_saved_on_windows_reads_the_same(own, tmp_path):
    clean = own(EXAMPLE)
    (tmp_path / "mine.yaml").write_bytes(EXAMPLE.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_setting(str(tmp_path / "mine.yaml")) == clean


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ("fantsy", 'Did you mean "fantasy"'),
        ("gone.yaml", "Cannot read"),
        ("", "Unknown setting"),
        (".", "Unknown setting"),
        ("x" * 5000, "xxx"),
        ("a\0.yaml", "not a path"),
    ],
    ids=range(6),
)
def test_a_setting_that_is_not_there(wanted, message):
    with pytest.raises(SoloArcError, match=message):
        load_setting(wanted)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("title: A\ntabels: {}", 2, 'Did you mean "tables"'),
        ("title: A\nextends: pulpp", 2, 'Did you mean "pulp"'),
        ("extends: pulp\nreplace:\n  - twists\n  - plases", 4, 'Did you mean "places"'),
        ("format: 2", 1, "newer"),
        ("tables:\n  birds: [heron]\n  twists:\n    - Fine.\n    - A {brids}.", 5, 'Did you mean "birds"'),
        ("tables:\n  twists:\n    - A {birds.", 3, "stray brace"),
        ("tables:\n  twists:\n    - Note: it bites", 3, "Put quotes"),
        ("tables:\n  twists:\n    - {ally}", 3, "Put quotes"),
        ("tables:\n  twists: []", 2, "at least one row"),
        ("tables:\n  twists:", 2, "at least one row"),
        ("tables:\n  place: [here]", 2, 'Call this table "places"'),
        ("tables:\n  birds: [a]\n  Birds: [b]", 3, "same name"),
        ("tables:\n  roles:\n    - a spy -- Stelth", 3, 'Did you mean "Stealth"'),
        ("skills:\n  Juggling: agilty", 2, 'Did you mean "agility"'),
        ("adversaries:\n  rat:\n    name: Rat\n    tier: minoin", 4, 'Did you mean "minion"'),
        ("adversaries:\n  rat:\n    name: Rat\n    attack: Biting", 4, "must be one of"),
        ("items: {rope: {}}\ntemplates:\n  a: {name: A, items: [rop]}", 3, 'Did you mean "rope"'),
        ("plots:\n  a:\n    {text: A, goal: b, threat: c,\n     antagonist: nobody}", 4, "Unknown adversary"),
        (obstacle("Climb | Climbing | Up."), 6, "choice | skill, difficulty | success | failure"),
        (obstacle("Climb | Climbng | Up. | Down."), 6, 'Did you mean "Climbing"'),
        (obstacle("Climb | Climbing, dificult | Up. | Down."), 6, 'Did you mean "difficult"'),
        (obstacle("Climb | Climbing | Up: far. | Down."), 6, "Put quotes"),
        (obstacle("Hit | fight 2 minoin | Won. | Lost."), 6, 'Did you mean "minion"'),
        (obstacle("Hit | fight 7 minion | Won. | Lost."), 6, "at most 6"),
        (obstacle("Hit | fight 12 minion | Won. | Lost."), 6, "at most 6"),
        (obstacle("{text: Wait, success: A, failure: B}"), 6, 'either a "skill" or a "fight"'),
    ],
)
def test_a_fault_names_its_file_line_and_cause(fault, text, line, message):
    found = fault(text)
    assert (Path(found.file).name, found.line) == ("mine.yaml", line)
    assert message in found.message


def test_a_parents_fault_is_reported_in_the_parent(write, fault):
    write("title: A\ntables: {twists: ['{nothing}']}", "parent.yaml")
    found = fault("extends: parent.yaml")
    assert (Path(found.file).name, found.line) == ("parent.yaml", 2)


def test_replacing_what_the_parent_needs_is_reported_at_the_replacement(write):
    with pytest.raises(ContentError) as caught:
        load_setting(write("extends: fantasy\ntitle: A\nreplace: [adversaries]"))
    assert {found.line for found in caught.value.faults} == {3}
    assert 'Unknown adversary "tipstaff"' in str(caught.value)


@pytest.mark.parametrize(
    "tables",
    ["a: ['{a}']", "a: [x, '{b}'], b: ['{A}']", "given_names: ['{ally}']", "places: ['by {place}']"],
)
def test_tables_in_a_circle_are_refused(fault, tables):
    found = fault(f"title: A\ntables: {{{tables}}}")
    assert (found.line, "in a circle" in found.message) == (2, True)


def test_settings_in_a_circle_are_refused(write, fault):
    write("extends: mine.yaml", "other.yaml")
    assert "mine.yaml → other.yaml → mine.yaml" in fault("extends: other.yaml").message


def test_a_setting_reads_no_other_folder(write, fault, tmp_path):
    outside = write("tone: Private.", "outside.yaml")
    for path in ("../outside.yaml", "../outside", "../missing.yaml", outside):
        assert "outside the folder" in fault(f"extends: '{path}'", "inner/mine.yaml").message
    with pytest.raises(SoloArcError, match="outside the folder"):
        load_setting("../outside.yaml", beside=tmp_path / "inner")


def test_a_link_does_not_lead_out_of_the_folder(write, fault, tmp_path):
    (tmp_path / "inner").mkdir()
    try:
        (tmp_path / "inner" / "link.yaml").symlink_to(write("tone: Private.", "outside.yaml"))
    except OSError:
        pytest.skip("This system does not allow links.")
    for path in ("link.yaml", "link"):
        assert "outside the folder" in fault(f"extends: {path}", "inner/mine.yaml").message


def test_a_chain_of_settings_has_a_limit(write, fault):
    write("tone: Old.", "0.yaml")
    chain = [write(f"extends: {link - 1}.yaml", f"{link}.yaml") for link in range(1, LONGEST_CHAIN)]
    assert load_setting(chain[-1]).tone == "Old."
    assert "More than 10 settings" in fault(f"extends: {LONGEST_CHAIN - 1}.yaml").message


def test_depth_and_length_have_limits(own, fault):
    def nested(depth, copies=1):
        rows = "".join(f"  t{level}: ['{f'{{t{level + 1}}}' * copies}']\n" for level in range(1, depth))
        return f"tables:\n{rows}  t{depth}: [end]"

    assert ideas.roll_table(own(nested(12)), "t1", SeededDice(1)) == "end"
    assert "more than 12 tables deep" in fault(nested(13)).message
    assert "could grow past" in fault(nested(10, copies=10)).message
    assert "longer than the limit" in fault(f"tables: {{twists: [{'x' * 10_001}]}}").message


def test_a_weapon_is_checked_and_kept_only_by_rules_that_have_weapons(own, fault):
    text = "items: {pike: {weapon: {skill: Pike, stat: STAT, damage: 3}}}"
    assert 'Did you mean "strength"' in fault(text.replace("STAT", "strenght")).message
    pike = own(text.replace("STAT", "strength")).items["pike"]
    assert [bool(ruleset(name).sheet_rules.adapt(pike).own) for name in ("arc", "nd6")] == [False, True]


def test_an_adversarys_skills_and_aptitudes_match_in_any_case(own):
    text = (
        "adversaries: {eel: {name: Eel, best: Will, skills: {Bite: Strength, dodge: agility}, attack: bite}}"
    )
    eel = own(text).adversaries["eel"]
    arc, nd6 = (ruleset(name).sheet_rules.build(eel, {}, SeededDice(1)) for name in ("arc", "nd6"))
    assert [skill.name for skill in arc.skills] == ["Bite", "dodge"]
    assert nd6.items["weapon"].own["weapon"]["skill"] == "Bite"


def test_a_setting_lists_only_so_many_skills(fault):
    assert "2,000" in fault("skills:\n" + "".join(f"  S{n}: will\n" for n in range(2001))).message
