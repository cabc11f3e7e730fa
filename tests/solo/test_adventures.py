from dataclasses import replace
from functools import cache
from statistics import median

import pytest
from support import cli, game_of, refused, send, start

from solo_arc import Campaign
from solo_arc.analysis.simulation.bot_games import EnginePlayer
from solo_arc.analysis.simulation.bots import GreedyBot, RandomBot
from solo_arc.content.scenario.open_ended import open_scenario
from solo_arc.engine.events import MOST_DRAWN
from solo_arc.engine.world_changes import MOST_GENERATED, story_of
from solo_arc.saves.verify import verify
from solo_arc.session.heroes import hero_for
from solo_arc.world.entries import KINDS, Person, Thread

SETTINGS = ("fantasy", "urban-witchcraft", "cyberpunk", "post-apocalypse", "pulp")
RULES = ("arc", "kup", "nd6")
world = cache(open_scenario)


def begun(setting="fantasy", rules="arc", **options):
    return Campaign.start(world(setting, rules), **{"seed": 1, **options})


def play_out(campaign):
    while not campaign.reply.ending:
        send(campaign, max(campaign.reply.options, key=lambda offer: offer.chance or 0.1).id)
    return campaign.reply


def clocks(campaign):
    return {clock.name: clock for clock in campaign.reply.view.clocks}


def attempt(campaign, face, stakes):
    """Take an option with these stakes, from the first scene that has one."""
    while not (found := [o for o in campaign.reply.options if o.chance and o.stakes == stakes]):
        send(campaign, "/clock Goal 0/15")
        send(campaign, "1", *[2] * bool(campaign.reply.options[0].chance))
    return send(campaign, found[0].id, face)


def at_the_climax(threat=0):
    campaign = begun()
    send(campaign, "/clock Goal 15/15")
    send(campaign, f"/clock Threat {threat}/8")
    assert send(campaign, "ally").scene == "climax"
    return campaign


def test_games_end_and_good_play_wins_more():
    games = {GreedyBot: [], RandomBot: []}
    for seed, (setting, rules) in enumerate((s, r) for s in SETTINGS for r in RULES):
        scenario = world(setting, rules)
        for bot, played in games.items():
            player = EnginePlayer(scenario, hero_for(scenario), bot(), 300)
            played += (player.play(10 * seed + run) for run in range(3 if bot is GreedyBot else 1))
    for played in games.values():
        assert all(game.scene in ("victory", "salvage", "defeat") or not game.lives[-1] for game in played)
        assert 20 <= median(len(game.lives) - 1 for game in played) <= 60
    greedy, random = (
        sum(game.scene == "victory" for game in played) / len(played) for played in games.values()
    )
    # The target is 55 to 85%. So few games only come near it: benchmarks/campaigns.py measures it.
    assert 0.5 <= greedy <= 0.92
    assert greedy - random >= 0.15


def test_it_opens_with_a_goal_a_threat_and_people():
    campaign = begun()
    story, shown = story_of(game_of(campaign)), campaign.reply.as_json()
    assert f"You must {story.goal} before {story.threat}." in shown["text"]
    assert len({story.antagonist, story.ally, *story.people}) == 3
    assert story.threads[0] in shown["text"]
    assert [(clock["name"], clock["filled"]) for clock in shown["clocks"]] == [("Goal", 0), ("Threat", 0)]


def test_each_option_does_what_its_stakes_say():
    campaign = begun()
    attempt(campaign, 2, "goal +2 · or else threat +1")
    send(campaign, "/undo")
    before = clocks(campaign)["Goal"].filled
    attempt(campaign, 2, "goal +2 · or else threat +1")
    assert clocks(campaign)["Goal"].filled == before + 2
    attempt(campaign, 98, "goal +1 · or else threat +1")
    assert clocks(campaign)["Threat"].filled == 1
    assert attempt(campaign, 98, "goal +1 · or else −1 SP").hero["sp"] == 4
    assert clocks(campaign)["Threat"].filled == 1


