"""What a model makes up is not shown."""

import re
from dataclasses import replace

import pytest
from llm.fake import PROSE, game, narrator, notices, says, told
from support import TOLL_BRIDGE, send

from solo_arc.narration.llm.grounding import GroundingCheck, Grounds
from solo_arc.session.narrating import passage_for

TUBA = '"I can offer you a tuba."'
SHOP = Grounds(
    here="Mrs Oake stands behind the counter with the ledger open. A key hangs on a nail.",
    known=f"Corin is away. {TUBA}",
    asked="ask about the thimble",
    decided=TUBA,
)


def kept(grounds, *sentences):
    return list(filter(GroundingCheck(grounds).allows, sentences))


@pytest.mark.parametrize(
    "sentence",
    [
        "She shows off a silver thimble.",
        "A paper is rolled inside a pipe.",
        "Bells ring from the chapel.",
        "It is a long way to the village.",
        "There is a small, tarnished ring on the counter.",
        "Two old maps lie there.",
        "A hum comes from the air conditioning unit.",
        "Customers mill about.",
        "Someone coughs.",
        "You see a lot of people.",
        "Zebedee waves.",
        "“Ask Jack,” she says.",
        "It looks like a dagger.",
        "Corin nods.",
        '"No," says Corin.',
        "Corin’s eyes narrow.",
        "She hands you the key.",
        "She slides the key across the counter to you.",
        "You take the key.",
        '"It\'s yours," she says.',
        '"I’ll find it," she says.',
        '"Of course," she says.',
        '"I can offer you a key," she says.',
    ],
)
def test_an_invention_is_dropped(sentence):
    assert not kept(SHOP, sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "Mrs Oake taps the ledger.",
        "The keys are cold, heavy and smooth.",
        "Your heart pounds like a drum.",
        "The air is cold as ice.",
        "Relief washes over you.",
        "A faint smell of dust hangs in the cold air.",
        "She gives you a long look.",
        "You take a deep breath.",
        "Corin is away.",
        '"I can offer you a tuba," she says.',
        '"I know nothing about a thimble," she says.',
        '"I can\'t say," she says.',
    ],
)
def test_colour_and_what_the_game_has_are_kept(sentence):
    assert kept(SHOP, sentence)


def test_what_the_engine_gave_may_be_handed_over():
    grounds = Grounds(SHOP.here, gained="the brass key")
    assert kept(grounds, "She hands you the key.", "She hands you the ledger.") == ["She hands you the key."]


def test_what_goes_on_from_an_invention_goes_with_it():
    assert kept(SHOP, "A sailor comes in.", "He grins.", "Your ears burn.", "She waits.") == [
        "Your ears burn.",
        "She waits.",
    ]


def test_nobody_acts_in_an_empty_room():
    assert not kept(Grounds("A bare room."), "She smiles.")


@pytest.mark.parametrize(
    "scene, sentence",
    [
        ("La marchande se tient derrière le comptoir, avec son registre.", "Votre cœur bat très fort."),
        ("Die Frau steht hinter dem Tresen und schweigt.", "Dein Herz schlägt schneller."),
        ("塵が深く積もる。", "静かだ。"),
    ],
)
def test_another_language_is_not_judged(scene, sentence):
    assert kept(Grounds(scene), sentence)


def test_a_turn_keeps_its_grounded_sentences(model):
    model.will(says(f"A nun waves from the chapel. {PROSE}"), says("A nun waves."))
    campaign = game()
    assert told(send(campaign, "wait")) == PROSE
    reply = send(campaign, "wait")
    assert not told(reply) and not notices(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "<|channel>thought\nBe brief. Birds might do. <channel|>{}",
        "{} Dilly gives you a brass whistle, and you tuck it away.",
        "{} You tell her that you never cared for Fridays.",
    ],
)
def test_a_promise_to_dilly_gets_only_the_scenery(model, reply):
    model.will(says(reply.format(gulls := "Gulls circle above the marsh.")))
    assert told(send(game("the-long-thursday"), "promise")) == gulls


def test_someone_left_behind_is_remembered_but_does_not_act(model):
    campaign = game(TOLL_BRIDGE)
    send(campaign, "/note Osk keeps the ferry.")
    model.will(says("Osk waves. You have not seen Osk today."))
    passage = replace(passage_for(campaign._session, campaign.reply), lines=(), manner="ask", input="Osk?")
    assert "".join(narrator().answer(passage)).strip() == "You have not seen Osk today."
    assert "Osk keeps" in model.asked
    assert not told(send(campaign, "climb", 87))


def test_the_players_question_makes_nothing_so(model):
    model.will(says("The thimble is on the floor."))
    assert "on the floor" not in send(game(), "/look the thimble").text


def test_an_example_is_not_shown_as_story(model):
    model.will(lambda request: says(request["messages"][2]["content"], f" {PROSE}"))
    assert told(send(game(), "wait")) == PROSE


def test_the_examples_have_nothing_to_leak(model):
    send(game(), "wait")
    examples = [each["content"] for each in model.requests[0]["messages"][1:-1]]
    story = [*examples[1::2], *re.findall("«(.*?)»", " ".join(examples[::2]))]
    assert kept(Grounds("He and she."), *story) == story
