import pytest

WEATHER = "1d6: 1-3 Fog | 4-6 Rain"
FOUR = "1d4: 1 Ash | 2 Oak | 3 Elm | 4 Yew"

SHEETS = {
    "no header": ("1-3,Fog\n4-6,Rain", f"Sample {WEATHER}"),
    "tabs": ("Roll\tSky\n1-3\tFog\n4-6\tRain", f"Sky {WEATHER}"),
    "pipes": ("Roll|Sky\n1-3|Fog\n4-6|Rain", f"Sky {WEATHER}"),
    "declared separator": ("sep=;\nd6;Sky\n1-3;Fog\n4-6;Rain", f"Sky {WEATHER}"),
    "title and margins": (",Weather,,\n,,,\n,ROLL,RESULT,\n,1-3,Fog,\n,,,\n,4-6,Rain,", f"Weather {WEATHER}"),
    "quotes and spaces": ('"d6" , "Sky"\n "1-3" , "Fog" \n4 - 6 , Rain', f"Sky {WEATHER}"),
    "guarded ranges": ('Roll,Sky\n\'1-3,Fog\n"=""4-6""",Rain', f"Sky {WEATHER}"),
    "rolls last": ("Sky,Roll\nFog,1-3\nRain,4-6", f"Sky {WEATHER}"),
    "from and to": ("From,To,Sky\n1,3,Fog\n4,6,Rain", f"Sky {WEATHER}"),
    "from and to, no header": ("1,3,Fog\n4,6,Rain", f"Sample {WEATHER}"),
    "an index beside the rolls": ("#,Roll,Sky\n1,1-3,Fog\n2,4-6,Rain", f"Sky {WEATHER}"),
    "to and from": ("Sky,High,Low\nFog,3.0,1.0\nRain,6.0,4.0", f"Sky {WEATHER}"),
    "an end left empty": ("From,To,Sky\n,1,Fog\n2,,Rain", "Sky 1d2: 1 Fog | 2 Rain"),
    "a least and a most that are no rolls": (
        "d2,Min Age,Max Age\n1,4,9\n2,5,7",
        "Sample 1d2: 1 Min Age: 4; Max Age: 9 | 2 Min Age: 5; Max Age: 7",
    ),
    "weights beside numbers that count": (
        "Sky,Days,Weight\nFog,1,3\nRain,2,1",
        "Sample 1d4: 1-3 Sky: Fog; Days: 1 | 4 Sky: Rain; Days: 2",
    ),
    "a program's remark and index": ("# Exported: today\n,Roll,Sky\n0,1-3,Fog\n1,4-6,Rain", f"Sky {WEATHER}"),
    "footnotes and words": ("d6,Sky\n1-3†,Fog\n4 through 6,Rain", f"Sky {WEATHER}"),
    "per cent signs": ("Roll,Sky\n1-50%,Fog\n51-100%,Rain", "Sky 1d100: 1-50 Fog | 51-100 Rain"),
    "weights": ("Sky,Weight\nFog,3\nRain,3", f"Sky {WEATHER}"),
    "weights first": ("Weight,Sky\n3,Fog\n3,Rain", f"Sky {WEATHER}"),
    "weights, no header": ("Fog,3\nRain,1\nSun,2", "Sample 1d6: 1-3 Fog | 4 Rain | 5-6 Sun"),
    "percentages": ("Sky;Chance\nFog;75%\nRain;25 %", "Sky 1d100: 1-75 Fog | 76-100 Rain"),
    "fractions": ("Sky;Weight\nFog;0,75\nRain;0,25", "Sky 1d4: 1-3 Fog | 4 Rain"),
    "a total": ("Sky,Weight\nFog,3\nRain,3.0E+00\nTotal,6", f"Sky {WEATHER}"),
    "in a fence": ("```csv\nd6,Sky\n1-3,Fog\n4-6,Rain\n```", f"Sky {WEATHER}"),
    "a header over one column": ("Name\nAda\nBo", "Name 1d2: 1 Ada | 2 Bo"),
    "decimals": ("Roll,Tree\n1.0,Ash\n2.0,Oak\n3.0,Elm\n4.0,Yew", f"Tree {FOUR}"),
    "one column": ('Trees:\nAsh\n"Oak, old"\nElm', "Trees 1d3: 1 Ash | 2 Oak, old | 3 Elm"),
    "unquoted commas": ("d2,Sky\n1,Fog, thick\n2,Rain", "Sky 1d2: 1 Fog, thick | 2 Rain"),
    "a cell of two lines": ('d2,Sky\n1,"Fog,\nthick"\n2,Rain', "Sky 1d2: 1 Fog, thick | 2 Rain"),
    "speech with tabs": ('1\t"Run!" she says\n2\tRain', 'Sample 1d2: 1 "Run!" she says | 2 Rain'),
    "results that are numbers": ("d2,Coins\n1,10\n2,50", "Coins 1d2: 1 10 | 2 50"),
    "results that are dice": (
        "d2,Foe,No.\n1,Rat,2d6\n2,Ox,1",
        "Sample 1d2: 1 Foe: Rat; No.: 2d6 | 2 Foe: Ox; No.: 1",
    ),
    "several results": (
        "d2,Name,Trade,Age\n1,Ada,Smith,40\n2,Bo,,9",
        "Sample 1d2: 1 Name: Ada; Trade: Smith; Age: 40 | 2 Name: Bo; Age: 9",
    ),
    "stacked": (
        "Trees,\nd2,Result\n1,Ash\n2,Oak\n,\nFish,\nd4,Result\n1-3,Eel\n4,Cod",
        "Trees 1d2: 1 Ash | 2 Oak\nFish 1d4: 1-3 Eel | 4 Cod",
    ),
    "side by side": (
        "d2,Tree,,d3,Fish\n1,Ash,,1,Eel\n2,Oak,,2,Cod\n,,,3,Dab",
        "Tree 1d2: 1 Ash | 2 Oak\nFish 1d3: 1 Eel | 2 Cod | 3 Dab",
    ),
    "header again": ("Trees\nd4,Tree\n1,Ash\n2,Oak\nd4,Tree\n3,Elm\n4,Yew", f"Trees {FOUR}"),
    "a note below": (
        "d6,Sky\n1-3,Fog\n4-6,Rain\nBy the harbour master,",
        f'Sky {WEATHER} ! Line 4 has no number and was left out: "By the harbour master".',
    ),
}

