import json
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ROOT

from solo_arc import records
from solo_arc.content.tables.loading import parse_tables, read_tables
from solo_arc.content.tables.random_table import roll_on
from solo_arc.dice.roller import SeededDice
from solo_arc.errors import ContentError, Refused, SoloArcError
from solo_arc.text import name_key, plain

FAULTS = {
    "empty": ("a.txt", " \n", 1, "empty"),
    "header only": ("a.csv", "d6,Sky\n", 1, "No table"),
    "backwards": ("a.txt", "1-2 Ash\n6-3 Oak", 2, "6–3 runs backwards"),
    "not a number": ("a.csv", "d6,Sky\n1-3,Fog\nfour,Rain\n5-6,Sun", 3, '"four" is not a number'),
    "not a number, no header": ("a.csv", "1-3,Fog\nfour,Rain\n5-6,Sun", 2, '"four" is not a number'),
    "not a number, Markdown": ("a.md", "# A\n\n|d6|Sky|\n|-|-|\n|1-x|Fog|", 5, '"1-x" is not a number'),
    "open quote": ("a.csv", 'd6,Sky\n1-3,"Fog\n4-6,Rain', 2, "quotation mark"),
    "weight": ("a.csv", "Sky,Weight\nFog,3\nRain,-1", 3, 'weight "-1"'),
    "dice": ("a.txt", "d0 Sky\n1 Fog\n2 Rain", 2, "A die has 1 to"),
    "circle": ("a.md", "# Hen\n- [[Egg]]\n- Corn\n# Egg\n- Roll on Hen", 2, "circle: Hen → Egg → Hen"),
    "no way out": ("a.txt", "Roll twice\nRoll again", 1, "circle with no way out"),
    "broken JSON": ("a.json", '{\n"name": "A",\n"results": [,]}', 3, "not valid JSON"),
    "cut JSON": ("a.json", '{\n"name": "A"', 2, "ends too soon"),
    "other JSON": ("a.json", '{"name": "A"}', 1, "No table"),
    "range": ("a.json", '{"results": [\n{"range": [1, 2], "text": "}"},\n{"range": [3]}]}', 3, "two numbers"),
    "min": ("a.json", '{"rows": [\n{"roll":\n{"min": "x", "max": 2}}]}', 2, "whole number"),
    "dice in JSON": ("a.json", '\n{"dice": "moon", "rows": [{"min": 1, "max": 2}]}', 2, '"moon" as dice'),
    "workbook": ("a.xlsx", "PK", 1, "Save the sheet as CSV"),
    "picture": ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d", 1, "not text"),
}


@pytest.mark.parametrize(("name", "content", "line", "cause"), FAULTS.values(), ids=FAULTS)
def test_an_unreadable_table_names_the_line_and_the_cause(read, name, content, line, cause):
    with pytest.raises(ContentError) as error:
        read(content, name)
    (fault,) = error.value.faults
    assert (fault.line, cause in fault.message) == (line, True), fault


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize(
    "date", ["3-Feb", "Feb-03", "03. Feb", "2/3/2025", "2025-02-03", "03.02.2025", "45691"]
)
def test_a_range_that_became_a_date_is_named_and_not_guessed(read, date, name):
    with pytest.raises(ContentError, match=f':3: "{date}" looks like a range .* date'):
        read(f"Roll\tSky\n1\tFog\n{date}\tRain\n4\tSun", name)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SoloArcError, match=r"Cannot read .*gone\.txt"):
        read_tables(tmp_path / "gone.txt")


LIMITS = {
    "5 MB": lambda: ("a.txt", "x" * 5_000_001),
    "20,000 lines": lambda: ("a.txt", "x\n" * 20_001),
    "characters in a line": lambda: ("a.txt", "x" * 20_001),
    "characters in a row": lambda: ("a.txt", "1. Ash\n2. Oak" + "\nand more" * 1000),
    "100 columns": lambda: ("a.csv", "1" + ",x" * 100),
    "2,000 tables": lambda: ("a.md", "# A\n- x\n" * 2001),
    "50 levels": lambda: ("a.json", "[" * 100_000),
    "levels of nesting": lambda: ("a.json", "[" * 60 + "]" * 60),
    "25,000 rows": lambda: ("a.json", json.dumps(["x"] * 25_001)),
    "20 references": lambda: ("a.txt", "[[A]]" * 21),
    "1,000,000": lambda: ("a.txt", "Ash ^999999\nOak ^999999"),
}


@pytest.mark.parametrize("limit", LIMITS)
def test_a_file_past_a_limit_is_refused(read, limit):
    name, content = LIMITS[limit]()
    with pytest.raises(SoloArcError, match=limit):
        read(content, name)


def test_terminal_escapes_are_dropped_and_other_markup_stays_text(read):
    (table,) = read("# A\x1b[2J\n- [red]x[/red] &#27;[1m<script>\u202e", "a.md")
    assert (table.name, table.rows[0].text) == ("A[2J", "[red]x[/red] [1m<script>")


