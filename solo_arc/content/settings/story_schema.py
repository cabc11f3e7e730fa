"""What plots are cast from, as authors write it: cases, sites, people and factions."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from solo_arc.content.settings.obstacle_schema import AnyApproach, Obstacle, Rows, Text
from solo_arc.file_model import Id, Model, Name, any_case

Shape = Literal["mystery", "heist", "journey", "rescue", "dispute"]
Pronoun = Annotated[Literal["he", "she", "they", "it"], BeforeValidator(any_case)]
QUESTIONS: dict[Shape, int] = {"mystery": 1, "heist": 2, "journey": 2, "rescue": 1, "dispute": 1}
"""How many questions a case of each shape has. One with a single question also asks `who`."""


class Faction(Model):
    """A power in the world. `risen` and `fallen` are what is seen of it after it has gained or lost."""

    name: Name
    about: Text
    risen: Text
    fallen: Text


class Location(Model):
    """A place that can be come back to. `search` is an option, and `found` tells of the {prize} it finds."""

    name: Text
    text: Text
    again: Text
    things: dict[Id, Text] = Field(default_factory=dict)
    search: Text
    found: Text


class Site(Location):
    """A place that any plot can use. Its `obstacle` guards a {prize}, and `way_in` is the option for it."""

    way_in: Text
    obstacle: Obstacle


class Errand(Model):
    """What someone asks in return for their help: a `task` at some {place}. They then `help` at the end."""

    ask: Text
    task: Text
    done: Text
    help: Text
    helped: Text


class Persona(Model):
    """Someone who can take any part in a plot. Their `mark` leaves a `trace` wherever they have been.

    `repute` is what others say of them. `thanks` and `grudge` bring up a {feat} of the hero's.
    A `child` is never a patron, a suspect, a liar or the target of a plan.
    """

    given: Name | None = None
    pronoun: Pronoun = "they"
    child: bool = False
    role: Text
    intro: Text
    look: Text
    mark: Text
    trace: Text
    greeting: Text
    life: Text
    shrugs: Rows
    repute: Text
    wary: Text
    coax: AnyApproach
    errand: Errand
    thanks: Text
    grudge: Text


class Find(Model):
    """An `object` that may lie anywhere, and the `note` that it puts in the player's notebook."""

    object: Text
    note: Text


class Leverage(Find):
    """A motive or a means. Once it is known, the option `use` is offered in the showdown."""

    name: Text
    use: Text
    works: Text
    fails: Text


class Kit(Model):
    """A thing that takes the hero through the `approach` with no roll."""

    name: Text
    text: Text
    use: Text
    works: Text


class Answer(Model):
    """One thing that may be the truth. `about` gives it a sign, which its `trace` points to."""

    name: Text
    about: Text
    choose: Text
    trace: Find


class Riddle(Model):
    """A question with three answers. A trace, a witness and a liar who is caught each give the true one.

    `claim` states an answer during the story, and `told` after it.
    """

    ask: Text
    subject: Text
    claim: Text
    told: Text | None = None
    intro: Text
    answers: Annotated[tuple[Answer, ...], Field(min_length=3, max_length=3)]
    witness: Text
    lie: Text
    disproof: Find
    reason: Text
    confession: Text
    decide: Text
    right: Text
    wrong: Obstacle


class Alibi(Model):
    says: Text
    was: Text


class Whodunit(Model):
    """The question of which of three suspects did it. The culprit lies, and so does one who did not.

    `why` is the culprit's reason, where they only helped the antagonist.
    """

    ask: Text
    subject: Text
    intro: Text
    when: Text
    trace: Find
    alibis: Annotated[tuple[Alibi, ...], Field(min_length=3, max_length=3)]
    witness: Text
    sighting: Text
    cornered: Text
    disproof: Find
    reason: Text
    confession: Text
    admission: Text
    decide: Text
    right: Text
    wrong: Text
    why: Text | None = None


class Scheme(Model):
    """A step of the antagonist's plan. Its `sign` comes first, and it is `done` unless it is spoiled."""

    sign: Text
    done: Text
    after: Text
    way_in: Text
    obstacle: Obstacle


class Case(Model):
    """A written adventure whose people, places and truth are left for the seed to settle.

    An `open` one takes its matter from elsewhere: the hero's own story, or one of a setting's `plots`.
    A beaten antagonist is jailed, unless `spared` tells what becomes of them.
    """

    shape: Annotated[Shape, BeforeValidator(any_case)]
    open: Literal["hero", "plot"] | None = None
    title: Text
    antagonist: Id | None = None
    thing: Text
    deed: Text
    goal: Text
    threat: Text
    feat: Text
    offer: Text
    brief: Text
    scene: Location
    gossip: Rows
    motives: Annotated[tuple[Leverage, ...], Field(min_length=1)]
    means: Annotated[tuple[Leverage, ...], Field(min_length=1)]
    kit: Kit
    who: Whodunit | None = None
    questions: tuple[Riddle, ...]
    plan: Annotated[tuple[Scheme, ...], Field(min_length=2, max_length=2)]
    late: Text
    approach: Obstacle
    showdown: Obstacle
    won: Text
    spared: Text | None = None
    partly: Text
    lost: Text

    @model_validator(mode="after")
    def _fits_its_shape(self) -> Self:
        count = QUESTIONS[self.shape]
        if len(self.questions) != count or bool(self.who) != (count == 1):
            needs = 'a "who" and one question' if count == 1 else 'two questions and no "who"'
            raise ValueError(f"A {self.shape} has {needs}.")
        return self


class Stories(Model):
    """A bundled setting's material for plots. It is in a file of its own, read only when a plot is made."""

    factions: dict[Id, Faction] = Field(default_factory=dict)
    people: dict[Id, Persona] = Field(default_factory=dict)
    sites: dict[Id, Site] = Field(default_factory=dict)
    cases: dict[Id, Case] = Field(default_factory=dict)
    tables: dict[Name, Rows] = Field(default_factory=dict)
