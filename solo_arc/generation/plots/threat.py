"""Writing the antagonist's plan: two steps that are seen coming and can be spoiled, and time running out."""

from itertools import takewhile

from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.difficulty import FAIR
from solo_arc.generation.plots.draft import IN_TIME, Draft, Keys, Stakes, both, text_of
from solo_arc.generation.plots.people import LOSES_TIME
from solo_arc.generation.plots.topics import add_topic, wordings
from solo_arc.generation.plots.wording import knows
from solo_arc.text import capitalised

SIGNS, NOTICE = (2, 5), 3
"""The times at which each step is first heard of, and how long there then is to spoil it."""
_NEWS = (
    "A rumour catches up with you.",
    "News travels, and some of it is for you.",
    "Word reaches you of fresh trouble.",
    "Somebody has taken the trouble to send you a warning.",
    "You hear something that you do not like.",
)
_BAD_NEWS = (
    "Bad news finds you.",
    "You hear of it too late.",
    "Then the news comes.",
    "Word arrives, none of it good.",
)
_AFTER_A_SUBJECT = ("is", "are", "has", "have", "was", "were", "will")


def choose_targets(draft: Draft) -> tuple[Role, Role]:
    """Who is at the place of each step: never the culprit. The second may vanish, and so is no suspect."""
    pick, last, truth = draft.sampler.dice.pick, draft.shape.legs - 1, draft.truth
    others = [each for each in draft.cast.others if each is not truth.culprit]
    fitting = [each for each in others if each.stop.leg == last and each.id not in truth.marks]
    second = pick([each for each in fitting if not each.persona.child] or fitting)
    return pick([each for each in others if not each.stop.leg and each is not second]), second


def _reward(draft: Draft, role: Role) -> tuple[list[Keys], str]:
    """Spoiling the first step shows how the thing was done. Someone who is saved from the second talks."""
    if role is not draft.target:
        means = draft.truth.holds[1]
        come_by = f"Out of all this you come by {draft.words(means.written.object)}."
        found = {"if": f"not {knows(means.clue)}", "text": come_by, "learn": means.clue, "goto": role.stop.id}
        return [found], "their plan spoiled, and no time lost"
    said = [
        each for each in draft.truth.testimony if each.speaker is role and not each.clue.endswith("_alibi")
    ]
    return [
        {"if": f"not {knows(each.clue)}", "text": each.speech, "learn": each.clue, "goto": role.stop.id}
        for each in said
    ], f"{role.short} is safe"


def _who_is_seen(sign: str) -> str:
    """Its first words, which are as a rule its subject: "Grey figures have gone ahead"."""
    return " ".join(takewhile(lambda word: word not in _AFTER_A_SUBJECT, sign.lower().split()[:5]))


def _add_talk_of(draft: Draft, at: Role, clue: str) -> None:
    """Whoever is near enough has heard of a step too."""
    name, sign = f"the trouble at {at.stop.name}", draft.file["clues"][clue]
    for role in (each for each in draft.cast.everyone if each.stop.leg == at.stop.leg):
        told = {"if": knows(clue), "text": f"{sign} {role.short} can add nothing to that."}
        add_topic(draft.file["cast"][role.id]["topics"], name, told, _who_is_seen(sign))


