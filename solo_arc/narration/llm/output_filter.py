"""Filtering a model's prose before it is shown, a sentence at a time as it arrives."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import partial

from solo_arc.narration.llm.contradictions import denies
from solo_arc.narration.llm.grounding import GroundingCheck
from solo_arc.text import name_key, one_line, plain

_ESCAPE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"
    r"|(?:\x1b[\]PX^_]|\x9d)[^\x07\x1b\x9c\n]*(?:\x07|\x1b\\|\x9c)?|\x1b[ -/]*[0-~]"
)
_MARKUP = re.compile(r"<\|[^<>]*\|>|</?[a-zA-Z][^<>]*>|[*`«»\u200b\u2060\ufeff]|(?<!\w)_+|_+(?!\w)")
_OWN_LABEL = re.compile(r"^(?:narrat\w+|story|answer|response|assistant|gm|dm)\s*:\s*", re.I)
_END = re.compile(
    r"""\n|[。！？][」』”]?(?=[^」』”])"""
    r"""|(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)[.!?…]["'”’»)*]*[ \t]+(?=[^\sa-z])"""
)
_FINISHED = re.compile(r"""[.!?…。！？]["'”’»」)*]*\s*\Z""")
_QUOTED = re.compile(r""""[^"]*"?|“[^”]*”?|「[^」]*」?|(?<!\w)['‘](?=\w).*?[,.!?…—]['’](?!\w)""")
_NOT_PROSE = re.compile(
    r"""\s*(?:[-*•–+]\s|\**\(?(?:\d{1,2}|[A-Da-d])[.):]\**\s|[#{}|]|\[[{"]|```|---|/[a-z]"""
    r"""|\**(?:option|choice|scene|place|facts?|deed|outcome|result|player|user|system|note|task|reasoning"""
    r"""|thoughts?|earlier|just now|question|you carry)s?(?: \w{1,2})?\**:)""",
    re.I,
)
_NUMBER = (
    r"(?:\d+|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b)"
)
_MECHANICS = re.compile(
    rf"""\b\d*d(?:\d+\b|%)|(?<![a-z])(?:SP|HP|XP)\b|\bDC\s?\d|\d\s?%|(?<!\w)[+−]\d|\d\s?/\s?\d
    |\b(?:story|hit|health|life|experience|skill)[ -]points?\b|\bpoints?\ of\ (?:damage|health|harm)
    |{_NUMBER}\ (?:\w+\ )?(?:damage|health|successes)\b|\b(?:lose|gain|take|regain)s?\ {_NUMBER}\ points?\b
    |\bhealth\ (?:is|drops|falls|rises)\ (?:\w+\ )?{_NUMBER}|\bnat(?:ural)?\ (?:\d|twenty|one\b)
    |\broll(?:s|ed|ing)?:?\ (?:(?:of|is|was)\ )?(?:an?\ {_NUMBER}|\d|for\ \w+|(?:high|low|well|poorly)\b)
    |\b(?:your|the|a|another)\ (?:\w+\ )?(?:roll|check)\ (?:succeed|fail|is\ a\b|was\ a\b)|\byour\ roll\b
    |\b(?:skill|ability|stat|dice|die|attack)\ (?:check|roll)|\bsaving\ throw
    |\bmake\ an?\ \w+\ (?:check|roll)\b
    |\bcritical\ (?:hit|success|failure|miss)|\blevel(?:s|led|ed)?\ up\b|\bnew\ skill\b|\bgame\ over\b
    |\broll(?:s|ed)?\ {_NUMBER}(?!\ (?!and|on|against)\w)
    |\bdie\ (?:shows|lands|comes\ up)|^\W*(?:success|failure)\W*$""",
    re.I | re.X,
)
_DICE = re.compile(r"\bdice\b", re.I)
_ASIDE = re.compile(
    r"""^(?:sure,|sure!|certainly[,!]|okay|here(?:\ is|['’]s)\ (?:the|a|your)\ (?:narration|story))(?!\w)
    |\bthe\ (?:user|player|narrat\w+)\b|\bas\ an\ AI\b|\blanguage\ model\b
    |\bwhat\ (?:do|will|would)\ you\ (?:like\ to\ )?do\b
    |\bwhat(?:['’]s)?\ (?:next|now)\W*$|\byour\ (?:options|choices)\b|\bthe\ choice\ is\ yours
    |\byou\ (?:can|could|may)\ (?:now\ )?(?:either|choose)\b|^choose\b|:\W*$""",
    re.I | re.X,
)
_IN_PERSON = re.compile(r"\bI(?:['’]\w| [a-z])|^My\b|\b[Yy]our?\b.*\?\W*$")
_SPEAKS = (
    r"(?:say|said|ask|repl(?:y|ie)|answer|shout|whisper|mutter|murmur|call|cr(?:y|ie)|yell|tell|told|add"
    r"|exclaim|declare|announce|demand|insist|plead|beg|offer|explain|respond|retort|snap|growl|hiss|gasp"
    r"|breathe|begin|continue|promise|think|thought|grunt|scream|roar|stammer|sigh|laugh|sing|speak|spoke"
    r"|admit|agree|suggest|warn|snarl|bellow|manage|venture|repeat|remark|state|quip|taunt|urge|vow|swear)"
    r"(?:s|e?d|ing)?\b"
)
_REPORTS = (
    r"(?:tell|told|assure|inform|remind|warn|beg|promise|ask)(?:s|e?d|ing)? (?!yourself|himself|herself|no)\w"
    r"|(?:say|said|repl(?:y|ie)|answer|explain|admit|confess|insist|declare|announce|mention|swear|swore|vow"
    r"|whisper|mutter|murmur|shout|suggest|claim|agree|confide|boast|add)(?:s|t?e?d|t?ing)?"
    r"(?: \w+ly)?(?: to(?: \w+){1,3}?)?,? (?:that|how|why|what|about|yes|you|it(?:['’]s| is| was))\b"
)
"""Speech with no quotation marks: "tell her that", "explain how"."""
_ANOTHER = r"\b(?:he|she|they|it|him|her|them|hear|hears|heard|who|voice)\b"