PIECES = (
    *("1", "2", "3", "0", "00", "11", "66", "1-3", "4–6", "-1", "7+", "1,3", "²", "٣", "3-Jan", "9" * 30),
    *(
        "d6",
        "2d6",
        "d66",
        "d%",
        "d0",
        "Roll",
        "Weight",
        "From",
        "To",
        "Ash",
        "oak",
        "Roll twice",
        "roll on Ash",
    ),
    *(
        "[[Ash]]",
        "[[",
        "]]",
        "{",
        "}",
        "(",
        ")",
        "@UUID[RollTable.a]",
        "<p>",
        "<!--",
        "^2",
        "^0",
        "&#0;",
        "\ufdd0",
    ),
    *(
        ",",
        ",",
        ";",
        "|",
        "|",
        "\t",
        " ",
        " ",
        "   ",
        '"',
        ".",
        ":",
        "**",
        "- ",
        "# ",
        "---",
        "|-|-|",
        "\x1b",
        "\f",
    ),
)
LINES = st.lists(st.lists(st.sampled_from(PIECES), max_size=7).map("".join), max_size=8).map("\n".join)
LEAVES = st.sampled_from(
    [None, True, 0, 1, 2, 6, -1, 10**30, 0.5, float("nan"), float("inf"), "RollTable", *PIECES]
)
KEYS = st.sampled_from(
    "name text text2 description range weight type min max roll dice formula rows results template oracle "  # noqa: SIM905
    "oracle_rolls number_of_rolls documentCollection documentUuid _id _stats".split()
)
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2), max_leaves=3
)
ROWS = st.lists(
    st.dictionaries(KEYS, VALUES, max_size=3).map(lambda row: {"min": 1, "max": 2} | row), max_size=3
)
EXPORTS = st.builds(
    lambda more, key, rows: json.dumps(more | {key: rows}),
    st.dictionaries(KEYS, VALUES, max_size=2),
    st.sampled_from(["rows", "results"]),
    ROWS,
)


def check_reading(text, name):
    """Any text gives sound tables, or a fault at one of its lines."""
    try:
        tables = parse_tables(text.encode(), Path(name))
    except ContentError as error:
        assert 1 <= error.faults[0].line <= text.count("\n") + 1
        return
    assert len({name_key(table.name) for table in tables}) == len(tables) > 0
    assert records.loads(records.dumps(tables)) == tables
    for table in tables:
        assert table.name and table.rows and all(row.min <= row.max for row in table.rows)
        shown = "".join([table.name, *table.warnings, *(row.text for row in table.rows)])
        assert plain(shown) == shown
        try:
            result = roll_on(table, tables, SeededDice(1))
        except Refused as refusal:
            assert "limit" in str(refusal)
        else:
            assert table.warnings or sum(row.min <= result.total <= row.max for row in table.rows) == 1


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(LINES, st.sampled_from(["a.txt", "a.md", "a.csv"]))
def test_any_text_is_read_or_refused(text, name):
    check_reading(text, name)


def noise(random, depth=3):
    """A JSON value with the keys and results that plain files have."""
    keys = "name origin entries weights weight roll min max text columns rows dice 1 2 3-4 a b".split()  # noqa: SIM905
    leaves = [None, True, 0, 1, 3, -1, 0.5, 1e99, "", "a", "Fog", "#a#", "#b.s#", "{x|y}", "1-2", "d6", "[b]"]
    if not depth or random.random() < 0.25:
        return random.choice(leaves)
    values = [noise(random, depth - 1) for _ in range(random.randrange(4))]
    return values if random.random() < 0.5 else {random.choice(keys): value for value in values}


def test_any_json_and_any_weighted_list_or_range_column_is_read_or_refused():
    random = Random(1)
    lines = [
        ";a",
        ":b",
        "a",
        "AA",
        "",
        "3,x",
        "0,y",
        "1-2,z",
        "5 Fog",
        "2:Sun",
        "  x^2",
        "    [a]",
        "x,3",
        "x: 2",
    ]
    lines += ["Foe Day Night", "Elk 1-4 —", "Owl 5-6 1-2", "Bat — 3-6", "1-4 — Elk", "— —", "== a ==", "x\t1"]
    for _ in range(500):
        check_reading(json.dumps(noise(random)), "a.json")
        text = "\n".join(random.choices(lines, k=random.randrange(8)))
        check_reading(text, random.choice(["a.txt", "a.txt", "a.md", "a.csv"]))


def damaged(random, text):
    """The text with a line or a few characters dropped, repeated or replaced."""
    parts = text.splitlines(keepends=True) if random.random() < 0.4 else list(text)
    at = random.randrange(len(parts) or 1)
    parts[at : at + random.randrange(3)] = random.choice(
        [[], [random.choice(PIECES)], random.choices(parts or [""])]
    )
    return "".join(parts)


def test_a_damaged_example_from_the_manual_is_read_or_refused():
    random, page = Random(1), (ROOT / "docs" / "tables.md").read_text("utf-8")
    examples = re.findall(r"(?s)```text\n(.*?)```", page)
    for text in random.choices(examples, k=300):
        check_reading(damaged(random, damaged(random, text)), random.choice(["a.txt", "a.md", "a.csv"]))


@settings(derandomize=True, deadline=None, database=None, max_examples=120)
@given(EXPORTS)
def test_any_export_is_read_or_refused(text):
    check_reading(text, "a.json")
