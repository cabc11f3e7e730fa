"""Voicing people, answering acts, and choosing among readings."""

from dataclasses import replace

import pytest
from llm.fake import error, game, narrator, says
from support import game_of, send, start

from solo_arc.narration.narrator import Narrator
from solo_arc.session.narrating import passage_for

SHOP = """
format: 2
hero: {name: Wren, stats: {agility: 60, charisma: 55}}
clues: {attic: The fiddle is in the attic.}
cast:
  oake:
    name: Mrs Oake
    pronoun: she
    topics:
      tuba: '"One careful owner."'
      fiddle: {text: '"Try the attic."', learn: attic}
  corin:
    name: Corin
    pronoun: he
    shrugs: ['"Dunno."']
    topics: {lessons: '"I listen outside."'}
scenes:
  a:
    text: A dusty shop with a ledger.
    facts: [The shop is failing.]
    people: [oake, corin]
    things: {ledger: {name: the ledger, look: It is thick.}}
    choices:
      wait: {text: Wait, then: {text: Time passes.}}
      settle: {text: Accept the tuba and go, then: {text: You go., goto: b}}
  b:
    text: An empty street.
    choices:
      back: {text: Back, then: {text: You turn round., goto: a}}
"""
ASK = "ask Mrs Oake about her husband"
READINGS = ["Stay", "Go", "Sing"]


def offline(text):
    return send(start(SHOP, narrator=Narrator()), text).text


def passage_of(campaign, text):
    return passage_for(campaign._session, campaign._session.send(text))


def test_a_person_is_voiced_only_from_what_they_would_say(model):
    campaign = game(SHOP)
    for text in ("/pin The mayor is a thief.", "ask Corin about lessons"):
        send(campaign, text)
    model.will(says('"I know nothing about a husband," she says.'))
    assert send(campaign, ASK).text == '"I know nothing about a husband," she says.'
    assert "One careful owner" in model.asked
    for words in ("attic", "failing", "listen outside", "Dunno", "mayor", "dusty"):
        assert words not in model.prompts[-1]


def test_shrugs_are_part_of_a_voice(model):
    passage = passage_of(game(SHOP), "ask Corin about the weather")
    list(narrator().answer(replace(passage, lines=())))
    assert "Dunno" in model.asked and "Give his reply" in model.asked


@pytest.mark.parametrize(
    "reply",
    [
        error(400),
        says(""),
        says('"My husband plays the trumpet."'),
        says('"I sold it," she says.'),
        says('"The shop is failing," she says.'),
    ],
)
def test_the_stock_reply_is_said_when_the_model_is_not(model, reply):
    model.will(reply)
    assert send(game(SHOP), ASK).lines[0].text == offline(ASK)


def test_a_nod_whose_words_were_dropped_is_followed_by_the_stock_reply(model):
    model.will(says('She nods. "My husband plays the trumpet."'))
    assert send(game(SHOP), ASK).text == f"She nods. {offline(ASK)}"


@pytest.mark.parametrize("text", ["take the ledger", "take the moon", "whistle a tune"])
def test_an_act_that_is_no_turn_keeps_the_engines_words(model, text):
    reply = send(game(SHOP), text)
    assert (reply.manner, reply.text) == ("do", offline(text)) and not model.requests


def test_every_prompt_says_who_is_present(model):
    passage, teller = passage_of(game(SHOP), "wait"), narrator()
    list(teller.narrate(passage))
    list(teller.answer(replace(passage, lines=(), manner="look")))
    list(teller.answer(passage_of(game(SHOP), ASK)))
    teller.name_skill(passage)
    teller.second_opinion(passage, READINGS)
    present = "Present: you, «Mrs Oake», «Corin». Nobody else is here.\n"
    assert [present in prompt for prompt in model.prompts] == [True] * 5


def test_the_next_scenes_people_are_not_at_the_deed(model):
    campaign = game(SHOP)
    send(campaign, "settle")
    send(campaign, "back")
    assert "Nobody else is here" in model.asked and "Oake" not in model.asked


def test_a_second_opinion_is_one_of_the_readings(model):
    model.will(says('{"reading": 2}'))
    teller = narrator()
    assert teller.second_opinion(passage_of(game(SHOP), "wait"), READINGS) == 1
    form = model.requests[0]["response_format"]["json_schema"]
    assert form["strict"] and form["schema"]["additionalProperties"] is False
    assert form["schema"]["properties"]["reading"]["enum"] == [1, 2, 3]
    assert "1. «Stay»\n2. «Go»\n3. «Sing»" in model.asked
    assert teller.take_tokens() == (700, 30)


@pytest.mark.parametrize(
    "reply",
    [f'{{"reading": {value}}}' for value in (0, 4, -1, "true", '"2"', 1.5, "null", '1, "goto": "b"')]
    + ["2", "Go", "{}", 'I think {"reading": 2}', '{"reading": 2'],
)
def test_anything_else_is_no_opinion(model, reply):
    model.will(says(reply))
    assert narrator().second_opinion(passage_of(game(SHOP), "wait"), READINGS) is None


def test_a_failed_second_opinion_is_noticed_and_not_pressed(model):
    model.will(error(401))
    teller, passage = narrator(), passage_of(game(SHOP), "wait")
    assert teller.second_opinion(passage, READINGS) is teller.second_opinion(passage, READINGS) is None
    assert len(model.requests) == 1 and "Narrating offline" in teller.take_notice()


def test_a_second_opinion_reorders_the_question_and_plays_nothing(model):
    model.will(says('{"reading": 2}'))
    doors = """
    scenes:
      a:
        choices:
          red: {text: Open the red door, then: {goto: a}}
          blue: {text: Open the blue door, then: {goto: a}}
    """
    plain = send(start(doors, confirm=True), "open the door").proposals
    campaign = start(doors, confirm=True, narrator=narrator())
    assert send(campaign, "open the door").proposals[0].text == plain[1].text
    assert game_of(campaign).turn == 0
