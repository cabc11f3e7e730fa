"""Writing a plot's endings: what came of it, what was true, what was missed, and what the world keeps."""

from itertools import cycle

from solo_arc.content.settings.story_schema import Riddle
from solo_arc.content.settings.text_templates import sentence
from solo_arc.generation.plots.draft import Draft, Paragraph, text_of
from solo_arc.generation.plots.personal import personal
from solo_arc.generation.plots.truth import Conclusion
from solo_arc.generation.plots.wording import Wording, knows, short_name
from solo_arc.text import label_of
from solo_arc.world.entries import Faction

WON, NOT_LOST, LOST = 'result == "won"', 'result != ""', 'result == ""'
_ENDINGS = {"won": "win", "partly": "draw", "lost": "lose"}
_UNFOUND = (
    "You never got hold of {thing}, at {place}.",
    "At {place} you might have had {thing}.",
    "You did without {thing}, at {place}.",
    "Somewhere about {place} there was {thing}.",
)
_JAILED = (
    "{name} is under lock and key by the next morning.",
    "By the end of the week {name} is behind a locked door.",
    "There is a hearing, and {name} will not be seen for some years.",
    "They come for {name} at breakfast, and bring a padlock.",
    "A room is found for {name}, with the bolt on the outside.",
)


def _answered(question: Conclusion, words: Wording) -> str:
    """In words that are right both before and after the event."""
    written, name = question.written, question.truth.name
    if isinstance(written, Riddle):
        return words.sentence(
            written.told or f"As for {written.subject}, the answer was {{answer}}.", answer=name
        )
    why = written.why or "{Culprit} had been put up to it by {antagonist}."
    return f"{question.claim} {words.sentence(why, culprit=name)}"


def the_truth(draft: Draft) -> str:
    """Who did what, why, with what, and the answer to each question."""
    slots, truth = draft.words.slots, draft.truth
    questions = truth.conclusions[draft.shape.accusation == "decisive" :]
    facts = [f"{slots['antagonist']} {slots['deed']}.", *(_answered(each, draft.words) for each in questions)]
    # The notes are in the present tense, and the last scenes may have put them out of date.
    notes = (draft.words.sentence(hold.written.note) for hold in truth.holds)
    return draft.words.shortened(" ".join([*facts, "How things stood at the time:", *notes]))


def _missed(draft: Draft) -> Paragraph:
    truth = draft.truth
    lies = (each for each in truth.contradictions if each.why)
    missed = [(f"({knows(each.heard)} and not {knows(each.clue)})", each.why) for each in lies]
    missed += (
        (f"not {knows(each.clue)}", sentence(wording.format(thing=each.object, place=each.stop.name)))
        for each, wording in zip(truth.exhibits, cycle(_UNFOUND))
        if each.clue
    )
    anything = " or ".join(when for when, _ in missed)
    return [(anything, "What you missed:"), *((when, f"\0{words}") for when, words in missed)]


def _fates(draft: Draft, result: str) -> list[str | tuple[str, str]]:
    """What becomes of people, and of the two factions."""
    words, who = draft.words, draft.antagonist
    name, feat = words.slots["antagonist"], words.slots["feat"]
    told: list[str | tuple[str, str]] = []
    if result != "won":
        told.append(f"{name} is never brought to book, and will remember {feat}.")
    elif draft.case.spared:
        told.append(words.sentence(draft.case.spared))
    else:
        dead = f"{name} never gets over the fight, and is dead within the month."
        told += [(f'out("{who}")', dead), (f'not out("{who}")', draft.one_of(*_JAILED, name=name))]
    found = "is still missing" if result == "lost" else "is let go, somewhat shaken"
    told.append(("step_2 == 3", f"{draft.target.name} {found}."))
    told += (
        (f"errand_{number} == 1", f"You never kept your promise to {role.name}, who has noticed.")
        for number, role in enumerate(draft.helpers, 1)
    )
    if insider := draft.insider:
        told.append((f'accused == "{insider.id}"', f"{insider.name} will be a long time living it down."))
        told.append((f'accused != "{insider.id}"', f"{insider.name} is never called to account."))
    if result == "lost" and draft.case.shape == "mystery":
        question = draft.truth.conclusions[0]
        innocent = (each for each in question.candidates if each is not question.truth)
        told += ((f'accused == "{each.id}"', f"{each.name} is in prison on your word.") for each in innocent)
    elif result == "lost" and "accused" in draft.file["vars"] and (culprit := draft.truth.culprit):
        wronged = f'accused != "" and accused != "{culprit.id}"'
        told.append((wronged, "You named the wrong person, and that will be remembered."))
    if result != "partly":
        faction = draft.given.material.factions[draft.job.factions[0]]
        day = "good" if result == "won" else "bad"
        told.append(
            f"{draft.cast.patron.short} has friends in {faction.name}, and it is a {day} day for them."
        )
        told.append(words.sentence(faction.risen if result == "won" else faction.fallen))
    return told


