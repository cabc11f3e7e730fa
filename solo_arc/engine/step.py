"""A game position, and the working copy of it that is changed while a turn is resolved."""

from dataclasses import replace
from typing import Any

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import NOTHING, Choice, Part, Scene
from solo_arc.dice.roller import Dice
from solo_arc.engine.events import Changed, apply
from solo_arc.engine.state import State
from solo_arc.records import patch_of
from solo_arc.rules.events import Event, LifeChanged, Said, SaidKind
from solo_arc.rules.sheet import HERO, Sheet, is_hero
from solo_arc.world.lookup import World

BOUT = "_bout"
TO_THE_DEATH = "_to_the_death"
OWN_FIGHTS = {
    BOUT: Choice.model_construct(text="", flee=NOTHING, defeat=NOTHING),
    TO_THE_DEATH: Choice.model_construct(text="", flee=NOTHING),
}
"""The terms of a fight that the player calls."""


class Position:
    """A state, with the scenario that gives it meaning."""

    def __init__(self, scenario: Scenario, state: State) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self.state = state

    @property
    def scene(self) -> Scene:
        return self.state.staged or self.scenario.scenes[self.state.scene]

    @property
    def hero(self) -> Sheet:
        return self.state.sheets[HERO]

    @property
    def world(self) -> World:
        return World(self.state.entries, self.scenario.entry)

    @property
    def fight_terms(self) -> Choice | None:
        """The choice that says how the present fight can end."""
        fight = self.state.fight
        return (OWN_FIGHTS.get(fight.choice) or self.scene.choices[fight.choice]) if fight else None

    def sheet(self, who: str) -> Sheet:
        return self.state.sheets.get(who) or self.state.extras.get(who) or self.scenario.cast(who)

    def holds(self, condition: str | None) -> bool:
        return self.scenario.holds(condition, self.state)


class Step(Position):
    """Works on its own copy of the state, which each event changes as it is emitted.

    A `quiet` step composes no text, for bots and the solver. Outcomes fall on the `actor`, whose turn it is.
    `overcome` has the heroes who would have reached 0 in a fight that has a `defeat`.
    """

    def __init__(self, scenario: Scenario, state: State, dice: Dice, quiet: bool = False) -> None:
        super().__init__(scenario, state.copy())
        self.dice = dice
        self.quiet = quiet
        self.events: list[Event] = []
        self.actor = HERO
        self.overcome: set[str] = set()

    def emit(self, event: Event) -> None:
        if isinstance(event, LifeChanged) and not event.life and is_hero(event.who):
            terms = self.fight_terms
            if terms and terms.defeat:
                self.overcome.add(event.who)
                if event.was == 1:
                    return
                event = replace(event, life=1)
        apply(self.state, event)
        self.events.append(event)

    def change(self, **values: Any) -> None:
        """Give some of the state's fields new values. Only those that differ are stored."""
        if patch := patch_of(self.state, values):
            self.emit(Changed(patch))

    def say(self, kind: SaidKind, text: str) -> None:
        if not self.quiet:
            self.events.append(Said(kind, text))

    def tell(self, text: tuple[Part, ...], kind: SaidKind = "story", place: int | None = None) -> None:
        """The author's words, as they read just now. They go last, or at this place among the events."""
        if text and not self.quiet:
            place = len(self.events) if place is None else place
            self.events[place:place] = (
                Said(kind, each) for each in self.scenario.paragraphs(text, self.state)
            )
