"""How a dispute and a rescue differ from a mystery, and what their endings tell."""

from itertools import count

import pytest
from plots.checks import drafted
from support import game_of, send

from solo_arc import Campaign
from solo_arc.engine.events import EntryWritten, apply
from solo_arc.generation.plots.topics import is_wary
from solo_arc.generation.plots.truth import GIVEN_AWAY
from solo_arc.gm.yaml_and_markdown import scenario_text
from solo_arc.world.entries import Clue


@pytest.fixture
def plot(tmp_path):
    """A game that has had its briefing and a look round, and the plot behind it."""

    def begin(shape):
        plots = (drafted("pulp", "arc", seed) for seed in count())
        keys, draft = next(each for each in plots if each[1].case.shape == shape)
        (path := tmp_path / "plot.yaml").write_text(scenario_text(keys), encoding="utf-8")
        campaign = Campaign.start(path, seed=0, confirm=True)
        send(campaign, "briefing")
        return campaign, draft

    return begin


def learn(campaign, *clues):
    game = game_of(campaign)
    for clue in clues:
        apply(game.state, EntryWritten(game.world.the(Clue, clue)))
        assert game.state.knows(clue)


def slips(campaign):
    return game_of(campaign).state.vars["slips"]


def innocent(draft):
    return next(each for each in draft.truth.conclusions[0].candidates if each.id != draft.truth.culprit.id)


@pytest.mark.parametrize("befriended", [False, True])
def test_catching_a_liar_in_a_dispute_raises_tempers_unless_their_side_has_a_friend_in_it(plot, befriended):
    campaign, draft = plot("dispute")
    lie = draft.truth.contradictions[0]
    numbers = {draft.sides[role.id]: number for number, role in enumerate(draft.helpers, 1)}
    side = draft.sides[lie.liar.id]
    send(campaign, f"/set errand_{numbers[side if befriended else 1 - side]} = 2")
    send(campaign, f"to_{lie.liar.stop.id}")
    learn(campaign, lie.heard, lie.proof)
    assert lie.speech in send(campaign, f"confront_{lie.liar.id}").text
    assert slips(campaign) == (not befriended)
    assert lie.speech in send(campaign, f"tell:{lie.liar.id}:{lie.proof}").text
    assert slips(campaign) == (not befriended)


@pytest.mark.parametrize("seed", range(30))
def test_each_side_of_a_dispute_has_a_good_turn_to_be_done(seed):
    draft = drafted("fantasy", "arc", seed)[1]
    assert {draft.sides[role.id] for role in draft.helpers if draft.sides} == (
        {0, 1} if draft.sides else set()
    )
    assert bool(draft.sides) == (draft.case.shape == "dispute")
    assert draft.target.id not in draft.truth.marks


def test_a_rescues_insider_can_be_named_on_the_way_and_gives_the_place_away(plot):
    campaign, draft = plot("rescue")
    send(campaign, "/set enough = true")
    send(campaign, f"accuse {draft.insider.short}")
    reply = send(campaign, "1") if campaign.reply.question else campaign.reply
    assert reply.scene == draft.cast.patron.stop.id and GIVEN_AWAY in [clue.id for clue in reply.view.clues]
    assert draft.truth.conclusions[1].truth.name.lower() in reply.text.lower()
    assert draft.insider.short not in send(campaign, f"to_{draft.insider.stop.id}").text
    send(campaign, "leave")
    assert send(campaign, "finish").scene == "decide_2"
    assert "inside_way" in [each.id for each in send(campaign, draft.truth.conclusions[1].truth.id).options]


def test_a_wrong_name_or_a_long_search_makes_a_rescue_more_dangerous(plot):
    campaign, draft = plot("rescue")
    send(campaign, "/set enough = true")
    reply = send(campaign, f"accuse_{innocent(draft).id}_now")
    assert not reply.ending and slips(campaign) == 1
    assert "name_insider" not in [each.id for each in send(campaign, "leave").options]
    send(campaign, "/set time = 6")
    send(campaign, "stay")
    assert slips(campaign) == 2


