"""Files as people paste them from books, wikis, forums and notes: each is read rightly, or warned of."""

import pytest

from solo_arc.errors import ContentError

TREES = "1 Ash | 2 Oak | 3 Elm | 4 Yew"
READ = {
    "shuffled": ("d4 Trees\n2 Oak\n4 Yew\n1 Ash\n3 Elm", f"Trees 1d4: {TREES}"),
    "shuffled, with no dice": ("2 Oak\n6 Box\n5 Fir\n1 Ash\n4 Yew\n3 Elm", f"A 1d6: {TREES} | 5 Fir | 6 Box"),
    "a forum's escapes": ("1\\. Ash\n\n2\\) Oak\n\n&#x200B;\n\n3. Elm\n\n4. Yew", f"A 1d4: {TREES}"),
    "a wiki's lists": (
        "== Trees ==\n# Ash\n# Oak\n== Fish ==\n* Eel\n* Cod",
        "Trees 1d2: 1 Ash | 2 Oak\nFish 1d2: 1 Eel | 2 Cod",
    ),
    "Obsidian's comments": ("- Ash %%burnt%%\n- Oak\n%%\n- Fir\n%%\n- Elm\n- Yew", f"A 1d4: {TREES}"),
    "bullets on one line": ("Trees: Ash • Oak • Elm • Yew", f"Trees 1d4: {TREES}"),
    "strokes on one line": ("Ash / Oak / Elm / Yew", f"A 1d4: {TREES}"),
    "a broken word in a bullet": ("- A smug-\n  gler\n- Oak", "A 1d2: 1 A smuggler | 2 Oak"),
    "one line run in": ("1. Ash 2. Oak\n3. Elm\n4. Yew", f"A 1d4: {TREES}"),
    "a last row that wraps": (
        "1 Ash\n2 Oak\n3 Elm\n4 Yew of\nLady Marr",
        f"A 1d4: {TREES} of Lady Marr",
    ),
}


@pytest.mark.parametrize(("text", "expected"), READ.values(), ids=READ)
def test_a_paste_is_read(outline, text, expected):
    assert outline(text, "a.txt") == expected


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", {"origin": ["A #big bird#"], "big bird": ["owl"]}),
        ("a.json", {"origin": ["A #big bird#"], "big bird": "owl"}),
        ("a.txt", "output\n  A [big_bird]\nbig_bird = {owl|rook}"),
    ],
)
def test_a_generators_rule_is_followed(read, name, content):
    first, second, *_ = read(content, name)
    assert [link.table for link in first.rows[0].references] == [second.name]


PLAIN = "plain list, which it may not be"
WARNED = {
    "rolls or weights": ("a.txt", "Sky\n3 Fog\n2 Rain\n1 Sun", "taken for rolls"),
    "rolls or weights that start low": ("a.txt", "Sky\n1 Fog\n3 Rain\n2 Sun", "taken for rolls"),
    "two tables run together": ("a.txt", "1 Ash 1 Eel\n2 Oak 2 Cod\n3 Elm 3 Dab", "seem to hold a second"),
    "rolls or weights in a sheet": ("a.csv", "3,Fog\n2,Rain\n1,Sun", "taken for rolls"),
    "a sheet with no header": ("a.csv", "Ash,Eel\nOak,Cod\nElm,Dab", "named by its top cell"),
    "a sheet of records": ("a.csv", "Item,Cost\nRope,5\nWand,100\nOil,2", "To keep rows whole"),
    "a column with no header": ("a.csv", "d2,Sky\n1,Fog,3\n2,Rain,2", "Line 2 has more cells"),
    "a stray comma": ("a.csv", "d2,Sky,Wind\n1,Fog,Calm\n2,Rain, heavy,Gale", "Line 3 has more cells"),
    "a stray bar": ("a.md", "|d2|Sky|\n|-|-|\n|1|Fog|thick|\n|2|Rain|", "Line 3 has more cells"),
    "a footnote": ("a.txt", "1 Ash*\n2 Oak\n3 Elm\n4 Yew\n* Only by the sea.", "Line 5 has no number"),
    "the next paragraph": ("a.txt", "1 Ash\n2 Oak\n3 Elm\n4 Yew\nTravel\nGo west.", "Line 5 has no number"),
    "columns of commas": ("a.txt", "Tree,Fish\nAsh,Eel\nOak,Cod", PLAIN),
    "columns of spaces": ("a.txt", "Tree     Fish\nAsh      Eel\nOak      Cod", PLAIN),
    "names that run on": ("a.txt", "Ada, Bram, Cole, Dee,\nEli, Fay, Gil, Hal,\nIvo, Jo", PLAIN),
    "letters": ("a.txt", "Trees\na) Ash\nb) Oak\nc) Elm", PLAIN),
    "numbers with no space": ("a.txt", "d4Sky\n1Fog\n2Rain\n3Sun\n4Hail", PLAIN),
    "numbers on one line": ("a.txt", "1 Fog 2 Rain 3 Sun 4 Hail", PLAIN),
    "a wrap with no numbers": ("a.txt", "The miller has not been seen since the\nflood.\nWolves.", PLAIN),
    "lists in a list": ("a.md", "- Trees\n\t- Ash\n\t- Oak\n- Fish\n\t- Eel\n\t- Cod", PLAIN),
    "Perchance's changing odds": ("a.txt", "hue\n  red\n  blue ^[n > 1]", PLAIN),
    "Perchance's import": ("a.txt", "beast = {import:animal}\noutput\n  a [beast]", "Not followed"),
    "a missing rule": ("a.json", {"origin": ["A #big bird#", "Fog"]}, 'Not followed: "#big bird#"'),
}


@pytest.mark.parametrize(("name", "content", "warning"), WARNED.values(), ids=WARNED)
def test_a_doubtful_paste_is_warned_of(read, name, content, warning):
    assert warning in " ".join(read(content, name)[0].warnings)


def test_a_sheet_with_no_numbers_has_a_list_in_each_column(read):
    tables = read("Tree,Fish\nAsh,Eel\nOak,Cod\nElm,", "a.csv")
    found = {table.name: [row.text for row in table.rows] for table in tables}
    assert found == {"Tree": ["Ash", "Oak", "Elm"], "Fish": ["Eel", "Cod"]}


def test_a_wikis_table_is_refused(read):
    with pytest.raises(ContentError, match="Wikitext"):
        read('{| class="wikitable"\n! d2 !! Sky\n|-\n| 1 || Fog\n|-\n| 2 || Rain\n|}')
