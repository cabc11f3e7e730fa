"""What is true in a plot, and its clues: who knows what, who lies, and what lies where."""

from dataclasses import dataclass, field
from typing import NamedTuple

from solo_arc.content.settings.story_schema import Leverage, Riddle, Whodunit
from solo_arc.generation.plots.casting import Role, Stop
from solo_arc.generation.plots.wording import knows

HEARSAY, PROOF = 1, 3
"""What a clue is worth to someone who weighs them: one person's word, and anything better."""
GIVEN_AWAY = "given_away"
"""The clue that an insider gives on being named."""


class Exhibit(NamedTuple):
    """Something to be found at a stop. It is the `clue`, or with none the case's kit."""

    stop: Stop
    object: str
    clue: str = ""
    guarded: bool = False


class Testimony(NamedTuple):
    """What someone says when asked about a `subject`, and the clue that it is. A `wary` one needs coaxing.

    `question` follows "Ask so-and-so" in the option for it.
    """

    speaker: Role
    subject: str
    question: str
    also: tuple[str, ...]
    speech: str
    clue: str
    wary: bool = False


class Contradiction(NamedTuple):
    """A lie that was `heard`, the `proof` against it, and the `clue` that comes of putting it to the liar."""

    liar: Role
    heard: str
    proof: str
    label: str
    speech: str
    clue: str
    why: str = ""
    other_proofs: tuple[str, ...] = ()


class Candidate(NamedTuple):
    """One answer to a question. `weights` says what each set of clues counts for or against it."""

    id: str
    name: str
    label: str
    weights: dict[tuple[str, ...], int]

    @property
    def appeal(self) -> str:
        """To a player who weighs the clues that they have, as an expression."""
        return " + ".join(
            ["10", *(f"{weight} * ({knows(*clues)})" for clues, weight in self.weights.items())]
        )


class Conclusion(NamedTuple):
    """A question that the player must settle. Each of its `ways` is a set of clues that gives the truth.

    `clue` lists the candidates, and `claim` states the truth. `written` is the case's own question.
    """

    written: Riddle | Whodunit
    ask: str
    subject: str
    intro: str
    clue: str
    candidates: tuple[Candidate, ...]
    truth: Candidate
    claim: str
    ways: tuple[tuple[str, ...], ...]
    sources: tuple[Role, ...]


class Hold(NamedTuple):
    """A motive or a means, with the clue that reveals it."""

    written: Leverage
    clue: str


@dataclass(slots=True)
class Truth:
    """The facts of a plot. `culprit` is the suspect who did it, and `marks` the clue to each suspect's look.

    `at_the_scene` is the culprit's trace. `lender` has the kit, where no site does. `confidant` knows the
    motive, whose clue says why and not who, if the antagonist is hidden.
    """

    clues: dict[str, str] = field(default_factory=dict)
    conclusions: list[Conclusion] = field(default_factory=list)
    exhibits: list[Exhibit] = field(default_factory=list)
    testimony: list[Testimony] = field(default_factory=list)
    contradictions: list[Contradiction] = field(default_factory=list)
    holds: list[Hold] = field(default_factory=list)
    marks: dict[str, str] = field(default_factory=dict)
    culprit: Role | None = None
    at_the_scene: Exhibit | None = None
    lender: Role | None = None
    confidant: Role | None = None

    @property
    def evidence(self) -> list[str]:
        """The clues that have to be worked for."""
        found: list[Exhibit | Testimony | Contradiction] = [
            *self.exhibits,
            *filter(None, [self.at_the_scene]),
            *self.testimony,
            *self.contradictions,
        ]
        return [each.clue for each in found if each.clue]
