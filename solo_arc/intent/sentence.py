"""Typed text as words, each marked with its part in the sentence: enough grammar to find the hero's act."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solo_arc.intent.third_person import MayName, Names, in_first_person
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.word_groups import stems, words

MOST_CHARACTERS = 600
MOST_WORDS = 90
NUMBER = "0"

_MARKS = str.maketrans("“”„«»‘’`—–…", '"""""\'\'\',,.')
_SPELLED_OUT = [
    (re.compile(pattern), full)
    for pattern, full in (
        (r"(?<!\w)'(?=\w)(.+?)(?<=\S)'(?!\w)", r'"\1"'),
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|would|should|could|have)n'?t\b", r"\1 not"),
        (r"\bi'?m\b", "i am"),
        (r"\blet'?s\b", "we"),
        (r"\blet me\b(?= (?:try|see|look|check|have|take|just)\b)", "i"),
        (r"\b(what|who|where|how|that|there|it|he|she|here)'s\b", r"\1 is"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"\b(?:i am|i go|and go|go) like,", "i say,"),
        (r"\bgonna\b", "going to"),
        (r"\bwanna\b", "want to"),
        (r"\b(?:instead of|rather than|no longer)\b", ", never"),
        (r"\b(?:kind|sort) of\b(?<!what kind of)(?<!what sort of)|\bgo ahead and\b|\bi mean\b", ""),
        (r"\btry and\b|\b(?:see|check) (?:if|whether) (?:i|we) (?:can|could)\b(?! (?:see|tell))", "try to"),
        (r"\b(?:is there )?(?:any|a) (?:chance|way) (?:that )?(i|we) (?:can|could)\b", r"can \1"),
        (r"(?:\band|\bwhile|,) try(?:ing)? not\b", ", not"),
        (r"\b(?:do|would) (i|we) know how to\b(?! get)", r"can \1"),
        (r"\bmy (?:body|mind) (?=fights|resists|rejects|rebels)", "i "),
        (r"\b(try|tries|trying) for (?=\w+ (?:the|a|this|my)\b)", r"\1 to "),
        (
            r"\bi (want|try|need) (?=\w+(?<!\bto)(?<!\bnot)(?<!ing) (?:the|a|this|that|my|him|her|them)\b)",
            r"i \1 to ",
        ),
        (r"\bmy (?:character|hero|pc|guy)\b", "they"),
    )
]
_TOKEN = re.compile(r"[^\W\d_]{1,30}|\d+|'s\b|[.!?;:,\"]")


@dataclass(slots=True, eq=False)
class Word:
    """One word of a line, in its place."""

    text: str
    stem: str
    sentence: int = 0
    clause: int = 0
    verb: bool = False
    """It stands where a verb would."""
    noun: bool = False
    """It follows "the", "my" or the like."""
    own: bool = True
    """Its clause is about what the hero does."""
    aside: bool = False
    """Its clause only sets the stage: "after climbing down"."""
    denied: bool = False
    spoken: bool = False
    asked: bool = False

    @property
    def meaningful(self) -> bool:
        return self.text not in words("small")

    @property
    def acts(self) -> bool:
        """It may be the verb of something that the hero does."""
        return self.verb and self.own and not (self.denied or self.spoken)


