"""What ordinary lines get in the bundled adventures: small talk, doubt, hints and spending."""

from dataclasses import replace
from functools import cache

import pytest
from support import PLEDGE, TOLL_BRIDGE, game_of, send, start

from solo_arc import load_scenario
from solo_arc.engine.reaction_status import name_of_topic, responses, status
from solo_arc.intent.candidates import Candidate
from solo_arc.narration.narrator import Narrator
from solo_arc.session.exact_input import split_spend
from solo_arc.session.hints import unheard
from solo_arc.session.recent_mentions import Conversation
from solo_arc.session.shortlist import needs_confirming, rivals
from solo_arc.session.stock_replies import StockReplies

loaded = cache(load_scenario)
STEPS, THURSDAY, WEAPONS = "first-steps", "the-long-thursday", "choice-of-weapons"


def at(adventure, scene=None):
    campaign = start(loaded(adventure), narrator=Narrator(), confirm=True)
    if scene:
        game = game_of(campaign)
        game.state = replace(game.state, scene=scene)
        campaign._session.conversation = Conversation(scene)
    return campaign


@pytest.mark.parametrize(
    ("adventure", "scene", "text", "answer"),
    [
        (STEPS, "garden", "thanks", "Thank me when"),
        (STEPS, "garden", "you silly old woman", "stung by professionals"),
        (STEPS, "garden", "how are you, Mrs Oddy?", "Bearing up"),
        (STEPS, "garden", "thank Posy", "gravel"),
        (STEPS, "garden", "ok I'll do it", "To go on"),
        (STEPS, "garden", "n", "compass"),
        (STEPS, "lane", "listen", "comes a hum"),
        (STEPS, "lane", "I'm sorry", "No harm done"),
        (THURSDAY, "gate", "nothing to declare", "No hopes?"),
        (THURSDAY, "gate", "I have nothing to declare, officer", "No hopes?"),
        (THURSDAY, "eel_street", "x Pask", "Pask is not here"),
        (THURSDAY, "eel_street", "what's your name, kid?", "Nine in law"),
        (THURSDAY, "eel_street", "I'm so sorry for your loss", "I'm all right"),
        (THURSDAY, "inn", "look under the table", "the table"),
        (WEAPONS, "platform", "pat the cab horse", "You pat the cab horse"),
        (WEAPONS, "pump_room", "how are you?", "Disgracefully well"),
        (WEAPONS, "first_bout", "I forfeit", "not come to that"),
        (THURSDAY, "sluice_house", "let's get out of here", "Which way?"),
        (TOLL_BRIDGE, None, "hello", "Gorm"),
    ],
)
def test_an_ordinary_line_is_answered_at_once_and_for_nothing(adventure, scene, text, answer):
    reply = send(at(adventure, scene), text)
    assert answer in reply.text and not reply.question and reply.turn == 0


def test_nobody_answers_for_the_one_who_was_asked():
    assert "Mrs Oddy" not in send(at(STEPS), "Posy, what about the bees?").text.partition("You could")[0]


def test_one_thing_is_not_taken_for_another_of_the_same_owner():
    reply = send(at(THURSDAY, "yard"), "steal Hob's whistle")
    assert "rake" not in " ".join([reply.took or "", *(each.text for each in reply.proposals)])


def test_a_look_at_something_else_does_not_fall_on_what_is_carried():
    cave = "scenes: {a: {text: A cave., topics: {jar: Shut.}, choices: {go: {text: Go, then: {goto: a}}}}}\n"
    campaign = start(cave)
    carried = [item.text for item in game_of(campaign).state.carried.values() if item.text]
    assert carried
    for line in ("examine my prison", "listen at the keyhole", "peer over the edge"):
        assert send(campaign, line).text not in carried


def test_same_again_repeats_the_last_line():
    campaign = at(WEAPONS)
    assert send(campaign, "x sandwich").text == send(campaign, "same again please").text


def test_two_acts_in_a_line_are_both_answered():
    text = send(at(STEPS), "look at the hive, then ask Mrs Oddy about her knee").text
    assert "Swept clean" in text and "No better" in text


@pytest.mark.parametrize(("score", "asks"), [(0.55, True), (0.95, False)])
def test_a_doubtful_roll_is_confirmed(score, asks):
    assert needs_confirming(game_of(at(STEPS)), Candidate("option", score, "neighbour", "neighbour")) is asks


def test_two_poor_guesses_are_no_question_and_two_fair_ones_are():
    def looks(*scores):
        return [Candidate("look", score, f"look:{n}", thing=f"{n}") for n, score in enumerate(scores)]

    assert not rivals(looks(0.26, 0.24)) and rivals(looks(0.5, 0.45))


def test_yes_takes_the_option_that_was_just_suggested_and_no_later():
    def suggested():
        campaign = at(STEPS)
        near = [Candidate("option", 0.3, "neighbour", "neighbour")]
        assert "say yes" in StockReplies(campaign._session, near=near).suggestion("")
        return campaign

    assert send(suggested(), "yes").turn == 1
    send(later := suggested(), "x hive")
    assert send(later, "yes").turn == 0


@pytest.mark.parametrize(("scene", "adventure"), [("bakery", THURSDAY), ("platform", WEAPONS)])
def test_a_hint_is_short_and_leaves_out_nothing_that_would_pay(scene, adventure):
    campaign = at(adventure, scene)
    game, text = game_of(campaign), send(campaign, "/hint").text
    paying = [each for each in unheard(game) if each.verb == "ask" and status(game, each) == "move"]
    assert paying and all(name_of_topic(game, each) in text for each in paying)
    assert max(line.count(",") for line in text.splitlines()) < 7
    assert "Take the cab" not in text and "Sit at the table" not in text


@pytest.mark.parametrize(
    ("adventure", "scene", "reaction", "name"),
    [
        (STEPS, "cider_house", "topic:press", "the press"),
        (STEPS, "lane", "ask:crake:Squire", "the Squire"),
        (STEPS, "lane", "ask:crake:brother", "his brother"),
        (THURSDAY, "causeway", "ask:dilly:old patience", "Old Patience"),
    ],
)
def test_a_topic_is_named_as_in_a_sentence(adventure, scene, reaction, name):
    game = game_of(at(adventure, scene))
    assert name_of_topic(game, responses(game)[reaction]) == name


@pytest.mark.parametrize("text", ["climb, using two {}", "spend 2 {} to climb", "climb with 2 of my {}"])
def test_reserve_dice_are_spent_in_words(text):
    game = game_of(at("best-before"))
    name = next(iter(game.hero.reserves))
    assert split_spend(game, text.format(name)) == ("climb", ((name, 2),))


def test_words_that_did_nothing_can_be_tried_on_the_goal():
    campaign = at("best-before", "pantry")
    assert "say yes to roll" in send(campaign, "I have a nasty cough").text
    assert send(campaign, "yes").question.text == "To get past the Steward:"
    assert send(campaign, "1").turn == 1


def test_looking_at_a_thing_and_reading_it_are_not_rivals():
    assert not send(at(THURSDAY, "sluice_house"), "read the log").question


def test_a_thing_is_not_used_by_a_line_with_no_word_for_it():
    assert "cuff" not in send(at(STEPS, "wall"), "go back to Crake").text


@pytest.mark.parametrize("text", ["tell her about it", "tell Mrs Oake what I found"])
def test_it_is_the_clue_just_learned(text):
    send(campaign := at(PLEDGE), "read the ledger")
    assert "So that is what the noise" in send(campaign, text).text
