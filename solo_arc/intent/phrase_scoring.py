"""Weighing the phrases in a sentence, to say which activities it speaks of and which is its main act."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from solo_arc.intent.phrase_matching import PLAIN, REFLEX, TACTIC, UNSKILLED, Match, Phrasebook
from solo_arc.intent.sentence import Word, is_adverb, object_of, parse
from solo_arc.intent.spelling import Speller
from solo_arc.intent.third_person import NOBODY, Names
from solo_arc.lexicon.activities import DATA, Activity, Catalogue, catalogue, read_activities
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.thesaurus import marks
from solo_arc.lexicon.word_groups import stems, synonyms, words

KNOWING = ("senses", "lore", "healing", "wilds")
_SUBJECTS = ("Arcana", "Religion", "Nature", "Medicine", "Occult", "Tracking", "Insight", "Appraisal")
_ENQUIRIES = {
    "Scholarship": (*_SUBJECTS[:5], "History", "Ancient Lore", "Law", "Languages", "Streetwise"),
    "Investigation": _SUBJECTS,
}
LONG = 16
HINT = 0.4
SURE = 0.55
TRIFLE = 1.5
"""Stronger than a verb with a small word, and weaker than a verb with its own object."""
PREPARING = 0.4
"""What is left to an act that only gets the hero ready for a later one."""


@dataclass(frozen=True, slots=True)
class Weighed:
    """`act` is the match by which the hero does this, where it is more than mentioned."""

    activity: Activity
    score: float
    act: Match | None


@dataclass(frozen=True, slots=True)
class Sense:
    """A sentence and what it speaks of, likeliest first."""

    words: Sequence[Word]
    ranked: Sequence[Weighed]
    strange: Word | None
    """A verb of the hero's that no phrase explains."""

    def acts(self, *families: str) -> list[Weighed]:
        return [each for each in self.ranked if each.act and each.activity.family in families]

    @property
    def rolled(self) -> Weighed | None:
        """The main act, if it calls for dice."""
        return next((w for w in self.ranked if w.act and w.activity.family not in (PLAIN, TACTIC)), None)

    @property
    def suggests_a_roll(self) -> bool:
        """With no skilled verb, a question for the GM or a long speech may still point at a skill."""
        skilled = [each for each in self.ranked if each.activity.family not in UNSKILLED]
        plain = {each.activity.name: each.act for each in self.acts(PLAIN)}
        asked = any(word.asked for word in self.words)
        if (
            "ask" in plain
            or not skilled
            or any(act and (act.said or len(act.at) > 3) for act in plain.values())
        ):
            return False
        if _addresses(self.words):
            return len(self.words) >= (LONG if asked else 9)
        if asked and not any(word.spoken for word in self.words):
            knowable = any(each.activity.family in KNOWING and each.score >= 0.38 for each in skilled)
            return knowable and not _asks_for_the_story(self.words)
        tries = any(word.stem in ("try", "attempt", "use") for word in self.words)
        return skilled[0].score >= (0.3 if tries else SURE if len(self.words) >= LONG else 2)

    @property
    def verb(self) -> Word | None:
        if self.rolled and self.rolled.act:
            return self.words[self.rolled.act.at[0]]
        return self.strange or next((word for word in self.words if word.acts), None)

    @property
    def meaning(self) -> set[str]:
        return {word.stem for word in self.words if word.meaningful and not word.denied}