DOCUMENTS = {
    "no outer pipes": ("d6 | Sky\n:-:|---\n1-3 | Fog\n4-6 | Rain", f"Sky {WEATHER}"),
    "empty header and bold": (
        "| | |\n|-|-|\n|**d6**|**Sky**|\n|**1-3**|Fog|\n|**4-6**|Rain|",
        f"Sky {WEATHER}",
    ),
    "front matter": ("---\ntitle: Weather\n---\n|1-3|Fog|\n|4-6|Rain|", f"Weather {WEATHER}"),
    "in a callout": (
        "> [!note] Weather\n> |d6|Result|\n> |-|-|\n> |1-3|Fog|\n> |4-6|Rain|",
        f"Weather {WEATHER}",
    ),
    "dice in the heading": (
        "## Sky (d8)\n\n|Roll|Result|\n|-|-|\n|1-3|Fog|\n|4-6|Rain|",
        "Sky 1d8: 1-3 Fog | 4-6 Rain ! Gap: no row covers 7–8.",
    ),
    "markup": (
        "|d2|Find|\n|-|-|\n|1|A **_big_** [rat](a_(b))<br>&amp; `fleas`|\n|2|a \\| b, 2 * 3, snake_case|",
        "Find 1d2: 1 A big rat & fleas | 2 a | b, 2 * 3, snake_case",
    ),
    "escapes, blanks and loose emphasis": (
        '- \\[a\\](b) \\$5\n- "____" or "____"\n- **Bo:**it&#146;s ![x](my map.png)_a `b`_',
        'Sample 1d3: 1 [a](b) $5 | 2 "____" or "____" | 3 Bo:it’s a b',
    ),
    "in a fence": ("```markdown\n##Sky##\n1-3 Fog\n4-6 Rain\n```", f"Sky {WEATHER}"),
    "quotes within quotes": ("> > Sky\n> > ---\n> > 1-3 Fog\n> 4-6 Rain", f"Sky {WEATHER}"),
    "a range is no quote": ("# Sky (d6)\n<4 Fog\n>3 Rain", f"Sky {WEATHER}"),
    "a row over a rule is no heading": ("# Sky\n1-3 Fog\n\n4-6 Rain\n---", f"Sky {WEATHER}"),
    "a rule is no result": ("# Trees\n- Ash\n***\n- Oak", "Trees 1d2: 1 Ash | 2 Oak"),
    "die columns side by side": (
        "|d4|Tree|d4|Tree|\n|-|-|-|-|\n|1|Ash|3|Elm|\n|2|Oak|4|Yew|",
        f"Tree {FOUR}",
    ),
    "the same with no header": ("# Trees\n|||||\n|-|-|-|-|\n|1|Ash|3|Elm|\n|2|Oak|4|Yew|", f"Trees {FOUR}"),
    "broken in two": (
        "# Trees\n|d4|Tree|\n|-|-|\n|1|Ash|\n|2|Oak|\n\n|d4|Tree|\n|-|-|\n|3|Elm|\n|4|Yew|",
        f"Trees {FOUR}",
    ),
    "on its side": ("|d4|1|2|3|4|\n|-|-|-|-|-|\n|Tree|Ash|Oak|Elm|Yew|", f"Tree {FOUR}"),
    "numbers in the cells": ("|||\n|-|-|\n|1. Ash|3. Elm|\n|2. Oak|4. Yew|", f"Sample {FOUR}"),
    "a block of words": ("|||\n|-|-|\n|Ash|Oak|\n|Elm|Yew|", f"Sample {FOUR}"),
    "on its side, with no corner": ("# Sky\n|||\n|-|-|\n|1-3|4-6|\n|Fog|Rain|", f"Sky {WEATHER}"),
    "numbers that may not be rolls": (
        "|Level|Title|\n|-|-|\n|1|Page|\n|2|Squire|\n|later|Knight|",
        'Title 1d2: 1 Page | 2 Squire ! Line 5 has no number and was left out: "later Knight".',
    ),
    "shared results": (
        "|Day|Night|Result|\n|-|-|-|\n|1-3|1|Fog|\n|4-6|-|Sun|\n|-|2-6|Stars|",
        "Day 1d6: 1-3 Fog | 4-6 Sun\nNight 1d6: 1 Fog | 2-6 Stars",
    ),
    "headings, prose and lists": (
        "# Notes\nSome words.\nMore words.\n\n## Trees\nRoll here.\n\n1. Ash\n2. Oak\n\nThe end.\n\n"
        "## Fish\n- Eel\n- Cod\n<!-- - Dab\n- Ray -->\n## Birds (d2)\nJay\nOwl",
        "Trees 1d2: 1 Ash | 2 Oak\nFish 1d2: 1 Eel | 2 Cod\nBirds 1d2: 1 Jay | 2 Owl",
    ),
    "bare lines": ("# Trees\nAsh\nOak", "Trees 1d2: 1 Ash | 2 Oak"),
    "captions": (
        "# Wood\n**Trees**\n\n|d2|Result|\n|-|-|\n|1-2|Ash|\n\nTable: Fish\n\n|d2|Result|\n|-|-|\n|1-2|Eel|",
        "Trees 1d2: 1-2 Ash\nFish 1d2: 1-2 Eel",
    ),
    "two under a heading": (
        "# Wood\n|d2|Tree|\n|-|-|\n|1-2|Ash|\n\n|d2|Fish|\n|-|-|\n|1-2|Eel|",
        "Tree 1d2: 1-2 Ash\nFish 1d2: 1-2 Eel",
    ),
    "one name under two headings": (
        "# Wood\n## Foes\n- Wolf\n# Sea\n## Foes\n- Eel\n## Foes\n- Ray",
        "Wood / Foes 1d1: 1 Wolf\nSea / Foes 1d1: 1 Eel\nSea / Foes 2 1d1: 1 Ray",
    ),
    "a weight in pounds": (
        "# Sky\n|d6|Result|\n|-|-|\n|1-3|Fog|\n|4-6|Rain|\n"
        "# Prices\n|Item|Weight|\n|-|-|\n|Axe|2 lb|\n|Pin|-|",
        f"Sky {WEATHER}\nItem 1d2: 1 Axe | 2 Pin\nWeight 1d1: 1 2 lb",
    ),
}


