"""Files from other tools, and shapes that must not be taken for a plain list."""

from fractions import Fraction

import pytest
from support import cli

from solo_arc.content.tables.random_table import roll_on
from solo_arc.dice.exact_odds import chance_of
from solo_arc.errors import ContentError

SKY = "1d6: 1-3 Fog | 4-6 Rain"
BIRDS = "bird 1d4: 1-3 heron | 4 bittern\nsight 1d3: 1 a [bird] | 2-3 a punt"
HOURS = "Day 1d6: 1-4 Elk | 5-6 Big owl\nNight 1d6: 1-2 Big owl | 3-6 Bat"
TWO = "AA 1d2: 1 Ash | 2 Oak\nBB 1d2: 1 Eel | 2 Cod"
SHAPES = {
    "comma weights": ("a.txt", "bird\nheron,3\nbittern,1\n\nsight\na [bird],1\na punt,2", BIRDS),
    "comma weights in a sheet": ("a.csv", "bird\nheron,3\nbittern,1\n\nsight\na [bird],1\na punt,2", BIRDS),
    "semicolon titles": (
        "a.txt",
        "# marsh\n;bird\n3,heron\n1,bittern\n\n;sight\n1,a [bird]\n2,a punt",
        BIRDS,
    ),
    "colon titles": ("a.tab", ":Sky\n1-3,Fog\n4-6,Rain", f"Sky {SKY}"),
    "Perchance": (
        "a.txt",
        "// pond\ntitle = Pond\n\nbird\n\theron ^3 // grey\n\tbittern\nsight\n\ta [bird]\n\ta punt^2",
        BIRDS,
    ),
    "Perchance lists within a list": (
        "a.txt",
        "beast\n  fish^2\n    eel\n    cod\n  otter",
        "beast 1d3: 1-2 fish | 3 otter\nfish 1d2: 1 eel | 2 cod",
    ),
    "titles set apart": (
        "a.txt",
        "A\n\nAsh\nOak\n\nB\n\nEel\nCod",
        "A 1d2: 1 Ash | 2 Oak\nB 1d2: 1 Eel | 2 Cod",
    ),
    "titles with no gap": (
        "a.txt",
        "A:\nAsh\nOak\nB:\nEel\nCod",
        "A 1d2: 1 Ash | 2 Oak\nB 1d2: 1 Eel | 2 Cod",
    ),
    "range columns": (
        "a.csv",
        "Foe,Shore,Fen,Sea,Hill\nCrab,01–40,—,—,\nHeron,41–70,01–50,—,\nGoat,,,—,01–60\nMan,71–00,51–00,—,61–00",
        "Shore 1d100: 1-40 Crab | 41-70 Heron | 71-100 Man\nFen 1d100: 1-50 Heron | 51-100 Man\n"
        "Hill 1d100: 1-60 Goat | 61-100 Man",
    ),
    "range columns amid results": (
        "a.md",
        "|Item|Minor|Major|Price|\n|-|-|-|-|\n|Oil|1-3|1|5|\n|Wand|4|2-4|70|",
        "Minor 1d4: 1-3 Item: Oil; Price: 5 | 4 Item: Wand; Price: 70\n"
        "Major 1d4: 1 Item: Oil; Price: 5 | 2-4 Item: Wand; Price: 70",
    ),
    "range columns with commas": ("a.txt", "Foe,Day,Night\nElk,1-4,—\nBig owl,5-6,1-2\nBat,—,3-6", HOURS),
    "range columns, pasted": ("a.txt", "Foes\nFoe Day Night\nElk 1-4 —\nBig owl 5-6 1-2\nBat — 3-6", HOURS),
    "range columns first": ("a.txt", "Day Night Foe\n1-4 — Elk\n5-6 1-2 Big owl\n— 3-6 Bat", HOURS),
    "range columns under long headers": (
        "a.txt",
        "Foe By day At night\nElk 1-4 —\nBig owl 5-6 1-2\nBat — 3-6",
        HOURS.replace("Day", "Column 1").replace("Night", "Column 2"),
    ),
    "range columns among other tables": (
        "a.txt",
        "d6 Sky\n1-3 Fog\n4-6 Rain\n\nFoe Day Night\nElk 1-4 —\nBig owl 5-6 1-2\nBat — 3-6\n\n"
        "d2 Z\n1 Ash\n2 Oak",
        f"Sky {SKY}\n{HOURS}\nZ 1d2: 1 Ash | 2 Oak",
    ),
    "tab weights": ("a.txt", "bird\nheron\t3\nbittern\t1\n\nsight\na [bird]\t1\na punt\t2", BIRDS),
    "titles in capitals": ("a.txt", "AA\nAsh\nOak\nBB\nEel\nCod", TWO),
    "wiki headings": ("a.txt", "== AA ==\n* Ash\n* Oak\n== BB ==\n* Eel\n* Cod", TWO),
    "one line with bars": ("a.txt", "Ash|Oak|Elm", "A 1d3: 1 Ash | 2 Oak | 3 Elm"),
    "rolls out of order": ("a.txt", "d3 Sky\n1 Fog\n3 Sun\n2 Rain", "Sky 1d3: 1 Fog | 2 Rain | 3 Sun"),
    "weights by key": ("a.json", {"Sky": {"Fog": 3, "Rain": 3}}, f"Sky {SKY}"),
    "weights beside": ("a.json", {"name": "Sky", "values": ["Fog", "Rain"], "weights": [3, 3]}, f"Sky {SKY}"),
    "a first result like the file": ("ash.json", ["Ash", "Oak", "Elm"], "Ash 1d3: 1 Ash | 2 Oak | 3 Elm"),
    "range cells": (
        "a.md",
        "|Route|Lost|Late|Safe|\n|-|-|-|-|\n|Road|-|-|01-100|\n|Track|01-10|11-30|31-100|",
        "Road 1d100: 1-100 Safe\nTrack 1d100: 1-10 Lost | 11-30 Late | 31-100 Safe",
    ),
    "range cells by level": (
        "a.csv",
        "Level,Fog,Rain\n1,1-3,4-6\n2,1,2-6",
        f"Level 1 {SKY}\nLevel 2 1d6: 1 Fog | 2-6 Rain",
    ),
    "the die last": (
        "a.csv",
        "Cost,Item,d2\n5,Rope,1\n2,Oil,2",
        "A 1d2: 1 Cost: 5; Item: Rope | 2 Cost: 2; Item: Oil",
    ),
    "d9": ("a.md", "## d9\n11-13. ash\n21-23. elm\n31-33. oak", "A d33: 11-13 ash | 21-23 elm | 31-33 oak"),
    "d36": ("a.txt", "d36\n11-36 Ash\n41-66 Elm", "A d66: 11-36 Ash | 41-66 Elm"),
    "signed rows": ("a.txt", "Sky (1dF)\n-1 Fog\n0 Rain\n+1 Sun", "Sky 1dF: -1 Fog | 0 Rain | 1 Sun"),
    "signed results": ("a.csv", "d3,Luck\n1,-1\n2,0\n3,+1", "Luck 1d3: 1 -1 | 2 0 | 3 +1"),
    "a product": ("a.csv", "1d2x10,Sky\n10,Fog\n20,Rain", "Sky 1d2x10: 10 Fog | 20 Rain"),
    "the higher die": ("a.md", "# Sky max(d4,d6)\n1-3 Fog\n4-6 Rain", "Sky max(d4,d6): 1-3 Fog | 4-6 Rain"),
    "a JSON list": ("a.txt", ["Ash", "Oak"], "A 1d2: 1 Ash | 2 Oak"),
    "entries": (
        "a.json",
        {"id": "t", "name": "Trees", "entries": ["Ash", "Oak"]},
        "Trees 1d2: 1 Ash | 2 Oak",
    ),
    "named lists": (
        "a.json",
        {"about": "x", "tree": ["Ash"], "fish": ["Eel"]},
        "tree 1d1: 1 Ash\nfish 1d1: 1 Eel",
    ),
    "numbered keys": ("a.json", {"1-3": "Fog", "4-6": "Rain"}, f"A {SKY}"),
    "records": ("a.json", [{"roll": "1-3", "result": "Fog"}, {"roll": [4, 6], "result": "Rain"}], f"A {SKY}"),
    "weighted records": (
        "a.json",
        {"Sky": [{"text": "Fog", "weight": 2}, "Sun"]},
        "Sky 1d3: 1-2 Fog | 3 Sun",
    ),
    "floor and ceiling": (
        "a.json",
        [
            {
                "Name": "Sky",
                "Table": [{"Floor": n, "Ceiling": n + 2, "Result": t} for n, t in ((1, "Fog"), (4, "Rain"))],
            }
        ],
        f"Sky {SKY}",
    ),
    "rows of cells": (
        "a.json",
        {"colLabels": ["d6", "Sky"], "rows": [["1-3", "Fog"], ["4-6", "Rain"]]},
        f"Sky {SKY}",
    ),
    "features and dangers": (
        "a.json",
        {"name": "Cave", **{key: [{"min": 1, "max": 100, "text": key}] for key in ("features", "dangers")}},
        "Cave / Features 1d100: 1-100 features\nCave / Dangers 1d100: 1-100 dangers",
    ),
}


