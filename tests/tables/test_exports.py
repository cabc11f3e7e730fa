import json

import pytest

from solo_arc.content.tables.random_table import roll_on
from solo_arc.dice.roller import SeededDice
from solo_arc.errors import SoloArcError


def foundry(*results, name="Sky", formula="1d6", **more):
    return {"name": name, "formula": formula, "results": list(results), **more}


def oracle(name, *rows, **more):
    return {"name": name, "type": "oracle_rollable", "dice": "1d6", "rows": list(rows), **more}


def rolled(tables, *faces):
    return roll_on(tables[0], tables, SeededDice(given=faces, ask=True)).text


FOG, RAIN = {"range": [1, 3], "text": "Fog"}, {"range": [4, 6], "text": "Rain"}
SKY = "Sky 1d6: 1-3 Fog | 4-6 Rain"
FOUNDRY = {
    "version 10": (foundry(RAIN | {"type": 0, "weight": 1}, FOG), SKY),
    "version 13": (
        foundry(
            {"type": "text", "name": "", "description": "<p>Fog</p>", "range": [1, 3]},
            {"type": "text", "name": "Rain", "description": "<p>Cold</p><p>and thin</p>", "range": [4, 6]},
        ),
        "Sky 1d6: 1-3 Fog | 4-6 Rain: Cold and thin",
    ),
    "links and rolls": (
        foundry(
            FOG | {"text": "[[/r 2d6 # crows]] @UUID[Actor.x1]{crows}&nbsp;&amp; <b>a</b> [[1d4]]{few} rats"},
            RAIN | {"text": "@Compendium[w.items.Rope] or &amp;Reference[prone]"},
        ),
        "Sky 1d6: 1-3 2d6 crows & a few rats | 4-6 Rope or prone",
    ),
    "a game system's own codes": (
        foundry(
            FOG | {"text": "@Damage[2d6[fire]], @Check[type:reflex|dc:20]"},
            RAIN | {"text": "[[lookup @name]]{Someone} waits [[2*3]] days"},
        ),
        "Sky 1d6: 1-3 2d6 fire, reflex DC 20 | 4-6 Someone waits 2*3 days",
    ),
    "a formula with no dice": (
        foundry(FOG, RAIN, formula="1"),
        f'{SKY} ! Only Foundry can roll "1". The dice are guessed from the rows.',
    ),
    "weights alone": (foundry({"weight": 3, "text": "Fog"}, {"weight": 3, "text": "Rain"}, formula=""), SKY),
    "no formula": (foundry(FOG, RAIN, formula=None), SKY),
    "tens and ones": (foundry(FOG | {"range": [11, 66]}, formula="1d6 * 10 + 1d6"), "Sky d66: 11-66 Fog"),
    "a die of 66 sides": (foundry(FOG | {"range": [1, 66]}, formula="1d66"), "Sky 1d66: 1-66 Fog"),
    "a sheet's number": (
        foundry(FOG, RAIN, formula="d6 + @level"),
        f'{SKY} ! The formula "d6+@level" adds from a sheet. That part is left out.',
    ),
    "a formula of Foundry's own": (
        foundry(FOG, RAIN, formula="(@level)d6"),
        f'{SKY} ! Only Foundry can roll "(@level)d6". The dice are guessed from the rows.',
    ),
    "saves and damage": (
        foundry({"range": [1, 6], "text": "[[/save dex 15]] or [[/damage 2d6 fire average=true]]"}),
        "Sky 1d6: 1-6 dex 15 save or 2d6 fire",
    ),
    "a pack with changes": (
        "\n".join(
            map(
                json.dumps,
                [
                    foundry(FOG, _id="a"),
                    foundry(FOG, _id="b", name="Sea"),
                    foundry(FOG, RAIN, _id="a"),
                    {"$$deleted": True, "_id": "b"},
                ],
            )
        ),
        SKY,
    ),
    "in an adventure": ({"name": "Voyage", "tables": [foundry(FOG, RAIN), foundry(name="Empty")]}, SKY),
    "a pack": (
        "\n".join(json.dumps(foundry(FOG, RAIN, name=name)) for name in ("Sky", "Sea")),
        f"{SKY}\n{SKY.replace('Sky', 'Sea')}",
    ),
}


@pytest.mark.parametrize(("content", "expected"), FOUNDRY.values(), ids=FOUNDRY)
def test_foundry_is_read(outline, content, expected):
    assert outline(content, "export.json") == expected


