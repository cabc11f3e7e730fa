"""Spotting prose that brings in a person, place, thing, gift or promise that the game does not have."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.thesaurus import marks
from solo_arc.lexicon.word_groups import words
from solo_arc.narration.llm.scenery import ANYWHERE, COURTESIES, THINGS

_TOKEN = re.compile(r"[^\W\d_]+(?:n't|'[a-z]+)?|[^\w\s-]")
_COUNTED = "a an the my your his her its our their some any another each every no two three several many"
_OPENS_A_PHRASE = frozenset(_COUNTED.split())
_MORE_GRAMMAR = """mine yours hers ours theirs whom whatever whoever whenever wherever somehow somewhere
    anywhere nowhere everywhere else yet nor none neither either other others such like ought cannot amid
    amidst unto oh ah ha aye hello hey mr mrs ms dr sir madam ma'am miss"""
_ABSTRACT = re.compile(r"...(?:ness|[st]ion|ment|ity|[ae]nc[ey]|ism|ship|hood|ety|ing)s?$")
_SIMILE = re.compile(
    r"(?:(?<!look )(?<!looks )(?<!would )(?<!'d )(?<!you )(?<!something )\blike"
    r"|\b(?!just|and|but)\w+ as(?= an? | \w+[,.])) (?:(?!\b(?:and|but|as|while|when)\b)[^,.;:!?\"—])*",
    re.I,
)
_GIVING = re.compile(
    r"""\b(?:(?:hand|give|offer|pass|toss|slip|lend|pay|award|grant|bring|sell|show)(?:s|ed|ing)?|gave)
        \ (?:you|(?:it|them|\w+\ \w+)\ (?:over\ )?to\ you)\b
    |\b(?:hand(?:s|ed|ing)\ (?:it\ )?over|hold(?:s|ing)?\ (?:it\ )?out|(?:pull|take|draw)s\ out|produces)\b
    |\b(?:slides|pushes|passes|hands|tosses|holds)\ (?:\w+\ ){1,6}(?:to|towards?)\ you\b
    |\binto\ your\ (?:hands?|palm|pocket|arms)\b|\b(?:is|it's|are|they're|all)\ yours\b
    |\byou(?:'ve|\ have|\ now)?\ (?:take|receive|accept|pocket|grab|pick\ up|(?:are|been)\ given|now\ have)\b
    |\byou\ (?:can|may|shall|will)\ (?:have|keep|take|borrow)\b|\b(?:take|have|keep)\ (?:this|these)\b
    |"take\ it\b|\bhere(?:'s|\ is|\ are)\ (?:your|an?|the)\b|\bhere\ (?:you\ (?:go|are)|it\ is)\b""",
    re.I | re.X,
)
_PROMISING = re.compile(
    r"""\b(?:I|we)(?:'ll|\ will|\ shall|\ can|\ could|'m\ going\ to|\ am\ going\ to)
        \ (?!not|never|only|see\ (?:you|that)|say|tell\ you\ no)\w+
    |\b(?:promis(?:es?|ed|ing)|vows?|swears?|agrees?)\ (?:to|you|that)\b|\b(?:I|we)\ (?:promise|swear|owe)\b
    |\bin\ (?:return|exchange)\b|\b(?:come\ back|meet\ me|follow\ me|let\ me|it's\ a\ deal)\b|\breward\w*
    |"(?:yes|of\ course|certainly|sure|gladly|very\ well)[,.!]|\bI(?:'d|\ would)\ (?:love|be\ \w+)\ to\b""",
    re.I | re.X,
)
_NOT_KNOWING = re.compile(
    r"\b(?:(?:n't|not|never) (?:know|heard|seen?|say|tell)|no idea|knows? nothing|no sign)\b|n't know", re.I
)
_STRANGER = re.compile(
    r"\b(?:some(?:one|body)(?! else)|(?:a|another) (?:\w+ )?voice|voices|footsteps"
    r"|(?:of|see|some|many) people|crowds?)\b",
    re.I,
)
_HE_OR_SHE = re.compile(r"\b(?:he|she|him|his|her)\b", re.I)
_LEANS_BACK = re.compile(
    r"\b(?:he|she|him|his|her|it|its|they|them|their|this|these|others|inside)\b|^\W*\"", re.I
)
_SPEECH = re.compile(r'"[^"]*"?')
_LEAST_ENGLISH = 0.7
_STRAIGHT = str.maketrans("’‘“”", "''\"\"")


def _bare(token: str) -> str:
    return stem(token.lower().partition("'")[0])


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(_bare, _TOKEN.findall(text.translate(_STRAIGHT))))