@pytest.mark.parametrize(("name", "content", "expected"), SHAPES.values(), ids=SHAPES)
def test_a_shape_is_read(outline, name, content, expected):
    assert outline(content, name) == expected


OBSIDIAN = (
    "`dice: [](Fauna.md#^pest)`\n\n| dice: 1d10 | Pest |\n|-|-|\n| 1-7 | `dice: [](Fauna^low)` |\n"
    "| 8-10 | moth |\n^pest\n\n| Crawling |\n|-|\n| weevil |\n| slug |\n^low"
)


@pytest.mark.parametrize(
    ("name", "content", "result", "chance"),
    [
        ("a.md", OBSIDIAN, "weevil", Fraction(7, 20)),
        (
            "a.md",
            "|Roll 2dF|Ground|\n|-|-|\n|-2|bog|\n|-1|fen|\n|0|lea|\n|1|wood|\n|2|crag|",
            "fen",
            Fraction(2, 9),
        ),
        (
            "a.md",
            "|dice: 1d6;1d6|Tree|\n|-|-|\n|1-2;1-6|Ash|\n|3-6;1-3|Elm|\n|3-6;4-6|Fir|",
            "Elm",
            Fraction(1, 3),
        ),
        (
            "a.json",
            {"origin": "A #a# #b#", "a": ["shy", "bold"], "b": ["rook", "wren"]},
            "A bold wren",
            Fraction(1, 4),
        ),
        (
            "a.json",
            {"tale": ["#hue# #a-b#", "#hue#"], "hue": "red", "a-b": ["x", "y"]},
            "red y",
            Fraction(1, 4),
        ),
        ("a.txt", "A {wet,dry,windy} day\nA [hot|cold] one", "A dry day", Fraction(1, 6)),
        ("a.txt", "Sky (1d20 adv)\n1-10 Fog\n11-20 Sun", "Fog", Fraction(1, 4)),
        ("a.json", {"formula": "d2r1", "results": [{"text": "Fog"}, {"text": "Sun"}]}, "Fog", Fraction(1, 4)),
    ],
)
def test_a_result_has_its_right_chance(read, name, content, result, chance):
    tables = read(content, name)
    assert not any(table.warnings for table in tables)
    assert chance_of(lambda dice: roll_on(tables[0], tables, dice).text == result) == chance


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("A flock of [d6] [birds.txt]\nRain", 'Not followed: "[birds.txt]"'),
        ("A {beast}\nRain", 'Not followed: "{beast}"'),
        ({"origin": ["#bird.a#"], "bird": ["owl"]}, 'Not followed: ".a"'),
        ({"results": [{"text": "@UUID[Item.k3Xb9QzT0aLm4PwE]"}]}, "Item.k3Xb9QzT0aLm4PwE"),
        ({"results": [{"type": "document", "documentUuid": "Item.k3Xb9QzT0aLm4PwE"}]}, "k3Xb9QzT0aLm4PwE"),
        ("Trees\nAsh\nOak\n\nFish\nEel\nCod", "Line 1 was taken for the title"),
        ("Ash\nOak\nElm\n\nEel\nCod\nDab\n\nOwl", "may start another list"),
        ({"origin": ["#[hero:#name#]tale#"], "name": ["Ann"]}, 'Not followed: "[hero:#name#]"'),
        ("Sky\nFog (3)\nRain (1)", "plain list, which it may not be"),
        ("Sky: fog, rain, sun\nWind: calm, gust, gale", "plain list, which it may not be"),
        ("Arrows, 20\nRations, 3", "taken for its weight"),
        ('trees = [\n"Ash",\n"Oak"\n]', "plain list, which it may not be"),
        ("Ash;1-3\nOak;x\nElm;6\nYew\nFir", "plain list, which it may not be"),
        (["1-3 Fog", "4-6 Rain"], "plain list, which it may not be"),
        ([{"Chance": 40, "Result": "Fog"}, {"Chance": 100, "Result": "Sun"}], "tops of ranges"),
    ],
)
def test_what_may_be_misread_is_warned_of(read, content, warning):
    assert warning in " ".join(read(content)[0].warnings)


