"""What kind of line was typed: its mood, and the form of what it does."""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from solo_arc.intent.candidates import Mood
from solo_arc.intent.phrase_scoring import Sense
from solo_arc.intent.sentence import Word, is_adverb
from solo_arc.lexicon.thesaurus import marks
from solo_arc.lexicon.word_groups import stems, words

Form = Literal[
    "look", "search", "ask", "say", "greet", "show", "take", "use", "recall", "name", "onward", "do",
    "wait", "again", "inventory",
]  # fmt: skip
"""`name` is a noun alone, and `onward` is going with nowhere named: "let's go"."""

_WHOLE_LINES: dict[Form, re.Pattern[str]] = {
    "again": re.compile(
        r"g|(ok |and |please )*(i |we )?(will )?(((try|do|say) (it |that |this )?)?"
        r"(again|once more|one more time)"
        r"|retry|repeat( that| it)?|(do )?(the )?same( thing| as before)?( again)?"
        r"|(have )?another (go|try|rummage)|keep trying)( please)?"
    ),
    "wait": re.compile(r"z|(i |we )?(just )?(wait( here| a (bit|while|moment)| and see)?|do nothing)"),
    "inventory": re.compile(
        r"i|inv|((check|show|open) )?(my )?inventory|what (am i carrying|do i have|have i got)"
        r"|(check|search|look in|x|examine) my (pockets|bag|pack|things|belongings)"
    ),
}
_MUSING = re.compile(
    r"\b(what (if|happens if|would happen)|i (do not (think|know if)|am wondering|wonder"
    r"|suppose|guess|doubt|wish|reckon)|probably"
    r"|not (so |quite )?(sure|certain|convinced)|(think|thinking) (about|of) \w+ing|tempt(ed|ing))\b"
    r"|^(hm+ |um+ |well |but |so )*(maybe|perhaps|suppose|supposing|if only"
    r"|(should|could|shall|dare|would|might|must"
    r"|ought) (i|we)|(can|may) (i|we) (?!see|look|have|ask|read|examine)|do (i|we) (really|dare|have to|want)"
    r"|(i )?(consider|contemplate|ponder)|is it (worth|safe|wise|possible|a good idea)"
    r"|(would|will|is|does|could) (?!\w*thing)\w+ing\b)"
)
_REFUSAL = re.compile(
    r"^(no |nah |nope |but |well |sorry )*"
    r"((i|we) (\w+ly )?(do|will|am|are|would|shall|can) (\w+ly )?(not|never)\b"
    r"|(i|we) (would )?(rather not|prefer not|refuse to|never)"
    r"|do not\b(?! (you|they|he|she)\b)|never\b|not\b|no way\b|anything but\b)"
    r"|^(it|that|this) is not\b"
    r"|^(no|nah|nope)( thanks| thank you|$)"
)
_THIS_FOR_THAT = re.compile(r"not (the )?\w+ (the|it is) \w+( \w+)?$")
"""A choice, and no refusal: not the gun, the map."""
_REMARK = re.compile(
    r"(nothing|nobody|none) (to|at all|much|of)\b|(nice|lovely|fine|awful|terrible|what an?) (?!i\b|we\b)\w+"
    r"|i have (no|nothing|not|never|come|been|got)\b|i (believe|trust|forgive|understand) you\b"
    r"|i (want|need) (my|the|an?|your|some|you)\b|(please )?help (me|us)\b|(just|only) \w+ing( through)?$"
)
"""Words that are said, though they have no "is" or "you" to show it."""
_WITNESSED = re.compile(r"\b(seen|heard|noticed|spotted)\b|\b(did|do|can) you\b")
_RECALL = re.compile(r"what (do|did|have) (i|we) (know|learn|learned|learnt|find out|overhear|hear)\b")
_LOOKS = re.compile(r"(i |we )?((have|take) an? (\w+ )?(look|peek|glance|gander)|size (\w+ )?up)\b")
_GREETING = re.compile(
    r"(say )?(hello|hi|hey|hallo|greetings|(good )?(morning|afternoon|evening|day)|how do you do)"
    r"( there)?( to)?( the)?( (sir|madam|madame|mr|mrs|miss|all|everyone|him|her|them))?"
)
_CALLING = frozenset({"oi", "hey", "psst", "so", "well", "ok", "okay", "mr", "mrs", "miss", "dear", "and"})
_SHOWS = re.compile(
    r"(i )?(let (?!me |us |it )(\w+ ){1,3}(see|read)|hold (\w+ ){0,3}(up|out))\b|.* to (see|read)$"
)
_FIGURATIVE = re.compile(
    r"(i )?(give (\w+ ){1,3}an? \w+|take an? (\w+ )?(sip|swig|bite|drink|nibble|sniff) of)\b"
)
_MODALS = ("could", "would", "might", "should", "may", "seems", "seem", "looks", "sounds", "feels")
_FINITE = frozenset({*words("auxiliary") - {"not", "never", "be", "been"}, *_MODALS})
_BY_VERB: dict[str, Form] = {
    "looking": "look",
    "searching": "search",
    "questioning": "ask",
    "addressing": "greet",
    "showing": "show",
    "uttering": "say",
    "taking": "take",
    "recalling": "recall",
}


