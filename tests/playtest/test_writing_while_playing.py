"""play --scene and --start, /reload, /goto and /vars, and the saves that they leave."""

from pathlib import Path

import pytest
from support import SAMPLES, TOLL_BRIDGE, cli, game_of, refused, send, start

from solo_arc import Campaign
from solo_arc.saves.verify import verify

STORY, SAVE = Path("story.yaml"), Path("game.arc")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    STORY.write_text(TOLL_BRIDGE.read_text())


@pytest.fixture
def game():
    """A game that has found the rope and a second coin."""
    with start(STORY, save=SAVE) as campaign:
        send(campaign, "search", 20)
        yield campaign


def edit(old, new):
    assert old in STORY.read_text()
    STORY.write_text(STORY.read_text().replace(old, new))


def still_sound():
    """The save verifies, exports and records a script that passes. Gives the export and the files written."""
    verify(SAVE)
    written = cli("record", SAVE, "game.playtest.yaml", "--json").json["written"]
    assert (ran := cli("playtest", "game.playtest.yaml")).status == 0, ran
    return cli("export", SAVE).out, written


def test_play_starts_anywhere_in_any_state():
    state = "sp: 2, items: [rope], vars: {coins: 5}, spent: [bank/search]"
    flags = ("--scene", "River", "--start", state, "--save", SAVE, "--dice", 20, "--json")
    opening, after = cli("play", STORY, *flags, stdin="grab\n").objects
    assert (opening["scene"], opening["hero"]["sp"], opening["hero"]["items"]) == ("river", 2, ["rope"])
    assert [option["id"] for option in after["options"]] == ["haggle", "climb", "duel", "improvise"]
    assert "Your ruling: start at river, with sp" in still_sound()[0]


@pytest.mark.parametrize(
    "text", ["{scene: river, sp: 2}", "scenario: story.yaml\nstart: {scene: river, sp: 2}\nsteps: []"]
)
def test_a_start_can_come_from_a_file_or_a_script(text):
    Path("late.yaml").write_text(text)
    opening = cli("play", STORY, "--start", "late.yaml", "--json").json
    assert (opening["scene"], opening["hero"]["sp"]) == ("river", 2)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--scene", "rivr"), 'Did you mean "river"?'),
        (("--start", "vars: {coin: 2}"), '--start: Unknown variable "coin". Did you mean "coins"?'),
        (("--start", "item: rope"), 'Did you mean "items"?'),
        (("--start", "coins=3"), "keys such as"),
        (("--start", "vars: {coins: 2"), "not valid YAML"),
        (("--start", "nowhere.yaml"), "Cannot read nowhere.yaml"),
    ],
)
def test_a_bad_start_is_refused_and_makes_no_save(flags, said):
    ran = cli("play", STORY, *flags, "--save", SAVE, "--json")
    assert (ran.status, SAVE.exists()) == (2, False)
    assert said in ran.err


def test_reload_keeps_the_place_and_undo_brings_back_the_old_version(game):
    assert "has not changed" in send(game, "/reload").text
    edit("loud with snowmelt", "low and brown")
    reply = send(game, "/reload")
    assert "low and brown" in reply.text
    assert (reply.turn, reply.scene, reply.hero["items"]) == (2, "bank", ["sword", "rope"])
    assert [offer.id for offer in reply.options] == ["haggle", "climb", "duel", "improvise"]
    assert "snowmelt" in send(game, "/undo").text
    send(game, "/redo")
    assert "low and brown" in send(game, "/look").text
    send(game, "climb", 90)
    export, written = still_sound()
    assert "Your ruling: the scenario was edited" in export
    assert written == ["game.playtest.yaml"]


def test_a_game_that_needed_both_versions_is_recorded_with_both(game):
    edit("give: [rope]", "give: [rope], goto: river")
    send(game, "/reload")
    send(game, "/undo")
    send(game, "/note A branch that was undone is verified in its own version.")
    edit("Your fingers slip., harm: 1", "Your fingers slip., harm: 2")
    send(game, "/reload")
    assert send(game, "climb", 90).hero["sp"] == 3
    assert still_sound()[1] == ["game.playtest.yaml", "game-scenario.yaml"]


def test_a_broken_edit_loses_nothing(game):
    edit("goto: too_late", "goto: too_lat")
    assert refused(game, "/reload").startswith('story.yaml:76: Unknown scene "too_lat"')
    STORY.unlink()
    assert "Cannot find" in refused(game, "/reload")
    send(game, "climb", 20)
    still_sound()


def test_a_scene_that_was_renamed_under_the_hero_needs_a_word(game):
    edit(" bank", " shore")
    assert "/reload shore" in refused(game, "/reload")
    assert "Unknown scene" in refused(game, "/reload bank")
    assert send(game, "/reload shore").scene == "shore"
    still_sound()


