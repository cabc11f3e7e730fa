"""Which listed option a text means. Taking the wrong one cannot be put right, so any doubt means none."""

import re
from collections.abc import Set
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from solo_arc.intent.phrase_matching import PLAIN, REFLEX, TACTIC
from solo_arc.intent.phrase_scoring import PhraseScorer, Sense
from solo_arc.intent.reading import Listed, Situation
from solo_arc.intent.sentence import is_adverb
from solo_arc.intent.targets import stems_of, widened
from solo_arc.lexicon.activities import Activity
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.word_groups import like, stems, words

MOST_OPTIONS = 30
MARGIN = 0.5
KINDRED, SAME = 1, 2
_UNSAID = words("padding") | words("them")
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


@dataclass(frozen=True, slots=True)
class _About:
    """The stems for those who are here, for what the hero might act with, and for the goal.

    `no_choice` says that only one option is listed.
    """

    people: frozenset[str]
    carried: frozenset[str]
    wanted: frozenset[str]
    no_choice: bool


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
def _listed(text: str, scales: PhraseScorer) -> _Deed:
    """In "Offer to carry the tray", carrying is the option's act too."""
    deed = _deed(scales.weigh(text, stems_of(text)))
    return replace(
        deed, verbs=deed.verbs | {word.stem for word in deed.sense.words if word.verb and not word.denied}
    )


@lru_cache(maxsize=64)
def _names(text: str, scales: PhraseScorer) -> frozenset[str]:
    """The capitalised words of a passage that are no common words."""
    found = {stem(word.lower()) for word in re.findall(r"\b[A-Z][a-z]{2,}", text[:4000])}
    return frozenset(found - scales.speller.known)


