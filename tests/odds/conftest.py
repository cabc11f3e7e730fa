"""Small scenarios made at random, full of what the graph of states takes short cuts over."""

import json
from random import Random

import pytest
from support import scenario

STATS = {"arc": ["physical", "agility"], "kup": ["vigor", "agility"], "nd6": ["strength", "will"]}
HEROES = {
    "arc": {"sp": 3, "stats": {"physical": 65, "agility": 45}},
    "kup": {"stats": {"build": 3, "control": 6}, "unknown": {"vigor": 7, "agility": 4}},
    "nd6": {"hp": 4, "stats": {"strength": 3, "will": 2}},
}
LIFE = {"arc": "sp", "kup": "sp", "nd6": "hp"}
GATES = [
    "flag",
    "not flag",
    "coins >= 2",
    "sp > 2",
    'has("key")',
    'not has("rope")',
    'visited("b")',
    'not out("rat")',
    'skill("Climbing") > 0',
]


LANGUAGE_GATES = ['knows("sign")', 'visits("c") < 2', "coins * 2 > 1", 'along("pal")', "coins == 1 or flag"]


def generated_text(seed, rules="arc", fights=True, language=False, finite=False):
    """With `language` it is in format 2. If `finite`, nothing in it can rise for ever."""
    dice, scenes = Random(seed), list("abcd")
    gates = GATES + [gate for gate in LANGUAGE_GATES * language if not (finite and "visits" in gate)]
    notch = 20 if rules == "arc" else 1

    def outcome(*places):
        effects = [
            {"harm": dice.choice([1, 1, 2])},
            {"heal": 1},
            {"set": {"flag": dice.random() < 0.7}},
            {"add": {"coins": dice.choice([1, 1, -1])}},
            {"give": dice.choice(["key", "rope", "mail"])},
            {"take": dice.choice(["key", "rope", "mail"])},
        ]
        if finite:
            effects[3] = {
                "set": {"coins": dice.choice(["min(2, coins + 1d2)", "max(0, coins - 1)"]) if language else 2}
            }
        if language:
            effects += [
                {"learn": "sign"},
                {dice.choice(["join", "leave"]): "pal"} if seed % 3 == 0 else {"learn": "sign"},
            ]
        if rules == "nd6":
            effects += [
                {"damage": {"pool": 2}},
                {"trackers": {"heat": {"turn": 1}}},
                {"reserves": {"tea": 1}},
            ]
        chosen = {
            key: value for each in dice.sample(effects, dice.randint(0, 2)) for key, value in each.items()
        }
        if language and places[1:] and (kind := dice.random()) < 0.45:
            if kind < 0.15:
                return chosen | {"cases": [{"if": dice.choice(gates)} | outcome(*places), outcome(*places)]}
            if kind < 0.3:
                return chosen | {
                    "random": [{"weight": 2} | outcome(*places), {"if": dice.choice(gates)} | outcome(None)]
                }
            return chosen | {"call": "aside"}
        return chosen | ({"goto": goto} if (goto := dice.choice(places)) else {"text": "So."})

    def choice():
        kind, onward = dice.random(), (*scenes, *scenes, "won", "won", "drawn", None)
        made = {"text": "Try", "once": dice.random() < 0.3}
        if dice.random() < 0.35:
            made["if"] = dice.choice(gates + ['total("heat") > 2', 'size("tea") > 0'] * (rules == "nd6"))
        if kind < 0.25:
            made["then"] = outcome(*scenes, "drawn", "lost")
            if rules == "arc" and dice.random() < 0.3:
                made |= {"once": True, "then": made["then"] | {"grant": {"agility": 20}}}
            return made
        if kind < 0.4 and fights:
            ways = {key: outcome(*scenes) for key in ("flee", "defeat") if dice.random() < 0.5}
            return (
                made
                | ways
                | {"fight": dice.choice([["rat"], ["rat"], ["bat", "rat"]]), "success": outcome(*onward)}
            )
        check = {"stat": dice.choice(STATS[rules])} | dice.choice(
            [{}, {"skill": "Climbing"}, {"skill": "Dodge"}]
        )
        check |= dice.choice(
            [{}, {}, {"difficulty": "difficult"}, {"vs": {"who": "rat", "stat": STATS[rules][0]}}]
        )
        return made | {"check": check, "success": outcome(*onward), "failure": outcome(*scenes, "lost", None)}

    def scene(following):
        made = {"text": "Here.", "choices": {f"c{n}": choice() for n in range(dice.randint(1, 2))}}
        onward = {"text": "On", "once": dice.random() < 0.3, "check": {"stat": dice.choice(STATS[rules])}}
        made["choices"]["on"] = onward | {"success": outcome(following), "failure": {"harm": 1}}
        if dice.random() < 0.25:
            made["on_enter"] = outcome(None)
        if dice.random() < 0.25:
            made["improvise"] = {
                "goal": "go on",
                "stats": STATS[rules][:1],
                "once": True,
                "success": outcome(*scenes),
            }
        return made

    endings = {"won": "win", "drawn": "draw", "lost": "lose"}
    weak = {"stats": {"build": 1}} if rules == "kup" else {LIFE[rules]: 1}
    parts = {
        "rules": rules,
        "hero": {"name": "Wren", **HEROES[rules]},
        "items": {
            "key": {},
            "rope": {"bonus": {"Climbing": notch, "Brawling": notch}},
            "mail": {"armor": "heavy"},
        },
        "cast": {"rat": {"name": "Rat", **weak}, "bat": {"name": "Bat", **weak}},
        "vars": {"flag": False, "coins": 0},
        "scenes": dict(zip(scenes, map(scene, [*scenes[1:], "won"]), strict=True))
        | {n: {"text": "Over.", "ending": e} for n, e in endings.items()},
    }
    if rules == "arc" and (dice.random() < 0.4 or finite):
        parts["house_rules"] = {"sp_bonus_cap": 1 - finite * (seed % 2)}
    if language:
        back = {"text": "Back", "then": {"return": True}}
        parts["scenes"]["aside"] = {
            "text": "Aside.",
            "choices": {"back": back, "on": {"text": "On", "then": outcome("b")}},
        }
        parts["scenes"]["b"]["things"] = {"post": {"name": "Post", "look": {"text": "So.", "learn": "sign"}}}
        parts["cast"]["pal"] = {"name": "Pal", **weak}
        triggers = {
            name: {"if": dice.choice(gates)} | outcome(dice.choice([None, None, "c"])) for name in "xy"
        }
        parts |= {"format": 2, "clues": {"sign": "A sign."}, "triggers": triggers}
    if rules == "nd6":
        parts |= {"trackers": {"heat": {"start": [1]}}, "reserves": {"tea": {"max": 2}}}
    return "\n".join(f"{key}: {json.dumps(value)}" for key, value in parts.items())


@pytest.fixture(scope="session")
def generated():
    return lambda *arguments, **options: scenario(generated_text(*arguments, **options))
