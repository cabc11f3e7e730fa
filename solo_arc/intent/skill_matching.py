"""Which skill on a sheet is, or could serve for, a skill of another name."""

from collections.abc import Sequence

from solo_arc.intent.reading import Known
from solo_arc.intent.spelling import is_slip
from solo_arc.lexicon.activities import Activity, Catalogue, name_roots
from solo_arc.lexicon.word_groups import kindred
from solo_arc.text import name_key

MOST_SKILLS = 200
CLOSE = 0.6
"""A skill that fits at least this well is offered before a new one."""


class Fitter:
    """One sheet's skills, as the lexicon knows them."""

    def __init__(self, catalogue: Catalogue, skills: Sequence[Known]) -> None:
        self._catalogue = catalogue
        self.skills = skills[:MOST_SKILLS]
        self._spelled = {name_key(skill.name): skill.name for skill in self.skills}
        self._doing: dict[str, tuple[str, float]] = {}
        for find, fit in ((catalogue.named, 1.0), (catalogue.nearest, 0.85)):
            for skill in self.skills:
                for activity in filter(None, map(find, (skill.name, *skill.aliases))):
                    if activity.name not in self._doing or skill.name == activity.name:
                        self._doing[activity.name] = skill.name, 1.0 if skill.name == activity.name else fit

    def twin(self, name: str) -> str | None:
        """The same skill under another spelling or another name."""
        key, roots, activity = name_key(name), name_roots(name), self._catalogue.named(name)
        names = [(skill.name, each) for skill in self.skills for each in (skill.name, *skill.aliases)]
        if same := next((skill for skill, each in names if name_key(each) == key), None):
            return same
        for skill, each in names:
            other = self._catalogue.named(each)
            if activity and other:
                if activity is other:
                    return skill
            elif roots & name_roots(each) or is_slip(key, name_key(each)):
                return skill
        return None

    def serving(self, activity: Activity) -> dict[str, float]:
        """The sheet's skills that cover an activity, each with how well it fits, up to 1.

        A broader skill that is given by one of its other names counts under that name alone: Sway covers
        a lie, though its twin Persuasion does not.
        """
        covers = [(activity.name, 1.0)]
        for place, name in enumerate(activity.within):
            covers.append((name, 0.92 - 0.07 * place))
            if (broader := self._catalogue.named(name)) and broader.name == name:
                covers += [(far, 0.55 - 0.05 * place) for far in broader.within]
        fits: dict[str, float] = {}
        for name, fit in covers:
            skill, sureness = self._doing.get(name) or (self._spelled.get(name_key(name)), 1.0)
            if skill:
                fits[skill] = max(fits.get(skill, 0), fit * sureness)
        return fits

    def doing(self, activity: str) -> str | None:
        """The sheet's name for an activity."""
        return self._doing[activity][0] if activity in self._doing else None

    def kindred(self, activity: Activity) -> list[str]:
        """The sheet's skills that a GM might call for instead, though they do not cover it."""
        names = (name for each in (activity.name, *activity.within[:1]) for name in kindred().get(each, ()))
        return list(dict.fromkeys(filter(None, map(self.doing, names))))

    def stand_in(self, skill: str) -> str | None:
        if twin := self.twin(skill):
            return twin
        activity = self._catalogue.named(skill)
        fits = self.serving(activity) if activity else {}
        best = max(fits, key=fits.__getitem__, default=None)
        return best if best and fits[best] >= CLOSE else None