def _is_grammar(token: str) -> bool:
    word = token.lower()
    if not word[0].isalpha() or word.endswith("n't") or word in _OPENS_A_PHRASE:
        return True
    return word.partition("'")[0] in words("small") or word in _MORE_GRAMMAR.split()


def _is_being(word_stem: str) -> bool:
    """Whether it is first of all a person or a beast, and not a verb or a quality too."""
    found = set(marks(word_stem))
    return bool(found & set("pb")) and not found & set("Var") and word_stem not in ANYWHERE


def _is_name(tokens: list[str], at: int) -> bool:
    """A capital shows a name, but at the start of a sentence only on a word that nobody knows."""
    token = tokens[at]
    if not (token[0].isupper() and token.isascii()) or _is_grammar(token):
        return False
    before = tokens[at - 1] if at else "."
    if before[0].isalpha() or before == ",":
        return True
    return not (marks(_bare(token)) or token.endswith(("ly", "ing", "ed", "est")))


def _heads(tokens: list[str]) -> Iterator[str]:
    """The noun that each phrase such as "a small silver thimble" is about."""
    for at, token in enumerate(tokens):
        if token.lower() not in _OPENS_A_PHRASE and (_is_grammar(token) or not token.endswith("'s")):
            continue
        rest = tokens[at + 1 : at + 7]
        if rest[1:2] == [","] and "a" in marks(_bare(rest[0])):
            rest = rest[2:]
        run, head = list(takewhile(lambda each: not _is_grammar(each), rest)), ""
        for word, following in zip(run, [*run[1:], ""], strict=False):
            found = marks(_bare(word))
            if _is_participle(word) and _bare(following) in THINGS:
                continue
            inflected = (word.endswith("s") or _is_participle(word)) and "v" in found
            if head and word.endswith("ly") and "n" not in found:
                break
            if head and _could_end(head) and (inflected or "n" not in found or head.endswith("s")):
                break
            head = word
        if head:
            yield head


def _is_participle(word: str) -> bool:
    """Whether it is like "ringing", and not like "ring"."""
    return word.endswith(("ed", "ing")) and _bare(word) != word.lower()


def _could_end(word: str) -> bool:
    """Whether a word is more likely a phrase's noun than a quality of it."""
    found = marks(_bare(word))
    quality = "a" in found and ("r" in found or not set(found) & set("vpbo"))
    return "n" in found and not (quality or word.endswith("ed"))


def _is_solid(word: str, heads_a_phrase: bool) -> bool:
    """Whether a word stands for a person, place or thing. Outside a noun phrase it may be a verb."""
    word_stem = _bare(word)
    found = set(marks(word_stem))
    if word_stem in ANYWHERE:
        return False
    if not heads_a_phrase:
        return not found & set("var") and (word_stem in THINGS or bool(found & set("pbo")))
    if word_stem in THINGS:
        return not _is_participle(word)
    if "n" not in found or "V" in found or word.endswith("ed") or found >= set("ar"):
        return False
    return bool(found & set("pbo")) or not (found & set("va") or _ABSTRACT.search(word))


@dataclass(frozen=True)
class Grounds:
    """What prose may draw on.

    `here` is the scene as it reads, its people, and the outcome: whoever it names may act. What is only
    `known` may be mentioned. What the player `asked` about may only be denied. `decided` has the words in
    which the game itself gives or promises anything, and `gained` the names of what has changed hands.
    The speech of someone who is `voiced` must be mostly in words that they were given.
    """

    here: str
    known: str = ""
    asked: str = ""
    decided: str = ""
    gained: str = ""
    voiced: bool = False

    @cached_property
    def present(self) -> frozenset[str]:
        return _stems(self.here)

    @cached_property
    def mentioned(self) -> frozenset[str]:
        return self.present | _stems(self.known)

    @cached_property
    def in_english(self) -> bool:
        """In another language every word would be a stranger, so nothing can be judged."""
        tokens = _TOKEN.findall(f"{self.here} {self.known}".translate(_STRAIGHT))
        common = [token for token in tokens if token[0].isalpha() and not token[0].isupper()]
        english = sum(_is_grammar(word) or bool(marks(_bare(word))) for word in common)
        return english >= _LEAST_ENGLISH * len(common)


