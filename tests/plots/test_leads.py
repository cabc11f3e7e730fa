"""The ways to a plot's motive and to a wary witness, and what a campaign does not repeat."""

import pytest
from plots.checks import clue_bot_input, drafted
from plots.test_campaigns import SETTINGS, begun
from plots.test_typing import jobs_of
from support import game_of, send

from solo_arc.content.settings.obstacle_schema import Obstacle
from solo_arc.generation.plots.topics import is_wary
from solo_arc.world.entries import Person

SEEDS = range(10)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_patron_names_someone_who_can_tell_the_motive(seed):
    keys, draft = drafted("fantasy", "arc", seed)
    knower, motive = draft.truth.confidant, draft.truth.holds[0].clue
    assert knower.name in str(keys["scenes"][keys["start"]]["choices"]["briefing"]["then"]["text"])
    asking = keys["scenes"][knower.stop.id]["choices"]["ask_why"]
    assert asking["success"]["learn"] == motive
    hidden = draft.shape.accusation == "decisive"
    assert (
        draft.words.slots["antagonist"].split()[0] in f"{asking['text']} {keys['clues'][motive]}"
    ) != hidden


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wary_witness_can_be_won_over_in_the_players_own_way(seed):
    keys, draft = drafted("pulp", "nd6", seed)
    wary = [said for said in draft.truth.testimony if is_wary(said)]
    assert wary
    for said in wary:
        own_way = keys["scenes"][said.speaker.stop.id]["improvise"]
        assert own_way["goal"] == f"win {said.speaker.short} over"
        assert said.clue in own_way["success"]["learn"]


def test_foes_are_called_what_the_scene_calls_them():
    draft = drafted("pulp", "arc", 0)[1]
    line = "Upset the trolley | fight 2 minion as bailiff | It goes over. | You go over."
    [approach] = Obstacle(text="Two bailiffs.", goal="get by", approaches=[line]).approaches
    assert [draft.file["cast"][foe]["name"] for foe in draft._foes(approach)] == [
        "the bailiff",
        "the second bailiff",
    ]


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_job_that_was_passed_over_is_not_offered_next_time(setting):
    campaign = begun(setting)
    before = {job.case for job in jobs_of(campaign)}
    send(campaign, "1")
    while not campaign.reply.ending:
        send(campaign, clue_bot_input(campaign))
    send(campaign, "/next tobit")
    assert before.isdisjoint(job.case for job in jobs_of(campaign) if not job.matter)


def test_a_campaign_offers_no_case_again_once_played_and_its_patrons_keep_their_names():
    campaign, played, names = begun("post-apocalypse", seed=77), [], {}
    for _ in range(7):
        jobs, world = jobs_of(campaign), game_of(campaign).world
        assert not {job.case for job in jobs} & set(played)
        for job in jobs:
            before = names.setdefault(job.patron, job.slots["patron"])
            assert job.slots["patron"] == before or world.named(Person, before).fate != "alive"
            holders = [each.name for each in world.all(Person) if each.fights_as == job.adversary]
            free = [name for name in holders if world.named(Person, name).fate in ("alive", "at large")]
            assert not (free and job.adversary) or job.slots["antagonist"] in free or job.matter
        played.append(jobs[0].case)
        send(campaign, "1")
        while not campaign.reply.ending:
            send(campaign, clue_bot_input(campaign))
        send(campaign, "/next" if game_of(campaign).hero.life else "/next tobit")
