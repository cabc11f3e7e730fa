import pytest

from solo_arc.content.tables.loading import pick_table
from solo_arc.content.tables.random_table import roll_on
from solo_arc.dice.roller import SeededDice

PAIRS = [(first, second) for first in range(1, 7) for second in range(1, 7)]
HALVES = [(first, second) for first in ("1-3", "4-6") for second in range(1, 7)]
D66 = {
    "a column for each die": (
        "a.csv",
        "Die 1,Die 2,Name\n" + "".join(f"{a},{b},R{a}{b}\n" for a, b in PAIRS),
    ),
    **{
        f"numbered 1{mark}1": ("a.txt", "".join(f"{a}{mark}{b} R{a}{b}\n" for a, b in PAIRS))
        for mark in "-,."
    },
    "cells of 1-1": ("a.md", "|d66|Name|\n|-|-|\n" + "".join(f"|{a}-{b}|R{a}{b}|\n" for a, b in PAIRS)),
    "lists under numbers": ("a.txt", "".join(f"{a}\n" * (b == 1) + f"{b} R{a}{b}\n" for a, b in PAIRS)),
}


@pytest.mark.parametrize(("name", "content"), D66.values(), ids=D66)
def test_two_d6_are_a_d66(read, name, content):
    (table,) = read(content, name)
    assert (table.dice, table.warnings) == ("d66", ())
    assert [(row.min, row.text) for row in table.rows] == [(a * 10 + b, f"R{a}{b}") for a, b in PAIRS]


def test_a_first_roll_may_be_a_range_on_its_top_row_only(read):
    rows = "".join(f"|{a * (b == 1)}|{b}|R{a[0]}{b}|\n" for a, b in HALVES)
    (table,) = read(f"|d6|d6|Effect|\n|-|-|-|\n{rows}", "a.md")
    texts = {row.min: row.text for row in table.rows}
    assert (len(texts), texts[32], texts[45], table.warnings) == (36, "R12", "R45", ())


@pytest.mark.parametrize(
    ("content", "faces", "expected"),
    [
        ("d6,d4,Find\n1-3,,Pips\n4,1-2,Ash\n,3-4,Elm\n5-6,1,Oak\n5-6,2-4,Yew\n", (4, 3), "Elm"),
        ("d6,d4,Find\n1-3,,Pips\n4,1-2,Ash\n,3-4,Elm\n5-6,1,Oak\n5-6,2-4,Yew\n", (2,), "Pips"),
        ("d8,1-2,3-4,5-6\n1-4,Ash,Elm,Oak\n5-8,Fir,Box,Yew\n", (7, 4), "Box"),
    ],
)
def test_with_other_dice_the_first_roll_leads_to_a_second(read, content, faces, expected):
    tables = read(content, "finds.csv")
    assert not any(table.warnings for table in tables)
    assert roll_on(pick_table(tables, "fin"), tables, SeededDice(given=faces, ask=True)).text == expected