def sentences(pieces: Iterable[str]) -> Iterator[str]:
    """Split streamed text into sentences, each with its space. Speech stays whole; an unfinished end goes."""
    text = ""
    for piece in pieces:
        text += piece
        while cut := _first_end(text):
            yield text[:cut]
            text = text[cut:]
    if _FINISHED.search(text) and not _in_speech(text):
        yield text


def _in_speech(text: str) -> bool:
    return (
        bool(text.count('"') % 2) or text.count("“") > text.count("”") or text.count("「") > text.count("」")
    )


def _first_end(text: str) -> int:
    if _NOT_PROSE.match(text):
        return text.find("\n") + 1
    ends = (end for end in _END.finditer(text) if end[0] == "\n" or not _in_speech(text[: end.end()]))
    return next((end.end() for end in ends), 0)


def _tidy(text: str) -> str:
    return _OWN_LABEL.sub("", one_line(_MARKUP.sub("", plain(_ESCAPE.sub("", text)))))


def without_mechanics(text: str) -> str:
    """The text without sentences that give game numbers. It is for notes, so lists and speech may stay."""
    lines = (map(_tidy, sentences([f"{line}\n"])) for line in text.splitlines())
    kept = (" ".join(each for each in line if not _MECHANICS.search(each)) for line in lines)
    return "\n".join(filter(None, kept))