@pytest.mark.parametrize(
    "link",
    [
        {"type": 1, "collection": "RollTable", "resultId": "abc", "text": "Old name"},
        {"type": "document", "documentCollection": "RollTable", "documentId": "other", "text": "Sky"},
        {"type": "pack", "documentCollection": "world.tables", "documentId": "abc", "text": "Sky"},
        {
            "type": "document",
            "documentUuid": "Compendium.w.p.RollTable.abc",
            "name": "Sky",
            "description": "",
        },
        {"type": "text", "description": "<p>@UUID[RollTable.abc]{weather}</p>"},
    ],
)
def test_a_foundry_result_may_be_a_table(read, link):
    tables = read([foundry(link | {"range": [1, 6]}, name="Day"), foundry(FOG, RAIN, _id="abc")], "a.json")
    assert rolled(tables, 1, 5) == "Rain"


def test_a_foundry_result_that_is_an_actor_is_text(read):
    link = {"type": 2, "documentCollection": "world.monsters", "text": "Sky", "range": [1, 6]}
    assert rolled(read([foundry(link, name="Day"), foundry(FOG, RAIN)], "a.json"), 1) == "Sky"


@pytest.fixture(params=["0.0.10", "0.1.0"])
def old(request):
    return request.param == "0.0.10"


@pytest.fixture
def row(old):
    def row(low, high, text, **more):
        numbers = {"min": low, "max": high}
        return (numbers if old else {"roll": low and numbers}) | {"text": text, **more}

    return row


def test_datasworn_is_read_wherever_its_oracles_are(outline, row):
    def world(name, text):
        return {"name": name, "contents": {"sky": oracle("Sky", row(1, 6, text))}}

    price = oracle(None, row(None, None, "For show"), row(1, 6, "__Pay__ the [toll](id:a/b)", text2="Twice"))
    content = {
        "oracles": {
            "worlds": {"name": "Worlds", "collections": {"a": world("Ice", "Snow"), "b": world("Sea", "Fog")}}
        },
        "moves": {"cross": {"name": "Cross", "oracles": {"price": price}}},
    }
    assert outline(content, "a.json").splitlines() == [
        "Ice / Sky 1d6: 1-6 Snow",
        "Sea / Sky 1d6: 1-6 Fog",
        "Cross 1d6: 1-6 Pay the toll — Twice",
    ]


def test_a_datasworn_template_is_filled(read, row, old):
    key = "x/oracles/tree" if old else "oracle_rollable:x/tree"
    slot = f"{{{{text{':' if old else '>'}{key}}}}}"
    place = row(1, 6, "Tree Hill", template={"text": f"{slot} of {slot}"}, oracle_rolls=[{"oracle": key}])
    tables = read(
        [oracle("Place", place), oracle("Wood", row(1, 3, "Ash"), row(4, 6, "Oak"), _id=key)], "a.json"
    )
    assert rolled(tables, 1, 2, 5) == "Ash of Oak"


@pytest.mark.parametrize(
    ("duplicates", "expected"), [("reroll", "Twice → Ash; Oak"), ("make_it_worse", "Twice → Ash; Ash")]
)
def test_datasworn_says_whether_a_result_may_repeat(read, row, duplicates, expected):
    twice = row(
        6, 6, "Twice", oracle_rolls=[{"oracle": None, "number_of_rolls": 2, "duplicates": duplicates}]
    )
    tables = read(oracle("Wood", row(1, 2, "Ash"), row(3, 5, "Oak"), twice), "a.json")
    assert rolled(tables, 6, 1, 2, 3) == expected


def test_early_datasworn_is_read(outline):
    rows = [{"min": 1, "max": 3, "result": "Fog"}, {"min": 4, "max": 6, "result": "Rain"}]
    assert outline({"name": "Sky", "dice": "1d6", "table": rows}, "a.json") == SKY


def test_a_suggested_roll_makes_no_circle_and_a_compulsory_one_does(read, row):
    def zones(auto):
        def door(name, to):
            return oracle(name, row(1, 6, f"To {to}", oracle_rolls=[{"oracle": to, "auto": auto}]), _id=name)

        return [door("Hall", "Vault"), door("Vault", "Hall")]

    assert rolled(read(zones(False), "a.json"), 1) == "To Vault"
    with pytest.raises(SoloArcError, match="circle"):
        read(zones(True), "a.json")
