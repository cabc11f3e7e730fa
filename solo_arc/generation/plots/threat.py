"""Writing the antagonist's plan: two steps that are seen coming and can be spoiled, and time running out."""

from itertools import takewhile

from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.difficulty import FAIR
from solo_arc.generation.plots.draft import IN_TIME, Draft, Keys, Stakes, both, knows, text_of
from solo_arc.generation.plots.people import LOSES_TIME
from solo_arc.generation.plots.topics import add_topic, wordings
from solo_arc.text import capitalised

SIGNS, NOTICE = (2, 5), 3
"""The times at which each step is first heard of, and how long there then is to spoil it."""
_AFTER_A_SUBJECT = ("is", "are", "has", "have", "was", "were", "will")


def choose_targets(draft: Draft) -> tuple[Role, Role]:
    """Who is at the place of each step. The second may vanish, and is never the culprit."""
    others, pick, last = draft.cast.others, draft.sampler.dice.pick, draft.shape.legs - 1
    fitting = [each for each in others if each.stop.leg == last and each is not draft.truth.culprit]
    second = pick([each for each in fitting if not each.persona.child] or fitting)
    return pick([each for each in others if not each.stop.leg and each is not second]), second


def _reward(draft: Draft, role: Role) -> tuple[Keys, str]:
    """Spoiling the first step shows how the thing was done. Someone who is saved from the second talks."""
    if role is not draft.target:
        means = draft.truth.holds[1]
        return {"learn": means.clue}, "their plan spoiled, and no time lost"
    said = [
        each for each in draft.truth.testimony if each.speaker is role and not each.clue.endswith("_alibi")
    ]
    return {
        "cases": [
            {"if": f"not {knows(each.clue)}", "text": each.speech, "learn": each.clue, "goto": role.stop.id}
            for each in said
        ]
    }, f"{role.short} is safe"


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
            "set": {step: 1},
            "learn": clue,
        }
        done = words.sentence(scheme.done, **slots)
        due = both(f"{step} == 1", f"time >= {sign + NOTICE + stop.leg}", f'at != "{stop.id}"')
        file["triggers"][step] = {"if": due, "text": done, "set": {step: 3}} | (
            LOSES_TIME if number == 1 else {}
        )
        reward, gain = _reward(draft, role)
        success = {"set": {step: 2}} | reward
        success |= (
            {"cases": [*reward["cases"], {"goto": stop.id}]} if "cases" in reward else {"goto": stop.id}
        )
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
        happens = {key: each for key, each in file["triggers"][step].items() if key != "if"} | {
            "goto": stop.id
        }
        stakes = "threat +1" if number == 1 else f"{role.short} is lost"
        draft.offer(name, "back", {"text": "Let it happen", "stakes": stakes, "then": happens}, "5.3")
        stopping = f"stop {_who_is_seen(file['clues'][clue])}"
        draft.purposes[stop.id].append(f"go and {stopping}")
        _add_talk_of(draft, role, clue)
        choice = {
            "text": capitalised(words(scheme.way_in, **slots)),
            "also": wordings("stop them", "spoil the plan", stopping),
            "if": both(f"{step} == 1", IN_TIME, draft.while_untried(name)),
            "then": {"goto": name},
        }
        draft.offer(stop.id, "spoil", choice, f'8 * (not visited("{name}"))')
        draft.pending[stop.id].append(f'{step} == 1 and not visited("{name}")')
        draft.reminders.append((f"{step} == 1", f"What is afoot at {stop.name} can still be stopped."))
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
    late = words.sentence(draft.case.late)
    file["triggers"]["time_up"] = {"if": "late", "text": text_of(late)} | draft.slip({})
    draft.timetable.append(f"At {draft.time}: {late} The last scenes begin, with one slip already made.")
