"""The signs that a line means an option. `reranking` weighs them."""

import numpy as np

from solo_arc.intent.closeness import Keyword, LineMatcher, share, wording
from solo_arc.intent.evidence import LineInScene
from solo_arc.intent.option_approach import OptionApproach, skilled_acts
from solo_arc.intent.phrase_matching import UNSKILLED
from solo_arc.intent.reading import Listed
from solo_arc.intent.referents import around, name_stems
from solo_arc.intent.verb_phrase import noun_phrase
from solo_arc.lexicon.activities import Activity
from solo_arc.lexicon.thesaurus import marks
from solo_arc.lexicon.vectors import Vector
from solo_arc.lexicon.word_groups import stems, words

_COMPARED = ("line_met_widely", "option_cosine", "same_deed", "same_thing")


def with_leads(options: list[dict[str, float]]) -> list[dict[str, float]]:
    """Each option's signs, and by how much a few of them exceed any other option's."""
    return [
        own
        | {
            f"lead_{name}": own[name] - max((each[name] for each in options if each is not own), default=0.2)
            for name in _COMPARED
        }
        for own in options
    ]


def _firm(closeness: float) -> float:
    """Most verbs are a little alike, so a little counts for nothing."""
    return min(max((closeness - 0.25) / 0.55, 0.0), 1.0)


def _kinship(mine: list[Activity], theirs: tuple[Activity, ...]) -> float:
    def between(one: Activity, other: Activity) -> float:
        if one is other:
            return 1.0
        akin = other.name in one.within[:2] or one.name in other.within[:2]
        return 0.6 if akin else 0.3 * (one.family == other.family)

    return max((between(one, other) for one in mine for other in theirs), default=0.0)