def _answer(draft: Draft) -> tuple[str, str]:
    """What the hero's own matter comes to, and the condition under which it is settled."""
    if not (matter := draft.job.matter):
        return "", ""
    mine = personal(matter)
    answer = draft.words.sentence(mine.answer)
    settled = "" if "deed" in mine.slots or not mine.slots else NOT_LOST
    if matter.kind == "person":
        draft.remember(
            "people",
            matter.text,
            settled,
            True,
            status="alive",
            standing="favour",
            memory=draft.words.slots["feat"],
        )
    elif matter.kind != "concept":
        draft.changes.append(
            {
                "kind": "threads",
                "id": matter.id,
                "name": matter.text,
                "if": settled or None,
                "final": True,
                "drop": True,
            }
        )
    return answer, settled


def _remember(draft: Draft) -> None:
    slots, given, truth = draft.words.slots, draft.given, draft.truth
    name, feat, patron, who = slots["antagonist"], slots["feat"], draft.cast.patron, draft.antagonist
    kind = draft.job.adversary or given.material.setting.of_tier("major")[0]
    source = {"source": truth.culprit.source} if truth.culprit and truth.culprit.id == who else {}
    draft.remember(
        "people", name, "", True, status="at large", standing="grudge", memory=feat, fights_as=kind, **source
    )
    draft.remember("people", name, WON, True, status="alive" if draft.case.spared else "jailed")
    if insider := draft.insider:
        named = f'accused == "{insider.id}"'
        draft.remember(
            "people", insider.name, named, True, standing="grudge", memory=feat, source=insider.source
        )
    draft.remember(
        "people", draft.target.name, f"step_2 == 3 and {NOT_LOST}", True, status="alive", standing="favour"
    )
    if draft.case.shape == "rescue" and not draft.job.matter and short_name(slots["victim"]) in slots["goal"]:
        about = f"{slots['victim']} was at the heart of {feat}."
        draft.remember("people", slots["victim"], LOST, True, status="missing", about=about, memory=feat)
    draft.remember("people", patron.name, "", True, standing="favour", memory=feat)
    draft.remember("people", patron.name, LOST, True, standing="grudge")
    for each in (name, *(role.name for role in draft.cast.everyone)):
        known_as = next((role.id for role in draft.cast.everyone if role.name == each), who)
        if not (each == name and draft.case.spared):
            draft.remember("people", each, f'out("{known_as}")', True, status="dead")
    for when, ending in ((WON, "ended well"), (LOST, "ended badly")):
        draft.remember(
            "places", patron.stop.name, when, True, about=f"This is where {feat} began, which {ending}."
        )
    # The two sides of a dispute gain by peace together, and lose together without it.
    shares = (1, 1 if draft.sides else -1)
    for faction, side in zip(
        (given.material.factions[each] for each in draft.job.factions), shares, strict=True
    ):
        known, about = given.world.named(Faction, faction.name), draft.words.sentence(faction.about)
        power = known.power if known else 0
        draft.remember("factions", faction.name, about=about)
        draft.remember("factions", faction.name, WON, True, power=power + side)
        draft.remember("factions", faction.name, LOST, True, power=power - side)


def _reward(draft: Draft) -> tuple[str, str]:
    """One of the setting's things that the hero lacks, and the words for being given it."""
    items, rules = draft.given.material.setting.items, draft.given.rules
    held = {
        each for hero in draft.given.heroes for name, item in hero.items.items() for each in (name, item.name)
    }
    if not (
        lacking := [
            name for name, item in items.items() if not {name, item.name or name} & held and name != "kit"
        ]
    ):
        return "", ""
    item = rules.sheet_rules.adapt(items[name := draft.sampler.fresh("items", lacking)])
    draft.file["items"][name] = {"name": label_of(name)} | item.as_written()
    return name, f"{draft.cast.patron.short} has something for you."


def write_endings(draft: Draft) -> None:
    draft.file["vars"]["result"] = ""
    _remember(draft)
    (answer, settled), (reward, given) = _answer(draft), _reward(draft)
    truth, missed = the_truth(draft), text_of("", _missed(draft))
    for part in missed:
        assert isinstance(part, dict)
        part["text"] = (
            part["text"].lstrip("\n").replace("\0", "") if "\0" in part["text"] else f"\n{part['text']}"
        )
    for result, ending in _ENDINGS.items():
        own = answer if result != "lost" or not settled else ""
        told = text_of(draft.words.sentence(getattr(draft.case, result)), f"The truth: {truth}", own)
        after = text_of("…", _fates(draft, result), given * (result == "won"))
        draft.scenes[result] = {"title": "Afterwards", "text": [*told, *missed, *after[1:]], "ending": ending}
        if result != "lost":
            gift = {"give": reward} if reward and result == "won" else {}
            draft.scenes[result]["on_enter"] = {"set": {"result": result}} | gift
