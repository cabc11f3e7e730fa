"""From what a sentence speaks of to the rolls on offer: the sheet's skills, new ones, and bare stats."""

from collections.abc import Iterator

from solo_arc.aptitudes import Aptitude
from solo_arc.intent.phrase_matching import PLAIN, REFLEX, TACTIC, UNSKILLED
from solo_arc.intent.phrase_scoring import LONG, Sense, Weighed
from solo_arc.intent.reading import Situation, SkillGuess
from solo_arc.intent.sentence import content
from solo_arc.intent.skill_matching import CLOSE, Fitter
from solo_arc.intent.skill_naming import aptitude_for, coin, needed_by
from solo_arc.intent.table_talk import SkillList
from solo_arc.lexicon.activities import Activity, Catalogue, aptitude_of, name_words
from solo_arc.lexicon.skill_hints import usualness
from solo_arc.lexicon.stems import root, stem
from solo_arc.lexicon.word_groups import stems

MOST_PROPOSALS = 5
MOST_WEIGHED = 14
ANY_ATTACK = "Fighting"
UNARMED = "Brawling"
BY_THE_BOOK = ("Lockpicking", "Tracking", "Ancient Lore", "Mechanical Repair", "Negotiation")
"""A.R.C. names these as skills of their own, so a broader skill comes second to them."""
FULL_LIST = 10
"""A sheet this long is taken for a game's whole list, whose broad skills are meant to cover everything."""
MAIN_ACT = 1.0
"""What the main act gains over whatever else the sentence brings to mind."""
STRAY = 0.6
"""What is only mentioned needs this score to be offered in play."""
WORTH_OFFERING = 0.25
"""In play, a later proposal needs this share of the first one's score."""

_SECOND_THOUGHT = {"do": 0.1, "look": 0.5, "say": 0.5}

Scored = tuple[SkillGuess, float]