class OptionSigns:
    """What is worked out once for a line, and then held against each option."""

    def __init__(self, line: LineInScene, options: tuple[Listed, ...]) -> None:
        self._line = line
        said, situation = line.said, line.situation
        self._matcher = matcher = line.whole
        self._people = np.array([term.text in line.stage.names for term in matcher.terms], dtype=np.float32)
        self._weights = matcher.wording.weights * (1 - 0.6 * self._people)
        verbs = [word for word in said.sense.words if word.acts and not word.aside and said.verb]
        pairs = {term.stem: term.pair for term in matcher.terms}
        self._verbs = LineMatcher(
            Keyword(word.text, word.stem, pairs.get(word.stem, "")) for word in verbs[:4]
        )
        acts = {word.stem for word in verbs}
        self._acts = np.array([term.stem in acts for term in matcher.terms], dtype=np.float32)
        self._nouns = self._weights * (1 - self._acts)
        self._activities = skilled_acts(said.sense)
        self._hinted = [e.activity for e in said.sense.ranked if e.activity.family not in UNSKILLED][:6]
        sentence = said.sense.words
        articles = (at for at, word in enumerate(sentence) if word.text in ("a", "an", "some"))
        new = {word.stem for at in articles for word in sentence[at + 1 : at + 3] if word.meaningful}
        self._brought_in = np.array([term.stem in new for term in matcher.terms], dtype=np.float32)
        self._object = self._direct_object()
        goal = matcher.against(situation.goal or "")
        self._on_screen = matcher.against(" ".join([*situation.topics, situation.scene])).by_word
        self._on_screen = np.maximum(self._on_screen, goal.by_word)
        self._goal = goal.of_passage
        self._listed = sum(not each.unlisted for each in options)

    def _direct_object(self) -> Vector:
        """Each term's weight if it is in the noun phrase after the line's first verb, and otherwise 0."""
        said = self._line.said
        after = said.sense.words[said.sense.words.index(said.verb) + 1 :] if said.verb else ()
        named = name_stems(noun_phrase(said, [word for word in after if word.clause == after[0].clause]))
        inside = [term.stem in named - stems("empty") for term in self._matcher.terms]
        weights: Vector = np.sqrt(self._weights) * np.array(inside, dtype=np.float32) * (1 - self._people)
        return weights

    def _misused(self, approach: OptionApproach) -> Vector:
        """1 for each term that is a noun in the line and the option's verb: "pat her shoulder"."""
        nouns = {word.stem for word in self._line.said.sense.words if word.noun}
        misused = (nouns & name_stems(approach.verbs)) if approach.things else set()
        return np.array([term.stem in misused for term in self._matcher.terms], dtype=np.float32)

    def _background(self, option: Listed, approach: OptionApproach) -> str:
        """What the screen says of the things that the option names."""
        situation = self._line.situation
        things = name_stems(approach.things) - name_stems(" ".join(self._line.stage.names)) - stems("common")
        told = (text for name, text in situation.topics.items() if name_stems(name) & things)
        return " ".join([around(things, situation.scene), *told])

    def of(self, option: Listed, approach: OptionApproach) -> dict[str, float]:
        """Each sign by name. Those that begin `other_` say that the line is about something else."""
        said, situation, matcher = self._line.said, self._line.situation, self._matcher
        text = max(map(matcher.against, (option.text, *option.also)), key=lambda o: o.of_line + o.of_passage)
        label = matcher.against(f"{option.id} {option.skill or ''} {'fight attack' * option.fight}")
        outcome = matcher.against(option.outcome)
        background = matcher.against(self._background(option, approach))
        own = np.maximum(text.by_word, label.by_word)
        wide = np.maximum(own, 0.8 * np.maximum(outcome.by_word, background.by_word))
        act = self._verbs.against(f"{approach.verbs} {option.id} {option.skill or ''}")
        verb = _firm(float(act.by_word.max(initial=0)))
        kinship = _kinship(self._activities, approach.activities)
        violent = any(each.family == "combat" for each in self._activities)
        speech = said.mood != "act"
        unmet = (1 - wide) * self._weights
        thing = float((own * np.sqrt(self._nouns)).max(initial=0))
        deed = max(verb, _firm(kinship), float(option.fight and violent), 0.6 * (speech and approach.speaks))
        acting = bool(said.verb) and not speech
        lone = acting and len(self._verbs.terms) == 1
        goes = bool(said.verb and said.verb.stem in stems("going"))
        steals = bool(said.verb and said.verb.stem in stems("stealing"))
        strange_object = float(self._object.max(initial=0) - (self._object * wide).max(initial=0))
        things, verbs = matcher.against(approach.things), matcher.against(approach.verbs)
        in_sight = float((self._object * self._on_screen).max(initial=0)) > 0.5 or bool(self._people.any())
        return {
            "option": 1.0,
            "options": float(np.log(max(self._listed, 1))) / 2,
            "plain_option": float(not option.skill and not option.fight),
            "has_goal": float(bool(situation.goal)),
            "at_goal": float(self._line.reading.at_goal),
            "rolls": float(bool(said.sense.rolled)),
            "speech": float(said.mood == "speech"),
            "takes": float(said.form == "take"),
            "other_takes": float(said.form == "take" or steals) * (1 - verb),
            "other_goes": float(approach.goes and acting and not goes),
            "two_verbs": float(len(self._verbs.terms) > 1),
            "on_screen": share(self._on_screen, self._weights),
            "same_verb": verb,
            "same_deed": deed,
            "verb_cosine": act.cosine,
            "verb_in_text": float((own * self._acts).max(initial=0)),
            "verb_in_outcome": float((outcome.by_word * self._acts).max(initial=0)),
            "its_verbs_met": verbs.of_passage,
            "its_thing_met": things.best,
            "its_things_met": things.of_passage,
            "deed_is_all": float(not wording(approach.things).terms) * deed,
            "label_word": label.best,
            "label_met": label.of_passage,
            "outcome_word": outcome.best,
            "background_word": background.best,
            "object_met": float((self._object * own).max(initial=0)),
            "name_for_pronoun": deed * (in_sight and not approach.texts.isdisjoint(words("them"))),
            "words_met": float(np.log1p((wide**2 * self._weights).sum())),
            "second_word": float(np.sort(wide)[-2:].min(initial=1)),
            "word_unmet": float(unmet.max(initial=0)),
            "new_word": float(((1 - np.maximum(wide, self._on_screen)) * self._nouns).max(initial=0)),
            "other_light_verb": float(bool(said.verb and "G" in marks(said.verb.stem))) * verb * (1 - thing),
            "other_person": float(self._people.any() and not (self._people * wide).any() and not speech)
            * (not option.fight and approach.texts.isdisjoint(words("them") - {"it"})),
            "thing_for_it": float(bool(self._object.any()) and "it" in approach.texts) * deed,
            "no_verb": float(not said.verb and not speech),
            "no_object": float(acting and not (self._object.any() or self._people.any())),
            "goes": float(goes),
            "other_object": strange_object * acting,
            "other_object_alone": strange_object * lone * deed,
            "other_verb_alone": (1 - deed) * thing * lone * (not goes),
            "other_everyday": (1 - deed) * lone * (not goes) * (not self._activities),
            "new_thing_named": float(((1 - own) * self._brought_in).max(initial=0)) * bool(said.verb),
            "other_body": float(said.has("my") and any(t.stem in stems("personal") for t in matcher.terms)),
            "other_sense": float(((own > 0.9) * (1 - self._people)) @ self._misused(approach)),
            "line_met": share(own, self._weights),
            "line_met_widely": share(wide, self._weights),
            "option_met": text.of_passage,
            "option_cosine": text.cosine,
            "label_cosine": label.cosine,
            "outcome_cosine": outcome.cosine,
            "background_cosine": background.cosine,
            "same_thing": thing,
            "same_skill": kinship,
            "skill_hinted": _kinship(self._hinted, approach.activities),
            "same_verb_and_thing": deed * thing,
            "both_fight": float(option.fight and violent),
            "both_speak": float(speech and approach.speaks),
            "both_go": float(approach.goes and goes),
            "only_option": float(self._listed == 1 and not situation.goal),
            "other_verb": (1 - deed) * float(self._verbs.wording.weights.max(initial=0)) * (not speech),
            "other_skill": (1 - deed) * bool(self._activities) * (1 - 0.5 * thing),
            "other_thing": float((np.maximum(self._on_screen - wide, 0) * self._nouns).max(initial=0)),
            "words_unmet": float(np.log1p(unmet.sum())),
            "speech_for_deed": float(speech and not approach.speaks),
            "question_for_deed": float(said.mood == "question") * (1.0 if not approach.asks else 0.0),
            "only_asks": float(said.mood == "question"),
            "only_looks": float(said.form == "look"),
            "only_chats": float(said.form == "greet" or (said.has("about") and speech)) * (1 - verb * thing),
            "own_plan": float(self._line.has_purpose),
            "goal_named": max(self._goal - text.of_passage, 0),
        }
