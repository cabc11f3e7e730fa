"""Rulings for a game master: what a typed action would roll, as play would propose it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import Kind, Known, Situation
from solo_arc.lexicon.activities import Activity
from solo_arc.output_line import Line
from solo_arc.rules.ruleset import Ruleset
from solo_arc.text import label_of, listed, shorten


class SuggestedRoll(NamedTuple):
    """A skill or a bare stat to roll. A `new` skill is one that the sheet lacks."""

    skill: str | None
    stat: str
    new: bool

    def __str__(self) -> str:
        if self.skill is None:
            return f"{label_of(self.stat)} (reflexive)"
        return f"{self.skill} ({'new, from ' * self.new}{label_of(self.stat)})"


class Ruling(NamedTuple):
    """How an action was read, and the rolls suggested for it, best first."""

    action: str
    kind: Kind
    proposals: tuple[SuggestedRoll, ...]

    def as_json(self) -> dict[str, object]:
        return self._asdict() | {"proposals": [offer._asdict() for offer in self.proposals]}

    def line(self) -> Line:
        verdict = f"roll {self.proposals[0]}" if self.proposals else "no roll"
        others = listed(map(str, self.proposals[1:]), "or")
        return Line("oracle", f"“{shorten(self.action, 200)}”: {verdict}", others and f"or {others}")


class RollSuggester:
    """Suggests rolls for actions from one sheet's `skills`, which keep the spelling they are given in."""

    def __init__(self, rules: Ruleset, skills: Sequence[str], activities: Iterable[Activity] = ()) -> None:
        self._rules = rules
        self._reader = Reader(activities)
        self._situation = Situation(skills=tuple(map(Known, skills)))

    def rule(self, action: str) -> Ruling:
        reading = self._reader.read(action, self._situation)
        offers = (SuggestedRoll(p.skill, self._rules.stat_for(p.aptitude), p.new) for p in reading.proposals)
        return Ruling(action, reading.kind, tuple(dict.fromkeys(offers)))
