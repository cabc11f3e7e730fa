"""The generator of campaigns: given a cue, it writes the next episode, a job board or an adventure."""

import json
from collections.abc import Sequence
from typing import Any

from solo_arc.content.scenario.episode import Episode
from solo_arc.content.settings.stories import material_of
from solo_arc.engine.generator_cues import JOB, REFRESH, REFUSE
from solo_arc.engine.membership import own_people_along
from solo_arc.engine.own_matters import concept_key, matters_of, signature
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import setting_of
from solo_arc.generation.plots.adventure import draft_adventure
from solo_arc.generation.plots.job_board import board_scenario
from solo_arc.generation.plots.jobs import Circumstances, Job, offer_job
from solo_arc.world.entries import Person, id_for
from solo_arc.world.lookup import key_of

OFFERS = 2
MOST_PERSONAL = 2
PAST_EVERY = 2
"""The hero's own past is offered once in so many adventures, until it is taken."""
SEEDS = 2**40
_TIP = (
    "Question people and search places, in your own words or by number. Travel and failure cost time. "
    "/clues is your notebook, and /hint says what is left to try."
)


def circumstances_of(at: Position) -> Circumstances:
    """A companion counts as one of the heroes, and is not among those who can be given a part."""
    heroes = tuple(map(at.sheet, at.state.members))
    along = {key_of(Person.kind, person.id) for person in own_people_along(at)}
    world = at.world._replace(known={key: each for key, each in at.world.known.items() if key not in along})
    return Circumstances(material_of(setting_of(at)), at.rules, heroes, world, at.state.drawn)


def _on_offer(given: Circumstances, episode: Episode | None) -> list[Job]:
    """Those of a stored board, unless this release lacks something that one of them names."""
    material = given.material
    try:
        jobs = [Job.model_validate(each) for each in (episode.jobs if episode else ())]
    except ValueError:
        return []
    cases = material.cases | material.open_cases
    whole = all(
        job.case in cases and job.patron in material.people and material.factions.keys() >= set(job.factions)
        for job in jobs
    )
    return jobs if whole else []


def _shown_in(jobs: Sequence[Job]) -> list[str]:
    """A job that was not taken counts as seen, with its patron, so that neither is back under
    another name.
    """
    return [
        key for job in jobs for key in job.drawn if key.startswith(("cases:", "plots:", "people:", "called:"))
    ]


def _board(step: Step, given: Circumstances, jobs: list[Job], refused: Sequence[Job]) -> dict[str, Any]:
    passed = _shown_in(refused)
    given = given._replace(drawn=(*given.drawn, *passed))
    while len(jobs) < OFFERS:
        jobs.append(offer_job(given, step.dice.draw(SEEDS), jobs))
    for matter in matters_of(step)[:MOST_PERSONAL]:
        if matter.kind != "concept" or (len(jobs) == OFFERS and not step.state.adventure % PAST_EVERY):
            jobs.append(offer_job(given, step.dice.draw(SEEDS), jobs, matter))
    scenario, drawn = board_scenario(
        given, jobs, step.dice.draw(SEEDS), not (step.state.adventure or step.state.episode)
    )
    return {
        "scenario": scenario,
        "jobs": [job.as_written() for job in jobs],
        "matters": signature(step),
        "drawn": [*passed, *drawn],
        "guide": {f"jobs/job_{number}": "1" for number in range(1, len(jobs) + 1)},
    }


def _adventure(step: Step, given: Circumstances, job: Job, passed_over: Sequence[Job]) -> dict[str, Any]:
    passed = _shown_in(passed_over)
    draft = draft_adventure(given._replace(drawn=(*given.drawn, *passed)), job)
    if not step.state.adventure:
        draft.scenes[draft.file["start"]]["tip"] = _TIP
    for question in draft.truth.conclusions:
        thread = {"kind": "threads", "id": id_for(question.ask), "name": question.ask}
        if not (job.matter and job.matter.id == thread["id"]):
            draft.changes += [thread, thread | {"final": True, "drop": True}]
    concept = [concept_key(step.hero)] if job.matter and job.matter.kind == "concept" else []
    drawn = [*passed, *job.drawn, *draft.sampler.drawn, *concept]
    return {
        "scenario": draft.file,
        "changes": draft.changes,
        "guide": draft.guide,
        "drawn": drawn,
        "aftermath": "lost",
    }


def write_episode(step: Step, cue: str) -> str:
    """The episode as it is stored."""
    given = circumstances_of(step)
    jobs = _on_offer(given, step.scenario.episode)
    if cue.startswith(JOB) and jobs:
        taken = jobs.pop(int(cue.removeprefix(JOB)) - 1)
        keys = _adventure(step, given, taken, jobs)
    else:
        ordinary = [job for job in jobs if not job.matter]
        keys = _board(step, given, ordinary if cue == REFRESH else [], ordinary if cue == REFUSE else ())
    return json.dumps(keys, ensure_ascii=False, separators=(",", ":"))
