"""The player's own words, cut down for a reply: what they do, and what they do it to."""

import re
from collections.abc import Sequence

from solo_arc.intent.sentence import Word, is_adverb
from solo_arc.intent.utterance import Utterance
from solo_arc.lexicon.stems import plain_form, stem
from solo_arc.lexicon.thesaurus import marks
from solo_arc.lexicon.word_groups import words

MOST_WORDS = 8
_TURNED = {"my": "your", "our": "your", "me": "you", "us": "you", "myself": "yourself", "i": "you"}
_SPELLED_OUT = {"x": "examine", "l": "look", "z": "wait"}


def verb_phrase(said: Utterance) -> str:
    """ "I hum a lullaby until he sleeps" is "hum a lullaby". It can follow "You", so "my" becomes "your"."""
    if not said.verb or said.mood in ("musing", "refusal") or said.verb.asked:
        return ""
    rest = _rest_of_clause(said.verb, said.sense.words)
    if said.called or (said.mood == "speech" and rest and rest[0].text in ("me", "us")):
        # The verb is an order to someone else: "Dilly, hold this", "let me by".
        return ""
    if len(rest) >= MOST_WORDS:
        breaks = [
            i for i, word in enumerate(rest[:MOST_WORDS]) if i > 1 and word.text in words("preposition")
        ]
        rest = rest[: breaks[-1] if breaks else MOST_WORDS - 1]
    while rest and not rest[-1].meaningful and rest[-1].text in _DANGLING:
        rest.pop()
    return " ".join([_base_form(said.verb), _as_typed(rest, said.text)]).strip()


_DANGLING = (words("determiner") - {"her", "this", "that"}) | {"to", "of", "at", "with", "for"}


def noun_phrase(said: Utterance, after: Sequence[Word]) -> str:
    """The first thing named in these words, without its article: "letter of release"."""
    found: list[Word] = []
    for word in after:
        if found and (word.clause != found[0].clause or not (word.meaningful or word.text == "of")):
            break
        if found or (word.meaningful and not is_adverb(word.text) and word is not said.verb):
            found.append(word)
    return _as_typed(found[:5], said.text).removesuffix(" of")


def _rest_of_clause(verb: Word, sentence: Sequence[Word]) -> list[Word]:
    return [word for word in sentence[sentence.index(verb) + 1 :] if word.clause == verb.clause]


def _base_form(verb: Word) -> str:
    text = _SPELLED_OUT.get(verb.text) or plain_form(verb.text)
    if not re.search(r"(?<![su])s$|(?<!e)ed$|ing$", text) or verb.stem == text:
        return text
    base = stem(text)
    if text.endswith("s") and not re.search(r"(ss|sh|ch|x|z|i)es$", text):
        return text[:-1]
    return f"{base}e" if re.search(r"([cgvuz]|[aeiour]s|[^aeiourl]l|at)$", base) and marks(base) else base


def _as_typed(found: Sequence[Word], typed: str) -> str:
    """These words with the capitals, digits and apostrophes that the player gave them."""
    shown, start = list[str](), 0
    for word in found:
        match = re.compile(rf"\b{re.escape(word.text)}\b(['’]s\b)?", re.IGNORECASE).search(typed, start)
        if word.text == "is" and shown and re.search("['’]s$", shown[-1]):
            continue
        start = match.end() if match else start
        shown.append(_TURNED.get(word.text) or (match[0] if match else word.text))
    return " ".join(shown)
