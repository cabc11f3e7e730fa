"""Campaigns of generated plots, as they are played."""

from functools import cache

import pytest
from plots.checks import clue_bot_input
from support import ROOT, cli, game_of, refused, send, start

from solo_arc import Campaign
from solo_arc.analysis.simulation.simulate import trial_of
from solo_arc.content.scenario.open_ended import open_scenario
from solo_arc.engine.own_matters import Matter
from solo_arc.generation.plots.personal import personal
from solo_arc.rules.attempts import Attempt
from solo_arc.rules.sheet import HERO
from solo_arc.saves.verify import verify
from solo_arc.world.entries import Faction, Person, Thread

SETTINGS = ("fantasy", "urban-witchcraft", "cyberpunk", "post-apocalypse", "pulp")
RULES = ("arc", "kup", "nd6")
world = cache(open_scenario)


def begun(setting="fantasy", rules="arc", **options):
    return Campaign.start(world(setting, rules), **{"seed": 1, **options})


def play_out(campaign, choose=clue_bot_input):
    """All that is told until the ending."""
    told, last = [campaign.reply.text], campaign.reply.turn + 150
    while not campaign.reply.ending:
        assert campaign.reply.turn < last
        told.append(send(campaign, choose(campaign)).text)
    return "\n".join(told)


def own_job(campaign, words):
    [job] = [offer for offer in campaign.reply.options if words in offer.text]
    return send(campaign, job.id)


def test_following_the_clues_beats_taking_the_best_odds():
    """So few games only come near the targets: benchmarks/campaigns.py measures them."""
    wins = {}
    for bot in ("greedy", "odds"):
        players = [trial_of(world("fantasy", rules), None, bot, None).player() for rules in RULES]
        games = [player.play(10 * place + run) for place, player in enumerate(players) for run in range(6)]
        assert {game.kind for game in games} <= {"win", "draw", "lose"}
        wins[bot] = sum(game.kind == "win" for game in games) / len(games)
    assert wins["greedy"] >= max(0.5, wins["odds"] + 0.2)


def test_the_first_option_every_time_ends_the_story_with_its_truth():
    told = play_out(begun(), lambda campaign: "1")
    assert "The truth: " in told and "What you missed:" in told


def test_jobs_can_be_refused_and_others_come():
    campaign = begun()
    jobs = [offer.text for offer in campaign.reply.options if offer.text.startswith("Help")]
    assert len(jobs) == 2
    assert "Take one of the jobs" in refused(campaign, "/next")
    assert not {offer.text for offer in send(campaign, "refuse").options} & set(jobs)


def test_travel_costs_time_and_places_stay_put():
    campaign = begun()
    home = send(campaign, "1").scene
    send(campaign, "briefing")
    away = send(campaign, "leave").options[0].id
    there = send(campaign, away)
    assert send(campaign, f"to_{home}").scene == home
    again = send(campaign, away)
    assert again.scene == there.scene and again.text != there.text
    assert {clock.name: clock.filled for clock in again.view.clocks}["Threat"] == 3


def test_a_wrong_accusation_loses_a_mystery_and_jails_the_innocent():
    campaign = begun()
    send(campaign, "/thread Who burned the mill?")
    own_job(campaign, "Who burned the mill?")
    send(campaign, "/set time = 20")
    send(campaign, "finish")
    game = game_of(campaign)
    name, wrong = next((name, each) for name, each in game.scene.choices.items() if each.then.goto == "lost")
    accused = wrong.text.removeprefix("Accuse ")
    ended = send(campaign, name)
    assert ended.ending == "lose" and f"{accused} is in prison on your word" in ended.text
    assert game.world.named(Person, accused).fate == "jailed"


@pytest.mark.parametrize(
    ("kind", "text", "shape", "slots"),
    [
        ("thread", "Who burned my mill?", "mystery", {"deed": "burned your mill"}),
        ("thread", "Where is my brother Tam?", "rescue", {"victim": "your brother Tam"}),
        ("thread", "Where is the map?", "heist", {"thing": "the map"}),
        ("vow", "I will recover my father's sword", "heist", {"thing": "your father's sword"}),
        ("vow", "Avenge my sister", "mystery", {"goal": "avenge your sister"}),
        ("vow", "Reach the northern sea", "journey", {"goal": "reach the northern sea"}),
        ("vow", "Clear my name", "dispute", {"goal": "clear your name"}),
        ("thread", "Why {now}?", "mystery", {"deed": "was at the bottom of it"}),
        ("thread", "Who is my father?", "mystery", {"deed": "hid who your father is"}),
        ("thread", "Who am I?", "mystery", {"goal": "find out who you are"}),
        ("thread", "Who is poisoning the wells?", "mystery", {"deed": "is poisoning the wells"}),
        ("vow", "Find the lost city", "journey", {"goal": "find the lost city"}),
        ("vow", "Free the villagers", "rescue", {"victim": "the eldest of the villagers"}),
        ("vow", "Rescue the princess", "rescue", {"victim": "the princess"}),
    ],
)
def test_a_matter_of_the_heros_own_gets_a_shape_that_fits(kind, text, shape, slots):
    mine = personal(Matter(kind, text, "id"))
    assert mine.shape == shape and mine.slots.items() >= slots.items()


