"""Ideas that are kept in a save, come back by their seed, and draw on the notebook."""

import pytest
from support import cli, game_of, send

from solo_arc import Campaign, load_scenario, open_scenario
from solo_arc.saves.verify import verify

SETTINGS = ("fantasy", "urban-witchcraft", "cyberpunk", "post-apocalypse", "pulp")


@pytest.fixture(params=["arc", "kup", "nd6"])
def save(request, tmp_path):
    Campaign.start(
        open_scenario("pulp", request.param, generator=False), save=tmp_path / "c.arc", seed=1
    ).close()
    return tmp_path / "c.arc"


def notebook(save, *flags):
    return cli("gm", "notebook", save, "--json", *flags).json


def test_every_kind_of_idea_comes_back_by_its_seed_and_can_be_kept_unseen(save, tmp_path):
    for kind in ("npc", "place", "scene", "hook", "twist", "loot", "names", "ask"):
        ideas, before = cli("gm", kind, "--save", save, "--json", "-n", 2).json, notebook(save)
        again = ("--save", save, "--seed", ideas[0]["seed"], "-n", 2, "--only", 2)
        assert cli("gm", kind, *again, "--keep", save, "--json").json == ideas[1:]
        assert notebook(save) != before
    assert cli("gm", "adventure", "--keep", save, "--seed", 1).status == 0
    assert notebook(save, "--players") == {"pages": [], "notes": []}
    assert verify(save).turns == 9
    assert cli("record", save, tmp_path / "c.playtest.yaml").status == 0
    assert cli("playtest", tmp_path / "c.playtest.yaml").status == 0


def test_a_kept_person_fights_with_the_sheet_that_was_shown_even_in_a_game_that_is_open(save):
    with Campaign.resume(save) as campaign:
        [idea] = cli("gm", "npc", "--keep", save, "--json").json
        send(campaign, "/run both")
        send(campaign, f"/fight {idea['name']}")
        game = game_of(campaign)
        assert (
            game.rules.sheet_rules.write_for_cast(game.sheet(game.state.fight.foes[0]))["skills"]
            == idea["sheet"]["skills"]
        )
    [page] = notebook(save, "--players")["pages"]
    assert idea["motive"] in page["notes"][0] and idea["secret"] not in str(page)


def test_new_ideas_draw_on_the_notebook_and_keep_what_is_hidden_on_the_gms_side(save):
    with Campaign.resume(save) as campaign:
        send(campaign, "/secret /faction the Lamplighters")
        send(campaign, "/secret /npc Corvin Hale")
    ideas = cli("gm", "npc", "--save", save, "-n", 6, "--json").json
    assert all(any(name in each["tie"] for each in ideas) for name in ("Lamplighters", "Corvin Hale"))
    shown = cli(
        "gm", "npc", "--save", save, "-n", 6, "--seed", ideas[0]["seed"], "--players", "--markdown"
    ).out
    assert ideas[0]["name"] in shown
    assert not any(word in shown for word in ("Lamplighters", "Corvin", "Secret", "Skills"))


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize(("rules", "tier"), [("arc", "supporting"), ("kup", "major"), ("nd6", "minion")])
def test_twenty_people_share_no_secret_and_no_sheet(setting, rules, tier):
    people = cli(
        "gm", "npc", "-n", 20, "--setting", setting, "--rules", rules, "--tier", tier, "--seed", 1, "--json"
    ).json
    assert len({each["secret"].removeprefix(each["name"]) for each in people}) == 20
    assert len({str(each["sheet"] | {"name": "", "blurb": ""}) for each in people}) == 20


def test_twenty_people_met_in_play_share_no_secret():
    campaign = Campaign.start(open_scenario("fantasy", generator=False), seed=1)
    for _ in range(20):
        send(campaign, "/npc")
    secrets = [entry.secret for entry in game_of(campaign).state.entries.values()]
    assert len(set(secrets)) == len(secrets) == 20


def test_an_encounter_can_be_built_to_a_length_and_played_at_once(home):
    flags = ("--party", "odile,tobit", "--rounds", 5, "--seed", 1, "--runs", 300)
    built = cli("gm", "encounter", *flags, "--json").json
    assert built["met"] and 4 <= built["rounds"] <= 6
    assert "Round 1" in cli("gm", "encounter", *flags, "--play").out
    with Campaign.resume(next((home / "saves").glob("*.arc"))) as campaign:
        game = game_of(campaign)
        assert [game.sheet(foe).full_life for foe in game.state.fight.foes] == [
            foe["life"] for foe in built["foes"]
        ]


def test_built_foes_are_the_settings_own(tmp_path):
    (setting := tmp_path / "fen.yaml").write_text("adversaries: {eel: {name: Great eel, tier: supporting}}")
    flags = ("--setting", setting, "--party", "odile,tobit", "--runs", 100, "--seed", 1, "--json")
    assert {foe["name"] for foe in cli("gm", "encounter", *flags, "--rounds", 4).json["foes"]} == {
        "Great eel"
    }
    assert {foe["name"] for foe in cli("gm", "encounter", *flags, "--chance", 99).json["foes"]} == {
        "Great eel"
    }


def test_a_scenarios_handouts_hold_none_of_its_secrets():
    file = load_scenario("choice-of-weapons").file
    secrets = [each.secret for each in file.scenes.values() if each.secret]
    names = [*file.cast, *(name for name, scene in file.scenes.items() if not scene.ending), *file.clues]
    handouts = [cli("gm", "handout", "choice-of-weapons", name, "--json").json for name in names]
    assert secrets and {each["kind"] for each in handouts} == {"people", "places", "clues"}
    assert not any(str(secret).strip()[:30] in str(handouts) for secret in secrets)


FEN = """
skills: {Eeling: strength}
adversaries: {boss: {name: NAME, tier: major}}
"""


@pytest.mark.parametrize(
    ("name", "own"), [("Captain Wick", True), ("Ysmay Crake", True), ("Harbour Master", False)]
)
def test_a_villain_with_a_name_keeps_it(tmp_path, name, own):
    (setting := tmp_path / "fen.yaml").write_text(FEN.replace("NAME", name))
    [idea] = cli("gm", "npc", "--tier", "major", "--setting", setting, "--json").json
    assert (idea["name"] == name, f", the {name}," in idea["text"]) == (own, not own)


def test_a_heros_skill_hangs_on_the_stat_that_the_setting_gives_it(tmp_path):
    (setting := tmp_path / "fen.yaml").write_text(FEN)
    (hero := tmp_path / "ann.yaml").write_text("name: Ann\nskills: {Eeling: 60}")
    campaign = Campaign.start(open_scenario(str(setting), generator=False), hero=hero)
    assert game_of(campaign).hero.skill("Eeling").stat == "physical"
