"""Writing a plot's places: its opening scene, its sites, and what is hidden at each."""

import re

from solo_arc.content.settings.obstacle_schema import Obstacle
from solo_arc.content.settings.story_schema import Site
from solo_arc.generation.plots import motive, sides
from solo_arc.generation.plots.casting import Role, Stop
from solo_arc.generation.plots.draft import (
    IN_TIME,
    Draft,
    Keys,
    Paragraph,
    Stakes,
    both,
    text_of,
    things_of,
)
from solo_arc.generation.plots.jobs import names_written_in
from solo_arc.generation.plots.people import LOSES_TIME, welcome
from solo_arc.generation.plots.topics import SUSPECTS, add_topic, is_wary, wordings
from solo_arc.generation.plots.truth import Exhibit
from solo_arc.generation.plots.wording import as_known, knows
from solo_arc.text import capitalised, shorten
from solo_arc.world.entries import Faction, Person

_RUMOURS = (
    "On the way, you got wind of {prize}, which is said to have ended up here.",
    "The story goes that {prize} came this way.",
    "You have been hearing about {prize}, and this seems to be the place.",
    "A few questions along the way have turned up word of {prize}. It should be here.",
    "Rumour puts {prize} here.",
    "This is where {prize} was last heard of.",
    "Somebody whom you passed was sure that {prize} is here.",
    "You have a tip that {prize} has found its way here.",
)
_WHERE_TO_BEGIN = (
    *(
        f"where {do} {who} {go}"
        for do in ("do", "should")
        for who in ("I", "we")
        for go in ("start", "begin")
    ),
    *("what do we know", "what do you know", "what can you tell me", "tell me everything", "tell me more"),
    *("any leads", "any ideas", "what have we got to go on", "who did it", "who do you suspect", "why"),
)
_PARTICULARS = (
    "{Who} goes into particulars, and you take them down.",
    "You get out your notebook, and {who} spells things.",
    "{Who} gives you the details twice, to be safe.",
    "You press {who} for particulars, and get them.",
)
_AGAIN = ("search again", "have another look")
_BAFFLED = (
    "You look until your eyes water, and make nothing of it.",
    "There is something here, and it will not come clear.",
    "You try it from another angle, which takes time and does not help.",
)
_MISSED = (
    "You turn up nothing, and it takes a long time.",
    "Whatever is here, you walk past it twice.",
    "Time goes by, and leaves you with dirty hands.",
    "You are thorough in all the wrong places.",
    "You find a number of things, none of them it.",
    "You are interrupted, and lose your place.",
)
_REWARDED = ("It repays a close look.", "You were right to be thorough.", "There it is.", "Patience does it.")


def _news(draft: Draft) -> str:
    """How the two factions stand, if an earlier adventure has changed that."""
    factions, told = draft.given.material.factions, []
    for name in draft.job.factions:
        if (known := draft.given.world.named(Faction, factions[name].name)) and known.power:
            times, how = (
                ("good", factions[name].risen) if known.power > 0 else ("hard", factions[name].fallen)
            )
            told.append(f"These are {times} times for {factions[name].name}. {draft.words.sentence(how)}")
    return " ".join(told[:1])


def _briefing(draft: Draft) -> list[str]:
    slots, told = draft.words.slots, []
    if draft.job.plot:
        told.append(draft.job.offer)
    told.append(draft.words.sentence(draft.case.brief))
    if draft.shape.accusation != "decisive":
        again = draft.given.world.named(Person, slots["antagonist"])
        look = draft.file["cast"][draft.antagonist]["look"]
        told.append(
            f"So it is {slots['antagonist']} again, who has not forgotten {again.memory}."
            if again and again.memory
            else look
        )
    return [*told, _news(draft)]