def test_a_favour_is_spent_once():
    campaign = begun()
    assert "favour" in [offer.id for offer in send(campaign, "ally").options]
    assert "favour" not in [offer.id for offer in send(campaign, "favour").options]
    assert clocks(campaign)["Goal"].filled == 1


def test_a_hurt_hero_is_offered_rest_and_training():
    campaign = begun()
    send(campaign, "ally")
    send(campaign, "/set sp 1")
    assert send(campaign, "favour").scene == "respite"
    assert send(campaign, "/rest").hero["sp"] == 2
    assert send(campaign, "/train Law").hero["marks"] == ["Law"]
    assert send(campaign, "recover").hero["sp"] == 4


def test_time_in_hand_buys_a_second_try_by_another_way():
    campaign = at_the_climax()
    assert "+10 to your rolls here" in campaign.reply.text
    second = send(campaign, "improvise", 98)
    assert second.scene == "climax"
    assert "improvise" not in [offer.id for offer in second.options]
    assert send(campaign, "1", 2).ending == "win"


def test_a_late_climax_fails_into_the_disaster_and_the_antagonist_returns():
    campaign = at_the_climax(threat=7)
    enemy = game_of(campaign).state.quest.antagonist
    assert send(campaign, "improvise", 98).scene == "disaster"
    scene = game_of(campaign).scene
    rolled = {choice.check.difficulty for choice in scene.choices.values() if choice.check}
    assert rolled == {scene.improvise.difficulty} == {"difficult"}
    assert send(campaign, "improvise", 2).ending == "draw"
    send(campaign, "/next")
    assert game_of(campaign).state.quest.antagonist == enemy


@pytest.mark.parametrize("rules", RULES)
def test_a_campaign_carries_on_and_its_save_verifies(rules, tmp_path):
    with begun("pulp", rules, save=tmp_path / "c.db") as campaign:
        assert refused(campaign, "/next") == "This adventure is not over yet."
        send(campaign, "/set life 60")
        ended = play_out(campaign)
        before = game_of(campaign).state
        assert ended.options == ()
        assert "/next" in ended.text
    with Campaign.resume(tmp_path / "c.db") as campaign:
        assert game_of(campaign).state == before
        reply, after = send(campaign, "1"), game_of(campaign).state
        assert "Adventure 2" in reply.view.title
        assert reply.hero["skills"] == ended.hero["skills"]
        threads = [{key for key in each.entries if key.startswith("threads:")} for each in (before, after)]
        assert threads[0] < threads[1]
        assert f"people:{after.quest.ally}" in before.entries
        turns = play_out(campaign).turn
    assert verify(tmp_path / "c.db").turns == turns


def test_a_fallen_hero_needs_a_successor():
    campaign = begun()
    threads = game_of(campaign).world.all(Thread)
    assert send(campaign, "/set sp 0").ending == "lose"
    assert "Name who takes it up" in refused(campaign, "/next")
    assert "Nd6" in refused(campaign, "/next kestrel")
    assert send(campaign, "/next tobit").hero["name"].startswith("Tobit")
    assert threads[0] in game_of(campaign).world.all(Thread)


def kup_ending(**options):
    campaign = begun("pulp", "kup", **options)
    assert "Finish this adventure" in refused(campaign, "/reveal")
    send(campaign, "/set life 60")
    send(campaign, "/clock Goal 15/15")
    assert "Now it can be told" not in play_out(campaign).text
    return campaign


@pytest.mark.parametrize("leaving", ["/reveal", "/next dacre"])
def test_unknown_stats_outlast_an_adventure_and_are_told_when_the_campaign_ends(leaving):
    campaign = kup_ending()
    vigor = game_of(campaign).hero.unknown["vigor"]
    assert len(campaign.reply.hero["possible"]["vigor"]) > 1
    assert f"Your Unknown Stats were Vigor {vigor}," in send(campaign, leaving).text


def test_a_fallen_heros_unknown_stats_are_told():
    assert "Now it can be told" in send(begun("pulp", "kup"), "/set life 0").text


