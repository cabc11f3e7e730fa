import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo_arc.dice.notation import MOST_EXPLOSIONS, parse, throw
from solo_arc.dice.roller import SeededDice
from solo_arc.dice.total_odds import totals
from solo_arc.errors import Refused


@pytest.mark.parametrize(
    ("text", "faces", "total", "shown"),
    [
        ("3d6+2", (1, 4, 6), 13, "[1 4 6] + 2"),
        (" 2 D6 − 1 ", (3, 3), 5, "[3 3] − 1"),
        ("d%", (100,), 100, "[100]"),
        ("4d6kh3", (2, 6, 1, 5), 13, "[2 6 (1) 5]"),
        ("4d6dl1", (2, 6, 1, 5), 13, "[2 6 (1) 5]"),
        ("2d20kl", (17, 4), 4, "[(17) 4]"),
        ("3d6dh2", (3, 3, 3), 3, "[3 (3) (3)]"),
        ("3d6!", (6, 6, 2, 1, 5), 20, "[6!6!2 1 5]"),
        ("5d6>=4", (4, 3, 6, 1, 4), 3, "[4 3 6 1 4]"),
        ("3d6=6", (6, 5, 6), 2, "[6 5 6]"),
        ("d66", (3, 5), 35, "[35]"),
        ("-d4+d8+1-3", (4, 2), -4, "− [4] + [2] − 2"),
        ("2 d6 >= 8", (4, 5), 0, "[4 5]"),
        ("1d8!>6", (8, 1), 1, "[8!1]"),
        ("1d20 adv", (4, 17), 17, "[(4) 17]"),
        ("1d4+d20+5 with Disadvantage", (2, 4, 17), 11, "[2] + [4 (17)] + 5"),
        ("2d8 x 10", (3, 4), 70, "[3 4] × 10"),
        ("3*2d4+1", (1, 2), 10, "3 × [1 2] + 1"),
        ("(1d4+1)*2", (3,), 8, "([3] + 1) × 2"),
        ("10-(d4-1)", (3,), 8, "− ([3] − 1) + 10"),
        ("3d6/2", (1, 2, 4), 3, "[1 2 4] ÷ 2"),
        ("ceil(d6*0.5)+-1", (3,), 1, "ceil([3] × 0.5) − 1"),
        ("4dF+1", (1, 2, 3, 3), 2, "[− 0 + +] + 1"),
        ("3d6ro<3", (2, 1, 3, 1, 6), 10, "[2→1 3 1→6]"),
        ("d6r1r2", (1, 2, 1, 5), 5, "[1→2→1→5]"),
        ("4d6d1", (2, 6, 1, 5), 13, "[2 6 (1) 5]"),
        ("4d6-L", (2, 6, 1, 5), 13, "[2 6 (1) 5]"),
        ("2d8min2", (1, 5), 7, "[1→2 5]"),
        ("max(1d10!, 1d6!)", (7, 6, 2), 8, "max([7], [6!2])"),
        ("{1d8,1d6}kl1", (7, 2), 2, "min([7], [2])"),
        ("[[2d6[fire] + 1d4 [cold]]]", (1, 2, 3), 6, "[1 2] + [3]"),
    ],
)
def test_an_expression_uses_its_faces_in_order(text, faces, total, shown):
    result = throw(parse(text), SeededDice(given=faces, ask=True))
    assert (result.faces, result.total, result.shown) == (faces, total, shown)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Cannot read"),
        ("2d6 3", "Cannot read"),
        ("2d6+", "Cannot read"),
        ("d٦", "Cannot read"),
        ("7", "1 to 1,000 dice"),
        ("0d6", "at least one"),
        ("1001d6", "1 to 1,000 dice"),
        ("600d6+600d6", "1 to 1,000 dice"),
        ("d0", "sides"),
        ("d10001", "sides"),
        ("d1!", "cannot explode"),
        ("d66!", "cannot explode"),
        ("2d6kh3", "keep from 1 to 2"),
        ("2d6dl2", "keep from 1 to 2"),
        ("d6" + "+1" * 100, "200 characters"),
        ("8d6 d4", "Cannot read"),
        ("(d6", "Cannot read"),
        ("max(d6)", "Cannot read"),
        ("(d6,d8)", "Cannot read"),
        ("{d4,d6,d8}kh2", "Cannot read"),
        ("d20 adv dis", "Cannot read"),
        ("2d6 adv", r"3d6kh2 or max\(2d6,2d6\)"),
        ("d6/0", "Divide only"),
        ("6/d6", "Divide only"),
        ("d6r<7", "must leave"),
        ("4d6kh3dl1", "same dice"),
        ("4d6e6kh3", "cannot be kept"),
        ("d6min4max3", "above its max"),
        ("d20+1>=d20", "whole number"),
        ("(" * 11 + "d6" + ")" * 11, "10 deep"),
        ("d6*999999999*999999999", "at most 1,000,000,000,000"),
    ],
)
def test_bad_notation_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        parse(text)


def test_the_limits_themselves_are_allowed():
    assert len(throw(parse("1000d10000"), SeededDice(1)).faces) == 1000


def test_a_die_stops_exploding():
    assert throw(parse("d6!"), SeededDice(given=[6] * 50)).total == 6 * (MOST_EXPLOSIONS + 1)


PIECES = [
    *"d D d6 2d4 d66 dF % 0 1 3 999 + - − ! kh dl >= < ² * x / ( ) , max( r ro e min -L adv f [ ] .5".split(),  # noqa: SIM905
    " ",
]


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text(max_size=12))
def test_any_text_is_refused_or_replays_from_its_faces(text):
    try:
        expression = parse(text)
    except Refused as refusal:
        assert str(refusal).endswith(".")
        return
    first = throw(expression, SeededDice(text))
    assert first.total in (totals(expression, 5000) or [first.total])
    assert throw(expression, SeededDice(given=first.faces, ask=True)) == first
