"""Which listed option a text means. Taking the wrong one cannot be put right, so any doubt means none."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache

from solo_arc.intent.aims import stems_of, widened
from solo_arc.intent.reading import Listed, Situation
from solo_arc.intent.sentence import is_adverb
from solo_arc.intent.weighing import PLAIN, TACTIC, Scales, Sense
from solo_arc.lexicon.activities import Activity
from solo_arc.lexicon.groups import like, stems, words
from solo_arc.lexicon.stems import stem

MOST_OPTIONS = 30
MARGIN = 0.5
_OPPOSITES = [
    (frozenset(one.split()), frozenset(other.split()))
    for one, other in (
        ("up upstairs", "down downstairs"),
        ("in into inside", "out outside"),
        ("left", "right"),
        ("north", "south"),
        ("east", "west"),
        ("front", "back rear"),
        ("over onto top", "under beneath underside underneath below"),
        ("on", "off"),
        ("towards toward", "away"),
        ("with", "against without"),
        ("yes", "no"),
    )
]


@dataclass(frozen=True, slots=True)
class _Deed:
    """A sentence reduced to what is done, and to what."""

    sense: Sense
    verbs: frozenset[str]
    things: frozenset[str]
    activities: tuple[Activity, ...]
    texts: frozenset[str]


def _deed(sense: Sense) -> _Deed:
    live = [word for word in sense.words if not word.denied]
    meant = [word for word in live if word.meaningful and not is_adverb(word.text)]
    verbs = frozenset(word.stem for word in meant if word.acts and not word.aside)
    things = frozenset(word.stem for word in meant if not word.acts) - stems("intending") - stems("empty")
    acts = (
        each.activity for each in sense.ranked if each.act and each.activity.family not in (PLAIN, TACTIC)
    )
    return _Deed(sense, verbs, things, tuple(acts), frozenset(word.text for word in live))


@lru_cache(maxsize=256)
def _listed(text: str, scales: Scales) -> _Deed:
    return _deed(scales.weigh(text, stems_of(text)))


@lru_cache(maxsize=64)
def _names(text: str, scales: Scales) -> frozenset[str]:
    """The capitalised words of a passage that are no common words."""
    found = {stem(word.lower()) for word in re.findall(r"\b[A-Z][a-z]{2,}", text[:4000])}
    return frozenset(found - scales.speller.known)


def meant_option(sense: Sense, situation: Situation, scales: Scales, idle: bool) -> str | None:
    """`idle` is plain looking or talking, which takes an option that rolls only by repeating it."""
    options = situation.options[:MOST_OPTIONS]
    typed = [word.stem for word in sense.words if word.text not in words("padding")]
    for option in options:
        listed = _listed(option.text, scales).sense.words
        if typed and typed == [word.stem for word in listed if word.text not in words("padding")]:
            return option.id
    if situation.foes or _only_considers(sense):
        return None
    said = _deed(sense)
    people = stems("person").union(
        *(_names(t, scales) for t in (situation.scene, *(o.text for o in options)))
    )
    carried = frozenset().union(*map(stems_of, situation.items), stems("weapon"), stems("body"))
    scored = sorted(
        ((_fit(said, option, scales, people, carried, idle), option.id) for option in options), reverse=True
    )
    best, runner_up = (*(score for score, _ in scored), 0.0, 0.0)[:2]
    return scored[0][1] if best > 0 and best - runner_up >= MARGIN else None


def _only_considers(sense: Sense) -> bool:
    """ "Should I attack?" and "I think about climbing" decide nothing; "can I climb?" does."""
    texts = [word.text for word in sense.words if not word.spoken]
    if any(word.asked and not word.spoken for word in sense.words) and texts[:2] not in (
        ["can", "i"], ["can", "we"], ["may", "i"], ["could", "i"],
    ):  # fmt: skip
        return True
    return any(stem(text) in stems("musing") for text in texts)


def _fit(
    said: _Deed, option: Listed, scales: Scales, people: Set[str], carried: Set[str], idle: bool
) -> float:
    listed = _listed(option.text, scales)
    if _opposed(said, listed):
        return 0
    shared = {thing for thing in said.things if like(thing) & (listed.things | listed.verbs)}
    exact = len(said.things & listed.things)
    stray = said.things - shared - carried
    if said.things & people and listed.things & people and not shared & people:
        named = (said.things & people) - stems("person"), (listed.things & people) - stems("person")
        if bool(named[0]) == bool(named[1]):
            return 0
    if not said.verbs and not said.activities:
        whole = said.things == stems_of(option.id) or (len(shared) > 1 and not stray)
        return 1.0 + exact if said.things and whole and not idle else 0
    act = _same_act(said, listed, option, scales)
    if not act or (idle and (option.skill or option.fight) and not (shared and shared >= listed.things)):
        return 0
    if option.fight or any(activity.family == "social" for activity in said.activities[:1]):
        stray -= people
    stray -= (
        _in_phrase(said) if act >= 2 and said.activities and said.activities[0].family == "social" else set()
    )
    if not _objects_agree(act, shared - people if act < 2 else shared, stray, listed):
        return 0
    return act + len(shared) + 0.5 * exact - 0.25 * len(stray)


def _in_phrase(said: _Deed) -> set[str]:
    main = said.sense.rolled
    return {said.sense.words[place].stem for place in main.act.at} if main and main.act else set()


def _objects_agree(act: float, shared: Set[str], stray: Set[str], listed: _Deed) -> bool:
    if not shared:
        return act >= 2 and not stray
    return len(stray) <= len(shared) + (act >= 2)


def _opposed(said: _Deed, listed: _Deed) -> bool:
    for one, other in _OPPOSITES:
        for mine, theirs in ((one, other), (other, one)):
            if (
                said.texts & mine
                and listed.texts & theirs
                and not (said.texts & theirs or listed.texts & mine)
            ):
                return True
    denied = {word.stem for word in said.sense.words if word.denied and word.meaningful}
    refused = {word.stem for word in listed.sense.words if word.denied and word.verb}
    return bool(widened(denied) & listed.verbs or widened(refused) & said.verbs)


def _same_act(said: _Deed, listed: _Deed, option: Listed, scales: Scales) -> float:
    """2 or more for the same act, 1 for a kindred one, which needs the same object too, and 0 for another."""
    skill = scales.catalogue.nearest(option.skill) if option.skill else None
    theirs = [*listed.activities[:2], *filter(None, [skill])]
    verb = said.sense.verb
    same_verb = verb is not None and verb.stem in listed.verbs
    like_verb = verb is not None and not like(verb.stem).isdisjoint(listed.verbs)
    if not said.activities:
        vague = verb is not None and verb.stem in stems("going") | stems("vague") | stems("light")
        return 2 if same_verb and not (vague or theirs) else 1 if like_verb else 0
    mine = said.activities[0]
    if option.fight and mine.family == "combat":
        return 2
    if any(mine is each for each in theirs):
        return 2.5 if same_verb else 2
    kindred = any(each.name in mine.within[:1] or mine.name in each.within[:1] for each in theirs)
    return 1 if like_verb or (kindred and not option.fight) else 0
