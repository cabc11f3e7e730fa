import pytest

LISTS = {
    "bare": ("Ash\nOak\nElm", "Sample 1d3: 1 Ash | 2 Oak | 3 Elm"),
    "title with a colon": ("Trees:\nAsh\nOak", "Trees 1d2: 1 Ash | 2 Oak"),
    "title set apart": ("Trees\n\nAsh\nOak", "Trees 1d2: 1 Ash | 2 Oak"),
    "underlined title": ("Trees\n=====\nAsh\nOak", "Trees 1d2: 1 Ash | 2 Oak"),
    "title with dice": ("Trees (d2)\nAsh\nOak", "Trees 1d2: 1 Ash | 2 Oak"),
    "too few for the dice": ("d4 Trees\nAsh\nOak", "Trees 1d4: 1 Ash | 2 Oak ! Gap: no row covers 3–4."),
    "two lists": ("Trees:\nAsh\nOak\n\nFish:\nEel\nCod", "Trees 1d2: 1 Ash | 2 Oak\nFish 1d2: 1 Eel | 2 Cod"),
    "amounts": (
        "10 feet of rope\n2 candles\nA tent\n2d6 coins",
        "Sample 1d4: 1 10 feet of rope | 2 2 candles | 3 A tent | 4 2d6 coins",
    ),
    "only amounts": ("- 10 arrows\n- 3 torches", "Sample 1d2: 1 10 arrows | 2 3 torches"),
    "amounts that count": (
        "- 2 wolves\n- 3 bandits\n- 4 crows",
        "Sample 1d3: 1 2 wolves | 2 3 bandits | 3 4 crows",
    ),
    "commas": ("Ash, burnt\nOak, split", "Sample 1d2: 1 Ash, burnt | 2 Oak, split"),
    "bullets": ("Trees\n•\tAsh\n• Oak,\n  very old\n* Elm", "Trees 1d3: 1 Ash | 2 Oak, very old | 3 Elm"),
    "nested bullets": ("- Ash\n  - burnt\n- Oak", "Sample 1d2: 1 Ash; burnt | 2 Oak"),
    "numbered": ("1) Ash\n2) Oak\n(3) Elm\n4.Yew", "Sample 1d4: 1 Ash | 2 Oak | 3 Elm | 4 Yew"),
    "numbered in lower case": (
        "1 ash\n2 oak\n4 yew",
        "Sample 1d4: 1 ash | 2 oak | 4 yew ! Gap: no row covers 3.",
    ),
    "numbered amounts": ("1. 2 wolves\n2. 3 bears", "Sample 1d2: 1 2 wolves | 2 3 bears"),
    "dash before an amount": (
        "1 - 2 wolves\n2 - 10 rats\n3 - A bear",
        "Sample 1d3: 1 2 wolves | 2 10 rats | 3 A bear",
    ),
    "all ones": ("1. Ash\n1. Oak\n1. Elm", "Sample 1d3: 1 Ash | 2 Oak | 3 Elm"),
    "bulleted ranges": ("- 1-3: Ash\n- **4-6**: Oak", "Sample 1d6: 1-3 Ash | 4-6 Oak"),
    "weights": ("Ash ^3\nOak\nElm (weight 2)", "Sample 1d6: 1-3 Ash | 4 Oak | 5-6 Elm"),
    "multiples": ("3x Ash\n1x Oak", "Sample 1d4: 1-3 Ash | 4 Oak"),
    "on one line": ("Trees: Ash, Oak, Elm", "Trees 1d3: 1 Ash | 2 Oak | 3 Elm"),
    "hyphened amounts": ("1-man tent\n10-foot pole", "Sample 1d2: 1 1-man tent | 2 10-foot pole"),
    "a header that names the file": ("Samples\nAsh\nOak", "Sample 1d2: 1 Ash | 2 Oak"),
    "beside numbered ones": (
        "Trees:\nAsh\nOak\n\nSky:\n1. Fog\n2. Sun\n\nFish (d2)\n- Eel\n- Cod",
        "Trees 1d2: 1 Ash | 2 Oak\nSky 1d2: 1 Fog | 2 Sun\nFish 1d2: 1 Eel | 2 Cod",
    ),
    "a title that trails off": ("d2 She wants...\n1. out.\n2. in.", "She wants... 1d2: 1 out. | 2 in."),
    "one multiple is an amount": ("Arrows (x20)\nBow", "Sample 1d2: 1 Arrows (x20) | 2 Bow"),
}

