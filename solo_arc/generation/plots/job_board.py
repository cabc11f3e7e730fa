"""The scene between adventures, in which jobs are offered and one is taken or all are refused."""

from collections.abc import Sequence

from solo_arc.engine.generator_cues import JOB, REFUSE
from solo_arc.generation.plots.draft import Keys, text_of
from solo_arc.generation.plots.jobs import Circumstances, Job, case_of, sampler_for
from solo_arc.generation.plots.shapes import SHAPES
from solo_arc.generation.plots.wording import Wording
from solo_arc.world.entries import Person

_TIP = "A story of your own can be a job too. Try /vow Avenge my sister, or /thread Who burned the mill?"


def board_scenario(
    given: Circumstances, jobs: Sequence[Job], seed: int, first: bool
) -> tuple[Keys, list[str]]:
    """A scenario of one scene, and the rows that were drawn for it."""
    sampler = sampler_for(given, seed, "board")
    choices, topics, offers = {}, dict[str, str](), []
    for number, job in enumerate(jobs, 1):
        patron, persona = job.slots["patron"], given.material.people[job.patron]
        words = Wording(sampler, {"person": patron})
        known = given.world.named(Person, patron)
        offers.append(
            job.offer if patron in job.offer else f"{job.offer} {patron} wants a word with you about it."
        )
        kind = SHAPES[case_of(given.material, job).shape].kind
        friend = {"favour": ", for a friend", "grudge": ", and a chance to make amends"}.get(
            known.standing if known else "", ""
        )
        choices[f"job_{number}"] = {
            "text": f"Help {patron}: {job.title}"
            if not job.matter
            else f"See to your own affairs: {job.title}",
            "also": [each[:100] for each in (f"take {patron}'s job", job.slots["goal"])],
            "stakes": f"{kind}{friend}",
            "then": {"goto": f"{JOB}{number}"},
        }
        topics[patron] = f"{patron} is {words(persona.role)}. {words.sentence(persona.look)}"
        topics.setdefault(
            job.slots["thing"][:100], f"You would have to {job.slots['goal']} before {job.slots['threat']}."
        )
    choices["refuse"] = {
        "text": "Turn them down, and wait for other work",
        "then": {"text": "They take their troubles elsewhere, and some days go by.", "goto": REFUSE},
    }
    opening = Wording(sampler, {}).sentence("{job_boards}")
    scene = {
        "title": "Work on offer",
        "text": text_of(opening, *offers),
        "topics": topics,
        "rest": True,
        "choices": choices,
    }
    scene |= {"tip": _TIP} if first else {}
    keys = {
        "format": 2,
        "title": "Work on offer",
        "rules": given.rules.name,
        "start": "jobs",
        "scenes": {"jobs": scene},
    }
    return keys, sampler.drawn