@dataclass(frozen=True, slots=True)
class Utterance:
    """A typed line, parsed. `verb` is the hero's first, and `plain` the words as one lower-case string.

    `called` is the name by which it calls on someone.
    """

    text: str
    sense: Sense
    plain: str
    mood: Mood
    form: Form
    verb: Word | None
    called: tuple[Word, ...] = ()

    @property
    def idle(self) -> bool:
        """It decides nothing, and so must cost no turn."""
        return self.mood in ("question", "musing", "refusal")

    def has(self, *texts: str) -> bool:
        return any(word.text in texts for word in self.sense.words)


def utterance(text: str, sense: Sense, names: frozenset[str]) -> Utterance:
    """`names` holds the words that name people here, by which a line may be addressed to them."""
    plain = " ".join(word.text for word in sense.words)
    verb = next((w for w in sense.words if w.acts and not w.aside and _is_verb(w, names)), None)
    for form, pattern in _WHOLE_LINES.items():
        if pattern.fullmatch(plain):
            return Utterance(text, sense, plain, "act", form, verb)
    form, called = _form(sense, plain, verb), _vocative(text, sense, names)
    mood = _mood(sense, form, verb, names)
    if mood == "act" and _REMARK.match(plain) and not re.match(r"\W*\w+[,.]", text):
        mood, verb = "speech", None
        form = "say" if form in ("show", "onward") else form
    if called and mood in ("act", "musing"):
        mood = "question" if text.rstrip().endswith("?") else "speech"
    rest = {word.text for word in sense.words if word not in called} - names
    if _GREETING.fullmatch(" ".join(word.text for word in sense.words if word.text in rest)):
        return Utterance(text, sense, plain, "speech", "greet", verb, called)
    if form == "greet" and (mood == "question" or len(rest) > 4):
        form = "ask" if mood == "question" else "say"
    if mood == "question" and form == "look" and _WITNESSED.search(plain):
        form = "ask"
    if _RECALL.match(plain):
        form = "recall"
    elif mood == "question" and form not in ("look", "recall", "greet", "show"):
        form = "ask"
    elif mood == "speech" and form in ("do", "name", "take", "use", "search"):
        form = "say"
    return Utterance(text, sense, plain, mood, form, verb, called)


def _vocative(text: str, sense: Sense, names: frozenset[str]) -> tuple[Word, ...]:
    """The name by which the line calls on someone: "*Doctor*, is he fit?", "*Dilly* what do I do?"."""
    parts = [
        found for part in re.split(r"[,!?:;.]", text[:600]) if (found := re.findall(r"\w+", part.lower()))
    ]
    if parts and len(parts[0]) > 2 and parts[0][1] in words("asking") | {"can", "should", "do", "i"}:
        parts[:1] = [parts[0][:1], parts[0][1:]]
    for part in (*parts[:2], parts[-1]) if len(parts) > 1 else ():
        if (own := set(part) - _CALLING) and own <= names:
            return tuple({word.text: word for word in sense.words if word.text in own}.values())
    return ()


def _is_verb(word: Word, names: frozenset[str]) -> bool:
    if word.stem in stems("looking") or word.stem in stems("addressing"):
        return True
    known = marks(word.stem)
    return word.text not in names if not known else "v" in known and (word.text not in names or "V" in known)


def _form(sense: Sense, plain: str, verb: Word | None) -> Form:
    said = [word.text for word in sense.words if word.text not in words("padding") | words("filler")]
    handles = set(said) <= {"it", "get", "in", "there", "set", "press", "keep", "carry", "leave", "move"}
    if re.fullmatch(r"(ok |and )?(lead (on|the way)|(head|set) (off|out)|show me the way)", plain):
        return "onward"
    if said and set(said) <= words("onward") and not (handles and said != ["leave"]):
        return "onward"
    if _LOOKS.match(plain):
        return "look"
    if _SHOWS.match(plain):
        return "show"
    if _FIGURATIVE.match(plain) and not re.match(r"(i )?give (him|her|them) ", plain):
        return "do"
    if re.match(r"(i )?(let (?!me |us |it )(\w+ ){1,3}know|offer to)\b", plain):
        return "say"
    if re.match(r"(i )?help myself to\b", plain):
        return "take"
    if not verb:
        acts = not (words("direction") | words("determiner") | words("them")).isdisjoint(said[1:])
        return "name" if len(said) < 4 and not acts else "do"
    rest = [word.text for word in sense.words[sense.words.index(verb) + 1 :]]
    form = next((form for group, form in _BY_VERB.items() if verb.stem in stems(group)), None)
    if form == "look" and (rest[:1] in (["for"], ["if"]) or ("for" in rest and sense.rolled)):
        return "do"
    if form == "look" and rest[:1] == ["through"] and sense.rolled:
        return "search"
    if form == "greet" and "about" in rest:
        return "ask"
    if form == "say" and not words("addressing").isdisjoint(rest[:1]):
        return "greet"
    if form == "take" and not _picks_up(verb, rest, sense):
        return "do"
    if form is None and len(said) == 1 and "V" not in marks(verb.stem):
        return "name"
    return form or ("use" if verb.stem == "use" else "do")


