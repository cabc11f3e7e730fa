"""What a typed line may mean in its scene: the ranker's answer."""

from dataclasses import dataclass
from typing import Literal

from solo_arc.intent.reading import Reading, SkillGuess

Mood = Literal["act", "speech", "question", "musing", "refusal"]
Confidence = Literal["sure", "close", "none"]
Gain = Literal["steal", "forge", "make"]
CandidateKind = Literal[
    "option", "look", "take", "topic", "ask", "tell", "show",
    "talk", "greet", "look_item", "use", "recall", "look_mention", "look_around", "cannot_take", "inventory",
    "goal", "skill", "everyday", "wait", "again", "musing",
    "attack", "manoeuvre", "flee", "surrender",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Candidate:
    """One thing that a line may mean. docs/understanding.md lists the fields that each kind fills.

    `input` is the exact input that does it, where an author wrote a reaction. `words` are the player's own
    for what is acted on, and `sentence` is the one on the screen that mentions it. `skills` are best first.
    The scores of a line's candidates add up to at most 1.
    """

    kind: CandidateKind
    score: float = 0.0
    input: str | None = None
    option: str | None = None
    person: str | None = None
    thing: str | None = None
    topic: str | None = None
    clue: str | None = None
    item: str | None = None
    foe: str | None = None
    words: str = ""
    sentence: str = ""
    skills: tuple[SkillGuess, ...] = ()
    gain: Gain | None = None


@dataclass(frozen=True, slots=True)
class Ranking:
    """A line's candidates, best first and never empty.

    `confidence` is "close" when the player should be asked, and "none" when nothing in the scene answers.
    `phrase` is the line as a short verb phrase, "hum a lullaby", or empty if it has no act of the hero's.
    `reading` is what `Reader.read` would say that the line rolls.
    """

    candidates: tuple[Candidate, ...]
    confidence: Confidence
    mood: Mood
    phrase: str
    reading: Reading

    @property
    def best(self) -> Candidate:
        return self.candidates[0]
