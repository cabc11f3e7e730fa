"""The scene between adventures, in which jobs are offered and one is taken or all are refused."""

import re
from collections import Counter
from collections.abc import Sequence

from solo_arc.content.settings.drawing import Sampler
from solo_arc.content.settings.text_templates import sentence
from solo_arc.engine.generator_cues import JOB, REFUSE
from solo_arc.generation.plots.draft import Keys, text_of
from solo_arc.generation.plots.jobs import Circumstances, Job, case_of, sampler_for
from solo_arc.generation.plots.people import greeting_of
from solo_arc.generation.plots.shapes import SHAPES
from solo_arc.generation.plots.topics import THE_JOB, add_own_life, add_topic, wordings
from solo_arc.generation.plots.wording import Wording, short_name, without_article
from solo_arc.text import listed
from solo_arc.world.entries import Person

_TIP = "A story of your own can be a job too. Try /vow Avenge my sister, or /thread Who burned the mill?"
_ORDINALS = ("first", "second", "third", "fourth")
_ACCEPTING = (
    *("take the case", "take it", "I'll take it", "I'll do it", "I'll help", "I'll help you", "accept"),
    *("I accept", "accept the job", "take his job", "take her job", "count me in", "yes", "it's a deal"),
    *(f"{yes} {how}" for yes in ("ok", "yes", "all right") for how in ("I'll take the job", "I'll do it")),
)
_WORDS_FOR_IT = ("job", "case", "one")
_WAYS_TO_SAY_WHICH = ("find {}", "help with {}", "take {} job", "take {} case")
_MOST_SUBJECTS = 8


def _subjects(job: Job) -> list[str]:
    """The things and people that the board names for a job: "the hound", "Hamon"."""
    shown = f"{job.title}. {job.offer}"
    nouns = re.findall(r"\b(?:the|an?) (?:\w+-)?(\w{3,})", shown, re.IGNORECASE)
    names = [job.slots[slot] for slot in ("victim", "antagonist") if job.slots.get(slot, "\0") in shown]
    found = [job.slots["thing"], *names, *map(short_name, names), *(f"the {each.lower()}" for each in nouns)]
    return wordings(*found)[:_MOST_SUBJECTS]


def _patron(given: Circumstances, job: Job, number: int, sampler: Sampler) -> Keys:
    """They say what the job is, and keep what there is to go on until it is taken."""
    name, persona, slots = job.slots["patron"], given.material.people[job.patron], job.slots
    words, topics = Wording(sampler, {"person": short_name(name)}), dict[str, object]()
    trade, known, heard = words(persona.role), given.world.named(Person, name), {"set": {"heard": number}}
    task = f"{short_name(name)} wants you to {slots['goal']}, before {slots['threat']}."
    hello = words.sentence(greeting_of(persona, known), feat=known.memory if known else "")
    pitch = {"text": f'{task} "Take the job, and you shall hear the rest."'} | heard
    add_topic(
        topics, "the job", pitch, *THE_JOB, job.title, f"the {_ORDINALS[number - 1]} job", *_subjects(job)
    )
    add_topic(topics, "the pay", '"See it through, and you will not go empty-handed."', "reward", "money")
    add_own_life(topics, persona.pronoun, words.sentence(persona.life), trade)
    return {
        "name": name,
        "blurb": sentence(trade),
        "also": [without_article(trade), f"the {_ORDINALS[number - 1]} one"],
        "pronoun": persona.pronoun,
        "look": f"{name} is {trade}. {words.sentence(persona.look)}",
        "greeting": {"text": text_of(hello, task)} | heard,
        "shrugs": [words.sentence(each) for each in persona.shrugs],
        "topics": topics,
    }


def _taking(given: Circumstances, job: Job, number: int) -> Keys:
    patron, kind = job.slots["patron"], SHAPES[case_of(given.material, job).shape].kind
    known, short = given.world.named(Person, patron), short_name(patron)
    ordinal = f"the {_ORDINALS[number - 1]}"
    friend = {"favour": ", for a friend", "grudge": ", for someone with a grudge"}
    return {
        "text": f"See to your own affairs: {job.title}" if job.matter else f"Help {patron}: {job.title}",
        "also": wordings(
            *(job.slots["goal"], job.offer, short, patron, job.title, f"go with {short}"),
            *(f"take {whose} {job}" for whose in (f"{short}'s", ordinal) for job in _WORDS_FOR_IT),
            f"do {ordinal} one",
            *(() if job.matter else (f"take the {without_article(kind)}",)),
            *(way.format(each) for each in _subjects(job) for way in _WAYS_TO_SAY_WHICH),
        ),
        "stakes": f"{kind}{friend.get(known.standing if known else '', '')}",
        "then": {"goto": f"{JOB}{number}"},
    }


def _choices(given: Circumstances, jobs: Sequence[Job]) -> Keys:
    """A wording that fits two jobs takes neither. "Take the job" takes the one that was last heard about."""
    choices = {f"job_{number}": _taking(given, job, number) for number, job in enumerate(jobs, 1)}
    fits = Counter(each for choice in choices.values() for each in choice["also"])
    for choice in choices.values():
        choice["also"] = [each for each in choice["also"] if fits[each] == 1]
    meant = [{"if": f"heard == {number}", "goto": f"{JOB}{number}"} for number in range(1, len(jobs) + 1)]
    whose = listed([short_name(job.slots["patron"]) for job in jobs], "or")
    choices["accept"] = {
        "text": "Take the job",
        "unlisted": True,
        "also": list(_ACCEPTING),
        "then": {"cases": [*meant, {"text": f"They all look up hopefully. Say whose job: {whose}."}]},
    }
    choices["refuse"] = {
        "text": "Turn them down, and wait for other work",
        "also": ["no thanks", "refuse the jobs", "none of these", "decline"],
        "then": {"text": "They take their troubles elsewhere, and some days go by.", "goto": REFUSE},
    }
    return choices


def board_scenario(
    given: Circumstances, jobs: Sequence[Job], seed: int, first: bool
) -> tuple[Keys, list[str]]:
    """A scenario of one scene, and the rows that were drawn for it."""
    sampler = sampler_for(given, seed, "board")
    cast = {f"patron_{number}": _patron(given, job, number, sampler) for number, job in enumerate(jobs, 1)}
    offers = (
        job.offer if name in job.offer else f"{job.offer} {name} wants a word with you about it."
        for job, name in ((job, job.slots["patron"]) for job in jobs)
    )
    scene = {
        "title": "Work on offer",
        "text": text_of(Wording(sampler, {}).sentence("{job_boards}"), *offers),
        "people": list(cast),
        "rest": True,
        "choices": _choices(given, jobs),
    }
    scene |= {"tip": _TIP} if first else {}
    keys = {
        "format": 2,
        "title": "Work on offer",
        "rules": given.rules.name,
        "vars": {"heard": 0},
        "cast": cast,
        "start": "jobs",
        "scenes": {"jobs": scene},
    }
    return keys, sampler.drawn
