import pytest
from support import cli, refused, send, start

from solo_arc.content.scenario.open_ended import open_scenario
from solo_arc.dice.labels import split_label
from solo_arc.errors import Refused


@pytest.mark.parametrize(
    ("text", "dice", "label"),
    [
        ("2d6 + 1 for the ransom", "2d6 + 1", "the ransom"),
        ("2d8 x 10 gold", "2d8 x 10", "gold"),
        ("1d20 adv", "1d20 adv", ""),
        ("1d20+5 stealth adv", "1d20+5 adv", "stealth"),
        ("1d20+5 # Attack 2", "1d20+5", "Attack 2"),
        ("1d20+5 DC 15 climb", "1d20+5 DC 15", "climb"),
        ("1d20 dhampir", "1d20", "dhampir"),
        ("1d20 disarm vs goblin 2", "1d20", "disarm vs goblin 2"),
        ("1d6+2 secure an advantage", "1d6+2", "secure an advantage"),
        ("1d20 for t12", "1d20", "t12"),
        ("d6 " + "word " * 99 + "end", "d6", "word " * 99 + "end"),
    ],
)
def test_a_label_is_told_from_the_dice(text, dice, label):
    assert split_label(text) == (dice, label)


@pytest.mark.parametrize(
    "rest", ["t12", "vs 15", "cs>19", "and d4", "x", "fire + 1d4 cold", "attack +5", "keep highest", "plus 3"]
)
def test_notation_is_never_taken_for_a_label(rest):
    with pytest.raises(Refused, match="looks like dice notation"):
        split_label(f"1d20+3 {rest}")


def test_dice_that_cannot_be_rolled_keep_their_own_cause():
    with pytest.raises(Refused, match="keep from 1 to 2"):
        split_label("2d6 kh3 luck")


@pytest.mark.parametrize(
    ("text", "faces", "total", "note"),
    [
        ("2d6 >= 8", "4,5", 0, "counts the dice that show 8 or more. To compare the total, roll (2d6)>= 8."),
        ("1d8!>6", "7", 1, "roll (1d8!)>6. To explode on those faces, roll 1d8e>6."),
        ("1d20 for adv", "7", 7, '"adv" is part of the label'),
    ],
)
def test_a_roll_says_where_it_may_surprise(text, faces, total, note):
    result = cli("roll", text, "--dice", faces, "--json").json
    assert result["total"] == total and note in result["notes"][0]


@pytest.mark.parametrize(
    ("text", "faces", "total", "success", "chance"),
    [
        ("1d20+3>=12", "9", 12, True, 0.6),
        ("(2d6)<7", "3,4", 7, False, 15 / 36),
        ("2dF>1", "3,3", 2, True, 1 / 9),
    ],
)
def test_a_total_is_compared_with_its_target(text, faces, total, success, chance):
    result = cli("roll", text, "--dice", faces, "--json").json
    assert (result["total"], result["success"], result["success_chance"]) == (total, success, chance)


def test_the_same_holds_in_play():
    with start(open_scenario(None, "arc", generator=False)) as campaign:
        assert "success" in str(send(campaign, "/roll 1d20+3>=4 adv to climb"))
        assert "counts the dice" in str(send(campaign, "/roll 2d6 >= 8"))
        assert "looks like dice notation" in refused(campaign, "/roll 1d20+3 t12")
