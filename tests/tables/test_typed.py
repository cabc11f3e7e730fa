import json
from pathlib import Path

import pytest

TYPED = Path(__file__).parent / "typed"
EXPECTED = json.loads((TYPED / "expected.json").read_text("utf-8"))

SAVED_AS = {
    "utf-8": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "empty lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("saved", SAVED_AS)
@pytest.mark.parametrize("name", EXPECTED)
def test_a_typed_file_has_its_right_reading(read, name, saved):
    (table,) = read(SAVED_AS[saved]((TYPED / name).read_text("utf-8-sig")), name)
    rows = [[row.min, row.max, row.text] for row in table.rows]
    assert {"dice": table.dice, "warns": bool(table.warnings), "rows": rows} == EXPECTED[name]


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        (["Туман над рекой", "Сильный дождь и ветер", "Ясное холодное утро"], "utf-8"),
        (["霧", "雨", "晴れ"], "utf-8"),
        (["ضباب", "مطر", "🌞"], "utf-16"),
        (["Nebel über dem Fluß", "Größere Schäden", "Schöne Grüße"], "cp1252"),
        (["Forêt brûlée", "Un garçon à l’aube", "Déjà vu"], "cp1252"),
    ],
)
def test_accents_and_other_scripts_are_kept(read, words, encoding):
    (table,) = read("".join(f"{n} {word}\n" for n, word in enumerate(words, 1)).encode(encoding))
    assert [row.text for row in table.rows] == words