def test_an_accusation_is_typed_anywhere_and_its_warning_does_not_say_which_name_is_wrong(plot):
    campaign, draft = plot("mystery")
    assert "Nobody would believe you yet" in send(campaign, f"I accuse {draft.truth.culprit.short}").text
    send(campaign, "/set enough = true")
    for suspect in draft.truth.conclusions[0].candidates:
        question = send(campaign, f"I think {suspect.name.split()[0]} did it").question
        assert "may end the story" in question.text
        assert [each.text for each in campaign.reply.proposals] == [f"Accuse {suspect.name}"]
        send(campaign, "cancel")


@pytest.mark.parametrize(("made", "warned"), [(0, False), (2, True)])
def test_an_answer_is_grave_only_when_one_more_slip_would_lose(plot, made, warned):
    campaign, draft = plot("mystery")
    send(campaign, "/set enough = true")
    send(campaign, f"accuse_{draft.truth.culprit.id}_now")
    send(campaign, f"/set slips = {made}")
    reply = send(campaign, f"I {draft.truth.conclusions[1].truth.label.lower()}")
    assert bool(reply.question) == warned


def test_the_antagonist_says_why_when_face_to_face(plot):
    campaign, draft = plot("mystery")
    motive, culprit = draft.words.sentence(draft.truth.holds[0].written.note), draft.truth.culprit
    send(campaign, f"to_{culprit.stop.id}")
    assert motive not in send(campaign, "why did you do it?").text
    send(campaign, "/set enough = true")
    for line in (f"accuse_{culprit.id}_now", draft.truth.conclusions[1].truth.id):
        send(campaign, line)
    send(campaign, next(each.id for each in campaign.reply.options if each.chance))
    assert motive in send(campaign, "why did you do it?").text


@pytest.mark.parametrize("spared", [False, True])
def test_an_ending_tells_the_answers_in_the_cases_words_and_jails_only_those_who_deserve_it(spared):
    plots = (drafted("fantasy", "arc", seed) for seed in count())
    keys, draft = next(each for each in plots if bool(each[1].case.spared) == spared)
    told, question = str(keys["scenes"]["won"]["text"]), draft.truth.conclusions[-1]
    assert draft.words.sentence(question.written.told, answer=question.truth.name)[-20:] in told.replace(
        "\\", ""
    )
    fates = [
        each["values"].get("status")
        for each in draft.changes
        if each["name"] == draft.words.slots["antagonist"]
    ]
    assert ("jailed" in fates, "dead" in fates) == (not spared, not spared)


def test_a_journeys_second_map_reminds_of_nothing_that_is_left_behind(plot):
    draft = plot("journey")[1]
    behind = [role.stop.name for role in draft.cast.others if not role.stop.leg]
    assert any(name in str(draft.scenes["map"]["text"]) for name in behind)
    assert not any(name in str(draft.scenes["map_2"]["text"]) for name in behind)


def test_a_patron_names_nobody_before_the_briefing():
    keys, draft = drafted("pulp", "arc", 0)
    topics = keys["cast"][draft.cast.patron.id]["topics"]
    assert all(topics[role.name]["if"] == "briefed" for role in draft.cast.others)


def test_a_written_way_to_win_someone_over_fails_once_and_can_then_be_tried_afresh(plot):
    campaign, draft = plot("heist")
    said = next(each for each in draft.truth.testimony if is_wary(each))
    send(campaign, f"to_{said.speaker.stop.id}")
    told = []
    for _ in range(3):
        [name] = (each.id for each in campaign.reply.options if each.id.startswith(f"ask_{said.speaker.id}"))
        told.append(next(line.text for line in send(campaign, name, 90).lines if line.kind == "story"))
    assert len(set(told)) == 3


@pytest.mark.parametrize("line", ["look {} over for stains", "check {} for marks"])
def test_a_suspect_can_be_looked_over(plot, line):
    campaign, draft = plot("mystery")
    culprit = draft.truth.culprit
    send(campaign, f"to_{culprit.stop.id}")
    assert draft.truth.clues[draft.truth.marks[culprit.id]] in send(campaign, line.format(culprit.short)).text