def _picks_up(verb: Word, rest: list[str], sense: Sense) -> bool:
    """ "Get the key" and "pick it up" do; "get past", "pick the lock" and "take a nap" do not."""
    if verb.stem == "pick":
        return "up" in rest or not sense.rolled
    return bool(rest) and rest[0] not in words("preposition") - {"down"}


def _mood(sense: Sense, form: Form, verb: Word | None, names: frozenset[str]) -> Mood:
    narrated = [word for word in sense.words if not word.spoken]
    if not narrated:
        return "question" if sense.words and sense.words[-1].asked else "speech"
    opening = [word for word in narrated if word.sentence == narrated[0].sentence]
    plain = " ".join(word.text for word in narrated)
    addressed = any(word.text in ("you", "your", "yourself") for word in narrated)
    if _weighs_up(opening) and not addressed:
        return "musing"
    direct = bool(verb and _leads(verb, opening, names) and not verb.asked)
    if direct and form in ("ask", "say", "greet"):
        refuses = _REFUSAL.match(plain)
        return "question" if form == "ask" else "refusal" if refuses else "speech"
    if _MUSING.search(plain) and not (direct and verb and verb.stem not in stems("stative") | _THINKING):
        return "question" if addressed and narrated[-1].asked else "musing"
    if _REFUSAL.match(plain) and not (_goes_on(narrated) or _THIS_FOR_THAT.match(plain)):
        return "speech" if addressed and narrated[-1].clause > narrated[0].clause else "refusal"
    if narrated[0].asked or _asks(narrated, names) or (narrated[-1].asked and not direct):
        return "question"
    hedged = any(word.text in _MODALS and not word.noun for word in narrated) and not _wishes(plain)
    if hedged and not (direct or addressed or re.search(r"\b(i|we) will\b|\bso i\b", plain)):
        return "musing"
    if _calls_on(narrated, names) or (addressed and not _is_deed(direct, narrated)):
        return "speech"
    states = not direct and any(word.text in _FINITE for word in opening[1:]) and not _goes_on(narrated)
    return "speech" if states or (not direct and not narrated[0].own and len(narrated) > 4) else "act"


_THINKING = stems("musing") | {"think", "suppos", "guess"}


def _leads(verb: Word, opening: list[Word], names: frozenset[str]) -> bool:
    """The line opens with the hero's verb, as an order or after "I" or "I will"."""
    before = [word.text for word in opening[: opening.index(verb)]] if verb in opening else ["if"]
    if {"if", "maybe", "perhaps", "could", "might", "should"} & set(before):
        return False
    allowed = words("padding") | words("filler") | words("intending") | {"then", "and", "so", "are", "trying"}
    wished = "would" not in before or "like" in before
    return wished and all(text in allowed or is_adverb(text) for text in before)


def _weighs_up(opening: list[Word]) -> bool:
    """An act is the subject, and not the verb: "climbing it would be slow"."""
    clause = [word for word in opening if word.clause == opening[0].clause]
    gerund = clause[0].text.endswith("ing") and clause[0].stem != clause[0].text
    return gerund and not clause[0].asked and any(word.text in _FINITE for word in clause[1:])


def _wishes(plain: str) -> bool:
    return bool(re.match(r"(i|we) would (rather|like|prefer|love)\b", plain))


def _goes_on(narrated: list[Word]) -> bool:
    """After what is denied or stated, a later clause says what the hero does: "I don't run, I fight"."""
    return any(
        word.acts and word.clause > narrated[0].clause and "v" in marks(word.stem) for word in narrated
    )


def _asks(narrated: list[Word], names: frozenset[str]) -> bool:
    """A question needs no question mark, and may follow a name."""
    texts = [word.text for word in narrated]
    while texts and (texts[0] in names or texts[0] in words("filler") or texts[0] in ("so", "and", "but")):
        del texts[0]
    if len(texts) < 2:
        return bool(texts) and texts[0] in words("asking")
    if texts[0] in ("will", "do", "can", "have") and (texts[1] in names or "you" in texts[1:3]):
        return True
    return texts[0] in words("asking") | {"when", "any", "anything", "is", "are", "does", "did", "was", "has"}


def _calls_on(narrated: list[Word], names: frozenset[str]) -> bool:
    """A name that stands alone between commas is someone spoken to."""
    callings = names | {"oi", "hey", "mr", "mrs", "miss"}
    clauses = [[word.text for word in clause] for _, clause in groupby(narrated, lambda word: word.clause)]
    return len(clauses) > 1 and any(each[-1] in names and callings.issuperset(each) for each in clauses)


def _is_deed(direct: bool, narrated: list[Word]) -> bool:
    """Some players copy the screen's "your": "draw your sword"."""
    return direct and all(word.text != "you" for word in narrated)
