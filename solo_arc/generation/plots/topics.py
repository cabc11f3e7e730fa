"""What each of a plot's people says when asked about someone or something."""

import re

from solo_arc.generation.plots import sides
from solo_arc.generation.plots.casting import Role, shuffled
from solo_arc.generation.plots.draft import Draft, Keys, text_of
from solo_arc.generation.plots.motive import WHY, asked_why
from solo_arc.generation.plots.truth import Conclusion, Testimony
from solo_arc.generation.plots.wording import knows, short_name
from solo_arc.text import shorten

_SELF = {"he": "himself", "she": "herself", "they": "themselves", "it": "itself"}
THE_JOB = ("the work", "what do you want", "what do you need", "what is the trouble", "tell me more")
SUSPECTS = ("who are the suspects", "who could have done this")
_DOUBTING = ("are you lying", "are you sure", "you are lying", "is that true", "can you prove it")
_WHO_IS_BEHIND = "who is behind this"
_POINTING = (
    '"If you want to know what {foe} is really after, have a look round {place}."',
    '"I keep out of {foe}\'s way. There is something at {place} that would tell you the reason."',
    '"Nobody goes to such trouble for nothing. Whatever drives {foe}, I would look for it at {place}."',
    '"Not so loud. Something that {foe} would like back has turned up at {place}, I hear."',
)
_OUT_OF_REACH = (
    '"{Foe} has been this way, and did not stop to be sociable. I should not dawdle."',
    '"I know the name, and I would as soon {foe} did not know mine."',
)
_UNDERSTANDING = (
    '"So that is what {foe} wants. Keep it to yourself until you are face to face."',
    '"I would not have thought it of {foe}. Say it at the right moment, and it will hurt."',
    '"That explains a good deal. {Foe} will not care to hear it said aloud."',
)


def wordings(*texts: str) -> list[str]:
    """As an `also` takes them."""
    return list(dict.fromkeys(shorten(each, 100) for each in texts if each))


def add_topic(topics: Keys, name: str, reaction: Keys | str, *also: str) -> None:
    keys = reaction if isinstance(reaction, dict) else {"text": reaction}
    others = wordings(*(each for each in also if each != name))
    topics.setdefault(shorten(name, 100), keys | {"also": others} if others else reaction)


def add_own_life(topics: Keys, pronoun: str, life: str, trade: str) -> None:
    add_topic(topics, _SELF[pronoun], life, "your work", "who are you", trade)


def is_wary(said: Testimony) -> bool:
    known = said.speaker.known
    return (
        known.standing == "grudge"
        if known and known.standing and not said.clue.endswith("_alibi")
        else said.wary
    )


def _whereabouts(speaker: Role, other: Role) -> str:
    """A journey has places that cannot be gone to yet, and places that cannot be gone back to."""
    place, ahead = other.stop.name, other.stop.leg - speaker.stop.leg
    if ahead:
        return f"That is at {place}, {'further along the road' if ahead > 0 else 'a long way behind you'}."
    return f"Try {place}."


def _unless_gone(draft: Draft, role: Role, told: str) -> str:
    """Nobody is sent to look for someone who has been taken from their stop."""
    gone = "is being kept an eye on, and sees nobody" if role is draft.insider else "has vanished, they say"
    return f"{{{stays}: {told}|But {role.short} {gone}.}}" if (stays := draft.stays(role)) else told


def _lead(draft: Draft, question: Conclusion, role: Role) -> str:
    """Whoever knows nothing of a question knows who might."""
    source = draft.sampler.dice.pick(
        [each for each in question.sources if each is not role] or question.sources
    )
    return (
        f'"I would ask {source.name} about that. {_unless_gone(draft, source, _whereabouts(role, source))}"'
    )


def _own_wording(draft: Draft, role: Role, among: tuple[str, ...], **slots: str) -> str:
    """People who are met one after another do not put it the same way."""
    turn = draft.job.seed + [each.id for each in draft.cast.everyone].index(role.id)
    return draft.words(among[turn % len(among)], foe=short_name(draft.words.slots["antagonist"]), **slots)


def _of_the_antagonist(draft: Draft, role: Role) -> Keys:
    """One who is known from the start. People point to where the motive lies, while it can be reached."""
    [stop] = (each.stop for each in draft.truth.exhibits if each.clue == draft.truth.holds[0].clue)
    among = _POINTING if stop.leg == role.stop.leg else _OUT_OF_REACH
    place = "this very place" if stop is role.stop else stop.name
    who = f"{draft.words.slots['antagonist']} is {draft.file['cast'][draft.antagonist]['also'][0]}."
    known, pointing = knows(draft.truth.holds[0].clue), _own_wording(draft, role, among, place=place)
    return {
        "text": text_of([who, (known, _own_wording(draft, role, _UNDERSTANDING)), (f"not {known}", pointing)])
    }


