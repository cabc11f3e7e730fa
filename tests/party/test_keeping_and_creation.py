"""Keeping heroes from one week to the next, and making them."""

import pytest
from support import cli, send, start

from solo_arc.content.settings.loading import load_setting


def shown(name):
    return cli("character", "show", name, "--json").json


def test_keeping_updates_each_hero_and_puts_the_earlier_sheet_by(tmp_path, home):
    cli("character", "new", "Sable Quill", "--points", "agility=30", "--skills", "Stealth")
    for week in (1, 2):
        with start("first-steps", party="sable,noor", save=tmp_path / f"{week}.arc") as game:
            send(game, "/set Stealth +1")
            send(game, "/as noor /set Swordplay +1")
        kept = cli("character", "keep", tmp_path / f"{week}.arc", "--json").json["party"]
        assert [each["name"] for each in kept] == ["sable-quill", "noor"]
        assert (shown("sable")["skills"]["Stealth"], shown("noor")["skills"]["Swordplay"]) == (
            90 + week,
            70 + week,
        )
        assert shown(kept[0]["earlier"])["skills"]["Stealth"] == 89 + week
    assert len(list((home / "characters").glob("*.yaml"))) == 2
    assert not cli("character", "keep", tmp_path / "2.arc", "--json").json["earlier"]
    assert len(list((home / "characters" / "earlier").iterdir())) == 3


def test_one_file_holds_one_of_a_party(tmp_path):
    start("first-steps", party="noor,tobit", save=tmp_path / "game.arc").close()
    command = ("character", "keep", tmp_path / "game.arc", "-o", tmp_path / "one.yaml")
    assert "--hero" in cli(*command).err
    assert (
        cli(*command, "--hero", "tob").status == 0 and shown(tmp_path / "one.yaml")["name"] == "Tobit Rooke"
    )


def test_a_word_that_two_heroes_share_is_refused():
    for name in ("Ada Stone", "Bram Stone"):
        cli("character", "new", name, "--points", "agility=30")
    assert "Ada Stone (ada-stone) or Bram Stone" in cli("play", "first-steps", "--hero", "stone").err


def test_a_template_makes_a_hero_who_can_play(rules):
    assert cli("character", "new", "Ash", "--template", "Bound-beater", "--rules", rules).status == 0
    [reply] = cli("play", "--journal", "--hero", "ash", "--json").objects
    assert reply["hero"]["skills"].keys() == load_setting("fantasy").templates["bound_beater"].skills.keys()
    assert "yew_bow" in reply["hero"]["items"]


@pytest.mark.parametrize(
    ("answers", "skill"), [("2\n", "Clausecraft"), ("1\n" + "\n" * 4 + "Archery\n" + "\n" * 4, "Archery")]
)
def test_creation_offers_a_settings_templates_and_first_skills(answers, skill):
    ran = cli("character", "new", "Ash", "--setting", "fantasy", stdin=answers)
    assert "Hedge lawyer" in ran.out and skill in shown("ash")["skills"]


def test_a_party_can_be_picked_from_the_menu():
    ran = cli("play", stdin="first steps\nA party\nnoor\ntobit\n\n".replace("first steps", "1"))
    assert "Noor and Tobit" in ran.out