def test_a_hero_with_unknown_stats_is_kept_only_once_they_are_told(tmp_path):
    kup_ending(save=tmp_path / "a.arc").close()
    assert "/reveal" in cli("character", "keep", tmp_path / "a.arc").err
    cli("resume", tmp_path / "a.arc", stdin="/reveal")
    assert cli("character", "keep", tmp_path / "a.arc").status == 0


@pytest.mark.parametrize("rules", ["kup", "nd6"])
def test_no_way_is_offered_that_cannot_work(rules):
    campaign, chances = begun("cyberpunk", rules), []
    send(campaign, "/set life 60")
    while not campaign.reply.ending:
        rolled = (
            [] if campaign.reply.view.foes else [o for o in campaign.reply.options if o.chance is not None]
        )
        chances += (offer.chance for offer in rolled)
        send(campaign, min(rolled, key=lambda offer: offer.chance).id if rolled else "1")
    assert len(chances) > 20
    assert min(chances) >= 0.05


@pytest.mark.parametrize(
    ("thread", "among"), [("Who paid?", "people"), ("Where is the map?", "places"), ("Why now?", None)]
)
def test_a_thread_gets_an_answer_of_the_kind_that_it_asks_for(thread, among):
    campaign = begun()
    game = game_of(campaign)
    send(campaign, "/thread close 1")
    send(campaign, f"/thread {thread}")
    send(campaign, "lead")
    send(campaign, "/set sp 1")
    assert send(campaign, "improvise", 2).scene == "respite"
    names = [each.name for each in game.world.all(KINDS[among])] if among else []
    answers = [f"The trail ends at {name}." for name in names] or ["What you find is yours to say."]
    told = send(campaign, "thread", 2).text
    assert any(f"{thread} {answer}" in told for answer in answers)
    assert game.world.all(Thread) == ()


def test_nameless_foes_are_told_apart_in_words():
    told = send(begun(), "/fight 2 strawmen, 2 Wolf (minion)").text
    assert "the strawman, the second strawman, Wolf and Wolf 2" in told


def test_a_written_adventure_has_no_sequel():
    assert "no sequel" in refused(start(), "/next")


def test_the_lists_stay_bounded_and_secrets_unshown():
    campaign = begun("cyberpunk")
    game = game_of(campaign)
    for _ in range(4):
        send(campaign, "/set life 60")
        play_out(campaign)
        send(campaign, "/next")
    for among, most in MOST_GENERATED.items():
        assert len(game.world.all(KINDS[among])) <= most
    assert len(game.state.drawn) <= 2 * MOST_DRAWN
    assert not game.state.visited
    shown = send(campaign, "/lists").as_json()
    game.state.entries |= {f"people:{p.id}": replace(p, secret="is a swan") for p in game.world.all(Person)}
    assert send(campaign, "/lists").as_json() == shown


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_default_hero_is_at_home(setting):
    for rules in RULES:
        hero = world(setting, rules).hero
        assert hero.rules == rules
        assert hero.setting in (setting, None)


def test_the_hero_picks_the_ruleset():
    [opening] = cli("play", "--setting", "pulp", "--hero", "kestrel", "--json").objects
    assert "hp" in opening["hero"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--setting", "fantsy"], 'Did you mean "fantasy"'),
        (["--setting", "pulp", "--rules", "gurps"], 'Unknown ruleset "gurps"'),
        (["--setting", "pulp", "--rules", "kup", "--hero", "noor"], "is a hero for A.R.C."),
        (["first-steps", "--setting", "pulp"], "Name an adventure, or"),
        (["first-steps", "--rules", "kup"], "has its own rules"),
    ],
)
def test_flags_that_disagree_are_refused(flags, message):
    ran = cli("play", *flags, "--json")
    assert ran.status == 2
    assert message in ran.err


def test_the_menu_offers_a_campaign():
    ran = cli("play", "--seed", 1, stdin="open-ended\npulp\nNd6\n\n")
    assert "Adventure 1" in ran.out
    assert "Threat □" in ran.out
