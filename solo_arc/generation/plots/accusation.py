"""Writing the naming of a culprit: the end of a mystery or a dispute, and a short cut in a rescue."""

from solo_arc.content.settings.story_schema import Whodunit
from solo_arc.generation.plots.draft import IN_TIME, Draft, Keys, both, text_of
from solo_arc.generation.plots.topics import wordings
from solo_arc.generation.plots.travel import NAMING, too_soon
from solo_arc.generation.plots.truth import GIVEN_AWAY, Candidate, Conclusion
from solo_arc.generation.plots.wording import knows, without_article

SCENE = "accuse"
_WORDINGS = ("accuse {}", "it was {}", "{} did it", "I think it was {}", "I think {} did it")
_UNNAMED = 'accused == ""'


def _outcome(draft: Draft, question: Conclusion, who: Whodunit, each: Candidate, onward: str) -> Keys:
    """An insider is named where the story opened, and the search goes on from there."""
    words, decisive = draft.words, draft.shape.accusation == "decisive"
    then: Keys = {"set": {"accused": each.id}}
    home = draft.cast.patron.stop
    fetched = "" if decisive else f"You have the three suspects fetched to {home.name}."
    if each is not question.truth:
        fate = {"status": "jailed"} if draft.case.shape == "mystery" else {}
        feat, wronged = words.slots["feat"], f'accused == "{each.id}"'
        draft.remember("people", each.name, wronged, True, standing="grudge", memory=feat, **fate)
        after = {"goto": "lost"} if decisive else draft.slip({"goto": home.id})
        return then | {"text": text_of(fetched, words.sentence(who.wrong, accused=each.name))} | after
    told = words.sentence(who.right, culprit=each.name)
    if decisive:
        return then | {"text": told, "goto": onward}
    rest = "The rest comes out too, and you leave your informant where an eye can be kept on things."
    return then | {"text": text_of(fetched, told, rest), "learn": GIVEN_AWAY, "goto": home.id}


def write_accusation(draft: Draft, question: Conclusion, who: Whodunit, onward: str) -> None:
    """It has a scene of its own, and can also be typed wherever the hero is."""
    decisive = draft.shape.accusation == "decisive"
    draft.file["vars"]["accused"] = ""
    places = ["map", *(role.stop.id for role in draft.cast.everyone)]
    anywhere = {"in": places, "unlisted": True}
    is_open = "briefed and ready" if decisive else both("briefed and ready", _UNNAMED, IN_TIME)
    stakes = (
        "a wrong name ends the story" if decisive else f"a confession and a way in · or else {draft.risk}"
    )
    meant, gathered = list(NAMING), f"{draft.words.sentence(who.decide)}\n"
    for each in question.candidates:
        [role] = (role for role in draft.cast.others if role.id == each.id)
        trade = f"the {without_article(role.words(role.persona.role))}"
        also = wordings(*(way.format(role.short) for way in _WORDINGS), f"accuse {trade}")
        meant += also
        also += wordings(f"{role.short} {draft.words.slots['deed']}" * decisive)
        then = _outcome(draft, question, who, each, onward)
        choice = {"text": each.label, "stakes": stakes, "then": then}
        draft.offer(SCENE, f"accuse_{each.id}", choice | {"also": [*also, *wordings(trade)]}, each.appeal)
        at_once = {
            "also": also,
            "if": is_open,
            "then": then | {"text": gathered + then["text"]} if decisive else then,
        }
        draft.file["choices"][f"accuse_{each.id}_now"] = choice | anywhere | at_once
    draft.file["choices"]["accuse_too_soon"] = anywhere | {
        "text": "Make an accusation",
        "if": "briefed and not ready",
        "also": meant,
        "then": {"text": f"Nobody would believe you yet. {too_soon(draft)}"},
    }
    if not decisive:
        sure = " or ".join(f"({knows(*way)})" for way in question.ways)
        choice = {"text": "Name the insider", "also": list(NAMING), "if": is_open, "then": {"goto": SCENE}}
        draft.offer("map", "name_insider", choice, f"9 * ({sure})")
        draft.file["choices"]["name_insider_now"] = choice | {"in": places[1:]}