def _tokens(text: str) -> list[str]:
    """Of a very long text the start and the end are read: the act is seldom in the middle."""
    if len(text) > MOST_CHARACTERS:
        text = f"{text[: MOST_CHARACTERS // 2]} . {text[-MOST_CHARACTERS // 2 :]}"
    text = unicodedata.normalize("NFKD", text.translate(_MARKS).casefold())[: 2 * MOST_CHARACTERS]
    text = "".join(letter for letter in text if not unicodedata.combining(letter))
    for pattern, full in _SPELLED_OUT:
        text = pattern.sub(full, text)
    found = _TOKEN.findall(text)
    return found if len(found) <= MOST_WORDS else [*found[: MOST_WORDS // 2], ".", *found[-MOST_WORDS // 2 :]]


def content(text: str) -> list[str]:
    """The stems of a name or a passage that carry meaning, with no regard to grammar."""
    found = _TOKEN.findall(text[: 4 * MOST_CHARACTERS].translate(_MARKS).casefold())
    return [stem(token) for token in found if token.isalpha() and token not in words("small")]


def name_words(text: str) -> frozenset[str]:
    """Its capitalised words, as they would be typed."""
    found = dict.fromkeys(word for word in _TOKEN.findall(text[: 4 * MOST_CHARACTERS]) if word[0].isupper())
    return frozenset(_tokens(" ".join(found))) - words("small")


def is_adverb(text: str) -> bool:
    return text in words("adverb") or (text.endswith("ly") and text not in words("not_adverb"))


class _Parser:
    """Reads left to right, keeping what is known of the present clause."""

    def __init__(self, respell: Callable[[str, bool], str]) -> None:
        self.respell = respell
        self.found: list[Word] = []
        self.sentence = self.clause = 0
        self.quoted = self.reported = False
        self._open_clause()

    def _open_clause(self) -> None:
        self.clause += 1
        self.verb_due = self.own = self.fresh = True
        self.noun_due = self.aside = self.denied = self.directing = self.told = False

    def mark(self, token: str) -> None:
        if token == "'s":
            self.noun_due, self.verb_due = True, False
            return
        if token == "?":
            for word in self.found:
                word.asked |= word.sentence == self.sentence
        if token == '"':
            self.quoted, self.reported = not self.quoted, False
        elif token in ",:":
            recent = [word for word in self.found[-3:] if word.clause == self.clause]
            self.reported |= not self.quoted and any(w.verb and w.stem in stems("saying") for w in recent)
        else:
            self.reported = False
        self.sentence += token != ","
        self._open_clause()

    def word(self, text: str, following: str) -> None:
        opening = self.fresh
        if text in words("joining") and not (text == "or" and self.denied):
            own = self.own or text != "or"
            self._open_clause()
            self.own = own
        elif text in words("subordinating") and not (self.noun_due or (self.fresh and text == "that")):
            self._open_clause()
            self.aside = text in words("staging")
            self.told = not opening and text in words("asking") | {"that"}
            self.own = self.verb_due = following.endswith("ing") and stem(following) != following
        elif text in words("hero"):
            if (
                self.found
                and self.found[-1].text not in words("small") | words("filler")
                and not self.verb_due
            ):
                self._open_clause()
            self.own, self.verb_due = not self.told, True
        elif text in ("he", "she", "they") or (self.fresh and text in words("opens_other")):
            self.own = False
        self._add(text, following)

    def _add(self, text: str, following: str) -> None:
        small = text in words("small")
        if not small and not text.isdigit():
            text = self.respell(text, self.verb_due)
            small = text in words("small")
        word = Word(text, NUMBER if text.isdigit() else stem(text), self.sentence, self.clause)
        word.noun, word.own, word.aside = self.noun_due, self.own, self.aside
        word.denied, word.spoken = self.denied, self.quoted or self.reported
        leads = _leads_to_verb(word, following) and not self.noun_due
        gerund = text.endswith("ing") and word.stem != text and not self.noun_due and self._after_lead()
        word.verb = (self.verb_due or gerund) and not small and not leads and not text.isdigit()
        self.found.append(word)
        self._expect(word, following, leads)

    def _after_lead(self) -> bool:
        return not self.found or self.found[-1].text in words("before_gerund")

    def _expect(self, word: Word, following: str, leads: bool) -> None:
        text = word.text
        light = len(self.found) > 1 and self.found[-2].stem in stems("light") and text in ("a", "an", "some")
        if text == "to":
            self.verb_due = following not in words("determiner") | words("destination")
            self.own &= not self.directing
        elif text not in words("opening"):
            self.verb_due &= leads
        self.noun_due = text in words("determiner") and not light
        self.denied |= text in words("denying") and following not in ("only", "sure")
        self.directing |= word.verb and word.stem in stems("directing") and following != "to"
        self.directing |= word.verb and word.stem in stems("professing")
        self.fresh &= text in words("joining") or text in words("filler")


def _leads_to_verb(word: Word, following: str) -> bool:
    """Whether the verb is still to come: "will", "carefully", "try to", "start digging"."""
    if word.text in words("auxiliary") or word.text in words("filler") or is_adverb(word.text):
        return word.text not in ("do", "have") or following in words("hero") or following == "not"
    goes_on = following == "to" or (following.endswith("ing") and stem(following) != following)
    return word.text == "going" if word.stem == "go" else word.stem in stems("intending") and goes_on


def parse(text: str, respell: Callable[[str, bool], str], may_name: MayName, names: Names) -> list[Word]:
    parser = _Parser(respell)
    tokens = in_first_person(_tokens(text), may_name, names)
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        if token[0].isalnum():
            parser.word(token, following)
        else:
            parser.mark(token)
    _mark_bare_question(parser.found)
    _mark_opening_participle(parser.found)
    return parser.found


def object_of(verb: Word, sentence: Sequence[Word]) -> str | None:
    """The last word of the noun phrase after the verb, unless that is a person."""
    thing = None
    for word in sentence[next(i for i, each in enumerate(sentence) if each is verb) + 1 :]:
        if word.stem in stems("person") or word.text in words("them"):
            return None
        if word.clause != verb.clause or (thing and not word.meaningful):
            break
        if word.meaningful and word.text not in words("adverb") and not word.text.isdigit():
            thing = word.text
    return thing


def _mark_opening_participle(found: Sequence[Word]) -> None:
    """In "Ignoring the pain, I climb" the first clause only sets the stage."""
    opening = [word for word in found if word.clause == found[0].clause]
    rest = found[len(opening) :]
    if rest and rest[0].text in words("hero") and not rest[0].sentence and found[0].text.endswith("ing"):
        for word in opening:
            word.aside = True


def _mark_bare_question(found: Sequence[Word]) -> None:
    """A question needs no question mark, and "can I climb it" is still about the hero."""
    if len(found) > 1 and found[0].text in ("do", "have") and found[1].text in ("a", "an", "the", "my", "it"):
        return
    if len(found) > 1 and (
        found[0].text in words("asking")
        or (found[0].text in words("auxiliary") and found[1].text in words("subject"))
    ):
        for word in found:
            word.asked |= word.sentence == found[0].sentence
