"""What the game says to one input."""

from dataclasses import dataclass, field
from typing import Any

from solo_arc.engine.player_view import Offer, View
from solo_arc.output_line import Line, as_text


@dataclass(frozen=True, slots=True)
class Reply:
    """`turn` counts the inputs that changed the game and were not undone. With an `error`, nothing changed.

    With real dice, `needs` names the dice to roll next. `manner` is set when a narrator may follow the
    reply with prose: it is empty for a turn, and otherwise says what kind of talk `said` was.
    """

    turn: int
    view: View = field(repr=False)
    lines: tuple[Line, ...] = ()
    error: str | None = None
    needs: tuple[str, ...] = ()
    said: str = ""
    manner: str | None = None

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
    def options(self) -> tuple[Offer, ...]:
        return self.view.options

    @property
    def text(self) -> str:
        return as_text(self.lines)

    def as_json(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "scene": self.scene,
            "title": self.view.title,
            "ending": self.ending,
            "text": self.text,
            "error": self.error,
            "hero": self.hero,
            "options": [_option(offer) for offer in self.options],
            "locked": [{"text": text, "hint": hint} for text, hint in self.view.locked],
            "shown": self.view.shown,
            "foes": list(self.view.foes),
            "clocks": [
                {"name": c.name, "filled": c.filled, "size": c.size, "about": c.about}
                for c in self.view.clocks
            ],
            "needs": list(self.needs),
        }


def _option(offer: Offer) -> dict[str, Any]:
    option: dict[str, Any] = {"id": offer.id, "text": offer.text, "chance": offer.chance}
    if offer.average is not None:
        option["average"] = offer.average
    if offer.stakes:
        option["stakes"] = offer.stakes
    if offer.boosts:
        option["spend"] = [
            {key: value for key, value in boost._asdict().items() if key != "average" or value is not None}
            for boost in offer.boosts
        ]
    return option
