"""A written adventure as notes, for a GM to run it from at a table."""

from collections.abc import Iterator

from solo_arc.gm.adventures.scene_writer import Keys
from solo_arc.output_line import Line
from solo_arc.text import label_of, listed, signed

_OUTCOMES = {"then": "", "success": "✓", "failure": "✗", "flee": "Fled:", "defeat": "Beaten:"}


def notes(scenario: Keys) -> Iterator[Line]:
    """Scenes are numbered, and each outcome says which comes next."""
    numbers = {name: number for number, name in enumerate(scenario["scenes"], 1)}
    yield from (Line("title", scenario["title"]), Line("info", scenario["blurb"]))
    for name, scene in scenario["scenes"].items():
        yield Line("heading", f"Scene {numbers[name]}: {scene.get('title') or label_of(name)}")
        parts = text if isinstance(text := scene.get("text", []), list) else [text]
        texts = [part if isinstance(part, str) else f"If {part['if']}: {part['text']}" for part in parts]
        texts += [*scene.get("facts", ()), scene.get("tip", "")]
        texts += [f"Secret: {scene['secret']}"] if "secret" in scene else []
        yield from (Line("info", paragraph) for text in texts for paragraph in text.splitlines())
        if ways := scene.get("choices", {}).values():
            yield Line("table", "", rows=tuple(_way(way, scenario, numbers) for way in ways))


def _way(way: Keys, scenario: Keys, numbers: dict[str, int]) -> tuple[str, str]:
    terms = [f"if {way['if']}"] if "if" in way else []
    if check := way.get("check"):
        terms += [check["skill"], check.get("difficulty", "moderate")]
        terms += [signed(check["modifier"])] if "modifier" in check else []
    if foes := way.get("fight"):
        terms.append(f"fight {listed(scenario['cast'][foe]['name'] for foe in foes)}")
    outcomes = [
        f"{mark} {_outcome(way[key], numbers)}".strip() for key, mark in _OUTCOMES.items() if key in way
    ]
    return way["text"], " ".join([f"({', '.join(terms)})"] * bool(terms) + outcomes).removesuffix(";")


def _outcome(outcome: Keys, numbers: dict[str, int]) -> str:
    changes = [f"{name} {signed(amount)}" for name, amount in outcome.get("add", {}).items()]
    changes += [*outcome.get("set", ()), *map(label_of, outcome.get("give", ()))]
    changes += [f"harm {outcome['harm']}"] if "harm" in outcome else []
    changes.append(f"go to scene {numbers[outcome['goto']]};")
    return " ".join([*outcome.get("text", "").splitlines(), "→", ", ".join(changes)])
