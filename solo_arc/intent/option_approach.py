"""What an option's words say that the hero does, and whether a line goes against that."""

from dataclasses import dataclass
from functools import lru_cache

from solo_arc.intent.evidence import LineInScene
from solo_arc.intent.phrase_matching import UNSKILLED
from solo_arc.intent.phrase_scoring import PhraseScorer, Sense
from solo_arc.intent.reading import Listed
from solo_arc.intent.referents import name_stems
from solo_arc.lexicon.activities import Activity
from solo_arc.lexicon.word_groups import stems, words


@dataclass(frozen=True, slots=True)
class OptionApproach:
    """What an option's words say that the hero does."""

    verbs: str
    things: str
    texts: frozenset[str]
    denied: frozenset[str]
    activities: tuple[Activity, ...]
    speaks: bool
    asks: bool
    refuses: bool
    looks: bool
    goes: bool


def skilled_acts(sense: Sense) -> list[Activity]:
    """The skilled activities that a sentence does, likeliest first."""
    return [each.activity for each in sense.ranked if each.act and each.activity.family not in UNSKILLED][:3]


def _goes(sense: Sense) -> bool:
    """ "Enter the hall", "Set out" and "Shoulder it and make for the tower" all go somewhere."""
    for word, then in zip(sense.words, [*sense.words[1:], sense.words[-1]], strict=True):
        leads = then.text in words("direction") | {"to", "for", "off"} or then.stem in stems("route")
        opens = word.acts and sense.words[sense.words.index(word) - 1].text != "to"
        if opens and (word.stem in stems("going") - {"make", "get"} or (leads and word.stem in _SETS_OFF)):
            return True
    return False


_SETS_OFF = frozenset({"make", "get", "set", "take", "follow", "press", "push", "climb", "slip"})


@lru_cache(maxsize=256)
def approach_of(option: Listed, scales: PhraseScorer) -> OptionApproach:
    sense = scales.weigh(option.text, name_stems(option.text))
    verbs = [word for word in sense.words if word.verb and not word.denied]
    own = {word.stem for word in verbs if word.acts}
    skill = scales.catalogue.nearest(option.skill) if option.skill else None
    quoted = option.text.lstrip().startswith(('"', "“"))
    talks = any(own & stems(group) for group in ("uttering", "questioning", "addressing"))
    texts = frozenset(word.text for word in sense.words)
    return OptionApproach(
        verbs=" ".join(word.text for word in verbs or sense.words),
        things=" ".join(word.text for word in sense.words if word not in verbs),
        texts=texts,
        denied=frozenset(word.stem for word in sense.words if word.denied and word.verb),
        activities=(*filter(None, [skill]), *skilled_acts(sense)),
        speaks=quoted or talks or bool(skill and skill.family == "social"),
        asks=bool(own & stems("questioning")) or "?" in option.text,
        refuses=not texts.isdisjoint(words("refusing")),
        looks=bool(own & stems("looking")),
        goes=not option.fight and bool(sense.words) and _goes(sense),
    )


def opposed(line: LineInScene, approach: OptionApproach) -> bool:
    """The line goes the other way, denies what the option does, or does what it denies."""
    if (verb := line.said.verb) and not verb.denied and verb.stem in approach.denied:
        return True
    said = {word.text for word in line.said.sense.words if not word.denied}
    for pair in words("opposites"):
        for mine, theirs in (pair.split("/"), pair.split("/")[::-1]):
            if mine in said - approach.texts and theirs in approach.texts - said:
                return True
    denied = {word.stem for word in line.said.sense.words if word.denied and word.verb}
    return bool(denied & name_stems(approach.verbs)) and not approach.refuses
