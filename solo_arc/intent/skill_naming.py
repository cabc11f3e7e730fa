"""Names for new skills: checking one that is offered, and coining one from the player's own words."""

import re
import unicodedata
from collections.abc import Sequence

from solo_arc.aptitudes import APTITUDES, Aptitude
from solo_arc.intent.sentence import Word, object_of
from solo_arc.lexicon.stems import is_short, plain_form, stem
from solo_arc.lexicon.word_groups import stems, words
from solo_arc.text import capitalised, one_line

LONGEST_NAME = 40
MOST_WORDS = 4
_NAME = re.compile(r"[^\W_]+(?:(?:[ '’/-]| & )[^\W_]+|' [^\W_]+)*(?: \([^\W_]+(?: [^\W_]+)?\))?")
_LOWER = frozenset({"of", "the", "and", "in", "at", "to", "a", "on", "for"})
_NO_NAMES = frozenset({"none", "null", "n/a", "unknown", "skill", "nothing", "true", "false", "no", "yes"})
_UNSAYABLE = re.compile(r"^[^aeiouy]*$|[^aeiouy]{5}|(.)\1\1|^(asd|qwe|zx|sdf|jk|xy)|[^a-z]")
_PREFIX = re.compile(r"^(?:out|over|under|un|baby|hand|boot|leap|zig)")
_STRESSED_END = re.compile(r"(?:[^aeiou]el|shot|cut|set|run|map|[nr]ap|step|flip|stop|[^aeiou]fit|[^i]mit)$")
_TRADE_OF = {"make": "Making", "craft": "Making", "operat": "Operation", "work": "Work"}


def tidy_name(text: str) -> str | None:
    """A name fit for a sheet: up to four words and forty characters, in title case. Otherwise None."""
    name = one_line(unicodedata.normalize("NFKC", text[:200]).replace("_", " ")).strip("\"'“”‘’`*.!,;: ")
    parts = name.split()
    if len(parts) > MOST_WORDS or not 2 <= len(name) <= LONGEST_NAME or name.casefold() in _NO_NAMES:
        return None
    if not _NAME.fullmatch(name) or sum(map(str.isalpha, name)) < 2:
        return None
    shouted = name.isupper() and len(name) > 3
    return " ".join(_titled(part.lower() if shouted else part, i == 0) for i, part in enumerate(parts))


def _titled(word: str, first: bool) -> str:
    if word.lower() in _LOWER and not first:
        return word.lower()
    return re.sub(r"[^-/(]+", lambda part: capitalised(part[0]), word)


def gerund(verb: Word) -> str:
    text = plain_form(verb.text)
    if text.endswith("ing") and verb.stem != text:
        return text
    if text.endswith(("ied", "ies")) and len(text) > 4:
        return text[:-3] + "ying"
    if text.endswith("ed") and not text.endswith("eed") and verb.stem != text:
        return text[:-2] + "ing"
    if text.endswith("s") and not text.endswith(("ss", "us")):
        text = text[:-1]
    if text.endswith("ie"):
        return text[:-2] + "ying"
    if text.endswith("e") and not text.endswith(("ee", "oe", "ye")):
        return text[:-1] + "ing"
    doubles = is_short(_PREFIX.sub("", text)) or is_short(text) or _STRESSED_END.search(text)
    return text + (text[-1] if doubles else "") + "ing"


def coin(verb: Word, sentence: Sequence[Word]) -> str | None:
    """ "I whittle a flute" is Whittling. A verb that says little is named by its object: Candle Making."""
    if _UNSAYABLE.search(verb.text):
        return None
    if verb.stem in stems("vague"):
        thing = object_of(verb, sentence)
        if not thing or stem(thing) in stems("not_made") | stems("feeling"):
            return None
        singular = thing[:-1] if re.search(r"[^suie]s$|[^ihsx]es$", thing) else thing
        return tidy_name(f"{singular} {_TRADE_OF.get(verb.stem) or gerund(verb)}")
    if verb.stem in stems("pursuing") and (pastime := object_of(verb, sentence)):
        return tidy_name(pastime) if stem(pastime) not in stems("not_made") else None
    return tidy_name(gerund(verb))


def needed_by(verb_stem: str) -> Aptitude | None:
    """The aptitude of a verb that is listed as skilful, though it has no activity."""
    return next((each for each in APTITUDES if verb_stem in stems(f"needs_{each}")), None)


def aptitude_for(verb: Word, sentence: Sequence[Word]) -> Aptitude | None:
    """What an unheard-of act asks for, where its verb or its object gives that away."""
    if listed := needed_by(verb.stem):
        return listed
    following = [word for word in sentence if word.clause == verb.clause and not word.verb][:5]
    if any(word.stem in stems("person") or word.text in ("him", "her") for word in following[:4]):
        return "presence"
    if any(word.stem in stems("abstract") for word in following[:4]):
        return "reasoning"
    return "agility" if any(word.text in words("moving") for word in following) else None
