"""A game master runs a fight: either side, real dice, late foes, and life and conditions by hand."""

import pytest
from support import TOLL_BRIDGE, cli, game_of, refused, send, start

from solo_arc import Campaign, open_scenario
from solo_arc.saves.verify import verify


@pytest.fixture
def table(rules, heroes, tmp_path):
    journal = open_scenario("fantasy", rules, generator=False)
    with Campaign.start(journal, party=heroes, seed=4, save=tmp_path / "table.arc") as campaign:
        send(campaign, "/run both")
        send(campaign, "/fight Ogre (villain), Wolf (major)")
        yield campaign


def until(campaign, name):
    while campaign.reply.view.order[0] != name:
        send(campaign, "/pass")
    return campaign.reply


def life(campaign, name):
    return next(sheet.life for sheet in game_of(campaign).state.sheets.values() if name in sheet.name)


def test_the_fight_waits_on_a_foe_who_attacks_whoever_is_named(table):
    reply = until(table, "Ogre")
    assert [each.id for each in reply.options] == ["attack:ada", "attack:sable", "attack:bram", "pass"]
    assert reply.as_json()["acting"] is None
    assert "Ogre acts now" in refused(table, "Zed")
    assert "could be" in refused(table, "Stone")
    for line in ("sab", "it goes for Sable", "2", "/attack Sable"):
        assert "Ogre attacks" in (text := send(table, line).text)
        assert "Ada" not in text and table.reply.view.order[-1] == "Ogre"
        send(table, "/undo")


def test_rounds_are_counted(table):
    rounds = [send(table, "/pass").as_json()["round"] for _ in range(10)]
    assert rounds == [1] * 4 + [2] * 5 + [3]


def test_with_the_foes_alone_the_heroes_fight_by_themselves(table):
    send(table, "/run foes")
    for _ in range(3):
        assert table.reply.view.foes_turn
        send(table, "pass")
    assert any(member["marks"] for member in table.reply.party)


def test_harm_and_healing_by_hand_take_no_turn_and_are_marked(table):
    order, was = table.reply.view.order, life(table, "Ogre")
    assert "your ruling" in send(table, "/hurt og 1").text
    assert (life(table, "Ogre"), table.reply.view.order) == (was - 1, order)
    send(table, "/heal Ogre 50")
    assert life(table, "Ogre") == was
    assert "Sable" not in send(table, "/hurt sable 999").view.order
    assert "Sable" in send(table, "/heal sable 1").view.order
    send(table, "/hurt wolf 999")
    assert not send(table, "/leave ogre").view.foes


def test_a_condition_bears_on_rolls_and_ends_after_its_turns(table, rules):
    before = until(table, "Ada").options[0].working
    send(table, "/mark Ada dazed 2 -1")
    send(table, "/mark Ada cursed")
    assert "dazed −1" in table.reply.options[0].working and "dazed" not in before
    send(table, "/pass")
    assert "[dazed −1, 1 turn]" in until(table, "Ada").view.party[0].status
    assert "no longer dazed" in send(table, "/pass").text
    assert "[cursed]" in table.reply.view.party[0].status
    assert "no longer cursed" in send(table, "/unmark ada cursed").text


def test_late_foes_join_at_the_end_of_the_order_under_names_of_their_own(table):
    reply = send(table, "/fight 2 Wolf (minion)")
    assert reply.view.order[-2:] == ("Wolf 2", "Wolf 3")
    send(table, "/hurt wolf 2 999")
    assert "Wolf 2" not in table.reply.view.order and "Wolf" in table.reply.view.order
    assert "1 to 12 foes" in refused(table, "/fight 10 minions")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/hurt Zed 1", 'Unknown name "Zed"'),
        ("/hurt stone 1", "could be"),
        ("/hurt Ogre", "Type it as"),
        ("/heal Ogre 1", "full"),
        ("/mark Ogre", "Give a name"),
        ("/mark Ogre weak -9999999", "Give a name"),
        ("/unmark Ogre dazed", "Unknown condition"),
        ("/run sideways", "/run both"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(table, line, cause):
    assert cause in refused(table, line)


def test_a_tracked_fight_verifies_and_replays(table, tmp_path):
    for line in (
        "/mark wolf slowed 1 -1",
        "1",
        "1",
        "/fight minion",
        "/hurt Bram 1",
        "1",
        "1",
        "/leave Wolf",
        "1",
    ):
        send(table, line)
    assert verify(tmp_path / "table.arc").trusted == 0
    assert cli("record", tmp_path / "table.arc", tmp_path / "t.playtest.yaml").status == 0
    assert cli("playtest", tmp_path / "t.playtest.yaml").status == 0


def test_real_dice_can_follow_an_options_number():
    campaign = start(TOLL_BRIDGE)
    assert "d% 7 " in send(campaign, "1 7").text
    assert "no face" in refused(campaign, "1 700").lower()


def test_a_foes_target_can_be_named_with_the_dice_and_a_hero_can_come_late():
    campaign = start(open_scenario("fantasy", generator=False), party="odile,tobit")
    assert all(each["marks"] == ["Juggling"] for each in send(campaign, "/check everyone Juggling").party)
    send(campaign, "/run both")
    send(campaign, "/fight Ogre (villain)")
    until(campaign, "Ogre")
    assert "Tobit: −1 SP" in send(campaign, "tobit 20 90").text
    assert send(campaign, "/join noor").view.order[1] == "Noor"
