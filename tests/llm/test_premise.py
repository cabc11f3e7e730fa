"""`--about` for whole adventures: a model proposes, and only what is sound is kept."""

import json

import pytest
from llm.fake import URL, error, narrator, says
from support import cli

from solo_arc.content.settings.loading import load_setting
from solo_arc.narration.llm.premise import with_premise

ABOUT = ("--about", "a drowned city", "--base-url", URL, "--model", "m")
PLOT = {
    "title": "The Dry Vault",
    "trouble": "The pumps have stopped.",
    "goal": "You must start the pumps, before it is too late.",
    "threat": "Before the spring tide comes",
}
PLACE = {"name": "The Sunken Arcade", "description": "Eels thread the shop windows."}
GIVEN = ["Abra", "Bodo", "Cael", "Dunya", "Edda", "Fenn", "Gaspar", "Hesper"]


def proposes(model, plot=PLOT, place=PLACE, names=GIVEN):
    replies = {"title": plot, "name": place, "names": {"names": [f"{each} Weir" for each in names]}}
    model.will(
        lambda asked: says(
            json.dumps(replies[asked["response_format"]["json_schema"]["schema"]["required"][0]])
        )
    )


def fitted(**config):
    return with_premise(narrator(**config), load_setting("pulp"), "a drowned city")


def adventure(*flags):
    return cli("gm", "adventure", "--setting", "pulp", "--seed", 1, *flags)


def test_proposals_join_the_setting(model):
    proposes(model)
    setting = fitted()
    plot = setting.plots["the_dry_vault"]
    assert (plot.goal, plot.threat) == ("start the pumps", "the spring tide comes")
    assert setting.tables["places"][0] == "the Sunken Arcade -- Eels thread the shop windows."
    assert list(setting.tables["given_names"]) == GIVEN
    assert all("a drowned city" in prompt for prompt in model.prompts)


@pytest.mark.parametrize("words", ["Ask {villain}.", "You lose 2 SP.", "a | b", "", ".", 7, "Spiders wait."])
def test_an_unsound_proposal_is_left_out(model, words):
    proposes(model, PLOT | {"goal": words}, PLACE | {"name": words})
    assert fitted(avoid=["spiders"]) is None


def test_too_few_names_leave_the_settings_own(model):
    proposes(model, names=GIVEN[:3])
    assert fitted().tables["given_names"] == load_setting("pulp").tables["given_names"]


def test_a_fitted_adventure_passes_lint(model, tmp_path):
    proposes(model)
    assert adventure(*ABOUT, "-o", file := tmp_path / "a.yaml").status == 0
    assert " Weir" in file.read_text("utf-8") and cli("lint", file).status == 0


def test_a_fitted_campaign_needs_no_model_afterwards(model, tmp_path):
    proposes(model)
    save = tmp_path / "game.save"
    assert cli("play", "--setting", "pulp", "--seed", 1, *ABOUT, "--save", save).status == 0
    asked = len(model.requests)
    assert cli("resume", save, stdin="1\n").status == 0 and cli("verify", save, "--json").json["ok"]
    assert len(model.requests) == asked > 0


@pytest.mark.parametrize("reply, why", [(error(402), "no credit"), (says("Gladly!"), "nothing usable")])
def test_without_proposals_the_adventure_is_the_offline_one(model, reply, why):
    model.will(reply)
    ran = adventure(*ABOUT)
    assert (ran.status, ran.out) == (0, adventure().out) and why in ran.err and ran.err.count("\n") == 1
