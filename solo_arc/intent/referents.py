"""Who and what is in the scene, and which of them a line's names and pronouns stand for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from solo_arc.intent.closeness import plain_words
from solo_arc.intent.reading import Situation
from solo_arc.intent.sentence import Word
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.thesaurus import marks
from solo_arc.lexicon.word_groups import stems, words

MOST_OF_A_KIND = 30
NEARBY = 7
"""How many words on either side of a name are taken to describe it."""
_PRONOUNS = {
    "he": "he", "him": "he", "his": "he", "she": "she", "her": "she", "hers": "she",
    "they": "they", "them": "they", "their": "they", "it": "it", "its": "it",
}  # fmt: skip
_TITLES = {"mr": "he", "sir": "he", "mrs": "she", "miss": "she", "ms": "she", "mme": "she", "madam": "she"}
_ANYONE = frozenset(
    {"man", "woman", "lady", "guy", "fellow", "gentleman", "girl", "boy", "lad", "bloke", "chap"}
)
_SENTENCE_END = re.compile(r"(?<!Mr\.)(?<!Mrs\.)(?<!Dr\.)(?:(?<=[.!?])|(?<=[.!?][\"”]))\s+(?=[\"“A-Z])|\n")


@dataclass(frozen=True, slots=True)
class Referent:
    """A person, thing, scene topic or carried item. `pronoun` is empty for a person of unknown sex."""

    kind: Literal["person", "thing", "topic", "item"]
    id: str
    names: tuple[str, ...]
    text: str
    pronoun: str

    @property
    def animate(self) -> bool:
        return self.kind == "person" or self.pronoun != "it"

    @property
    def stems(self) -> frozenset[str]:
        return name_stems(" ".join(self.names))


@lru_cache(maxsize=1024)
def name_stems(name: str) -> frozenset[str]:
    return frozenset(stem(text) for text in plain_words(name) if text not in words("small"))


@lru_cache(maxsize=64)
def sentences(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _SENTENCE_END.split(text[:4000]))))


@lru_cache(maxsize=64)
def _sentence_words(text: str) -> list[tuple[list[str], list[str]]]:
    return [(found, list(map(stem, found))) for found in map(plain_words, sentences(text))]


def around(name: frozenset[str], text: str) -> str:
    """The words of a passage that stand near a name, in the same sentence."""
    near: list[str] = []
    for found, stemmed in _sentence_words(text):
        for place in (i for i, each in enumerate(stemmed) if each in name):
            near += found[max(0, place - NEARBY) : place + NEARBY + 1]
    return " ".join(near)


def sex_of(text: str) -> str:
    """ "he" or "she" for a word such as "nephew" or "Mrs", and otherwise nothing."""
    known = marks(stem(text))
    return _TITLES.get(text) or ("she" if "f" in known else "he" if "m" in known else "")


@lru_cache(maxsize=256)
def _topic_pronoun(name: str, text: str, scene: str) -> str:
    """A topic is a person if the screen capitalises it as a name, or it is a word for one."""
    head = (plain_words(name) or [""])[-1]
    known = marks(stem(head))
    proper = re.search(rf"(?<=[a-z,] ){re.escape(head.title())}\b", f"{scene} {text}")
    if not ("p" in known or (not known and head.title() in scene) or (proper and head[-3:] != "day")):
        return "it"
    if stem(head) != head and head.endswith(("s", "men")) and known:
        return "they"
    passage = plain_words(scene)
    at = passage.index(head) if head in passage else len(passage)
    titled = (sex_of(each) for each in passage[max(0, at - 1) : at + 4])
    told = (_PRONOUNS.get(each, "") for each in (*plain_words(text)[:1], *passage[at : at + 25]))
    rest = (_PRONOUNS.get(each, "") for each in plain_words(text))
    return next((each for each in (sex_of(head), *titled, *told, *rest) if each in ("he", "she")), "")


def _referents(situation: Situation) -> Iterator[Referent]:
    for person in situation.people[:MOST_OF_A_KIND]:
        names = (person.name, person.id, *person.also)
        pronoun = person.pronoun or next(filter(None, map(sex_of, plain_words(" ".join(names)))), "")
        yield Referent("person", person.id, names, person.look, pronoun)
    for thing in situation.things[:MOST_OF_A_KIND]:
        yield Referent("thing", thing.id, (thing.name, thing.id, *thing.also), thing.look, "it")
    for name, text in list(situation.topics.items())[:MOST_OF_A_KIND]:
        names = (name, *situation.topic_also.get(name, ()))
        yield Referent("topic", name, names, text, _topic_pronoun(name, text, situation.scene))
    for item in situation.carried[:MOST_OF_A_KIND]:
        yield Referent("item", item.id, (item.name, item.id, *item.also), item.text, "it")


class Stage:
    """The scene's referents, those that the story last spoke of first."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._recent = [stem(text) for text in plain_words(situation.recent)]
        self._scene = [stem(text) for text in plain_words(situation.scene)]
        self.referents = sorted(_referents(situation), key=self._staleness)
        order = [*situation.focus, *(person.id for person in situation.people)]
        people = (each for each in self.referents if each.kind == "person")
        self.people = sorted(people, key=lambda each: order.index(each.id))
        """Whoever was last spoken with comes first, and then the author's order."""
        animate = (name for each in self.referents if each.animate for name in each.names)
        named = plain_words(" ".join([*animate, *situation.foes.values()]))
        capitalised = plain_words(" ".join(re.findall(r"\b[A-Z][a-z]+", situation.scene)))
        self.names = frozenset([*named, *(w for w in capitalised if not marks(stem(w)))]) - words("small")
        """The words that name people here."""

    def _staleness(self, referent: Referent) -> tuple[int, int, int]:
        focus, own = self._situation.focus, referent.stems
        mentions = [
            next((i for i, each in enumerate(passage) if each in own), 9999)
            for passage in (self._recent, self._scene)
        ]
        return focus.index(referent.id) if referent.id in focus else len(focus), mentions[0], mentions[1]

    def meant_by(self, word: Word) -> Referent | None:
        """What a pronoun, or a word such as "woman", stands for."""
        pronoun = _PRONOUNS.get(word.text) or (word.text in _ANYONE and (sex_of(word.text) or "he"))
        if word.text in ("you", "your", "yourself"):
            return next((each for each in (*self.people, *self.referents) if each.animate), None)
        if pronoun == "it":
            said = {*self._situation.focus}
            spoken_of = (e for e in self.referents if e.id in said or not e.stems.isdisjoint(self._recent))
            return next((each for each in spoken_of if each.pronoun == "it"), None)
        for fitting in (pronoun, "") if pronoun else ():
            if found := next((each for each in self.referents if each.pronoun == fitting), None):
                return found
        return None

    def person_in(self, said: Sequence[Word]) -> Referent | None:
        """The person whom these words name, describe or stand for. Topics that are people come second."""
        animate = sorted((e for e in self.referents if e.animate), key=lambda e: e.kind != "person")
        own = {word.stem for word in said}
        if named := [each for each in animate if each.stems & own]:
            first = {each.id: name_stems(" ".join(each.names[:2])) for each in named}
            return max(named, key=lambda e: (e.kind == "person", len(e.stems & own), len(first[e.id] & own)))
        for word in said:
            if word.text in _ANYONE or word.stem in stems("role") or "p" in marks(word.stem):
                for each in animate:
                    if word.stem in name_stems(f"{each.text} {around(each.stems, self._situation.scene)}"):
                        return each
        meant = (self.meant_by(word) for word in said if word.text not in ("it", "its"))
        return next((each for each in meant if each and each.animate), None)

    def addressee(
        self, said: Sequence[Word], verb: Word | None, called: Sequence[Word]
    ) -> tuple[Referent | None, list[Word]]:
        """Who is spoken to, and the words that say so: "ask *the old woman* about…", "…, *Mrs Oake*"."""
        spans = []
        if verb and any(verb.stem in stems(group) for group in _TO_SOMEONE):
            after = [word for word in said[said.index(verb) + 1 :] if word.clause == verb.clause]
            to = next((i for i, word in enumerate(after) if word.text in ("to", "with")), None)
            spans += [self._noun_phrase(after), self._noun_phrase(after[to + 1 :] if to is not None else [])]
        if let := next((place + 1 for place, word in enumerate(said[:2]) if word.text == "let"), 0):
            spans.append(self._noun_phrase(said[let:]))
        spans.append(list(called))
        return next(((found, span) for span in spans if (found := self.person_in(span))), (None, []))

    def _noun_phrase(self, said: Sequence[Word]) -> list[Word]:
        """The opening words, up to the last of a run that names a person."""
        for place, word in enumerate(said[:4]):
            if word.text in _PRONOUNS:
                return [word] if word.text in ("him", "her", "them") and not place else []
            if self._names_someone(word):
                run = next(
                    (i for i in range(place, len(said)) if not self._names_someone(said[i])), len(said)
                )
                return list(said[:run])
            if not word.meaningful and word.text not in ("the", "that", "this", "one", "of"):
                break
        return []

    def _names_someone(self, word: Word) -> bool:
        return word.text in self.names or word.text in _ANYONE or word.stem in stems("role")


_TO_SOMEONE = ("questioning", "addressing", "uttering", "showing")
