"""All that a narrator is told. It is built from the player's view, so it holds no secret."""

from dataclasses import dataclass

from solo_arc.engine.step import Position
from solo_arc.engine.view import View
from solo_arc.line import Line, as_text
from solo_arc.saves.history import History


@dataclass(frozen=True, slots=True)
class Voice:
    """How a setting wants its stories told."""

    tone: str = ""
    length: str | None = None
    avoid: tuple[str, ...] = ()
    world_rules: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Passage:
    """A turn that has been decided and saved, or words of the player's that need no roll.

    `input` is what the player did. `lines` is what the engine said of it, and `text` is the same as plain
    text. The rest is how things stand afterwards. `manner` is empty for a turn, and otherwise "look", "ask",
    "say" or "do".
    """

    turn: int
    input: str
    lines: tuple[Line, ...]
    manner: str
    view: View
    adventure: str
    hero: str
    hero_blurb: str
    scene_text: str
    facts: tuple[str, ...]
    topics: dict[str, str]
    items: tuple[str, ...]
    pins: tuple[str, ...]
    voice: Voice
    history: History

    @property
    def text(self) -> str:
        return as_text(self.lines)


def topics(at: Position) -> dict[str, str]:
    """What can be looked at or asked about just now."""
    told = {name: "\n".join(at.scenario.paragraphs(text, at.state)) for name, text in at.scene.topics.items()}
    return {name: text for name, text in told.items() if text}


def voice(at: Position) -> Voice:
    setting = at.scenario.setting
    return Voice(setting.tone, setting.length, setting.avoid, setting.world_rules) if setting else Voice()