def test_a_removed_variable_and_item_are_kept(game):
    whole = STORY.read_text()
    for old in ("coins: 1, ", "coins >= 2 and ", ", give: [rope], add: {coins: 1}", "add: {coins: -2}, "):
        edit(old, "")
    edit("  rope: {name", "  cord: {name")
    said = send(game, "/reload").text
    assert "kept in case they come back: coins" in said
    assert "still carried: Ferryman's rope" in said
    assert "Unknown variable" in refused(game, "/vars coins 3")
    assert "no " in refused(game, "/set coins 3")
    STORY.write_text(whole)
    send(game, "/reload")
    assert "coins  2" in send(game, "/vars").text
    still_sound()


def test_first_values_and_items_follow_the_file_unless_play_has_changed_them(game):
    edit("{coins: 1, insulted: false}", "{coins: 9, insulted: true, mood: grim}")
    edit("Climbing: 10", "Climbing: 30")
    send(game, "/reload")
    assert game_of(game).state.vars == {"coins": 2, "insulted": True, "mood": "grim"}
    assert next(offer.chance for offer in game.reply.options if offer.id == "climb") == 0.55
    still_sound()


def test_a_fight_is_finished_or_broken_off_before_a_reload(game):
    send(game, "duel")
    edit("sp: 3", "sp: 1")
    assert "/reload bank breaks it off" in refused(game, "/reload")
    assert not send(game, "/reload bank").view.foes
    still_sound()


def test_other_rules_need_a_new_game(game):
    STORY.write_text("{format: 1, title: T, rules: nd6, start: bank, scenes: {bank: {ending: win}}}")
    assert "need a new game" in refused(game, "/reload")


def test_an_ending_can_be_written_on_from(game):
    assert send(game, "climb", 20).ending == "win"
    edit("    ending: win", "    choices: {on: {text: Go on, then: {goto: too_late}}}")
    assert send(game, "/reload").ending is None
    assert send(game, "on").ending == "lose"
    still_sound()


def test_resume_says_when_the_file_has_changed(game):
    assert not cli("resume", SAVE, "--json").json["file_changed"]
    edit("loud with snowmelt", "low and brown")
    opening, _ = cli("resume", SAVE, "--json", "--gm", stdin="/reload\n").objects
    assert opening["file_changed"]
    assert "story.yaml has changed" in opening["text"]
    with Campaign.resume(SAVE) as resumed:
        assert "low and brown" in resumed.reply.text
        assert "has changed" not in resumed.reply.text


def test_a_file_that_has_moved_can_be_named(game):
    edit("loud with snowmelt", "low and brown")
    STORY.rename("moved.yaml")
    assert (
        cli("resume", SAVE, "--scenario", "moved.yaml", "--json", stdin="/reload\n").objects[1]["turn"] == 2
    )
    assert "moved.yaml has not changed" in cli("resume", SAVE, "--json", stdin="/reload\n").out


def test_goto_leaves_a_fight_or_an_ending(game):
    assert 'Did you mean "river"' in refused(game, "/goto rivr")
    send(game, "duel")
    assert send(game, "/goto far bank").ending == "win"
    assert [offer.id for offer in send(game, "/goto river").options] == ["grab"]
    send(game, "/set life 0")
    assert "has fallen" in refused(game, "/goto bank")
    assert "Your ruling: go to river" in still_sound()[0]


def test_vars_shows_and_sets(game):
    reply = send(game, "/vars")
    assert (reply.turn, reply.lines[-1].rows) == (1, (("coins", "2"), ("insulted", "no")))
    for typed, coins in (("coins 5", 5), ("coins -2", 3), ("Coins = -2", -2), ("coins+=6", 4)):
        send(game, f"/vars {typed}")
        assert game_of(game).state.vars["coins"] == coins
    assert "holds a number" in refused(game, "/vars coins lots")
    assert 'Did you mean "coins"' in refused(game, "/vars coin")
    export = still_sound()[0]
    assert "Your ruling: a look at the story" in export
    assert "Your ruling: coins is 5" in export
    assert "insulted" not in export


def test_vars_and_goto_know_named_conditions_and_pools(game):
    edit("format: 1", "format: 2\nconditions: {rich: coins > 2}\npools: {away: [river, too_late]}")
    send(game, "/reload")
    assert send(game, "/vars").lines[-1].rows[-1] == ("rich", "no (a condition)")
    send(game, "/vars coins 3")
    assert send(game, "/vars rich").lines[-1].rows == (("rich", "yes (a condition)"),)
    assert "river or too_late" in refused(game, "/goto away")


def test_a_start_in_a_scene_that_is_usually_called_says_why_it_cannot_return():
    _, after = cli(
        "play", SAMPLES / "night-ferry.yaml", "--scene", "notice", "--json", stdin="back\n"
    ).objects
    assert after["scene"] == "notice" and "nowhere to return to" in after["text"]