NUMBERS = {
    "00 alone": ("01-99 Ash\n00 Oak", "Sample 1d100: 1-99 Ash | 100 Oak"),
    "up to 00": ("01-05 Ash\n06-00 Oak", "Sample 1d100: 1-5 Ash | 6-100 Oak"),
    "d66 in lower case": ("11 ash\n12 oak\n13-66 elm", "Sample d66: 11 ash | 12 oak | 13-66 elm"),
    "numbers last": ("Ash|1-3\nOak|4-6", "Sample 1d6: 1-3 Ash | 4-6 Oak"),
    "0 as ten": ("1-9 Ash\n0 Oak", "Sample 1d10: 1-9 Ash | 10 Oak"),
    "from 00": ("d100\n00-49 Ash\n50-99 Oak", "Sample 1d100-1: 0-49 Ash | 50-99 Oak"),
    "short of 100": (
        "01-40 Ash\n41-95 Oak",
        "Sample 1d100: 1-40 Ash | 41-95 Oak ! Gap: no row covers 96–100.",
    ),
    "2d6": ("2-6 No\n7-9 Maybe\n10-12 Yes", "Sample 2d6: 2-6 No | 7-9 Maybe | 10-12 Yes"),
    "3d6": ("3 to 10 No\n11 to 18 Yes", "Sample 3d6: 3-10 No | 11-18 Yes"),
    "d66": ("11-36 Ash\n41-66 Oak", "Sample d66: 11-36 Ash | 41-66 Oak"),
    "d66 with a gap": (
        "D66 Trees\n11-26 Ash\n41-66 Oak",
        "Trees d66: 11-26 Ash | 41-66 Oak ! Gap: no row covers 31–36.",
    ),
    "d666": ("111-366 Ash\n411-666 Oak", "Sample d666: 111-366 Ash | 411-666 Oak"),
    "open ends": ("2d6\n6 or less: No\n7-9: Maybe\n10+: Yes", "Sample 2d6: 2-6 No | 7-9 Maybe | 10-12 Yes"),
    "6-": ("Move (2d6)\n6- No\n7-9 Maybe\n10+ Yes", "Move 2d6: 2-6 No | 7-9 Maybe | 10-12 Yes"),
    "pairs": ("1,2 Ash\n3,4 Oak\n5 or 6 Elm", "Sample 1d6: 1-2 Ash | 3-4 Oak | 5-6 Elm"),
    "odd and even": ("1,3 Ash\n2,4 Oak", "Sample 1d4: 1 Ash | 2 Oak | 3 Ash | 4 Oak"),
    "descending": ("d4\n4 Yew\n3 Elm\n2 Oak\n1 Ash", "Sample 1d4: 1 Ash | 2 Oak | 3 Elm | 4 Yew"),
    "repeated": (
        "1 Ash\n2 Oak\n2 Elm\n3 Yew",
        "Sample 1d3: 1 Ash | 2 Oak | 2 Elm | 3 Yew ! Overlap: more than one row covers 2.",
    ),
    "out of reach": (
        "d4\n1-3 Ash\n4-6 Oak",
        "Sample 1d4: 1-3 Ash | 4-6 Oak ! Out of reach: 1d4 cannot give all of 4–6.",
    ),
    "a wide gap": (
        "d20\n1 Ash\n2 Oak\n20 Elm",
        "Sample 1d20: 1 Ash | 2 Oak | 20 Elm ! Gap: no row covers 3–19.",
    ),
    "signed amounts": ("1 -2 to hit\n2 -1 to hit\n3 0", "Sample 1d3: 1 -2 to hit | 2 -1 to hit | 3 0"),
    "a stray space in a range": ("1 -2 Ash\n3 -4 Oak", "Sample 1d4: 1-2 Ash | 3-4 Oak"),
    "per cent signs": ("01-99% Ash\n100% Oak", "Sample 1d100: 1-99 Ash | 100 Oak"),
    "no text": ("1. Ash\n2.\n3. Elm", "Sample 1d3: 1 Ash | 2  | 3 Elm ! No text: the row for 2 is empty."),
}

