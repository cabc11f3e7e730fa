"""The values that go into a prompt. They all come from a Passage, and none is a die or a score."""

from dataclasses import dataclass

from solo_arc.narration.llm import story_memory
from solo_arc.narration.llm.output_filter import sentences
from solo_arc.narration.llm.token_budget import PromptPart
from solo_arc.narration.passage import Passage, SceneText
from solo_arc.text import capitalised, label_of


@dataclass(frozen=True, slots=True)
class Length:
    """A length of narration, as the prompt words it and as a cap on tokens."""

    words: str
    tokens: int


LENGTHS = {
    "short": Length("two sentences", 120),
    "medium": Length("one paragraph of four or five sentences", 240),
    "long": Length("two or three paragraphs", 480),
}
LONGEST_ANCHOR = 140


def length_of(passage: Passage) -> Length:
    """How long a narration should be. A setting may put it in its own words."""
    wanted = passage.voice.length or "short"
    return LENGTHS.get(wanted.lower()) or Length(wanted, LENGTHS["medium"].tokens)


def outcome_of(passage: Passage) -> str:
    """What came of the turn, in words. Of a long fight, only the end is given."""
    return " ".join(passage.outcome().told[-8:])


def _anchor(passage: Passage) -> str:
    """The outcome's last sentence, unless repeating it would use up much of the reply."""
    told = passage.outcome().story
    last = [*sentences([f"{told[-1][-1000:]}\n"])][-1].strip() if told else ""
    return last if len(last) <= LONGEST_ANCHOR else ""


def _shared(passage: Passage, stage: SceneText) -> dict[str, PromptPart]:
    voice, view, recent = passage.voice, passage.view, story_memory.recent(passage)
    known = " ".join([*stage.text.split("\n"), *recent])
    return {
        "adventure": PromptPart(passage.adventure),
        "hero": PromptPart(passage.hero),
        "hero_blurb": PromptPart(passage.hero_blurb),
        "tone": PromptPart(voice.tone, 2),
        "length": PromptPart(length_of(passage).words, 2),
        "avoid": PromptPart(voice.avoid, 4),
        "world_rules": PromptPart(voice.world_rules, 2),
        "pins": PromptPart(story_memory.pinned(passage), 6),
        "place": PromptPart(stage.title),
        "scene": PromptPart(stage.text, 6),
        "facts": PromptPart(stage.facts, 4),
        "items": PromptPart(passage.items),
        "foes": PromptPart([capitalised(each.name) for each in passage.people if each.fighting]),
        "counts": PromptPart([f"{label_of(name)}: {value}" for name, value in view.shown.items()]),
        "stakes": PromptPart(
            [f"{clock.name}: {clock.about}" for clock in view.clocks if clock.about and clock.left]
        ),
        "recalled": PromptPart(story_memory.recalled(passage, known), 3),
        "recent": PromptPart(recent, 3),
        "input": PromptPart(passage.input.removeprefix("/"), 8),
    }


def for_narration(passage: Passage) -> dict[str, PromptPart]:
    """The values for narrating a deed, in the scene where it was done. The next is the author's to tell."""
    moved = passage.outcome().moved
    return _shared(passage, passage.before() if moved else passage.stage) | {
        "outcome": PromptPart(outcome_of(passage), 12),
        "anchor": PromptPart(_anchor(passage), 8),
        "result": PromptPart(passage.outcome().result, 4),
    }


def for_talk(passage: Passage) -> dict[str, PromptPart]:
    """The values for answering what the player asks or says."""
    details = [f"{label_of(name)}: {text}" for name, text in passage.topics.items()]
    return _shared(passage, passage.stage) | {
        "manner": PromptPart(passage.manner, 4),
        "topics": PromptPart(details, 4),
    }


def for_naming(passage: Passage) -> dict[str, PromptPart]:
    """The values for naming a new skill."""
    return _shared(passage, passage.stage) | {"skills": PromptPart(list(passage.view.hero["skills"]), 2)}