def write_stop(draft: Draft, role: Role) -> None:
    """The place and whoever is there, as they are first met and as they are come back to."""
    stop, words, present = role.stop, role.stop.words, draft.present(role)
    first, again = f'not visited("{stop.id}")', f'visited("{stop.id}")'
    intro = f"You have met {{person}} before: {role.persona.role}." if role.known else role.persona.intro
    met = f"{role.words.sentence(intro, person=role.name)} {welcome(role)}"
    met = f"{met} {sides.allegiance(draft, role) * (role is not draft.cast.patron)}".strip()
    told, arrived = words.sentence(stop.location.text), {"set": {"at": stop.id}}
    come_back = {
        "if": both(again, f'at != "{stop.id}"', draft.undisturbed(stop)),
        "text": words.sentence(stop.location.again),
    } | arrived
    wary = [each.subject for each in draft.truth.testimony if each.speaker is role and is_wary(each)]
    paragraphs: list[Paragraph] = [
        [
            (first, f"{told} {stop.known.about if stop.known else ''}".strip()),
            (both(again, draft.undisturbed(stop)), re.split(r"(?<=[a-z]{3}[.!?]) ", told)[0]),
        ],
        (both(first, present), met),
        *(
            (both(first, present), f"You bring up {subject}. {role.says(role.persona.wary)}")
            for subject in wary
        ),
        *((first, each) for each in (_briefing(draft) if role is draft.cast.patron else ())),
    ]
    draft.scenes[stop.id] = {
        "title": capitalised(stop.name),
        "text": text_of(*paragraphs, (both(again, present), f"{role.short} is here.")),
        "on_enter": {"cases": [come_back, arrived]},
        **({"rest": True} if role is draft.cast.patron else {}),
        "people": [role.id],
        "things": {
            name: thing for name, thing in things_of(stop.location.things, words).items() if name != role.id
        },
        "choices": {},
    }
    draft.pending[stop.id], draft.purposes[stop.id] = [], []
    draft.remember("places", stop.name, f'at == "{stop.id}"', source=stop.source)


def _short_cut(draft: Draft) -> str:
    told = (
        "You can act as soon as you dare, and the sooner the safer. To name the insider would save a search."
    )
    return told * bool(draft.insider)


def write_opening(draft: Draft) -> None:
    """The patron says what there is to go on, and only then is there anywhere to go."""
    patron, truth = draft.cast.patron, draft.truth
    asked = (f"{each.ask} {each.intro}" for each in truth.conclusions)
    noted = draft.one_of(*_PARTICULARS, who=patron.short)
    told = {
        "text": text_of(*asked, motive.pointer(draft), sides.explained(draft) or _short_cut(draft), noted),
        "learn": [*(each.clue for each in truth.conclusions), *[sides.CLUE] * bool(draft.sides)],
    }
    for question in truth.conclusions:
        draft.file["cast"][patron.id]["topics"][shorten(question.subject, 100)]["else"] = told
    asking = wordings(*(f"ask {who} what there is to go on" for who in ("him", "her", "them", patron.short)))
    choice = {
        "text": f"Ask {patron.name} what there is to go on",
        "if": "not briefed",
        "also": [
            *_WHERE_TO_BEGIN,
            *SUSPECTS * bool(truth.culprit),
            *asking,
        ],
        "then": told,
    }
    draft.offer(patron.stop.id, "briefing", choice, "11")
    draft.file["conditions"]["briefed"] = knows(truth.conclusions[0].clue)
    if trace := truth.at_the_scene:
        failure = LOSES_TIME | {"text": draft.in_turn(*_BAFFLED)}
        look = {
            "text": f"Examine {trace.object}",
            "if": both(IN_TIME, f"not {knows(trace.clue)}"),
            "stakes": "a clue · or else threat +1",
            "check": draft.check("Investigation", "Observation"),
            "success": {"text": draft.sampler.dice.pick(_REWARDED), "learn": trace.clue},
            "failure": failure,
        }
        draft.offer(patron.stop.id, "examine", look, "8 - 8 * (time > 1)")


