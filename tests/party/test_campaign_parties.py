"""Parties and allies in generated adventures."""

from random import Random

from support import cli, game_of, refused, send, start

from solo_arc import open_scenario
from solo_arc.analysis.simulation.bot_games import Prompt
from solo_arc.analysis.simulation.clue_bot import ClueBot
from solo_arc.engine.options import moves


def follow_clues(campaign, until):
    game, bot, chance = game_of(campaign), ClueBot(), Random(1).random
    while not (campaign.reply.ending or until(game.state)):
        offered = moves(game)
        send(campaign, offered[bot.choose(Prompt(game, offered), chance)].id)
    return campaign.reply


def test_an_ally_comes_along_goes_home_and_can_be_asked_again():
    for seed in range(20):
        campaign = start(open_scenario("fantasy"), seed, party="odile,tobit")
        if names := follow_clues(campaign, lambda state: state.companions).as_json()["companions"]:
            send(campaign, f"/as {names[0]} /set skill Juggling 77")
            if "/join" in follow_clues(campaign, lambda state: False).text:
                break
    assert len(campaign.reply.party) == 2
    assert send(campaign, f"/join {names[0]}").party[2]["skills"]["Juggling"] == 77
    game = game_of(campaign)
    assert [each["sp"] for each in send(campaign, "/next").party] == [
        game.sheet(who).full_life for who in game.state.members
    ]


def test_somebody_who_was_only_met_will_not_come():
    send(campaign := start(open_scenario("fantasy")), "1")
    assert "a part of their own" in refused(
        campaign, f"/join {next(iter(game_of(campaign).scenario.file.cast.values())).name}"
    )


def test_a_party_that_has_all_fallen_hands_the_campaign_on():
    send(campaign := start(open_scenario("fantasy"), party="odile,tobit"), "1")
    send(campaign, "/as odile /set life 0")
    assert send(campaign, "/set life 0").ending == "lose"
    assert "The party" in refused(campaign, "/next")
    assert [each["name"] for each in send(campaign, "/next noor").party] == ["Noor Takeda"]


def test_the_players_own_people_lend_their_trade_and_leave_over_what_the_hero_does(rules):
    campaign = start(open_scenario(None, rules, generator=False))
    send(campaign, "/npc Mara Voss: a thief who owes me")
    assert {"Stealth", "Lockpicking"} <= send(campaign, "/join mara").party[1]["skills"].keys()
    assert "Oracle" in send(campaign, "Mara, is it safe?").text
    assert "leaves the party" in send(campaign, "/fight Mara").text
    send(campaign, "/surrender")
    assert "grudge" in refused(campaign, "/join mara")


def test_a_written_out_adventure_is_sized_for_its_party():
    def foes(*party):
        scenes = cli("gm", "adventure", "--seed", 3, "--json", *party).json["scenes"].values()
        return sum(len(way.get("fight", ())) for scene in scenes for way in scene.get("choices", {}).values())

    assert 0 < foes("--party", "odile") < foes("--party", "odile,tobit,noor,bisi")
    assert "twice" in cli("gm", "adventure", "--party", "odile,odile").err
