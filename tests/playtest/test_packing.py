"""A packed scenario plays as the original does, with none of its files."""

import shutil
from pathlib import Path

import pytest
from support import TOLL_BRIDGE, cli, send, start

from solo_arc import ContentError, load_scenario

FILES = {
    "story.yaml": """
format: 2
title: The Fen
setting: worlds/fen.yaml
include: [parts/bank.yaml]
hero: {name: Wren, items: [pole], gear: {pole: {name: Pole}}}
vars: {word: "tRue", code: 007, steps: 0}
start: bank
""",
    "parts/bank.yaml": """
scenes:
  bank:
    text: >
      A {table("birds")} {shuffle: stares|coughs|leaves}. {{{word} {code}}} no

      Step {steps}, {hero}.
    choices:
      on: {text: True, if: 'has("pole")', then: {add: {steps: 1d6}, goto: bank}}
      eel: {text: Wrestle, fight: eel, success: {goto: home}}
  home: {text: Home., ending: win}
""",
    "worlds/fen.yaml": "extends: wet\ntables: {birds: ['{Black|Grey} heron', egret]}",
    "worlds/wet.yaml": "tables: {birds: [coot]}\nadversaries: {eel: {name: Eel King, tier: minion}}",
    "ann.yaml": "name: Ann\nitems: [pole]\ngear: {pole: {name: Own pole, bonus: {Wading: 10}}}",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (path := tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def played(*arguments):
    return cli("play", *arguments, "--seed", 3, "--json", stdin="on\n" * 5 + "eel\n/auto\n/sheet\n").objects


@pytest.mark.parametrize("hero", [(), ("--hero", "mine/ann.yaml")])
def test_it_plays_word_for_word_with_its_parts_gone(hero):
    before = played("mine/story.yaml", *hero)
    wrote = cli("pack", "mine/story.yaml", *hero, "--json").json
    assert (wrote["path"], wrote["included"], wrote["setting"]) == (
        "story-packed.yaml",
        ["parts/bank.yaml"],
        "Fen",
    )
    shutil.rmtree("mine")
    assert played("story-packed.yaml") == before
    assert "{tRue 007} no" in before[0]["text"] and "Eel King" in before[6]["text"]


def test_nothing_is_overwritten_and_a_faulty_scenario_is_not_packed():
    assert "never overwritten" in cli("pack", "mine/story.yaml", "-o", "mine/story.yaml").err
    Path("mine/parts/bank.yaml").write_text(FILES["parts/bank.yaml"].replace("goto: home", "goto: hom"))
    assert "bank.yaml:10: Unknown scene" in cli("pack", "mine/story.yaml").err
    assert not Path("story-packed.yaml").exists()


def test_a_scenario_with_no_parts_is_copied():
    cli("pack", TOLL_BRIDGE, "-o", "copy.yaml")
    assert Path("copy.yaml").read_bytes() == TOLL_BRIDGE.read_bytes()


@pytest.mark.parametrize(("name", "hero"), [("best-before", "brannoch"), ("choice-of-weapons", "dacre")])
def test_a_hero_of_any_ruleset_can_be_packed(name, hero):
    cli("pack", name, "--hero", hero, "-o", "one.yaml")
    assert start("one.yaml").reply.hero == start(name, hero=hero).reply.hero


def test_a_fault_in_a_setting_that_is_written_out_has_its_line():
    head = "format: 2\ntitle: T\nstart: a\nscenes: {a: {ending: win}}\n"
    Path("one.yaml").write_text(head + "setting:\n  title: Fen\n  tables:\n    birds: ['{brids}']\n")
    with pytest.raises(ContentError, match=r"one\.yaml:8: .*brids"):
        load_scenario("one.yaml")


def test_a_recording_whose_files_have_gone_packs_the_copy_in_the_save():
    with start("mine/story.yaml", save="game.arc") as game:
        send(game, "on")
    shutil.rmtree("mine")
    cli("record", "game.arc", "game.playtest.yaml")
    assert cli("playtest", "game.playtest.yaml").status == 0


def test_an_edit_to_a_part_or_the_setting_is_noticed_and_reloaded():
    start("mine/story.yaml", save="game.arc").close()
    for name, old, new in (("parts/bank.yaml", "Step", "Pace"), ("worlds/wet.yaml", "Eel King", "Eel Queen")):
        assert not cli("resume", "game.arc", "--json").json["file_changed"]
        Path("mine", name).write_text(FILES[name].replace(old, new))
        opening, reloaded = cli("resume", "game.arc", "--json", stdin="/reload\n").objects
        assert opening["file_changed"] and "Pace 0" in reloaded["text"]
    assert "Eel Queen" in cli("resume", "game.arc", "--json", stdin="eel\n").out
    assert cli("verify", "game.arc").status == 0