class GroundingCheck:
    """Judges one reply's sentences in order. `faults` says why each was refused."""

    def __init__(self, grounds: Grounds) -> None:
        self.grounds = grounds
        self.faults: list[str] = []
        self._broken_off = False

    def allows(self, sentence: str) -> bool:
        if not self.grounds.in_english:
            return True
        sentence = sentence.translate(_STRAIGHT)
        fault = self._unknown(sentence) or self._absent(sentence) or self._undecided(sentence)
        fault = fault or self._unscripted(sentence)
        if not fault and self._broken_off and _LEANS_BACK.search(sentence):
            fault = "goes on from what was dropped"
        self._broken_off = bool(fault)
        self.faults += [fault] * bool(fault)
        return not fault

    def _unknown(self, sentence: str) -> str:
        """A simile brings nothing into the scene, unless it has a name in it."""
        known = self.grounds.mentioned
        if _NOT_KNOWING.search(sentence):
            known |= _stems(self.grounds.asked)
        tokens, literal = _TOKEN.findall(sentence), _TOKEN.findall(_SIMILE.sub(" , ", sentence))
        found = [token for at, token in enumerate(tokens) if _is_name(tokens, at)]
        found += (head for head in _heads(literal) if _is_solid(head, True))
        found += (word for word in literal if not _is_grammar(word) and _is_solid(word, False))
        return next((f"brings in {word}" for word in found if _bare(word) not in known), "")

    def _absent(self, sentence: str) -> str:
        """Someone who is not here may be spoken of, but may not do anything."""
        told, present = _SIMILE.sub(" , ", _SPEECH.sub('"', sentence)), self.grounds.present
        if (stranger := _STRANGER.search(told)) and _bare(stranger[0].split()[-1]) not in present:
            return f"brings in {stranger[0]}"
        if _HE_OR_SHE.search(told) and not self._has_company():
            return "nobody is here"
        tokens = _TOKEN.findall(told)
        for at, token in enumerate(tokens):
            if _is_grammar(token) or _bare(token) in present:
                continue
            if (_is_name(tokens, at) or _is_being(_bare(token))) and _acts(tokens, at):
                return f"{token} is not here"
        return ""

    def _unscripted(self, sentence: str) -> str:
        """A claim needs no noun: "I sold it"."""
        if not self.grounds.voiced:
            return ""
        spoken = _TOKEN.findall(" ".join(_SPEECH.findall(sentence)))
        telling = {_bare(word) for word in spoken if not _is_grammar(word)} - COURTESIES
        new = telling - self.grounds.mentioned - ANYWHERE
        if _NOT_KNOWING.search(sentence):
            new -= _stems(self.grounds.asked)
        return "says what was not given" * (len(new) > len(telling & self.grounds.mentioned))

    def _has_company(self) -> bool:
        tokens = _TOKEN.findall(self.grounds.here.translate(_STRAIGHT))
        return bool(_HE_OR_SHE.search(self.grounds.here)) or any(
            _is_name(tokens, at) or set(marks(_bare(token))) & set("pb") for at, token in enumerate(tokens)
        )

    def _undecided(self, sentence: str) -> str:
        decided = " ".join(_TOKEN.findall(self.grounds.decided.translate(_STRAIGHT).lower()))
        handed_over = any(len(each) > 2 for each in _stems(self.grounds.gained) & _stems(sentence) - {"the"})
        for found in (*(() if handed_over else _GIVING.finditer(sentence)), *_PROMISING.finditer(sentence)):
            rest = list(takewhile(lambda each: each[0].isalpha(), _TOKEN.findall(sentence[found.end() :])))
            if " ".join([*_TOKEN.findall(found[0]), *rest[:3]]).lower() in decided:
                continue
            if found.re is _GIVING and _is_a_gesture(rest):
                continue
            return f"gives or promises: {found[0]}"
        return ""


def _acts(tokens: list[str], at: int) -> bool:
    """Whether the person at this place does something, or is seen or heard. To be away is not to act."""
    before, after = tokens[at - 1] if at else "", tokens[at + 1 : at + 3]
    if tokens[at].endswith("'s"):
        return any(_bare(word) in ANYWHERE - {"shoe", "boot", "coat"} for word in after)
    if at > 1 and tokens[at - 2] == '"' and "v" in marks(_bare(before)):
        return True
    if after[:1] in (["is"], ["are"]):
        return after[-1].endswith("ing") or after[-1] in ("here", "beside", "behind")
    verbs = [word for word in after[:1] if not _is_grammar(word) and "v" in marks(_bare(word))]
    return any(not (word.endswith("ed") or word in ("said", "told", "owes")) for word in verbs)


def _is_a_gesture(rest: list[str]) -> bool:
    """Whether what is given or taken is only a look, a breath or the like."""
    head = next(_heads(rest[:5]), "") if rest and rest[0] in _OPENS_A_PHRASE else ""
    return rest[:1] == ["in"] or _bare(head) in ANYWHERE | {"look", "nod", "wink", "shrug", "stare"}