def meant_option(sense: Sense, situation: Situation, scales: PhraseScorer, idle: bool) -> str | None:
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
    passages = (situation.scene, *(option.text for option in options))
    mentioned = widened(frozenset().union(*map(stems_of, passages))) & stems("person")
    people = mentioned.union(stems("anybody"), *(_names(text, scales) for text in passages))
    carried = frozenset().union(*map(stems_of, situation.items), stems("weapon"), stems("body"))
    about = _About(people, carried, stems_of(situation.goal or ""), len(options) == 1)
    scored = sorted(
        ((_fit(said, option, scales, about, idle), option.id) for option in options), reverse=True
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


def _fit(said: _Deed, option: Listed, scales: PhraseScorer, about: _About, idle: bool) -> float:
    """Nothing unless both the act and its object agree; then more for each word in common."""
    listed = _listed(option.text, scales)
    wording = listed.things | listed.verbs | stems_of(option.id)
    shared = {thing for thing in said.things if like(thing) & (wording - listed.verbs)}
    shared -= stems("going")
    shared |= said.things & listed.verbs & {word.stem for word in said.sense.words if word.verb}
    if (
        _opposed(said, listed)
        or _takes_a_thing(said, listed)
        or _someone_else(said, listed, shared, about.people)
    ):
        return 0
    if not (said.things - stems("going") or said.activities or _starts_it(said, listed, option, about)):
        return 0
    act = _same_act(said, listed, option, scales, bool(shared))
    stray = _stray(said, listed, shared, about, idle)
    if option.fight:
        stray -= about.people | stems("person")
    if _quotes(said, listed, option):
        act, agrees = SAME + 1, True
    elif not said.verbs and not said.activities:
        act, agrees = KINDRED, not idle and not stray and len(shared) + _same_ways(said, listed) > 1
    elif idle:
        agrees = not stray and _says_as_much(said, listed, shared - about.people, option)
    elif act >= SAME:
        agrees = len(stray) <= len(shared)
    else:
        agrees = len(stray) < len(shared - about.people) or (not stray and _same_way(said, listed, option))
    exact = len((said.things | said.verbs) & wording)
    return act + len(shared) + 0.5 * exact - 0.25 * len(stray) if act and agrees else 0


def _starts_it(said: _Deed, listed: _Deed, option: Listed, about: _About) -> bool:
    """Words that name nothing, as "go on", must open the option, be its id, or lead the only way there is."""
    typed, own = (
        [word.stem for word in deed.sense.words if word.text not in words("padding")]
        for deed in (said, listed)
    )
    if typed in (own[: len(typed)], [stem(option.id)], ["go", stem(option.id)]):
        return True
    way = next((word.stem for word in listed.sense.words if word.text in words("preposition")), "")
    return about.no_choice and (way in widened(typed) or (typed == [stem("leave")] and way == "out"))


def _stray(said: _Deed, listed: _Deed, shared: Set[str], about: _About, at_someone: bool) -> set[str]:
    """What the player names and the option does not, but for the means used and the one addressed."""
    sentence, main = said.sense.words, said.sense.rolled
    describing = {word.stem for word, then in pairwise(sentence) if word.noun and then.stem in shared}
    stray = set(said.things - shared - describing)
    social = bool(main and main.activity.family == "social")
    if at_someone or social or not listed.texts.isdisjoint(("him", "her", "them")):
        stray -= about.people
    if at_someone and shared:
        stray -= about.wanted
    if main and main.act and (social or main.activity.family == "combat"):
        stray -= about.carried | {sentence[place].stem for place in main.act.at}
        stray -= {word.stem for word in sentence if word.verb and shared}
    means = next((i for i, word in enumerate(sentence) if word.text in ("with", "using")), len(sentence))
    return stray - (about.carried & {word.stem for word in sentence[means:]})


def _quotes(said: _Deed, listed: _Deed, option: Listed) -> bool:
    """The text is part of the option's own words, with a verb and an object, or is its telling id."""
    typed = {word.stem for word in said.sense.words if word.text not in _UNSAID}
    if typed == stems_of(option.id) and typed.isdisjoint(stems("loose")):
        return bool(said.activities) or not typed.isdisjoint(stems("answering") | listed.things)
    if option.fight or not said.things or said.verbs.isdisjoint(listed.verbs):
        return False
    return typed <= {word.stem for word in listed.sense.words if not word.denied}


def _same_way(said: _Deed, listed: _Deed, option: Listed) -> bool:
    """ "Go outside" is "Step out into the orchard", where that rolls nothing."""
    going = not (option.skill or said.activities) and said.verbs <= stems("going")
    return going and _same_ways(said, listed)


def _same_ways(said: _Deed, listed: _Deed) -> bool:
    ways = {stem(text) for text in said.texts & words("preposition") - {"to", "at", "of", "for", "with"}}
    if said.texts - _UNSAID == {"leave"}:
        ways = {"out"}
    return not widened(ways).isdisjoint(map(stem, listed.texts))


def _says_as_much(said: _Deed, listed: _Deed, shared: Set[str], option: Listed) -> bool:
    """Plain words take an option by saying a whole clause of it, or two of the things that it names."""
    if "about" in said.texts and "about" not in listed.texts:
        return False
    things = [word for word in listed.sense.words if word.stem in listed.things]
    clause = {word.stem for word in things if word.clause == things[0].clause}
    return len(shared) > 1 or (bool(shared) and (clause <= widened(shared) or not option.skill))


def _someone_else(said: _Deed, listed: _Deed, shared: Set[str], people: Set[str]) -> bool:
    """A name may stand for "the guard", but not for another name."""
    mine, theirs = said.things & people, listed.things & people
    if not mine or not theirs or shared & people:
        return False
    return bool(mine - stems("person")) == bool(theirs - stems("person"))


def _takes_a_thing(said: _Deed, listed: _Deed) -> bool:
    """To take the stairs is to go by them, but to take the lamp is not."""
    goes = not listed.verbs.isdisjoint(stems("going")) and listed.verbs.isdisjoint(like("grab"))
    return goes and said.verbs == {"take"} and said.things.isdisjoint(stems("route"))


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


def _same_act(said: _Deed, listed: _Deed, option: Listed, scales: PhraseScorer, same_thing: bool) -> float:
    """SAME or more for the same act, KINDRED for one that needs the same object too, else 0."""
    skill = scales.catalogue.nearest(option.skill) if option.skill else None
    theirs = [*listed.activities[:2], *filter(None, [skill])]
    verb = said.sense.verb.stem if said.sense.verb else ""
    first = next((word.stem for word in listed.sense.words if word.acts), None)
    like_verb = not like(verb).isdisjoint(listed.verbs)
    main = said.sense.rolled
    if not (main and main.act) or main.act.said:
        if verb == first and verb not in stems("loose") and said.texts <= listed.texts | _UNSAID:
            return SAME
        goes = verb in stems("going") and (
            first in stems("going") or (same_thing and _same_way(said, listed, option))
        )
        return KINDRED if like_verb or goes else 0
    mine = main.activity
    if option.fight:
        return SAME if mine.family == "combat" else 0
    if mine.family == REFLEX:
        return SAME if like_verb and verb not in stems("loose") else 0
    if any(mine is each for each in theirs):
        # To persuade is not yet to say what a Persuasion option says.
        akin = any(_is_kindred(mine, each) for each in listed.activities[:2])
        return SAME + 0.5 * like_verb if akin or like_verb or same_thing else 0
    if not theirs:
        return KINDRED if verb in listed.verbs else 0
    return KINDRED if like_verb or any(_is_kindred(mine, each) for each in theirs) else 0


def _is_kindred(one: Activity, other: Activity) -> bool:
    return one is other or other.name in one.within[:2] or one.name in other.within[:2]