FOUR = "1 Ash | 2 Oak | 3 Elm | 4 Yew"
PASTES = {
    "a wrap at the next number": (
        "1 You find\n2 coins.\n2 A rat.\n3 Dust.",
        "Sample 1d3: 1 You find 2 coins. | 2 A rat. | 3 Dust.",
    ),
    "a wrap at a range": (
        "1-2 It rains for\n2-3 days.\n3-4 Sun.",
        "Sample 1d4: 1-2 It rains for 2-3 days. | 3-4 Sun.",
    ),
    "a wrap at a name": (
        "1 Ali and the\n40 Thieves.\n2 A rat and\n12 more.",
        "Sample 1d2: 1 Ali and the 40 Thieves. | 2 A rat and 12 more.",
    ),
    "a wrap past the die": (
        "d2 Finds\n1 A rat.\n2 A purse with\n3 coins.",
        "Finds 1d2: 1 A rat. | 2 A purse with 3 coins.",
    ),
    "a wrap at one": (
        "1 Dust.\n2 Sleep for\n1 hour and lose\n2 coins.\n3 A rat.",
        "Sample 1d3: 1 Dust. | 2 Sleep for 1 hour and lose 2 coins. | 3 A rat.",
    ),
    "a wrap at dice": ("1 A pack of\n2d6 wolves\n2 Crows", "Sample 1d2: 1 A pack of 2d6 wolves | 2 Crows"),
    "hyphens and ligatures": (
        "1 A smug-\ngler\n2 A half-\nmad ﬁsher",
        "Sample 1d2: 1 A smuggler | 2 A half-mad fisher",
    ),
    "numbers on their own lines": (
        "d4\nFinds\n1\nAsh\n2\n3 coins\n3\nElm\n4\nYew",
        "Finds 1d4: 1 Ash | 2 3 coins | 3 Elm | 4 Yew",
    ),
    "page number": ("1 Ash\n2 Oak\n\n47\n\n3 Elm\n4 Yew\n48", f"Sample 1d4: {FOUR}"),
    "running head": (
        "d4 Trees\n1 Ash\n2 Oak\n47\n\fTHE GREEN BOOK\nd4 Trees\n3 Elm\nPage 48\n4 Yew\n49 THE GREEN BOOK",
        f"Trees 1d4: {FOUR}",
    ),
    "introduction": (
        "TREES\nRoll 1d4 when the party\nenters a wood.\nd4 Result\n1 Ash\n2 Oak\n3 Elm\n4 Yew",
        f"TREES 1d4: {FOUR}",
    ),
    "text after the table": (
        "1 Ash\n2 Oak\n\nThe wood is old.",
        'Sample 1d2: 1 Ash | 2 Oak ! Line 4 has no number and was left out: "The wood is old.".',
    ),
    "two columns": ("d4 Tree   d4 Tree\n1  Ash    3  Elm\n2  Oak    4  Yew", f"Tree 1d4: {FOUR}"),
    "two columns run together": ("d4 Tree d4 Tree\n1 Ash 3 Elm\n2 Oak 4 Yew", f"Tree 1d4: {FOUR}"),
    "two columns with tabs": ("1\tAsh\t3\tElm\n2\tOak\t4\tYew", f"Sample 1d4: {FOUR}"),
    "two columns of cells": ("1. Ash\t3. Elm\n2. Oak\t4. Yew", f"Sample 1d4: {FOUR}"),
    "two columns, line by line": ("d4\n1 Ash\n3 Elm\n2 Oak\n4 Yew", f"Sample 1d4: {FOUR}"),
    "two columns that wrap": (
        "1 An ash,     3 An elm,\n  burnt         split\n2 Oak         4 Yew",
        "Sample 1d4: 1 An ash, burnt | 2 Oak | 3 An elm, split | 4 Yew",
    ),
    "three columns": (
        "1 Ash 3 Elm 5 Fir\n2 Oak 4 Yew 6 Box",
        f"Sample 1d6: {FOUR} | 5 Fir | 6 Box",
    ),
    "two tables side by side": (
        "d2 Trees    d2 Fish\n1 Ash       1 Eel\n2 Oak       2 Cod",
        "Trees 1d2: 1 Ash | 2 Oak\nFish 1d2: 1 Eel | 2 Cod",
    ),
    "one column after the other": ("1\n2\n3\n4\nAsh\nOak\nElm\nYew", f"Sample 1d4: {FOUR}"),
    "a list inside a row": (
        "1. Ash\n   1. old\n   2. new\n2. Oak",
        "Sample 1d2: 1 Ash 1. old 2. new | 2 Oak",
    ),
    "colour codes": ("1 Ash\n\x1b[32m2 Oak\x1b[0m", "Sample 1d2: 1 Ash | 2 Oak"),
    "run in": ("1. Ash 2. Oak\n3. Elm 4. Yew", f"Sample 1d4: {FOUR}"),
    "all on one line": ("1. Ash, 2. Oak, 3. Elm, 4. Yew", f"Sample 1d4: {FOUR}"),
    "amounts are no column": (
        "1 Lose 3 coins\n2 Gain 4 coins",
        "Sample 1d2: 1 Lose 3 coins | 2 Gain 4 coins",
    ),
    "two tables": (
        "d2 Trees\n1 Ash\n2 Oak\nFish (d4)\n1-3 Eel\n4 Cod",
        "Trees 1d2: 1 Ash | 2 Oak\nFish 1d4: 1-3 Eel | 4 Cod",
    ),
    "a second table on higher numbers": (
        "d2 Trees\n1 Ash\n2 Oak\n\nd66 Fish\n11-36 Eel\n41-66 Cod",
        "Trees 1d2: 1 Ash | 2 Oak\nFish d66: 11-36 Eel | 41-66 Cod",
    ),
    "two tables without dice": (
        "Trees\n1 Ash\n2 Oak\n\nFish\n1 Eel\n2 Cod",
        "Trees 1d2: 1 Ash | 2 Oak\nFish 1d2: 1 Eel | 2 Cod",
    ),
    "titles over headers": (
        "Old Woods\nd2 Tree\n1 Ash\n2 Oak\nDeep Water\nd2 Fish\n1 Eel\n2 Cod",
        "Old Woods 1d2: 1 Ash | 2 Oak\nDeep Water 1d2: 1 Eel | 2 Cod",
    ),
    "a wrap over a header": (
        "d2 Tree\n1 Ash\n2 Oak of\nLady Marr\nd2 Fish\n1 Eel\n2 Cod",
        "Tree 1d2: 1 Ash | 2 Oak of Lady Marr\nFish 1d2: 1 Eel | 2 Cod",
    ),
    "three columns, a cell a line": (
        "Wood\nd2\nTree\nCount\n1\nAsh\n2\n2\nOak\n1",
        "Wood 1d2: 1 Tree: Ash; Count: 2 | 2 Tree: Oak; Count: 1",
    ),
    "a drawn box": ("┌──┬──┐\n│d4│Tree│\n├──┼──┤\n│1-3│Ash│\n│4│Oak│\n└──┴──┘", "Tree 1d4: 1-3 Ash | 4 Oak"),
    "a typed box": ("+--+--+\n|d4|Tree|\n+==+==+\n|1-3|Ash|\n+--+--+\n|4|Oak|", "Tree 1d4: 1-3 Ash | 4 Oak"),
    "tabs and a wrap": (
        "d4\tFinds\n1-2\tA letter from\nLady Marr\n3\tOak\n4\tElm",
        "Finds 1d4: 1-2 A letter from Lady Marr | 3 Oak | 4 Elm",
    ),
}