class SkillRanker:
    def __init__(self, catalogue: Catalogue, situation: Situation) -> None:
        self._catalogue = catalogue
        self._situation = situation
        self._sheet = Fitter(catalogue, situation.skills)
        self._whole_list = len(situation.skills) >= FULL_LIST
        self.table = self._table() if self._whole_list and not situation.scene else None

    def _table(self) -> SkillList:
        held = ((name, self._sheet.doing(name)) for name in usualness())
        return SkillList({name: self._known(skill) for name, skill in held if skill})

    def named(self, skill: str, aptitude: Aptitude | None = None) -> SkillGuess:
        """That skill, or its twin on the sheet."""
        twin = self._sheet.twin(skill)
        return self._known(twin) if twin else SkillGuess(skill, aptitude or self._aptitude(skill), new=True)

    def _aptitude(self, skill: str) -> Aptitude:
        activity = self._catalogue.nearest(skill)
        return activity.aptitude if activity else needed_by(stem(skill.casefold())) or aptitude_of(skill)

    def _known(self, skill: str) -> SkillGuess:
        return SkillGuess(skill, self._aptitude(skill))

    def ranked(self, sense: Sense) -> list[SkillGuess]:
        """Each proposal scores its best reason, and a little for every other."""
        reasons = [*self._by_name(sense), *self._coined(sense)]
        for each in [w for w in sense.ranked if self._counts(w, sense)][:MOST_WEIGHED]:
            reasons += self._for_activity(each, sense)
        scores: dict[SkillGuess, float] = {}
        for proposal, score in sorted(reasons, key=lambda reason: -reason[1]):
            scores[proposal] = scores[proposal] + 0.15 * score if proposal in scores else score
        if self.table:
            return self.table.ranked(sense, scores)
        ranked = sorted(scores, key=lambda proposal: -scores[proposal])
        return [each for each in ranked if scores[each] >= WORTH_OFFERING * scores[ranked[0]]]

    def _counts(self, weighed: Weighed, sense: Sense) -> bool:
        """In play, a stray noun brings no skill to mind, and speech only a social one.

        Only a bodily plain act is athletic.
        """
        if weighed.activity.family == TACTIC:
            return False
        if weighed.activity.name == "do":
            return any(word.acts and word.stem in stems("bodily") for word in sense.words)
        if not (self.table or weighed.act) and all(word.spoken for word in sense.words):
            return weighed.activity.family == "social" and (weighed.score >= STRAY or sense.suggests_a_roll)
        return bool(
            self.table or weighed.act or weighed.score >= STRAY or sense.suggests_a_roll or sense.strange
        )

    def lent(self, sense: Sense) -> list[SkillGuess]:
        """For a plain act, the skills of the options that speak of the same things."""
        shared = [
            (len(sense.meaning & set(content(option.text)) - stems("going")), option.skill)
            for option in self._situation.options[:MOST_WEIGHED]
            if option.skill
        ]
        return [self.named(skill) for count, skill in sorted(shared, reverse=True)[:1] if count]

    def _for_activity(self, weighed: Weighed, sense: Sense) -> Iterator[Scored]:
        activity, score = weighed.activity, weighed.score + MAIN_ACT * (weighed is sense.rolled)
        if activity.family in (PLAIN, REFLEX):
            if activity.family == REFLEX:
                yield SkillGuess(None, activity.aptitude), score
            for place, name in enumerate(activity.within):
                if related := self._catalogue.named(name):
                    yield from self._for_skill(
                        related, min(score, 1) * _SECOND_THOUGHT.get(activity.name, 0.3) * 0.8**place
                    )
        elif activity.name == ANY_ATTACK:
            usual = self._situation.attack or self._sheet.stand_in(ANY_ATTACK) or self._fighting_skill(sense)
            yield self.named(usual), score
            yield from self._for_skill(self._catalogue.named(UNARMED) or activity, 0.3 * score)
        else:
            yield from self._for_skill(activity, score if weighed.act else 0.9 * score)

    def _fighting_skill(self, sense: Sense) -> str:
        """One from the sheet, or else the one that the words suggest: a stab is no brawl."""
        known = ((skill.name, self._catalogue.nearest(skill.name)) for skill in self._sheet.skills)
        suggested = ((each.activity.name, each.activity) for each in sense.ranked)
        return next((name for name, it in (*known, *suggested) if it and ANY_ATTACK in it.within), UNARMED)

    def _for_skill(self, activity: Activity, score: float) -> Iterator[Scored]:
        fits = self._sheet.serving(activity)
        best = max(fits.values(), default=0)
        for skill, fit in fits.items():
            # Of two skills that cover an act, the closer takes the credit.
            yield self._known(skill), score * (fit if fit == best else 0.6 * fit)
        for place, skill in enumerate(self._sheet.kindred(activity) if self.table else ()):
            yield self._known(skill), min(score, 2) * 0.25 * 0.6**place
        if best < 1:
            proposal = self.named(activity.name, activity.aptitude)
            if activity.name in BY_THE_BOOK and not self._whole_list:
                yield proposal, score
            else:
                yield proposal, score * (0.4 if best >= CLOSE and proposal.new else 0.9)

    def _by_name(self, sense: Sense) -> Iterator[Scored]:
        """A skill that the player names, or whose name holds their verb."""
        said = {root(word.text): word for word in sense.words if word.meaningful and not word.denied}
        invoked = any(word.stem in stems("invoking") for word in sense.words)
        for skill in self._sheet.skills:
            for name in (skill.name, *skill.aliases):
                parts = [root(word) for word in name_words(name)]
                if not (found := [said[part] for part in parts if part in said]):
                    continue
                whole = len(found) == len(parts)
                own = whole and (found[0].text in name_words(name)) and (invoked or len(said) == len(parts))
                strange = not self._catalogue.named(name)
                if own or (strange and whole and any(word.acts for word in found)):
                    yield self._known(skill.name), 4.0
                elif strange:
                    yield self._known(skill.name), 2.8 if whole else 1.5 if found[0].acts else 0.6

    def invokes(self, sense: Sense) -> bool:
        return any(score >= 4 for _, score in self._by_name(sense))

    def _coined(self, sense: Sense) -> Iterator[Scored]:
        """In a long text an unknown verb is more often chatter than the act."""
        if sense.strange and (name := coin(sense.strange, sense.words)):
            skilled = (each.activity for each in sense.ranked if each.activity.family not in UNSKILLED)
            hinted_by = next(skilled, None)
            hinted = hinted_by.aptitude if hinted_by else "finesse"
            general = sense.strange.stem in stems("general") and hinted_by
            score = 0.2 if sense.rolled or general or len(sense.words) >= LONG else 1.2
            yield self.named(name, aptitude_for(sense.strange, sense.words) or hinted), score
