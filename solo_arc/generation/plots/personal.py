"""Turning a thread, a vow, a missing person or the hero's concept into the matter of a plot."""

import re
from typing import NamedTuple

from solo_arc.content.settings.story_schema import Case, Shape
from solo_arc.content.settings.text_templates import sentence
from solo_arc.engine.own_matters import Matter
from solo_arc.generation.plots.wording import as_plain_words
from solo_arc.text import shorten

_LONGEST = 200
_YOU = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "am": "are"}
_YOU |= {"our": "your", "we": "you", "us": "you", "i'm": "you are", "i've": "you have"}
_PROMISE = re.compile(
    r"^(?:vow:?\s+)?(?:you (?:will|shall|must|(?:vow|swear|swore|promise|need|want) to)|to)\s+", re.I
)
_KIN = (
    r"(?:brother|sister|mother|father|son|daughter|child|wife|husband|friend|twin|uncle|aunt|cousin"
    r"|partner|mentor|master|niece|nephew|grand\w+)"
)
_SOMEONE = re.compile(rf"(?:your (?:\w+ )?{_KIN}\b(?!['’])(?:,? [A-Z]\w+)*|[A-Z]\w+(?: [A-Z]\w+)*$)")
_SOUGHT = re.compile(
    r"(?:(?:find|rescue|save|free)(?! out)|where (?:is|are)"
    r"|what (?:happened to|became of|has become of))\s+(.+)",
    re.I,
)
_WANTED = re.compile(r"(?:recover|steal(?: back)?|retrieve|reclaim|(?:get|take|win|buy) back)\s+(.+)", re.I)
_MANY = re.compile(r"^(?:the|your) (?:\w+ )?(?:people|children|men|women|family|crew|[a-z]+[^su]s)$")
_A_PLACE = re.compile(
    r"(?:the|an?|your) (?:\w+ ){0,2}(?:city|town|village|island|valley|temple|tomb|kingdom|land|sea|mountain"
    r"|way|road|source|home)(?: of .*| home)?$",
    re.I,
)
_IDENTITY = re.compile(
    r"(?:find out |learn |discover )?who (?:(?:is|are|was|were) (.+)|(.+) (?:is|are|was|were))$", re.I
)
_VERBS: dict[Shape, str] = {
    "journey": "reach go return deliver carry bring travel escort cross visit see",
    "dispute": "clear prove reconcile settle end restore unite make",
}


class Personal(NamedTuple):
    """The hero's matter as a plot takes it. `slots` replace an open case's own.

    `lead` opens the offer. `answer` is told at a good ending, with the plot's names filled in.
    """

    shape: Shape
    title: str
    lead: str
    answer: str
    slots: dict[str, str]

    def is_told_by(self, case: Case) -> bool:
        """Whether the case's brief has a place for the first of the slots."""
        return all(f"{{{slot}}}" in case.brief.lower() for slot in list(self.slots)[:1])


def _to_you(text: str) -> str:
    text = re.sub(r"[\w']+", lambda word: _YOU.get(word[0].lower(), word[0]), as_plain_words(text))
    return re.sub(r"\byou was\b", "you were", shorten(text, _LONGEST))


def _rescue(who: str, title: str, lead: str) -> Personal:
    """A case has one victim, who stands for the rest if there are many."""
    answer = "All this time, {victim} was in {antagonist}'s hands."
    if _MANY.search(who):
        who, answer = f"the eldest of {who}", f"{answer} So were the rest."
    return Personal("rescue", title, lead, answer, {"victim": who})


def _heist(thing: str, title: str, lead: str) -> Personal:
    return Personal("heist", title, lead, "It was {antagonist} who had {thing}.", {"thing": thing})


def personal(matter: Matter) -> Personal:
    """What kind of story it is, going by its first words. Anything unclear is a mystery."""
    said = _to_you(matter.text)
    if matter.kind == "person":
        return _rescue(said, f"Finding {said}", f"There is word at last of {said}.")
    if matter.kind == "concept":
        blurb = sentence(as_plain_words(shorten(matter.text, _LONGEST)))
        lead = f"It is about your own past, and how you came to be this: “{blurb}”"
        return Personal(
            "mystery", "Your own past", lead, "So it was {antagonist} who made you what you are.", {}
        )
    bare = _PROMISE.sub("", said).rstrip(".?! ") or said
    asks, lower = (
        said.rstrip().endswith("?") or bare.lower().startswith(("wh", "how ")),
        bare[:1].lower() + bare[1:],
    )
    title = sentence(f"{bare}?" if asks else bare).rstrip(".")
    lead = f"It is about a matter of your own: {lower}{'?' if asks else '.'}"
    if sought := _SOUGHT.match(bare):
        if _A_PLACE.match(sought[1]):
            answer = f"You have found {sought[1]}. It was {{antagonist}} who stood in the way."
            return Personal("journey", title, lead, answer, {"goal": f"find {sought[1]}"})
        make = _rescue if _SOMEONE.match(sought[1]) or lower.startswith(("rescue", "free")) else _heist
        return make(sought[1], title, lead)
    if wanted := _WANTED.match(bare):
        return _heist(wanted[1], title, lead)
    if (asked := _IDENTITY.match(bare)) and not re.match(r"behind |\w+ing\b", whom := asked[1] or asked[2]):
        is_own = whom.lower() in ("you", "you really")
        fact = "who you are" if is_own else f"who {whom} is"
        answer = f"You have your answer: {'you were born' if is_own else f'{whom} is'} {{stranger}}."
        return Personal("mystery", title, lead, answer, {"deed": f"hid {fact}", "goal": f"find out {fact}"})
    verb, who = lower.partition(" ")[0], re.match(r"(?:find out |learn |discover )?who (.+)", bare, re.I)
    if who or verb == "avenge":
        deed, goal = (who[1], f"find out who {who[1]}") if who else (f"gave you cause to {lower}", lower)
        answer = "You have your answer: it is {antagonist} who {deed}."
        return Personal("mystery", title, lead, answer, {"deed": deed, "goal": goal})
    if matter.kind == "vow" or said != bare + said[len(bare) :] or verb in " ".join(_VERBS.values()).split():
        shape: Shape = next((shape for shape, verbs in _VERBS.items() if verb in verbs.split()), "mystery")
        answer = "You swore to {goal}. It was {antagonist} who stood in the way, and it is done."
        return Personal(shape, title, lead, answer, {"goal": lower})
    answer = f"{title}{'.' * (not asks)} It was {{antagonist}}'s doing, and now you know why."
    return Personal("mystery", title, lead, answer, {"deed": "was at the bottom of it"})