CASES = LISTS | NUMBERS | PASTES


@pytest.mark.parametrize(("text", "expected"), CASES.values(), ids=CASES)
def test_text_reads_as_a_person_would_read_it(outline, text, expected):
    assert outline(text) == expected


@pytest.mark.parametrize(
    "row", ["N-T", "#N T", "Roll N: T", "On a N, T", "N ..... T", "N => T", "N -- T", "N* T", "T (N)", "T: N"]
)
def test_a_rows_numbers_may_be_set_off_in_any_way(outline, row):
    rows = (row.replace("N", numbers).replace("T", tree) for numbers, tree in (("1-3", "Ash"), ("4", "Oak")))
    assert outline("\n".join(rows)) == "Sample 1d4: 1-3 Ash | 4 Oak"


def test_a_table_may_be_called_by_its_number(read):
    first, second = read("Table 1: Road\n1 Roll on Table 2\n2 Dust\n\nTable 2: Trees\n1 Ash\n2 Oak")
    assert [link.table for link in first.rows[0].references] == [second.name]


def test_a_list_of_66_is_not_a_d66(read):
    (table,) = read("\n".join(f"Thing {n}" for n in range(66)))
    assert (table.dice, table.rows[6].min, table.warnings) == ("1d66", 7, ())


def test_a_list_under_d66_takes_its_numbers(read):
    (table,) = read("Things (d66)\n" + "\n".join(f"Thing {n}" for n in range(36)))
    assert (table.dice, table.rows[6].min, table.rows[-1].max, table.warnings) == ("d66", 21, 66, ())


def test_rows_may_run_on_from_their_title(outline):
    assert outline("Sky (d6): 1-2: fog; 3-5: rain; 6: sun") == "Sky 1d6: 1-2 fog | 3-5 rain | 6 sun"


def test_a_number_may_be_copied_from_between_its_rows_lines(outline):
    text = "d3 Trait\n1 I am calm.\nI see omens in all that\n2\nthe birds do.\n3 I am kind."
    assert outline(text) == "Trait 1d3: 1 I am calm. | 2 I see omens in all that the birds do. | 3 I am kind."