def _obstacle_at(draft: Draft, stop: Stop) -> tuple[Obstacle, str]:
    """A site's own, or where it has none, one of the setting's. With it, the option that leads there."""
    if isinstance(stop.location, Site):
        return stop.location.obstacle, stop.location.way_in
    material, drawn = draft.given.material, (*draft.given.drawn, *draft.sampler.drawn)
    own = [name for name in material.obstacles if f"obstacles:{name}" not in drawn]
    obstacle = material.setting.obstacles[
        draft.sampler.fresh("obstacles", own or list(material.setting.obstacles))
    ]
    ways = tuple(each for each in obstacle.approaches if "antagonist" not in each.fight)
    text = f"Something stands between you and {{prize}}. {obstacle.text}"
    return obstacle.model_copy(update={"text": text, "approaches": ways}), "Go after {prize}"


def write_exhibit(draft: Draft, exhibit: Exhibit) -> None:
    """It is found by searching, or is behind an obstacle."""
    stop, words, prize = exhibit.stop, exhibit.stop.words, exhibit.object
    gain: Keys = {"learn": exhibit.clue} if exhibit.clue else {"give": "kit"}
    unfound, worth = f"not {knows(exhibit.clue)}", "a clue"
    if not exhibit.clue:
        is_a_name = prize.split()[0].removesuffix("'s") in names_written_in(draft.case)
        prize = prize if is_a_name else f"{prize[0].lower()}{prize[1:]}"
        prize = prize if prize.lower().startswith(("the ", "a ", "an ")) else f"the {prize}"
        unfound, worth = 'not has("kit")', "something useful"
    if not exhibit.guarded:
        label = capitalised(words(stop.location.search))
        choice = {
            "text": label,
            "if": both(IN_TIME, unfound),
            "also": wordings("search", *_AGAIN, re.sub(r"^.*?(?=\bthe )", "search ", label)),
            "stakes": f"{worth} · or else threat +1",
            "check": draft.check("Observation", "Investigation"),
            "success": {"text": words.sentence(stop.location.found, prize=prize)} | gain,
            "failure": {"text": draft.in_turn(*_MISSED)} | LOSES_TIME,
        }
        draft.offer(
            stop.id,
            "search",
            choice,
            f"6 - 6 * (time > {2 if stop is draft.cast.patron.stop else draft.time - 2})",
        )
        return
    (obstacle, way_in), name = _obstacle_at(draft, stop), f"{stop.id}_inside"
    heard_of = {"text": "Word gets about that somebody is nosing around."} | draft.slip({})
    failure, risk = (heard_of, draft.risk) if draft.shape.noisy else (LOSES_TIME, "threat +1")
    rumour, prize = draft.one_of(*_RUMOURS, prize=prize), as_known(prize)
    stakes = Stakes(gain | {"goto": stop.id}, failure, worth, risk)
    draft.obstacle(name, stop.name, obstacle, stakes, words, when=IN_TIME, prize=prize)
    draft.offer(
        name,
        "back",
        {"text": "Leave it for now", "also": ["go back"], "then": {"goto": stop.id}},
        "5.5 + (slips > 1)",
    )
    choice = {
        "text": capitalised(words(way_in, prize=prize)),
        "if": both(unfound, IN_TIME, draft.while_untried(name)),
        "also": wordings(f"get {prize}", f"look for {prize}", "search", f"search {stop.name}"),
        "then": {"goto": name},
    }
    draft.offer(stop.id, "way_in", choice, f'6 * (not visited("{name}"))')
    whereabouts = f"It is here, but not for the asking. {words.sentence(obstacle.text, prize=prize)}"
    [keeper] = (each for each in draft.cast.everyone if each.stop is stop)
    add_topic(draft.file["cast"][keeper.id]["topics"], prize, {"if": unfound, "text": whereabouts})
    unseen = both(f'not visited("{stop.id}")', unfound, IN_TIME)
    draft.scenes[stop.id]["text"].append({"if": unseen, "text": f"\n{rumour}"})