def test_a_thread_becomes_an_adventure_and_gets_an_answer():
    campaign = begun()
    send(campaign, "/thread Who burned the mill?")
    own_job(campaign, "Who burned the mill?")
    told, game = play_out(campaign), game_of(campaign)
    [culprit] = [name for name, each in game.scenario.file.cast.items() if f"it is {each.name} who" in told]
    assert culprit in game.scenario.scenes["showdown"].people
    assert "Settled: Who burned the mill?" in told and game.world.all(Thread) == ()


def test_the_missing_and_the_jailed_stay_off_the_stage_and_the_world_changes():
    campaign = begun("pulp")
    game, remembered = game_of(campaign), 0
    send(campaign, "/npc Tam Reed: my brother, missing since the flood")
    assert any("Finding Tam Reed" in offer.text for offer in campaign.reply.options)
    for _ in range(4):
        before = {each.name: each for each in game.world.all(Person)}
        send(campaign, "job_2")
        present = [game.scenario.file.cast[who] for s in game.scenario.scenes.values() for who in s.people]
        assert all(before[each.name].fate in ("alive", "at large") for each in present if each.name in before)
        remembered += sum(
            bool(known and known.memory) and known.memory in str(each.greeting)
            for each in present
            for known in [before.get(each.name)]
        )
        send(campaign, "/set life 60")
        play_out(campaign)
        send(campaign, "/next")
    assert remembered >= 2
    assert {"missing", "jailed"} <= {each.fate for each in game.world.all(Person)}
    assert any(each.power for each in game.world.all(Faction))


@pytest.mark.parametrize("rules", RULES)
def test_a_campaign_carries_on_and_its_save_verifies(rules, tmp_path):
    with begun("pulp", rules, save=(path := tmp_path / "c.db")) as campaign:
        send(campaign, "1")
        assert refused(campaign, "/next") == "This adventure is not over yet."
        send(campaign, "/set life 60")
        play_out(campaign)
        ended, before = campaign.reply, game_of(campaign).state
        assert ended.options == () and "/next" in ended.text
    with Campaign.resume(path) as campaign:
        assert game_of(campaign).state == before
        send(campaign, "/next")
        reply = send(campaign, "1")
        assert "Adventure 2" in reply.text
        assert reply.hero["skills"] == ended.hero["skills"]
        for text in ("/undo", "/undo", "/redo", "/redo"):
            send(campaign, text)
        assert campaign.reply.options == reply.options
    assert (verify(path).turns, verify(path).trusted) == (reply.turn, 0)
    assert "Where things stand" in cli("resume", path).out


@pytest.mark.parametrize("rules", RULES)
def test_a_users_small_setting_gets_a_plot_of_its_own_things(rules):
    campaign = begun(str(ROOT / "tests" / "formats" / "1" / "setting.yaml"), rules)
    told = send(campaign, "1").text + play_out(campaign)
    assert "digging at the sea bank" in told
    assert "Sluice" in told or "Causeway" in told
    assert "{" not in told


def test_a_fallen_hero_needs_a_successor():
    campaign = begun()
    send(campaign, "/thread Who sent the letter?")
    send(campaign, "1")
    assert send(campaign, "/set sp 0").ending == "lose"
    assert "Name who takes it up" in refused(campaign, "/next")
    assert "Nd6" in refused(campaign, "/next kestrel")
    assert send(campaign, "/next tobit").hero["name"].startswith("Tobit")
    assert "Who sent the letter?" in [each.name for each in game_of(campaign).world.all(Thread)]


def kup_ending(**options):
    campaign = begun("pulp", "kup", **options)
    send(campaign, "1")
    assert "Finish this adventure" in refused(campaign, "/reveal")
    send(campaign, "/set life 60")
    send(campaign, "/set time = 20")
    assert "Now it can be told" not in play_out(campaign)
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
    send(campaign := begun("cyberpunk", rules), "1")
    at = game_of(campaign)
    checks = [each.check for scene in at.scenario.scenes.values() for each in scene.choices.values()]
    attempts = [Attempt(HERO, each.skill, each.stat, each) for each in checks if each]
    assert len(attempts) > 15
    assert min(at.rules.chance(at.sheet, each) for each in attempts) >= 0.05


def test_nameless_foes_are_told_apart_in_words():
    told = send(begun(), "/fight 2 strawmen, 2 Wolf (minion)").text
    assert "the strawman, the second strawman, Wolf and Wolf 2" in told


def test_a_written_adventure_has_no_sequel():
    assert "no sequel" in refused(start(), "/next")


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
    ran = cli("play", "--seed", 1, stdin="open-ended\npulp\nNd6\n\n1\n")
    assert "Adventure 1" in ran.out
    assert "Threat □" in ran.out and " before " in ran.out and "before before" not in ran.out