class PhraseScorer:
    """The lexicon, with a setting's additions, ready to weigh text."""

    def __init__(self, extra: Sequence[Activity]) -> None:
        self.catalogue = Catalogue((*extra, *catalogue().activities)) if extra else catalogue()
        unskilled = [a for name in UNSKILLED for a in read_activities(DATA / f"{name}.txt")]
        self._everyday = next(activity for activity in unskilled if activity.name == "do")
        self._phrases = Phrasebook((*self.catalogue.activities, *unskilled))
        self.speller = Speller(
            self._phrases.vocabulary.union(synonyms(), stems("known")), self._phrases.heads
        )

    def weigh(self, text: str, local: Container[str] = (), names: Names = NOBODY) -> Sense:
        def respell(word: str, verb: bool) -> str:
            return self.speller.respell(word, verb, local)

        def may_name(word: str, second: str, third: str) -> bool:
            """In "scrimshaw tusks", the second word is no verb, and so the first is no name."""
            known = stem(word) in local or stem(respell(word, True)) in self.speller.known
            acts = stem(second) in self._phrases.heads or third in words("determiner") or is_adverb(second)
            return acts and not known

        others = frozenset(name for name in names.others if stem(name) not in self._phrases.heads)
        sentence = parse(text, respell, may_name, names._replace(others=others))
        matches = [*self._phrases.matches(sentence), *self._trifles(sentence)]
        if strange := _strange_verb(sentence, matches):
            guesses = self._phrases.guesses(sentence, next(i for i, w in enumerate(sentence) if w is strange))
            stray = _is_stray(strange, names)
            matches += (guess for guess in guesses if len(guess.at) > 1 or not stray)
            strange = None if stray else strange
        scores, acts = _tally(matches, sentence)
        for word_stem in dict.fromkeys(word.stem for word in sentence if not word.denied):
            hinted = self._phrases.hints.get(word_stem, ())
            for activity in hinted:
                scores[id(activity)] += HINT / len(hinted) ** 0.4
                acts.setdefault(id(activity), (activity, None))
        ranked = [Weighed(activity, scores[key], act) for key, (activity, act) in acts.items()]
        ranked.sort(key=lambda each: -each.score)
        return Sense(sentence, _by_subject(ranked, sentence), strange)

    def _trifles(self, sentence: Sequence[Word]) -> Iterator[Match]:
        """A verb of many senses takes no skill when a trifle is all that follows: "hit the lights"."""
        for place, word in enumerate(sentence):
            if word.acts and word.stem in stems("offhand"):
                rest = [each for each in sentence[place:] if each.clause == word.clause]
                last = next((each for each in reversed(rest) if each.meaningful), word)
                anothers = any(each.text in ("him", "his", "her", "their") for each in rest)
                if last.stem in stems("trifle") and last.text == object_of(word, sentence) and not anothers:
                    yield Match(self._everyday, (place,), TRIFLE, said=False)


@lru_cache(maxsize=4)
def scales(extra: tuple[Activity, ...] = ()) -> PhraseScorer:
    return PhraseScorer(extra)


def _tally(
    matches: Sequence[Match], sentence: Sequence[Word]
) -> tuple[defaultdict[int, float], dict[int, tuple[Activity, Match | None]]]:
    """An activity scores its best match, and a little for each other word that heads one."""
    strongest: defaultdict[int, float] = defaultdict(float)
    for match in matches:
        if match.activity.family != TACTIC and _standing(match, sentence) >= SURE:
            for place in match.at:
                bonus = 0.01 * (match.activity.family == PLAIN)
                strongest[place] = max(strongest[place], match.strength + bonus)
    standings = []
    for match in matches:
        standing = _standing(match, sentence)
        if match.activity.family != TACTIC and match.strength < strongest[match.at[0]] - _slack(match):
            standing *= 0.45
        standings.append((standing, match))
    skilled = (m for standing, m in standings if standing >= 1 and m.activity.family not in UNSKILLED)
    last = max((sentence[match.at[0]].clause for match in skilled), default=0)
    weighed = []
    for standing, match in standings:
        late = 0.04 * match.at[0] / len(sentence)
        instinct = 0.15 * (match.activity.family == REFLEX)
        share = PREPARING if _prepares(match, sentence, last) else 1
        weighed.append((share * standing * (match.strength + late + instinct), standing >= SURE, match))
    scores: defaultdict[int, float] = defaultdict(float)
    acts: dict[int, tuple[Activity, Match | None]] = {}
    counted = set()
    for score, sure, match in sorted(weighed, key=lambda each: -each[0]):
        key = id(match.activity)
        if (head := (key, sentence[match.at[0]].stem)) not in counted:
            counted.add(head)
            scores[key] += 0.25 * score if key in acts else score
        if key not in acts or (sure and not acts[key][1]):
            acts[key] = match.activity, match if sure else None
    return scores, acts


def _prepares(match: Match, sentence: Sequence[Word], last_clause: int) -> bool:
    """In "I tie off the rope and climb down" the act is the climbing."""
    head = sentence[match.at[0]]
    earlier = sentence[max(match.at)].clause < last_clause and match.activity.family != TACTIC
    return earlier and (head.aside or head.stem in stems("preparing"))


def _slack(match: Match) -> float:
    """A longer phrase on the same word silences a shorter: "pick up" is no picking."""
    return 0.02 if match.activity.family == PLAIN else 0.005


def _standing(match: Match, sentence: Sequence[Word]) -> float:
    """How far the grammar bears out that the hero does this."""
    head = sentence[match.at[0]]
    if match.said:
        return 0.85 if _is_speech(match.at[0], sentence) else 0.0
    if head.denied:
        return 0.0
    if head.spoken:
        return 0.35
    if not head.meaningful or is_adverb(head.text):
        if head.text in words("asking") and any(w.acts and w.stem == "ask" for w in sentence[: match.at[0]]):
            return 0.3
        return 0.8 if len(match.at) == 1 else 0.95
    if head.acts:
        return 0.7 if head.aside else 0.85 if _is_purpose(match.at[0], sentence) else 1.0
    if head.noun or len(match.at) == 1:
        return 0.15 if head.noun else 0.3
    return 0.75 if head.own or head.asked else 0.45