def _as_it_stands(draft: Draft, said: Testimony) -> list[object] | str:
    """A lie that has been caught is not told again."""
    for lie in (each for each in draft.truth.contradictions if each.heard == said.clue):
        return text_of([(knows(lie.clue), lie.speech), (f"not {knows(lie.clue)}", said.speech)])
    return said.speech


def _mentioning(name: str, gossip: list[str]) -> str | None:
    words = [word for word in re.findall(r"\w{3,}", name) if word.lower() not in ("the", "your")]
    return next((each for each in gossip if any(re.search(rf"\b{word}", each) for word in words)), None)


def _add_questions(draft: Draft, role: Role, topics: Keys) -> None:
    """What they saw, or else who might know."""
    truth, is_hidden = draft.truth, draft.shape.accusation == "decisive"
    for said in (each for each in truth.testimony if each.speaker is role):
        refusal = f"{role.says(role.persona.wary)} You will have to win {role.short} over first."
        unheard = {"else": refusal} if is_wary(said) else {}
        heard = {"if": knows(said.clue), "text": _as_it_stands(draft, said)} | unheard
        add_topic(topics, said.subject, heard, *said.also)
    for question in truth.conclusions:
        names = [each.name for each in question.candidates]
        names = [*SUSPECTS, _WHO_IS_BEHIND * is_hidden] if question.written is draft.case.who else names
        if role is draft.cast.patron:
            told = text_of(question.intro, truth.clues[question.clue].removeprefix(f"{question.ask} "))
            add_topic(topics, question.subject, {"if": "briefed", "text": told}, question.ask, *names)
        else:
            add_topic(topics, question.subject, _lead(draft, question, role), question.ask, *names)
    if any(each.speaker is role for each in truth.testimony):
        stands = f"{role.short} stands by every word, and you would need proof to make it otherwise."
        lies = [knows(each.clue) for each in truth.contradictions if each.liar is role]
        told = (
            f"{{{lies[0]}: You have had all that {role.short} is going to admit.|{stands}}}"
            if lies
            else stands
        )
        add_topic(topics, "the statement", {"if": _has_spoken(draft, role), "text": told}, *_DOUBTING)
    add_topic(topics, "the reason", _once_briefed(draft, role) | asked_why(draft, role), *WHY)


def _has_spoken(draft: Draft, role: Role) -> str:
    return " or ".join(knows(each.clue) for each in draft.truth.testimony if each.speaker is role)


def _once_briefed(draft: Draft, role: Role) -> Keys:
    """The patron names nobody before the briefing."""
    return {"if": "briefed"} if role is draft.cast.patron else {}


def _add_people(draft: Draft, role: Role, topics: Keys) -> None:
    add_own_life(topics, role.persona.pronoun, role.says(role.persona.life), role.words(role.persona.role))
    if draft.shape.accusation != "decisive":
        foe = draft.file["cast"][draft.antagonist]
        add_topic(topics, foe["name"], _of_the_antagonist(draft, role), *foe["also"], _WHO_IS_BEHIND)
    for other in (each for each in draft.cast.everyone if each is not role):
        repute = other.words.sentence(other.persona.repute, person=other.short)
        far = ", which is on another stretch of the road" * (other.stop.leg != role.stop.leg)
        where = f" {_unless_gone(draft, other, f'{other.short} is to be found at {other.stop.name}{far}.')}"
        trade = other.words(other.persona.role)
        add_topic(
            topics, other.name, _once_briefed(draft, role) | {"text": repute + where}, trade, other.stop.name
        )


def _add_the_affair(draft: Draft, role: Role, topics: Keys) -> None:
    words, slots, factions = draft.words, draft.words.slots, draft.given.material.factions
    gossip = shuffled(draft.sampler, [words.sentence(each) for each in draft.case.gossip])
    task = f"It comes to this: you must {slots['goal']}, before {slots['threat']}."
    if is_patron := role is draft.cast.patron:
        brief = {"text": text_of(words.sentence(draft.case.brief), task)}
        add_topic(topics, "the job", brief, "what happened", *THE_JOB)
    add_topic(topics, "the deadline", f"It will not be long before {slots['threat']}.", "how long do we have")
    add_topic(topics, slots["victim"], _mentioning(slots["victim"], gossip) or gossip[0])
    add_topic(topics, slots["thing"], _mentioning(slots["thing"], gossip) or task)
    add_topic(topics, "the news", gossip[-1], "gossip", "rumours", "what happened" * (not is_patron))
    if draft.sides:
        told = {"text": f"{sides.allegiance(draft, role)} {sides.roll_call(draft)}"} | _once_briefed(
            draft, role
        )
        add_topic(topics, "the two sides", told, "who is on which side", "whose side are you on")
    for name in draft.job.factions:
        add_topic(topics, factions[name].name, words.sentence(factions[name].about))


def topics_of(draft: Draft, role: Role) -> Keys:
    topics: Keys = {}
    for add in (_add_questions, _add_people, _add_the_affair):
        add(draft, role, topics)
    return topics
