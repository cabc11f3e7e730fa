"""The values that go into a prompt. They all come from a Passage, and none is a die or a score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solo_arc.narration.llm import story_memory
from solo_arc.narration.llm.grounding import Grounds
from solo_arc.narration.llm.output_filter import sentences
from solo_arc.narration.llm.token_budget import PromptPart
from solo_arc.narration.passage import Passage, Presence, SceneText, Speaker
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


def _opening(passage: Passage, people: Sequence[Presence]) -> dict[str, PromptPart]:
    """What every prompt in play has. A scene that lists nobody, or only foes, may have people in its text."""
    voice = passage.voice
    return {
        "adventure": PromptPart(passage.adventure),
        "hero": PromptPart(passage.hero),
        "hero_blurb": PromptPart(passage.hero_blurb),
        "tone": PromptPart(voice.tone, 2),
        "length": PromptPart(length_of(passage).words, 2),
        "avoid": PromptPart(voice.avoid, 4),
        "world_rules": PromptPart(voice.world_rules, 2),
        "people": PromptPart([each.name for each in people], 4),
        "all_listed": PromptPart("yes" * any(not each.fighting for each in people), 4),
        "input": PromptPart(passage.input.removeprefix("/"), 8),
    }


def _shared(passage: Passage, stage: SceneText, people: Sequence[Presence]) -> dict[str, PromptPart]:
    view, recent = passage.view, story_memory.recent(passage)
    known = " ".join([*stage.text.split("\n"), *recent])
    return _opening(passage, people) | {
        "pins": PromptPart(story_memory.pinned(passage), 6),
        "place": PromptPart(stage.title),
        "scene": PromptPart(stage.text, 6),
        "facts": PromptPart(stage.facts, 4),
        "items": PromptPart(passage.items),
        "foes": PromptPart([capitalised(each.name) for each in people if each.fighting]),
        "counts": PromptPart([f"{label_of(name)}: {value}" for name, value in view.shown.items()]),
        "stakes": PromptPart(
            [f"{clock.name}: {clock.about}" for clock in view.clocks if clock.about and clock.left]
        ),
        "recalled": PromptPart(story_memory.recalled(passage, known), 3),
        "recent": PromptPart(recent, 3),
    }


def for_narration(passage: Passage) -> dict[str, PromptPart]:
    """The values for narrating a deed, in the scene where it was done. The next is the author's to tell."""
    stage, people = (passage.before(), ()) if passage.outcome().moved else (passage.stage, passage.people)
    return _shared(passage, stage, people) | {
        "outcome": PromptPart(outcome_of(passage), 12),
        "anchor": PromptPart(_anchor(passage), 8),
        "result": PromptPart(passage.outcome().result, 4),
    }


def for_talk(passage: Passage) -> dict[str, PromptPart]:
    """The values for answering what the player asks or says."""
    details = [f"{label_of(name)}: {text}" for name, text in passage.topics.items()]
    return _shared(passage, passage.stage, passage.people) | {
        "manner": PromptPart(passage.manner, 4),
        "topics": PromptPart(details, 4),
    }


def for_naming(passage: Passage) -> dict[str, PromptPart]:
    """The values for naming a new skill."""
    skills = PromptPart(list(passage.view.hero["skills"]), 2)
    return _shared(passage, passage.stage, passage.people) | {"skills": skills}


def for_speech(passage: Passage, speaker: Speaker) -> dict[str, PromptPart]:
    """The values for voicing someone. They hold no scene, fact or memory for that person to let slip."""
    return _opening(passage, passage.people) | {
        "speaker": PromptPart(speaker.name, 4),
        "pronoun": PromptPart(speaker.pronoun, 4),
        "says": PromptPart([f"{label_of(topic)}: {text}" for topic, text in speaker.says.items() if text], 8),
        "shrugs": PromptPart(speaker.shrugs, 2),
        "gist": PromptPart(next(sentences([f"{passage.stock}\n"]), "").strip(), 4),
    }


def for_choosing(passage: Passage, readings: Sequence[str]) -> dict[str, PromptPart]:
    """The values for choosing a reading. A blank one would be left out, and the rest misnumbered."""
    listed = PromptPart([each.strip() or "Something else" for each in readings], 12)
    return _shared(passage, passage.stage, passage.people) | {"readings": listed}


def text_of(parts: Mapping[str, PromptPart], *names: str) -> str:
    """Those of the named parts that there are, as one text."""
    contents = (parts[name].content for name in names if name in parts)
    return "\n".join(each if isinstance(each, str) else "\n".join(each) for each in contents)


def grounds(passage: Passage, parts: Mapping[str, PromptPart]) -> Grounds:
    """What a reply to these values may draw on. The past is none of it, unless it is asked about."""
    here = text_of(parts, "hero", "scene", "people", "speaker", "pronoun", "outcome")
    known = text_of(parts, "place", "facts", "topics", "items", "pins", "stakes", "counts", "says", "shrugs")
    past = text_of(parts, "recalled", "recent") if passage.manner == "ask" else ""
    deed = "" if passage.manner else passage.input
    gained = (told.partition("You now have ")[2] for told in passage.outcome().told)
    return Grounds(
        here=here,
        known="\n".join([known, text_of(parts, "hero_blurb", "world_rules"), past, deed]),
        asked=passage.input,
        decided=text_of(parts, "outcome", "says", "shrugs", "topics"),
        gained=" ".join(gained),
        voiced="speaker" in parts,
    )