class OutputFilter:
    """Drops sentences that give game numbers, speak for the hero, contradict the roll or leave the story.

    `shown` is what the player has just read, which is not said again. `context` is the scene and deed.
    `result` is how the roll went, and `outcome` how that was told. In a `conversation`, "I" and a question
    may be the other speaker's. `grounding` drops what is made up.
    """

    def __init__(
        self,
        hero: str,
        *,
        shown: str = "",
        context: str = "",
        avoid: Iterable[str] = (),
        result: str = "",
        outcome: str = "",
        conversation: bool = False,
        grounding: GroundingCheck | None = None,
    ) -> None:
        self._grounding = grounding
        self._barred = [_MECHANICS, *([] if _DICE.search(context) else [_DICE])]
        self._barred += (
            re.compile(rf"\b{re.escape(each.removesuffix('s') or each)}s?\b", re.I) for each in avoid
        )
        self._barred_outside_speech = [_ASIDE, *([] if conversation else [_IN_PERSON])]
        self._denies = partial(denies, result=result, outcome=outcome)
        names = {hero, *hero.split()[:1]} - {"The", "A", "Mr", "Mrs", "Dr", ""}
        who = rf"\b(?:{'|'.join(['you', *map(re.escape, names)])})\b(?!['’]s)"
        subject = rf"(?<!to )(?<!at )(?<!on )(?<!of )(?<!with )(?<!toward )(?<!towards ){who}"
        self._hero_first = re.compile(rf"\W*(?:{who}|your voice)", re.I)
        self._speaks_label = re.compile(
            rf"\W*{who}\s*:|.*, {who} (?:say|said|reply|whisper|shout)s?\W*$", re.I
        )
        self._speaks = re.compile(
            rf"(?:^|[¶,] *|\b(?:and|as|then|but) ){subject}(?:(?!{_ANOTHER})[^¶])*?\b{_SPEAKS}"
            rf"|¶ *{_SPEAKS} (?!you\b){who}|¶ *{who}|\byour (?:own )?(?:voice|words|reply)\b",
            re.I,
        )
        self._reports = re.compile(
            rf"(?:^|, *|\b(?:and|then|but|so) ){subject}"
            rf"(?:(?:(?!{_ANOTHER} \w+s\b)[^¶])*?(?:,| and| then))? (?:\w+ly )?(?:{_REPORTS})",
            re.I,
        )
        self._seen = {name_key(each) for each in sentences([f"{shown[:5000]}\n"])}
        self._hero_has_the_floor = False

    def bar_copies_of(self, examples: Iterable[str]) -> None:
        """A small model copies its examples word for word. Their speech is meant for anyone, so it may."""
        told = sentences(f"{each}\n" for each in examples if not _QUOTED.search(each))
        self._seen.update(map(name_key, told))

    def has_news(self, text: str) -> bool:
        """Whether the start of a reply has a whole sentence that the player has not just read."""
        return any(name_key(_tidy(each)) not in self._seen for each in sentences([text]))

    def filtered(self, found: Iterable[str]) -> Iterator[str]:
        """Each sentence with the space after it, so that its last word can be shown at once."""
        for raw in self._with_speakers(found):
            sentence = _tidy(raw)
            if _NOT_PROSE.match(raw) or _NOT_PROSE.match(sentence) or not self._allowed(sentence):
                continue
            if not self._grounding or self._grounding.allows(sentence):
                yield sentence + ("\n" if raw.endswith("\n") else " ")

    def _with_speakers(self, found: Iterable[str]) -> Iterator[str]:
        """A speech that names no speaker waits for the next sentence, which may be "You shout it"."""
        speech = ""
        for raw in found:
            if speech and self._hero_first.match(raw) and re.match(rf"\w+ {_SPEAKS}", raw):
                raw = speech + raw
            elif speech:
                yield speech
            speech = raw if _QUOTED.fullmatch(_tidy(raw)) else ""
            if not speech:
                yield raw
        if speech:
            yield speech

    def _allowed(self, sentence: str) -> bool:
        sentence = unicodedata.normalize("NFKC", sentence)
        if not any(map(str.isalpha, sentence)):
            return False
        told = _QUOTED.sub("¶", sentence)
        repeated = name_key(sentence) in self._seen
        self._seen.add(name_key(sentence))
        return not (
            self._spoken_for_the_hero(told)
            or repeated
            or self._denies(told)
            or any(pattern.search(sentence) for pattern in self._barred)
            or any(pattern.search(told) for pattern in self._barred_outside_speech)
        )

    def _spoken_for_the_hero(self, told: str) -> bool:
        """`told` has ¶ for each speech. One that names no speaker belongs to whoever acted last."""
        if not any(map(str.isalpha, told)):
            return self._hero_has_the_floor
        speaks = bool(self._speaks_label.match(told) or ("¶" in told and self._speaks.search(told)))
        speaks = speaks or bool(self._reports.search(told))
        acts = bool(self._hero_first.match(told) or self._speaks.search(told))
        acts = acts and not re.search(r"\b(hear|ask|read)", told)
        self._hero_has_the_floor = speaks or acts
        return speaks
