"""Ruling on talk at a table, where the sheet is a game's whole list of skills and there is no scene."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from solo_arc.intent.phrase_matching import PLAIN
from solo_arc.intent.phrase_scoring import Sense
from solo_arc.intent.reading import SkillGuess
from solo_arc.lexicon.skill_hints import CLAIM, DEED, QUESTION, SPEECH, drift, spoken_skills, usualness
from solo_arc.lexicon.word_groups import kindred, stems, words

RAMBLING = 13
"""So many words are talk, however they are put."""
PHRASES, USUAL = 0.55, 0.25
"""Beside a telling cue, what a phrase's score is worth in talk, and what the most usual skill starts with."""
KINDRED = 0.3
"""What the skill most often confused with the best one gains."""
MENTIONED = 0.6
"""What is left to a skill that is not rolled by speaking, in a line said in character."""
CALL, CALL_IN_TALK = 1.25, 0.45
"""The evidence that calls for a roll where no phrase does."""


@dataclass(frozen=True, slots=True)
class SkillList:
    """`broad` holds the sheet's skill for each broad skill that the lexicon has cues for."""

    broad: Mapping[str, SkillGuess]

    def ranked(self, sense: Sense, by_phrase: Mapping[SkillGuess, float]) -> list[SkillGuess]:
        """The drift of the words is added, and the sheet's likeliest skills fill the first three places.

        A plainly typed act keeps the first place for its own narrow skill, or for its bare stat.
        """
        talk = _is_talk(sense)
        scores = {
            proposal: score * (PHRASES * (0.5 if proposal.new else 1) if talk else 1)
            for proposal, score in by_phrase.items()
        }
        first = max(scores, key=scores.__getitem__, default=None)
        for name, evidence in self._drift(sense).items():
            skill = self.broad[name]
            scores[skill] = scores.get(skill, 0) + evidence + USUAL * usualness()[name]
        if talk and _mark(sense) == SPEECH:
            social = [self.broad[name] for name in spoken_skills() if name in self.broad]
            scores = {each: score * (1 if each in social else MENTIONED) for each, score in scores.items()}
        ranked = self._with_kindred(scores)
        known = [proposal for proposal in ranked if proposal.skill and not proposal.new][:3]
        if first and first not in self.broad.values() and _is_plain_act(sense, first):
            return list(dict.fromkeys([first, *known, *ranked]))
        return list(dict.fromkeys([*ranked[:1], *known, *ranked]))

    def _with_kindred(self, scores: Mapping[SkillGuess, float]) -> list[SkillGuess]:
        """Best first. After it, the skills that a GM often calls for in its place move up."""
        ranked = sorted(scores, key=lambda proposal: -scores[proposal])
        best = next((name for name, skill in self.broad.items() if skill in ranked[:1]), "")
        near = (self.broad[name] for name in kindred().get(best, ()) if name in self.broad)
        lift = {skill: KINDRED * 0.6**place for place, skill in enumerate(near)}
        return [*ranked[:1], *sorted(ranked[1:], key=lambda each: -scores[each] - lift.get(each, 0))]

    def calls(self, sense: Sense) -> bool:
        """Whether the words point clearly enough at a skill to roll it, though no phrase does."""
        if sense.acts(PLAIN) and len(sense.words) < 8 and not any(word.asked for word in sense.words):
            return False
        return max(self._drift(sense).values(), default=0) >= (CALL_IN_TALK if _is_talk(sense) else CALL)

    def _drift(self, sense: Sense) -> dict[str, float]:
        found = drift([word.stem for word in sense.words], _mark(sense))
        return {name: found[name] for name in self.broad}


def _is_talk(sense: Sense) -> bool:
    said = sense.words
    if len(said) < 5:
        return False
    chatters = any(word.asked or word.text in words("chatter") for word in said)
    return chatters or len(said) >= RAMBLING or said[-1].sentence > 0 or _mark(sense) == CLAIM


def _is_plain_act(sense: Sense, first: SkillGuess) -> bool:
    """An act of instinct is plain even as a short question: "do I notice the ambush?"."""
    briefly = not first.skill and len(sense.words) < RAMBLING
    return bool(sense.rolled or sense.strange) and (briefly or not _is_talk(sense))


def _mark(sense: Sense) -> str:
    """Whether the line is said in character, asks the GM something, states a thing, or does one."""
    said = sense.words
    to_someone = any(
        word.text in ("you", "your") and then.stem not in stems("to_the_table")
        for word, then in pairwise([*said, *said[-1:]])
    )
    asks_gm = any(
        word.asked and word.text in ("can", "do", "would") and then.text == "i"
        for word, then in pairwise(said)
    )
    if (to_someone and not asks_gm) or any(word.spoken for word in said):
        return SPEECH
    if any(word.asked for word in said):
        return QUESTION
    if any(word.acts and word.stem in stems("saying") | stems("telling") for word in said):
        return SPEECH
    if any(word.text in words("meaning_to") for word in said):
        return DEED
    states = any(word.text in words("stating") for word in said)
    return CLAIM if states and not any(word.acts and word.text == word.stem for word in said) else DEED
