"""Reading what a player types: whether it rolls, what it rolls, and what in the scene it is aimed at."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from solo_arc.intent import targets
from solo_arc.intent.candidates import Ranking
from solo_arc.intent.confirmed_readings import Learned
from solo_arc.intent.phrase_matching import PLAIN
from solo_arc.intent.phrase_scoring import Sense, scales
from solo_arc.intent.reading import Known, Manner, Move, Reading, Situation, SkillGuess
from solo_arc.intent.sentence import name_words
from solo_arc.intent.skill_matching import Fitter
from solo_arc.intent.skill_naming import coin
from solo_arc.intent.skill_ranking import MOST_PROPOSALS, UNARMED, SkillRanker
from solo_arc.intent.third_person import Names
from solo_arc.lexicon.activities import Activity
from solo_arc.lexicon.thesaurus import marks

if TYPE_CHECKING:
    from solo_arc.intent.evidence import LineInScene

LONGEST_TEXT = 2000
_MANNERS: dict[str, Manner] = {"look": "look", "ask": "ask", "say": "say", "senses": "look", "social": "say"}
_LAST_RESORT = "Improvisation"


class _RealWords:
    """The stems that are no typos: the scene's own, and the dictionary's."""

    def __init__(self, local: Container[str]) -> None:
        self._local = local

    def __contains__(self, word_stem: object) -> bool:
        return word_stem in self._local or bool(marks(str(word_stem)))


class Reader:
    """Reads typed lines. `extra` holds a setting's activities, which come before the lexicon's own."""

    def __init__(self, extra: Iterable[Activity] = (), learned: Learned | None = None) -> None:
        self._scales = scales(tuple(extra))
        self._learned = learned

    def twin(self, name: str, skills: Sequence[Known]) -> str | None:
        """The sheet's skill that a new one of this name would be a near twin of."""
        return Fitter(self._scales.catalogue, skills).twin(name)

    def stand_in(self, skill: str, skills: Sequence[Known]) -> str | None:
        """The sheet's skill that could serve for this one: its twin, or a broader skill."""
        return Fitter(self._scales.catalogue, skills).stand_in(skill)

    def read(self, text: str, situation: Situation) -> Reading:
        """What the line would roll, whatever else in the scene it may mean."""
        return self._reading(self._sense(text, situation, targets.local_words(situation)), situation)

    def rank(self, text: str, situation: Situation) -> Ranking:
        """All that the line may mean in its scene, best first.

        The first call loads the vectors and the encoder.
        """
        from solo_arc.intent import ranking
        from solo_arc.intent.evidence import fitted_weights
        from solo_arc.intent.reranking import fitted_reranker
        from solo_arc.intent.verb_phrase import verb_phrase

        line = self.place(text, situation)
        evidence = ranking.gather(line, self._scales)
        log_odds = fitted_reranker().log_odds(line.said.text, evidence, fitted_weights())
        found = ranking.ranked(evidence, log_odds)
        return Ranking(found, ranking.confidence(found), line.said.mood, verb_phrase(line.said), line.reading)

    def place(self, text: str, situation: Situation) -> "LineInScene":
        """The line, parsed and set in its scene."""
        from solo_arc.intent.evidence import LineInScene
        from solo_arc.intent.referents import Stage
        from solo_arc.intent.utterance import utterance

        sense = self._sense(text, situation, _RealWords(targets.local_words(situation)))
        stage = Stage(situation)
        said = utterance(text[:LONGEST_TEXT], sense, stage.names)
        return LineInScene(said, situation, stage, self._reading(sense, situation))

    def _sense(self, text: str, situation: Situation, spelled_right: Container[str]) -> Sense:
        people = (person.name for person in situation.people)
        on_screen = " ".join([*situation.foes.values(), *people, situation.scene])
        names = Names(name_words(situation.hero.title()), name_words(on_screen))
        return self._scales.weigh(text, spelled_right, names)

    def _reading(self, sense: Sense, situation: Situation) -> Reading:
        proposer = SkillRanker(self._scales.catalogue, situation)
        taught = self._taught(sense, proposer)
        proposals = list(dict.fromkeys([*taught, *proposer.ranked(sense)]))
        manner = _manner(sense)
        rolls = bool(taught or sense.rolled or proposer.invokes(sense) or _is_unheard_of(sense))
        if not situation.foes:
            rolls = rolls or sense.suggests_a_roll or bool(proposer.table and proposer.table.calls(sense))
        at_goal = targets.at_goal(sense, situation, self._scales, manner, rolls)
        reading = Reading(manner=manner, at_goal=at_goal)
        if situation.foes:
            move = targets.move(sense, situation, rolls)
            reading = replace(reading, move=move, foe=targets.foe(sense, situation))
            said_how, rolls = rolls, move is not None
            proposals = _for_fight(move, proposals, proposer.named(situation.attack or UNARMED), said_how)
        elif not rolls and manner == "do":
            proposals = list(dict.fromkeys([*proposer.lent(sense), *proposals]))
        offered = tuple(proposals[:MOST_PROPOSALS] or [proposer.named(_LAST_RESORT)])
        if not (rolls or at_goal):
            return replace(reading, otherwise=offered)
        return replace(reading, kind="active" if offered[0].skill else "reflexive", proposals=offered)

    def _taught(self, sense: Sense, proposer: SkillRanker) -> list[SkillGuess]:
        """What the player chose for the same words, or for the same verb in the same sense."""
        for lesson in self._learned.closest(sense.meaning) if self._learned else ():
            if _same_act(sense, self._scales.weigh(lesson.text)):
                skill, aptitude = lesson.proposal.skill, lesson.proposal.aptitude
                return [proposer.named(skill, aptitude) if skill else SkillGuess(None, aptitude)]
        return []


def _same_act(one: Sense, other: Sense) -> bool:
    if not (one.verb and other.verb):
        return one.meaning == other.meaning
    if one.verb.stem != other.verb.stem:
        return False
    if one.rolled or other.rolled:
        return bool(one.rolled and other.rolled and one.rolled.activity is other.rolled.activity)
    return bool(one.strange) or len(one.meaning & other.meaning) > len(one.meaning ^ other.meaning)


def _is_unheard_of(sense: Sense) -> bool:
    return bool(sense.strange and coin(sense.strange, sense.words))


def _manner(sense: Sense) -> Manner:
    if sense.rolled:
        return _MANNERS.get(sense.rolled.activity.family, "do")
    plain = [each.activity.name for each in sense.acts(PLAIN)]
    if found := next((name for name in ("ask", "look", "say") if name in plain), None):
        questioning = found == "say" and any(word.asked and word.spoken for word in sense.words)
        return "ask" if questioning else _MANNERS[found]
    if any(word.asked for word in sense.words) and not any(word.acts for word in sense.words):
        return "ask"
    if any(word.spoken for word in sense.words):
        return "ask" if any(word.asked for word in sense.words) else "say"
    return "do"


def _for_fight(
    move: Move | None, proposals: list[SkillGuess], usual: SkillGuess, said_how: bool
) -> list[SkillGuess]:
    """Fleeing is reflexive. Other moves roll a skill: the usual one, unless the words say how."""
    if move == "flee":
        return [SkillGuess(None, "agility")]
    if move is None:
        return proposals
    skilled = [proposal for proposal in proposals if proposal.skill][: MOST_PROPOSALS - 1]
    return list(dict.fromkeys([*skilled, usual] if said_how else [usual, *skilled]))
