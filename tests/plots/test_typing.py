"""Typing at the job board, and asking a plot's people."""

import pytest
from plots.checks import drafted
from plots.test_campaigns import SETTINGS, begun
from support import game_of, send

from solo_arc.generation.plots.jobs import Job
from solo_arc.generation.plots.wording import short_name


def jobs_of(campaign):
    return [Job.model_validate(each) for each in game_of(campaign).scenario.episode.jobs]


@pytest.mark.parametrize("setting", SETTINGS)
@pytest.mark.parametrize(
    "lines",
    [
        ["{patron}"],
        ["I'll take {patron}'s job"],
        ["take the second job"],
        ["OK {patron}, I'll take it"],
        ["I'll help {patron}"],
        ["I'll {goal}"],
        ["I'll find {thing}"],
        ["talk to {patron}", "take the job"],
        ["ask {patron} about the job", "ok, I'll do it"],
    ],
)
def test_a_job_is_taken_in_the_players_own_words(setting, lines):
    campaign = begun(setting)
    job = jobs_of(campaign)[1]
    for line in lines:
        reply = send(campaign, line.format(**job.slots | {"patron": short_name(job.slots["patron"])}))
    assert f"Adventure 1: {job.title}" in reply.text


def test_taking_the_job_before_any_is_heard_about_asks_whose():
    campaign = begun()
    reply = send(campaign, "take the job")
    assert reply.scene == "jobs"
    assert all(short_name(job.slots["patron"]) in reply.text for job in jobs_of(campaign))


def test_a_patron_says_what_the_job_is():
    campaign = begun()
    for job in jobs_of(campaign):
        reply = send(campaign, f"ask {job.slots['patron']} about the job")
        assert reply.scene == "jobs" and job.slots["goal"] in reply.text


@pytest.mark.parametrize("seed", range(10))
def test_no_two_jobs_show_the_same_first_name(seed):
    shown = [
        job.slots[slot].split()[0]
        for job in jobs_of(begun("cyberpunk", seed=seed))
        for slot in ("patron", "victim")
    ]
    assert len(shown) == len(set(shown))


def test_a_patron_points_to_where_the_antagonists_motive_lies():
    campaign = begun(seed=11)
    number, job = next((n, job) for n, job in enumerate(jobs_of(campaign), 1) if "antagonist" in job.slots)
    send(campaign, str(number))
    told = send(campaign, f"ask about {short_name(job.slots['antagonist'])}").text.lower()
    scenes = game_of(campaign).scenario.scenes.values()
    assert any(scene.title.lower() in told for scene in scenes)


@pytest.mark.parametrize("seed", range(8))
def test_everyone_speaks_of_an_unhidden_antagonist_anew_once_the_motive_is_known(seed):
    keys, draft = drafted("pulp", "arc", seed)
    name = draft.words.slots["antagonist"]
    for role in (each for each in draft.cast.everyone if each.name != name):
        topic = keys["cast"][role.id]["topics"][name]
        if draft.shape.accusation == "decisive":
            assert "knows" not in str(topic)
            continue
        understood = topic["text"][1]
        assert understood["if"] == f'knows("{draft.truth.holds[0].clue}")'
        assert short_name(name) in understood["text"]


@pytest.mark.parametrize(
    "line", ["why would anyone want to ruin everything?", "but why?", "what was the motive?"]
)
def test_a_question_for_a_reason_is_sent_to_whoever_knows(line):
    campaign = begun(seed=11)
    send(campaign, "1")
    send(campaign, "briefing")
    assert "I could not tell you why" in send(campaign, line).text


def test_a_find_with_a_comma_in_its_name_is_closed_off():
    words = drafted("pulp", "arc", 0)[1].words
    told = words.sentence("{Prize} lies by {prize}.", prize="a locket, rubbed blank")
    assert told == "A locket, rubbed blank, lies by a locket, rubbed blank."


@pytest.mark.parametrize("line", ["where do we start, {patron}?", "well, what do you know?", "who did it?"])
def test_a_first_question_gets_the_briefing(line):
    campaign = begun(seed=11)
    patron = short_name(jobs_of(campaign)[0].slots["patron"])
    send(campaign, "1")
    assert "Noted: " in send(campaign, line.format(patron=patron)).text
    assert send(campaign, "where can I go?").text.count("Go to ") >= 3


@pytest.mark.parametrize("line", ["go back to {}", "go question {}", "time I paid {} a visit"])
def test_a_line_that_names_someone_elsewhere_offers_the_way_there(line):
    campaign = begun(seed=11, confirm=True)
    send(campaign, "1")
    send(campaign, "briefing")
    file = game_of(campaign).scenario.file
    there = file.scenes[next(iter(file.scenes["map"].choices.values())).then.goto]
    there = next(each for each in file.scenes.values() if each.people and each is not there)
    reply = send(campaign, line.format(short_name(file.cast[there.people[0]].name)))
    assert (reply.took or reply.proposals[0].text).lower() == f"go to {there.title.lower()}"


def test_nobody_is_left_to_their_fate_on_a_guess():
    campaign = begun(seed=11, confirm=True)
    for line in ("1", "briefing", "/set time = 2", "leave"):
        send(campaign, line)
    scenes = game_of(campaign).scenario.scenes
    stop = next(
        name for name, each in scenes.items() if "step_1" in getattr(each.choices.get("spoil"), "when", "")
    )
    send(campaign, f"to_{stop}")
    turn = send(campaign, "spoil").turn
    asked = send(campaign, "do nothing, and stand aside")
    assert (asked.turn, asked.proposals[0].text) == (turn, "Stand aside, and do nothing")


@pytest.mark.parametrize(
    "line", ["where were you between five and six?", "{}, what were you doing just then?"]
)
def test_any_question_of_where_a_suspect_was_gets_the_alibi(line):
    campaign = begun("urban-witchcraft", seed=6)
    send(campaign, "2")
    send(campaign, "briefing")
    file = game_of(campaign).scenario.file
    stop, scene = next(each for each in file.scenes.items() if "where were you" in str(each[1].choices))
    send(campaign, f"to_{stop}")
    assert (
        "claims to have been" in send(campaign, line.format(short_name(file.cast[scene.people[0]].name))).text
    )
