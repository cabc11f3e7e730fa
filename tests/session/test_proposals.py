"""A proposal is part of the reply, for `play --json --confirm` and for the API as for the terminal."""

import pytest
from support import TOLL_BRIDGE, cli, game_of, send, start

SWIM = "I swim across the river"


@pytest.fixture
def game():
    return start(confirm=True)


def played(*inputs, flags=("--confirm",)):
    return cli("play", TOLL_BRIDGE, "--json", "--seed", 1, *flags, stdin="\n".join(inputs)).objects


def test_text_waits_and_its_number_does_what_the_first_proposal_does_without_the_flag():
    opening, asked, done = played(SWIM, "1")
    assert (opening["proposals"], done["proposals"], asked["turn"]) == ([], [], 0)
    assert asked["proposals"][0] == {
        "text": "Swimming 60, a new skill from Physical",
        "skill": "Swimming",
        "chance": 0.2,
    }
    assert done == played(SWIM, flags=())[1]


def test_cancel_changes_nothing_and_other_text_takes_the_place(game):
    send(game, SWIM)
    assert (send(game, "cancel").proposals, game.reply.turn) == ((), 0)
    send(game, SWIM)
    assert send(game, "search").turn == 1
    assert "Swimming" not in game.reply.hero["skills"]


@pytest.mark.parametrize("text", ["1", "search", "look at the river", "/sheet", "improvise"])
def test_what_is_exact_or_no_turn_is_not_asked_about(game, text):
    assert send(game, text).proposals == ()


def test_a_number_past_the_last_is_refused_and_the_proposals_stand(game):
    asked = send(game, SWIM).proposals
    reply = game.send("9")
    assert (reply.proposals, reply.turn) == (asked, 0)
    assert "no proposal 9" in reply.error


def test_a_proposal_can_be_amended(game):
    send(game, SWIM)
    assert send(game, "/name Dog Paddle").proposals[0].skill == "Dog Paddle"
    assert "from Agility" in send(game, "/stat agi").proposals[0].text
    assert "side action" in send(game, "/other").question.text
    send(game, "/other")
    send(game, "1")
    assert game_of(game).hero.skill("Dog Paddle").stat == "agility"


def test_an_accepted_proposal_goes_on_to_real_dice(game):
    send(game, "/dice real")
    send(game, SWIM)
    reply = send(game, "1")
    assert (reply.needs, reply.proposals) == (("d%",), ())
    assert send(game, "70").turn == 1
