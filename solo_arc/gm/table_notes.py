"""A generated plot as notes, for a GM to run it from at a table: all in words, with no conditions."""

import re
from collections.abc import Iterator
from typing import Any

from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.draft import Draft, Keys
from solo_arc.generation.plots.endings import the_truth
from solo_arc.generation.plots.finale import scene_of
from solo_arc.generation.plots.topics import is_wary
from solo_arc.generation.plots.truth import GIVEN_AWAY
from solo_arc.output_line import Line
from solo_arc.text import capitalised, listed, signed

_OUTCOMES = {"then": "", "success": "✓", "failure": "✗", "defeat": "Beaten:"}


def _first_wording(text: str) -> str:
    """Of words that vary, the first."""
    return re.sub(r"\{[^{}:]*: ([^{}|]*)\|[^{}]*\}", r"\1", text)


def _words(text: Any) -> list[str]:
    """The parts of a text that hold at first sight."""
    parts = [text] if isinstance(text, str) else text or []
    told = (
        part if isinstance(part, str) else part["text"] * part["if"].startswith("not visited")
        for part in parts
    )
    return [_first_wording(each.strip()) for each in told if each.strip()]


def _way(draft: Draft, way: Keys) -> tuple[str, str]:
    terms = []
    if check := way.get("check"):
        terms += [
            check["skill"],
            check.get("difficulty", "moderate"),
            *[signed(check.get("modifier", 0))] * ("modifier" in check),
        ]
    if foes := way.get("fight"):
        terms.append(f"fight {listed(draft.file['cast'][foe]['name'] for foe in foes)}")
    told = [
        f"{mark} {' '.join(_words(way[key].get('text')))}".strip()
        for key, mark in _OUTCOMES.items()
        if "text" in way.get(key, ())
    ]
    stakes = re.sub(r"\{.*\|(.*)\}", r"\1", way.get("stakes", "")).replace(" · ", ", ")
    return _first_wording(way["text"]), " ".join(
        filter(None, (f"({', '.join(terms)})" * bool(terms), *told, stakes and f"At stake: {stakes}."))
    ).replace("\n", " ")


def _scene(draft: Draft, name: str, lead: str = "") -> Iterator[Line]:
    """Its words, and every way through it that has a roll or something to tell."""
    if not (scene := draft.scenes.get(name)):
        return
    for number, paragraph in enumerate(_words(scene["text"])):
        yield Line("info", f"{lead * (not number)}{paragraph}")
    ways = (way for way in scene.get("choices", {}).values() if "then" not in way or "text" in way["then"])
    if rows := tuple(_way(draft, way) for way in ways if not way["text"].endswith("more patiently")):
        yield Line("table", "", rows=rows)


def _source(draft: Draft, clue: str) -> str:
    """Where a clue is to be had."""
    truth = draft.truth
    for each in filter(None, (*truth.exhibits, truth.at_the_scene)):
        if each.clue == clue:
            return f"{capitalised(each.object)}, at {each.stop.name}"
    for said in truth.testimony:
        if said.clue == clue:
            how = "coaxed" if is_wary(said) else "asked"
            return f"{said.speaker.name}, at {said.speaker.stop.name}, if {how}"
    for lie in truth.contradictions:
        if lie.clue == clue:
            return lie.label
    return "The insider, if rightly named" if clue == GIVEN_AWAY else "A look at the suspect"


def _clue_map(draft: Draft) -> Iterator[Line]:
    clues, shown = draft.truth.clues, set[str]()
    for question in draft.truth.conclusions:
        names = listed((each.name for each in question.candidates), "or")
        yield Line("info", f"{question.ask} {capitalised(names)}. The answer is {question.truth.name}.")
        ways = [clue for way in question.ways for clue in way]
        others = [
            clue for each in question.candidates for way in each.weights for clue in way if clue not in ways
        ]
        yield Line(
            "table", "The ways to it", rows=tuple((_source(draft, clue), clues[clue]) for clue in ways)
        )
        yield Line(
            "table",
            "Lies, and what breaks them",
            rows=tuple((_source(draft, clue), clues[clue]) for clue in others),
        )
        shown.update(ways, others)
    rest = [clue for clue in draft.truth.evidence if clue not in shown]
    yield Line("table", "Other clues", rows=tuple((_source(draft, clue), clues[clue]) for clue in rest))


def part_played(draft: Draft, role: Role) -> str:
    lies = [each.why for each in draft.truth.contradictions if each.liar is role]
    part = (
        "The patron."
        if role is draft.cast.patron
        else "The culprit."
        if role is draft.truth.culprit
        else " ".join(lies)
    )
    look = f"{role.says(role.persona.look)} {role.says(role.persona.mark)}"
    return f"{capitalised(role.words(role.persona.role))}, at {role.stop.name}. {look} {part}".strip()


def notes(draft: Draft) -> Iterator[Line]:
    shape, cast = draft.shape, draft.cast
    yield from (
        Line("title", draft.file["title"]),
        Line("info", f"{capitalised(shape.kind)}. {draft.file['blurb']}"),
    )
    yield from (Line("heading", "The truth"), Line("info", the_truth(draft)))
    yield from (
        Line("heading", "People"),
        Line("table", "", rows=tuple((role.name, part_played(draft, role)) for role in cast.everyone)),
    )
    yield Line("heading", "The map of clues")
    yield from _clue_map(draft)
    yield Line("heading", "The antagonist's timetable")
    yield Line(
        "info",
        f"The threat's clock has {draft.time} segments. "
        "Each journey between places fills one, as does most failure.",
    )
    yield from (Line("info", each) for each in draft.timetable)
    for role in cast.everyone:
        yield Line("heading", capitalised(role.stop.name) + " (after the road is chosen)" * role.stop.leg)
        yield from _scene(draft, role.stop.id)
        yield from _scene(draft, f"{role.stop.id}_inside", "In the way: ")
        yield from _scene(draft, f"{role.stop.id}_trouble", "Once the plan reaches here: ")
    yield Line("heading", "The last scenes")
    yield Line(
        "info",
        f"Count slips under {shape.gauge}: at {shape.slips}, {shape.slips_mean}. "
        "The motive and the means can be used only if they were found.",
    )
    for number in range(len(draft.truth.conclusions)):
        yield from _scene(draft, scene_of(draft, number))
        yield from _scene(draft, f"astray_{number + 1}", "After a wrong answer: ")
    yield from _scene(draft, "approach", "The last hurdle: ")
    yield from _scene(draft, "showdown", "The showdown: ")
    for name in (each for each in draft.scenes if each.startswith("showdown_")):
        yield from _scene(draft, name, "If it comes to blows: ")
    yield Line("heading", "Endings")
    yield Line(
        "table",
        "",
        rows=tuple(
            (label, _words(draft.scenes[name]["text"])[0])
            for name, label in (("won", "Won"), ("partly", "A draw"), ("lost", "Lost"))
        ),
    )