def _is_purpose(place: int, sentence: Sequence[Word]) -> bool:
    """In "I program the drone to patrol" the act is the programming."""
    earlier = (word for word in sentence[:place] if word.clause == sentence[place].clause)
    return sentence[place - 1].text == "to" and any(word.acts for word in earlier)


def _is_speech(place: int, sentence: Sequence[Word]) -> bool:
    """Unquoted, "drop it" is said only if it opens a clause, and "I will cut" only if it has a "you"."""
    head = sentence[place]
    if head.text == "please" and head is sentence[-1]:  # "Two coffees, please" is only manners.
        return False
    if head.spoken or head.text in ("you", "your"):
        return True
    if head.text in words("hero") or (place and sentence[place - 1].clause == head.clause):
        return _addresses(sentence)
    return not head.acts or _addresses(sentence) or place == 0


def _addresses(sentence: Iterable[Word]) -> bool:
    return any(word.text in ("you", "your", "yourself") for word in sentence)


def _asks_for_the_story(sentence: Sequence[Word]) -> bool:
    """ "Why would anyone do that?" is plain asking, and "how do I tell?" is not."""
    opening = [word.text for word in sentence[:2]]
    of_the_hero = any(word.text in words("hero") | words("me") for word in sentence)
    return (opening[:1] == ["why"] or opening in (["how", "did"], ["who", "did"])) and not of_the_hero


def _by_subject(ranked: list[Weighed], sentence: Sequence[Word]) -> list[Weighed]:
    """ "What do I know of this god?" is Religion: a general enquiry takes the skill of its subject."""
    main = next((each for each in ranked if each.act and each.activity.family not in UNSKILLED), None)
    if not (main and main.act and main.activity.name in _ENQUIRIES):
        return ranked
    if sentence[main.act.at[0]].stem == stem("investigate"):
        return ranked
    subjects = _ENQUIRIES[main.activity.name]
    subject = next((each for each in ranked if each.activity.name in subjects and each.score > 0.25), None)
    if not subject:
        return ranked
    others = [each for each in ranked if each is not subject]
    return [Weighed(subject.activity, max(main.score + 0.1, subject.score), subject.act or main.act), *others]


def _strange_verb(sentence: Sequence[Word], matches: Iterable[Match]) -> Word | None:
    sure = (
        m for m in matches if m.activity.family != TACTIC and (not m.said or _is_speech(m.at[0], sentence))
    )
    explained = {place for match in sure for place in match.at}
    for place, word in enumerate(sentence):
        if (
            word.acts
            and place not in explained
            and not word.aside
            and word.stem not in stems("stative")
            and _could_be_verb(sentence, place)
        ):
            return word
    return None


def _is_stray(verb: Word, names: Names) -> bool:
    """A name, a plain noun or a verb of many senses, such as "fit", names no skill."""
    if verb.stem in stems("skilful") or verb.stem in stems("vague") or verb.stem in stems("pursuing"):
        return False
    known = marks(verb.stem)
    return verb.text in names.hero | names.others or "G" in known or bool(known and "v" not in known)


def _could_be_verb(sentence: Sequence[Word], place: int) -> bool:
    """After "to" or "and" a noun is as likely as a verb, unless an object follows."""
    word = sentence[place]
    if word.stem in stems("vague"):
        return not any(each.stem in stems("personal") for each in sentence[place:])
    if len(word.text) < 3 or any(each.stem in stems("personal") for each in sentence[place + 1 : place + 4]):
        return False
    before = [each.text for each in sentence[:place] if not is_adverb(each.text)]
    following = sentence[place + 1].text if place + 1 < len(sentence) else ""
    if word.stem in stems("no_verb"):
        return before[-1:] == ["i"] and following in words("determiner")
    if not before:
        takes_object = following in words("after_verb") and sentence[place + 1].clause == word.clause
        doing = word.text.endswith("ing") and word.stem != word.text
        return not word.asked and (takes_object or doing or word.stem in stems("skilful"))
    if before[-1] in ("am", "are", "is", "was", "be"):
        return word.text.endswith("ing")
    led = before[-1] in words("hero") or before[-1] in words("auxiliary") or word.text.endswith("ing")
    intends = (
        len(before) > 1 and before[-1] == "to" and before[-2] in words("intending") | {"going", "trying"}
    )
    return led or intends or following in words("determiner")
