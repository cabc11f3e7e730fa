"""All that a narrator is told. It is built from the player's view, so it holds no secret."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from solo_arc.engine.event_lines import ENDINGS, around_narration
from solo_arc.engine.player_view import View
from solo_arc.engine.reaction_status import people_here, responses, status, words_of
from solo_arc.engine.step import Position
from solo_arc.narration.outcome import TurnOutcome
from solo_arc.output_line import Line, as_text
from solo_arc.records import record
from solo_arc.saves.history import History
from solo_arc.text import label_of, plain
from solo_arc.world.entries import Person


@dataclass(frozen=True, slots=True)
class Voice:
    """How a setting or a player wants the story told."""

    tone: str = ""
    length: str | None = None
    avoid: tuple[str, ...] = ()
    world_rules: tuple[str, ...] = ()


@record()
class SceneText:
    """A scene as it reads, with the author's facts for the narrator."""

    title: str
    text: str
    facts: tuple[str, ...]


@record()
class Presence:
    """Someone who is here, with what the player knows of them."""

    name: str
    about: str = ""
    fighting: bool = False


@record()
class Speaker:
    """Someone who is spoken to. `says` has what they would freely say just now, by topic."""

    name: str
    pronoun: str
    says: dict[str, str]
    shrugs: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Passage:
    """A turn that has been decided and saved, or words of the player's that need no roll.

    `input` is what the player did. `lines` is what the engine said of it, and `text` is the same as plain
    text. The rest is how things stand afterwards. `manner` is empty for a turn, and otherwise "look", "ask",
    "say" or "do". `before()` gives the scene in which the turn began, and `outcome()` what came of it.
    `people` are those present, and `addressed` is the one spoken to. `stock` is the engine's own answer to
    words that the author has none for.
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
    people: tuple[Presence, ...]
    before: Callable[[], SceneText]
    outcome: Callable[[], TurnOutcome]
    stock: str = ""
    addressed: Speaker | None = None

    @property
    def stage(self) -> SceneText:
        return SceneText(self.view.title, self.scene_text, self.facts)

    @property
    def text(self) -> str:
        return as_text(self.lines)


def topics(at: Position) -> dict[str, str]:
    """The scene's own topics that have something to say just now, and would teach or change nothing."""
    found = (each for each in responses(at).values() if each.verb == "topic" and status(at, each) != "move")
    told = {each.target: words_of(at, each) for each in found}
    return {name: text for name, text in told.items() if text}


def present(at: Position) -> tuple[Presence, ...]:
    """The scene's people, the foes still standing, and whoever a generated scene is about."""
    standing, quest = at.state.fight.standing if at.state.fight else (), at.state.quest
    found = [Presence(each.name, each.blurb) for who, each in people_here(at).items() if who not in standing]
    found += (Presence(at.sheet(foe).name, fighting=True) for foe in standing)
    met = at.world.get(Person, quest.met) if quest else None
    return (*found, *([Presence(met.name, met.about)] if met else []))


def speaker(at: Position, who: str) -> Speaker | None:
    """What would teach or change anything is held back, for the engine to give when it is asked for."""
    if not (member := people_here(at).get(who)):
        return None
    asked = (each for each in responses(at).values() if (each.verb, each.target) == ("ask", who))
    says = {each.subject: words_of(at, each) for each in asked if status(at, each) == "words"}
    return Speaker(member.name, member.pronoun, says, member.shrugs)


def scene_lines(at: Position) -> list[Line]:
    """The scene as it reads now."""
    lines = [Line("title", plain(at.scene.title or label_of(at.state.scene)))]
    lines += (Line("scene", text) for text in at.scenario.paragraphs(at.scene.text, at.state))
    return lines + ([Line("ending", ENDINGS[at.state.ending])] if at.state.ending else [])


def has_a_deed(said: str, lines: Sequence[Line]) -> bool:
    """Bookkeeping such as /pin or /train is a turn, but nothing happens in the story."""
    if said and not said.startswith("/"):
        return True
    return bool(said) and any(line.kind == "story" for line in around_narration(lines)[0])


def stage(at: Position) -> SceneText:
    text = "\n".join(at.scenario.paragraphs(at.scene.text, at.state))
    return SceneText(at.scene.title or label_of(at.state.scene), text, at.scene.facts)


def subjects(text: str) -> tuple[str, ...]:
    """Subjects to keep out, as a player types them: "spiders, drowning"."""
    return tuple(filter(None, map(str.strip, text.replace(";", ",").split(","))))


def voice(at: Position, wishes: Voice) -> Voice:
    """The player's tone and length replace the setting's. What either would keep out is kept out."""
    if not (setting := at.scenario.setting):
        return wishes
    avoid = tuple(dict.fromkeys((*wishes.avoid, *setting.avoid)))
    return Voice(wishes.tone or setting.tone, wishes.length or setting.length, avoid, setting.world_rules)
