"""Labelled lines typed into real games: python benchmarks/held_out.py [FOLDER]

Each screen becomes a format 1 scenario. Where the game asks, its first proposal is taken.
"""

import sys
import tempfile
from collections import Counter
from itertools import groupby
from pathlib import Path

import yaml
from labelled_lines import SETS, Case, cases_in
from measure import show

from solo_arc import Campaign
from solo_arc.intent.reading import Listed, Situation


def _choice(option: Listed) -> dict:
    """However it goes, it sets `taken`."""
    onward = {"set": {"taken": option.id}, "goto": "after"}
    told = {"text": option.outcome or "It is done."} | onward
    if option.fight:
        return {"text": option.text, "fight": ["foe"], "success": told, "defeat": onward}
    if option.skill:
        check = {"skill": option.skill, "stat": "intellect"}
        return {"text": option.text, "check": check, "success": told, "failure": onward}
    return {"text": option.text, "then": told}


def scenario_of(screen: Situation) -> dict:
    scene = {"text": screen.scene, "topics": dict(screen.topics)}
    scene["choices"] = {option.id: _choice(option) for option in screen.options}
    if screen.goal:
        scene["improvise"] = {"goal": screen.goal, "success": {"goto": "after"}, "failure": {"goto": "after"}}
    after = {"text": "Later.", "choices": {"end": {"text": "Finish", "then": {"goto": "end"}}}}
    scenes = {"here": scene, "after": after, "end": {"text": "The end.", "ending": "win"}}
    return {
        "format": 1,
        "title": "A screen",
        "vars": {"taken": ""},
        "cast": {"foe": {"name": "a foe", "sp": 3}},
        "start": "here",
        "scenes": scenes,
    }


def judged(case: Case, path: Path) -> dict[str, bool]:
    """Whether the line counts towards each figure that it could."""
    game = Campaign.start(path, seed=1, confirm=True)
    reply, options = game.send(case.text), {each.text: each.id for each in case.situation.options}
    offered = [
        next((name for text, name in options.items() if each.text.startswith(text)), "")
        for each in reply.proposals
    ]
    asked = bool(reply.question and reply.question.in_doubt)
    while reply.question:
        reply = game.send("1")
    state = game._session.game.state
    taken = state.fight.choice if state.fight else state.vars["taken"]
    wrong = bool(taken) and taken != case.wanted
    found = {
        "Wrong option taken, of all lines": wrong,
        "The same, with no question first": wrong and not asked,
    }
    if case.group == "option":
        found["Right option taken"] = taken == case.wanted
        found["Right option taken, or offered"] = case.wanted in (taken, *offered)
    elif case.group == "topic":
        found["Right topic"] = case.situation.topics[case.wanted.removeprefix("topic:")] in reply.text
    elif case.group == "musing":
        found["Musings that cost no turn"] = not reply.turn
    return found


def main(folder: Path = SETS / "held_out") -> None:
    counts, totals = Counter[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "screen.yaml"
        for screen, own in groupby(cases_in(Path(folder)), lambda case: case.situation):
            path.write_text(yaml.safe_dump(scenario_of(screen), sort_keys=False), encoding="utf-8")
            for case in own:
                figures = judged(case, path)
                counts.update(name for name, met in figures.items() if met)
                totals.update(figures.keys())
    targets = {
        "Right option taken": {"least": 75},
        "Right topic": {"least": 65},
        "Musings that cost no turn": {"least": 90},
        "Wrong option taken, of all lines": {"most": 2},
    }
    for name in sorted(totals):
        show(
            f"{name} ({totals[name]} lines)", 100 * counts[name] / totals[name], "%", **targets.get(name, {})
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