@pytest.mark.parametrize(("text", "expected"), SHEETS.values(), ids=SHEETS)
def test_a_spreadsheet_is_read(outline, text, expected):
    assert outline(text, "sample.csv") == expected


@pytest.mark.parametrize(("text", "expected"), DOCUMENTS.values(), ids=DOCUMENTS)
def test_markdown_is_read(outline, text, expected):
    assert outline(text, "sample.md") == expected


@pytest.mark.parametrize("corner", ["", "d66"])
def test_a_square_is_a_d66(read, corner):
    lines = [f"{tens}," + ",".join(f"T{tens}{ones}" for ones in range(1, 7)) for tens in range(1, 7)]
    (table,) = read("\n".join([f"{corner},1,2,3,4,5,6", *lines]), "square.csv")
    assert (table.dice, len(table.rows), table.warnings) == ("d66", 36, ())
    assert all(row.text == f"T{row.min}" for row in table.rows)


LONG = "Sky 1d6: 1-3 Fog | 4-6 Rain\nMood 1d4: 1-2 Glad | 3-4 Sad"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Table,Roll,Result\nSky,1-3,Fog\nSky,4-6,Rain\nMood,1-2,Glad\nMood,3-4,Sad\n", LONG),
        ("Table,Roll,Result\nSky,1-3,Fog\n,4-6,Rain\nMood,1-2,Glad\n,3-4,Sad\n", LONG),
        ("Low,,High,Sky\n1,-,3,Fog\n4,-,6,Rain\n", "Sky 1d6: 1-3 Fog | 4-6 Rain"),
        ("Sky,Weight\nFog,50\nRain,40\n", "Sky 1d90: 1-50 Fog | 51-90 Rain"),
        ("Sky,Chance\nFog,50%\nRain,40%\n", "Sky 1d100: 1-50 Fog | 51-90 Rain ! Gap: no row covers 91–100."),
        ("d2,Item,Weight\n1,Rope,10\n2,Oil,1\n", "A 1d2: 1 Item: Rope; Weight: 10 | 2 Item: Oil; Weight: 1"),
    ],
)
def test_what_a_column_means_is_told_from_the_others(outline, content, expected):
    assert outline(content, "a.csv") == expected


def test_an_html_table_in_markdown_is_read(outline):
    rows = "<tr><th>d4</th><th>Omen</th></tr>\n<tr>\n<td>1-2</td>\n<td>Crows</td>\n</tr>"
    rows += "<tr><td>3-4</td><td>Fog</td></tr>"
    assert outline(f"## Omens\n<table>\n{rows}\n</table>\n", "a.md") == "Omens 1d4: 1-2 Crows | 3-4 Fog"
