"""Making a whole adventure from a job: cast it, settle its truth, and write its scenes."""

from solo_arc.content.settings.text_templates import sentence
from solo_arc.dice.roller import SeededDice
from solo_arc.generation.plots import (
    ally,
    endings,
    errands,
    finale,
    motive,
    people,
    places,
    sides,
    threat,
    travel,
)
from solo_arc.generation.plots.casting import cast_job
from solo_arc.generation.plots.difficulty import fitter_for
from solo_arc.generation.plots.draft import AT_THE_END, IN_TIME, Draft, Keys
from solo_arc.generation.plots.jobs import Circumstances, Job, case_of, sampler_for
from solo_arc.generation.plots.settling import settle_truth
from solo_arc.generation.plots.shapes import SHAPES
from solo_arc.generation.plots.wording import Wording, knows
from solo_arc.world.entries import GOAL, THREAT, Faction

MINUTES = 25
CLUES_TO_THE_GOAL = 9
"""The Goal clock has a segment for each of these, two for coming to the showdown, and one for winning it."""


def _time(given: Circumstances, job: Job, usual: int) -> int:
    """A patron's faction that stands higher than its rival buys time, and one that stands lower loses it."""
    names = (given.material.factions[name].name for name in job.factions)
    ours, theirs = (known.power if (known := given.world.named(Faction, name)) else 0 for name in names)
    return usual + (ours > theirs) - (ours < theirs)


def _header(given: Circumstances, job: Job) -> Keys:
    return {
        "format": 2,
        "title": job.title,
        "blurb": sentence(f"{job.slots['goal']} before {job.slots['threat']}"),
        "minutes": MINUTES,
        "rules": given.rules.name,
        **{key: {} for key in ("items", "clues", "cast")},
        "vars": {"time": 0, "slips": 0, "at": "", "enough": False},
        **{key: {} for key in ("conditions", "clocks", "triggers", "choices")},
        "start": "",
        "scenes": {},
    }


def _clocks(draft: Draft) -> None:
    slots, shape, evidence = draft.words.slots, draft.shape, draft.truth.evidence
    found = " + ".join(map(knows, evidence))
    progress = f"min({found}, {CLUES_TO_THE_GOAL}) + 2 * {AT_THE_END}"
    draft.file["conditions"] |= {"late": f"time >= {draft.time}", "ready": "enough or late"}
    draft.file["triggers"]["enough"] = {
        "if": f"briefed and {IN_TIME} and {found} >= {shape.least}",
        "text": "From now on you can bring this to a head when you like. The more you know, the safer.",
        "set": {"enough": True},
    }
    draft.file["clocks"] = {
        GOAL: {"name": "Goal", "value": progress, "size": CLUES_TO_THE_GOAL + 3, "about": slots["goal"]},
        THREAT: {"name": "Threat", "value": "time", "size": draft.time, "about": slots["threat"]},
        "slips": {
            "name": shape.gauge,
            "if": "slips > 0",
            "value": "slips",
            "size": shape.slips,
            "about": f"when it is full, {shape.slips_mean}",
        },
    }


def draft_adventure(given: Circumstances, job: Job) -> Draft:
    """The map, the truth and the prose have dice of their own, so that one can change without the rest."""
    case = case_of(given.material, job)
    shape, sampler = SHAPES[case.shape], sampler_for(given, job.seed, "map", job.drawn)
    sampler.note("played", job.case)
    words = Wording(sampler, job.slots)
    words.slots.setdefault("antagonist", "whoever is behind it")
    words.slots.setdefault("place", job.slots["scene"])
    cast = cast_job(given, job, case, sampler, words, shape.legs)
    sampler.dice = SeededDice(job.seed, "truth")
    truth = settle_truth(case, cast, sampler, words)
    sampler.dice = SeededDice(job.seed, "prose")
    words.slots["feat"] = words(case.feat)
    fitter, file = fitter_for(given.rules, given.heroes), _header(given, job)
    draft = Draft(
        given, job, case, shape, cast, truth, sampler, words, fitter, _time(given, job, shape.time), file
    )
    file["start"], file["clues"] = cast.patron.stop.id, dict(truth.clues)
    draft.targets = threat.choose_targets(draft)
    sides.take_sides(draft)
    draft.helpers = errands.choose_helpers(draft)
    people.write_antagonist(draft)
    for role in cast.everyone:
        people.write_person(draft, role)
        places.write_stop(draft, role)
    places.write_opening(draft)
    for role in cast.others:
        people.question_person(draft, role)
    motive.write_confidant(draft)
    for exhibit in truth.exhibits:
        places.write_exhibit(draft, exhibit)
    threat.write_plan(draft)
    errands.write_errands(draft)
    sides.remind_of_friends(draft)
    for leg in range(shape.legs):
        finish = shape.finish if leg + 1 == shape.legs else "Choose the road, for good"
        travel.write_map(draft, leg, finale.scene_of(draft, leg + bool(draft.insider)), finish)
    finale.write_questions(draft)
    finale.write_approach(draft)
    finale.write_showdown(draft)
    endings.write_endings(draft)
    ally.write_ally(draft)
    _clocks(draft)
    draft.scenes[file["start"]]["secret"] = [
        endings.the_truth(draft),
        *(each.why for each in truth.contradictions if each.why),
    ]
    return draft