def write_plan(draft: Draft) -> None:
    """A step's variable is 1 once it is heard of, 2 if it is spoiled and 3 if it is done.

    It is never done while the hero is on the spot, unless they come face to face with it and back off.
    """
    words, file, feat = draft.words, draft.file, draft.words.slots["feat"]
    for number, (scheme, role, sign) in enumerate(zip(draft.case.plan, draft.targets, SIGNS, strict=True), 1):
        stop, step = role.stop, f"step_{number}"
        slots, name, clue = (
            {"target": role.name, "place": stop.name},
            f"{stop.id}_trouble",
            f"word_from_{stop.id}",
        )
        file["vars"][step] = 0
        file["clues"][clue] = words.sentence(scheme.sign, **slots)
        arrived = 'visited("decide_1")' if stop.leg else ""
        file["triggers"][f"sign_{number}"] = {
            "if": both(f"time >= {sign}", IN_TIME, arrived and '(visited("map_2") and at != "")'),
            "text": draft.one_of(*_NEWS),
            "set": {step: 1},
            "learn": clue,
        }
        done = words.sentence(scheme.done, **slots)
        due = both(f"{step} == 1", f"time >= {sign + NOTICE + stop.leg}", f'at != "{stop.id}"')
        happens = {"text": done, "set": {step: 3}} | (LOSES_TIME if number == 1 else {})
        file["triggers"][step] = {"if": due} | happens | {"text": f"{draft.one_of(*_BAD_NEWS)} {done}"}
        (reward, gain), thanks = _reward(draft, role), f"{role.short} is safe, and knows whom to thank."
        success = {
            "set": {step: 2},
            "cases": [*reward, {"text": thanks * (number == 2), "goto": stop.id}],
        }
        draft.obstacle(
            name,
            stop.name,
            scheme.obstacle,
            Stakes(success, LOSES_TIME, gain, "threat +1"),
            words,
            FAIR,
            IN_TIME,
            **slots,
        )
        draft.scenes[name]["improvise"]["failure"] = LOSES_TIME | {"text": "That does not stop it."}
        happens |= {"goto": stop.id}
        stakes = "threat +1" if number == 1 else f"{role.short} is lost"
        draft.offer(
            name, "back", {"text": "Stand aside, and do nothing", "stakes": stakes, "then": happens}, "5.3"
        )
        stopping = f"stop {_who_is_seen(file['clues'][clue])}"
        draft.purposes[stop.id].append(f"go and {stopping}")
        _add_talk_of(draft, role, clue)
        choice = {
            "text": capitalised(words(scheme.way_in, **slots)),
            "also": wordings(
                stopping,
                words(scheme.obstacle.goal, **slots),
                "stop them",
                "spoil the plan",
                file["clues"][clue],
                words(scheme.obstacle.text, **slots),
            ),
            "if": both(f"{step} == 1", IN_TIME, draft.while_untried(name)),
            "then": {"goto": name},
        }
        draft.offer(stop.id, "spoil", choice, f'8 * (not visited("{name}"))')
        draft.pending[stop.id].append(f'{step} == 1 and not visited("{name}")')
        draft.remind(stop, f"{step} == 1", f"What is afoot at {stop.name} can still be stopped.")
        after = words.sentence(scheme.after, **slots)
        draft.scenes[stop.id]["text"].append({"if": f"{step} == 3", "text": f"\n{after}"})
        draft.timetable.append(f"At {sign} on the threat's clock: {file['clues'][clue]}")
        draft.timetable.append(
            f"At {sign + NOTICE + stop.leg}, unless it is stopped: {done}"
            f"{' The threat gains 1.' * (number == 1)}"
        )
        draft.remember(
            "places", stop.name, f"{step} == 2", True, about=f"People here remember your part in {feat}."
        )
        draft.remember("places", stop.name, f"{step} == 3", True, about=f"The place has not got over {feat}.")
        if number == 2:
            draft.remember(
                "people", role.name, f"{step} == 3", status="missing", source=role.source, memory=feat
            )
            draft.remember("people", role.name, f"{step} == 2", True, standing="favour", memory=feat)
    _write_lateness(draft)


def _write_lateness(draft: Draft) -> None:
    file, late = draft.file, draft.words.sentence(draft.case.late)
    if worsens := draft.shape.worsens:
        worse = f"You have been a long time. It cannot be long now before {draft.words.slots['threat']}."
        file["triggers"]["worsens"] = {"if": f"time >= {worsens}", "text": worse, "add": {"slips": 1}}
        draft.remind(None, f"time < {worsens}", f"Once the threat is at {worsens}, the danger grows.")
        draft.timetable.append(f"At {worsens}: {draft.risk}.")
    file["triggers"]["time_up"] = {"if": "late", "text": text_of(late)} | draft.slip({})
    draft.timetable.append(f"At {draft.time}: {late} The last scenes begin, with {draft.risk}.")
