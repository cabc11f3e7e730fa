"""What the game says to one input."""

from dataclasses import dataclass, field
from typing import Any

from solo_arc.engine.event_lines import around_narration
from solo_arc.engine.player_view import Offer, View
from solo_arc.output_line import Line, as_text


@dataclass(frozen=True, slots=True)
class Proposal:
    """One way to take the player's words. `skill` and `chance` are None where it has none."""

    skill: str | None
    offer: Offer = field(repr=False)

    @property
    def text(self) -> str:
        return self.offer.text

    @property
    def chance(self) -> float | None:
        return self.offer.chance


@dataclass(frozen=True, slots=True)
class Question:
    """Proposals that wait for the player, best first. An `open` one would rather have their own words.

    The first can be moved to any of `stats`, and `otherwise` names the other way to take the same words.
    Those of a question `in_doubt` are different readings of the words, and not rolls for one act.
    One that `wants_word` is the scenario's own, and has no proposals: the next input is its answer.
    """

    text: str
    proposals: tuple[Proposal, ...]
    stats: tuple[str, ...] = ()
    otherwise: str = ""
    open: bool = False
    in_doubt: bool = False
    wants_word: bool = False


@dataclass(frozen=True, slots=True)
class Reply:
    """The game's answer. `turn` counts the inputs that changed the game and were not undone.

    With an `error`, nothing changed. The next input answers any `question`, or with real dice gives the
    faces that it `needs`. `manner` is set when a narrator may follow the reply with prose: it is empty for a
    turn, and otherwise says what kind of talk `said` was, and `addressed` to whom. `took` says how a
    typed line was read. After a `brief` reply the options need not be shown again unless they have changed.
    `file_changed` says that a resumed game found its scenario's file edited.
    Where one line held several acts, the first `earlier` of `lines` are those of all but the last.
    An `authored` answer to a look or a question is one that the scenario has.
    """

    turn: int
    view: View = field(repr=False)
    lines: tuple[Line, ...] = ()
    error: str | None = None
    needs: tuple[str, ...] = ()
    said: str = ""
    manner: str | None = None
    question: Question | None = None
    took: str | None = None
    addressed: str = ""
    brief: bool = False
    stock: str = field(default="", repr=False)
    file_changed: bool = False
    earlier: int = field(default=0, repr=False)
    authored: bool = field(default=False, repr=False)

    @property
    def proposals(self) -> tuple[Proposal, ...]:
        return self.question.proposals if self.question else ()

    @property
    def scene(self) -> str:
        return self.view.scene

    @property
    def ending(self) -> str | None:
        return self.view.ending

    @property
    def hero(self) -> dict[str, Any]:
        return self.view.hero

    @property
    def party(self) -> list[dict[str, Any]]:
        """Each member in the shape of `hero`: the leader, the other heroes, and then their companions."""
        return [member.sheet for member in self.view.party]

    @property
    def options(self) -> tuple[Offer, ...]:
        return self.view.options

    @property
    def text(self) -> str:
        return as_text(self.lines)

    def around_narration(self) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
        """The lines that come before a narrator's words, and those that follow them."""
        before, after = around_narration(self.lines[self.earlier :])
        return (*self.lines[: self.earlier], *before), tuple(after)

    def as_json(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "scene": self.scene,
            "title": self.view.title,
            "ending": self.ending,
            "text": self.text,
            "error": self.error,
            "hero": self.hero,
            "party": self.party,
            "companions": [member.sheet["name"] for member in self.view.party if member.companion],
            "acting": next((member.sheet["name"] for member in self.view.party if member.acting), None),
            "order": list(self.view.order),
            "round": self.view.round,
            "options": [_option(offer) for offer in self.options],
            "locked": [{"text": text, "hint": hint} for text, hint in self.view.locked],
            "shown": self.view.shown,
            "foes": list(self.view.foes),
            "clocks": [
                {"name": c.name, "filled": c.filled, "size": c.size, "about": c.about}
                for c in self.view.clocks
            ],
            "clues": [{"id": clue.id, "text": clue.name} for clue in self.view.clues],
            "props": [_option(offer) for offer in self.view.props],
            "took": self.took,
            "file_changed": self.file_changed,
            "needs": list(self.needs),
            "question": self.question and self.question.text,
            "proposals": [{"text": p.text, "skill": p.skill, "chance": p.chance} for p in self.proposals],
        }


def _option(offer: Offer) -> dict[str, Any]:
    option: dict[str, Any] = {"id": offer.id, "text": offer.text, "chance": offer.chance}
    if offer.average is not None:
        option["average"] = offer.average
    if offer.who:
        option["who"] = offer.who
    if offer.asks:
        option["asks"] = True
    if offer.stakes:
        option["stakes"] = offer.stakes
    if offer.boosts:
        option["spend"] = [
            {key: value for key, value in boost._asdict().items() if key != "average" or value is not None}
            for boost in offer.boosts
        ]
    return option
