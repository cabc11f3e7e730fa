"""Finding the lexicon's phrases in a sentence.

A phrase is words in order, in any inflection. `a/b` is either word and `@group` any word of a group. Other
words may come between, but a small word such as "up" must come next, unless `*` stands before it. A phrase
that starts with `"` is something said, and one that starts with `~` is a list of hints, which rank an
activity but are no act in themselves.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from solo_arc.intent.sentence import Word, is_adverb
from solo_arc.lexicon.activities import Activity, name_words
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.word_groups import stems, words

PLAIN, REFLEX, TACTIC = UNSKILLED = "plain", "reflexes", "tactics"
"""Families that are no skills: acts with no roll, acts of instinct, and moves in a fight."""

OWN = "my/our"
"""A terse player leaves this out: "hold breath"."""
REACH = 7
LOOSE, BARE = 1.15, 0.9
"""The strength of a verb with another phrase's object, and of a telling verb with none."""
_PART = re.compile(r"[\w@/]+|\*")


@dataclass(frozen=True, slots=True)
class Slot:
    """A `small` word must come next. Where nouns are offered beside it, "the old" may come first."""

    stems: frozenset[str]
    small: bool
    worth: float
    nouns: frozenset[str]


@dataclass(frozen=True, slots=True)
class Phrase:
    activity: Activity
    parts: tuple[str, ...]
    said: bool


@dataclass(frozen=True, slots=True)
class Match:
    """`at` holds the places of the words that matched, the first of them the phrase's head."""

    activity: Activity
    at: tuple[int, ...]
    strength: float
    said: bool


@lru_cache(maxsize=8192)
def _slot(part: str) -> Slot:
    choices = part.split("/")
    found = frozenset().union(*(stems(c[1:]) if c[:1] == "@" else (stem(c),) for c in choices))
    small = choices[0] in words("small") or choices[0] in ("@me", "@them")
    nouns = found - stems("small") if choices[0] in words("them") else frozenset()
    return Slot(found, small, 0.4 if small else 0.65 if part[0] == "@" else 0.75, nouns)


class Phrasebook:
    """Every phrase by its first word, and every hint by its stem."""

    def __init__(self, activities: Iterable[Activity]) -> None:
        self._by_head: defaultdict[str, list[Phrase]] = defaultdict(list)
        self.hints: defaultdict[str, list[Activity]] = defaultdict(list)
        self._objects: defaultdict[int, set[str]] = defaultdict(set)
        parts: set[str] = set()
        for activity in activities:
            for text in (*activity.phrases, *_own_names(activity)):
                parts.update(self._add(activity, text))
        self.heads = frozenset(self._by_head) | stems("small") | stems("intending")
        self.vocabulary = frozenset(self.hints).union(*(_slot(part).stems for part in parts))

    def _add(self, activity: Activity, text: str) -> Sequence[str]:
        parts = [part for part in _PART.findall(text.casefold()) if part not in ("a", "an", "the")]
        if text.startswith("~"):
            for hint in frozenset().union(*(_slot(part).stems for part in parts)):
                self.hints[hint].append(activity)
                self._objects[id(activity)].add(hint)
            return ()
        if parts:
            phrase = Phrase(activity, tuple(parts), text.startswith('"'))
            for head in _slot(parts[0]).stems:
                self._by_head[head].append(phrase)
            if len(parts) > 1 and not phrase.said and not _slot(parts[-1]).small:
                self._objects[id(activity)] |= _slot(parts[-1]).stems
        return parts

    def matches(self, sentence: Sequence[Word]) -> Iterator[Match]:
        present = {word.stem for word in sentence}
        possible: dict[str, list[Phrase]] = {}
        for start, word in enumerate(sentence):
            if word.stem not in possible:
                possible[word.stem] = [p for p in self._by_head.get(word.stem, ()) if _may_match(p, present)]
            for phrase in possible[word.stem]:
                if match := _match(phrase, sentence, start):
                    yield match

    def guesses(self, sentence: Sequence[Word], start: int) -> Iterator[Match]:
        """For a verb that heads phrases but matched none: the activities in which it has its place."""
        verb = sentence[start]
        if verb.stem in stems("loose") or verb.stem in stems("skilful"):
            return
        phrases = (each for each in self._by_head.get(verb.stem, ()) if not each.said)
        owners = {id(p.activity): p.activity for p in phrases if p.activity.family not in UNSKILLED}
        things = [i for i, word in enumerate(sentence) if i > start and word.clause == verb.clause]
        for key, activity in owners.items():
            objects = self._objects.get(key, set()) - stems("no_clue")
            if found := next((i for i in things if sentence[i].stem in objects), None):
                yield Match(activity, (start, found), LOOSE, said=False)
            elif len(owners) == 1:
                yield Match(activity, (start,), BARE, said=False)


def _own_names(activity: Activity) -> list[str]:
    """A setting's activity is found by its name too; the lexicon's own spell out their phrases."""
    return [] if activity.family and activity.phrases else [" ".join(name_words(activity.name))]


def _may_match(phrase: Phrase, present: set[str]) -> bool:
    return all(part in ("*", OWN) or not present.isdisjoint(_slot(part).stems) for part in phrase.parts[1:])


def _match(phrase: Phrase, sentence: Sequence[Word], start: int) -> Match | None:
    at, strength, loose = [start], 1.0, False
    for place, part in enumerate(phrase.parts[1:], 2):
        if part == "*":
            loose = True
            continue
        if part == OWN and place < len(phrase.parts) and _is_next(phrase.parts[place], sentence, max(at)):
            continue
        slot = _slot(part)
        found = _next(slot, sentence, max(at), loose or not slot.small or part == "for") or _earlier(
            slot, sentence, at
        )
        if found is None:
            return None
        at.append(found[0])
        strength += slot.worth - found[1]
        loose = False
    return Match(phrase.activity, tuple(at), strength, phrase.said)


def _is_next(part: str, sentence: Sequence[Word], last: int) -> bool:
    return last + 1 < len(sentence) and sentence[last + 1].stem in _slot(part).stems


def _next(slot: Slot, sentence: Sequence[Word], last: int, loose: bool) -> tuple[int, float] | None:
    """Where the slot is filled, and what the words passed over cost."""
    cost = 0.0
    for place in range(last + 1, min(last + 1 + REACH, len(sentence))):
        word = sentence[place]
        if word.sentence != sentence[last].sentence:
            break
        if word.stem in slot.stems:
            return place, min(cost, slot.worth - 0.1)
        if word.text in words("ends_phrase"):
            break
        describes = word.noun or word.text in words("determiner")
        leads_in = describes and any(each.stem in slot.nouns for each in sentence[place + 1 : place + 3])
        if not (loose or leads_in or word.text in words("them") or is_adverb(word.text)):
            break
        if word.text in words("preposition"):
            cost += 0.4 if word.text == "up" else 0.2
        cost += 0.03 * word.meaningful
    return None


def _earlier(slot: Slot, sentence: Sequence[Word], at: Sequence[int]) -> tuple[int, float] | None:
    """In "I kneel by the lock and pick it", "it" is the lock."""
    after = max(at) + 1
    if slot.small or after >= len(sentence) or sentence[after].text not in ("it", "them", "him", "her"):
        return None
    before = range(at[0] - 1, max(-1, at[0] - 14), -1)
    return next(((i, 0.1) for i in before if sentence[i].stem in slot.stems and not sentence[i].verb), None)