@pytest.mark.parametrize("row", ["{n} {text}", "{n},{text}", "{n}:{text}", "{text}: {n}", "{text}, {n}"])
def test_weights_that_are_guessed_are_used_and_warned_of(read, row):
    lists = {"Sky": {"Fog": 3, "Rain": 2, "Sun": 1}, "Wind": {"Calm": 4, "Gale": 1}}
    blocks = (
        [name, *(row.format(n=n, text=text) for text, n in rows.items())] for name, rows in lists.items()
    )
    tables = read("\n\n".join(map("\n".join, blocks)))
    assert {table.name: {r.text: r.max - r.min + 1 for r in table.rows} for table in tables} == lists
    assert all("taken for its weight" in table.warnings[0] for table in tables)


@pytest.mark.parametrize(
    "text", ["\\begin{tabular}{ll}\n1 & Fog", "[table]\n[tr][td]1[/td][td]Fog[/td][/tr]"]
)
def test_markup_that_is_not_read_is_refused(read, text):
    with pytest.raises(ContentError, match="LaTeX and BBCode"):
        read(text)


def test_a_number_past_the_limit_is_refused(read):
    with pytest.raises(ContentError, match=r":2: .* limit of 1,000,000"):
        read("1 a\n2-1000001 b")


@pytest.mark.parametrize(
    ("text", "encoding"), [("Żółw błotny", "cp1250"), ("Příšera z lesa", "cp1250"), ("Серый волк", "cp1251")]
)
def test_another_code_page_is_noticed_and_can_be_named(write, text, encoding):
    path = write(f"1. {text}\n2. A long way round\n".encode(encoding))
    guessed = cli("gm", "table", path, "--list")
    assert "--encoding" in guessed.out + guessed.err
    (table,) = cli("gm", "table", path, "--list", "--json", "--encoding", encoding).json
    assert (table["rows"][0]["text"], table["warnings"]) == (text, [])
    assert cli("gm", "table", path, "--encoding", "klingon").status == 2


def test_western_names_bring_no_warning(read):
    assert not read("Renée\nNúñez\nBjörn\n£5 and ¿qué?".encode("cp1252"))[0].warnings


def test_a_table_without_replacement_repeats_nothing(write):
    path = write({"replacement": False, "results": [{"text": text} for text in "ABCDEF"]}, "a.json")
    ran = cli("gm", "table", path, "--count", 6, "--json")
    assert ran.status == 0, ran.err
    assert sorted(roll["text"] for roll in ran.json) == list("ABCDEF")
    assert cli("gm", "table", path, "--count", 7).status == 2
