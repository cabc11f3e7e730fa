"""A game position, and the working copy of it that is changed while a turn is resolved."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Self

from solo_arc.content.language.telling import SEED, Telling
from solo_arc.content.language.templates import Template
from solo_arc.content.scenario.episode import scenario_at
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import NOTHING, Choice, Outcome, Part, Scene
from solo_arc.dice.roller import Dice
from solo_arc.engine.events import Changed, Told, apply
from solo_arc.engine.state import State
from solo_arc.records import patch_of
from solo_arc.rules.events import Event, LifeChanged, Said, SaidKind, SheetChanged
from solo_arc.rules.sheet import HERO, Sheet, in_party, is_hero
from solo_arc.text import one_line
from solo_arc.world.lookup import World

BOUT = "_bout"
TO_THE_DEATH = "_to_the_death"
OWN_FIGHTS = {
    BOUT: Choice.model_construct(text="", flee=NOTHING, defeat=NOTHING),
    TO_THE_DEATH: Choice.model_construct(text="", flee=NOTHING),
}
"""The terms of a fight that the player calls."""


EpisodeWriter = Callable[["Step", str], str]
"""Gives the episode that answers a cue, as it is stored. With none, format 1's generator is used."""


class Position:
    """A state, with the scenario that gives it meaning."""

    named: str | None = None
    """The member whom the player has said is to act, rather than whoever is best at a thing."""

    def __init__(self, scenario: Scenario, state: State) -> None:
        self.stand_at(scenario, state)

    def stand_at(self, scenario: Scenario, state: State) -> None:
        """In a campaign, the scenario is that of the state's episode."""
        self.scenario = scenario_at(scenario, state.episode) if scenario.generator else scenario
        self.rules = scenario.rules
        self.state = state

    @property
    def scene(self) -> Scene:
        return self.state.staged or self.scenario.scenes[self.state.scene]

    @property
    def hero(self) -> Sheet:
        return self.state.sheets[HERO]

    @property
    def acting(self) -> str:
        """Whoever is named, or the hero whose turn it is in a fight, or else the one in the lead."""
        if self.named:
            return self.named
        fight = self.state.fight
        return fight.order[0] if fight and fight.order and is_hero(fight.order[0]) else self.state.lead

    @property
    def active(self) -> Sheet:
        """Their sheet."""
        return self.sheet(self.acting)

    @property
    def world(self) -> World:
        return World(self.state.entries, self.scenario.entry)

    @property
    def fight_terms(self) -> Choice | None:
        """The choice that says how the present fight can end."""
        fight = self.state.fight
        return (OWN_FIGHTS.get(fight.choice) or self.scene.choices[fight.choice]) if fight else None

    def sheet(self, who: str) -> Sheet:
        if sheet := self.state.sheets.get(who) or self.state.extras.get(who):
            return sheet
        sheet = self.scenario.cast(who)
        return replace(sheet, name=self.name(sheet.name)) if isinstance(sheet.name, Template) else sheet

    def telling(self, shift: int = 0) -> Telling:
        """The author's texts as they will be told next, or so many tellings on from that."""
        return Telling(self.scenario.sources, self.state, self.told, shift)

    @property
    def told(self) -> Mapping[str, int]:
        """How often each text that varies has been told."""
        return self.state.told

    def name(self, text: str) -> str:
        """A name, a clue or the like, as it reads now. Words that vary in it are picked once for the game."""
        if not isinstance(text, Template):
            return text
        seeded = {SEED: self.state.told.get(SEED, 0)}
        return one_line(Telling(self.scenario.sources, self.state, seeded).words(text))

    def holds(self, condition: str | None) -> bool:
        return self.scenario.holds(condition, self.state)


class Step(Position):
    """Works on its own copy of the state, which each event changes as it is emitted.

    A `quiet` step composes no text, for bots and the solver. Outcomes fall on the `actor`, whose turn it is.
    `overcome` has the members who would have reached 0 in a fight that has a `defeat`. `entered` counts the
    scenes gone through, and `unled` the turns of a fight in which no hero still stands.
    """

    writer: "EpisodeWriter | None" = None

    def __init__(self, scenario: Scenario, state: State, dice: Dice, quiet: bool = False) -> None:
        super().__init__(scenario, state.copy())
        self.dice = dice
        self.quiet = quiet
        self.events: list[Event] = []
        self.actor = HERO
        self.overcome: set[str] = set()
        self.entered = 0
        self.unled = 0
        if scenario.authored.texts and SEED not in state.told and (seed := dice.wording_seed()):
            self.emit(Told({SEED: seed}))

    def emit(self, event: Event) -> None:
        if isinstance(event, LifeChanged) and not event.life and in_party(event.who):
            terms = self.fight_terms
            if terms and terms.defeat:
                self.overcome.add(event.who)
                if event.was == 1:
                    return
                event = replace(event, life=1)
        apply(self.state, event)
        self.events.append(event)
        if isinstance(event, SheetChanged) and self.rules.common_pools and in_party(event.who):
            self.share_pools(event.who)

    def takes_up(self, outcome: Outcome) -> bool:
        """Asked before each outcome or branch is applied. A search may note it, or put it off."""
        return True

    def share_pools(self, source: str) -> None:
        """Every member's sheet holds the same of what the party has in common."""
        held, common = self.sheet(source), self.rules.common_pools
        reserves = {name: dice for name, dice in held.reserves.items() if name in common}
        trackers = {name: faces for name, faces in held.trackers.items() if name in common}
        for who in self.state.members:
            own = self.sheet(who)
            values = {"reserves": {**own.reserves, **reserves}, "trackers": {**own.trackers, **trackers}}
            if patch := patch_of(own, values):
                apply(self.state, event := SheetChanged(who, patch))
                self.events.append(event)

    def with_writer(self, writer: "EpisodeWriter | None") -> Self:
        """Have a campaign's episodes come from somewhere other than the generator."""
        self.writer = writer
        return self

    def change(self, **values: Any) -> None:
        """Give some of the state's fields new values. Only those that differ are stored."""
        if patch := patch_of(self.state, values):
            self.emit(Changed(patch))

    def say(self, kind: SaidKind, text: str) -> None:
        if not self.quiet:
            self.events.append(Said(kind, text))

    def tell(self, text: tuple[Part, ...], kind: SaidKind = "story", place: int | None = None) -> int:
        """The author's words, as they read just now. They go last, or at this place among the events.

        Gives the number of paragraphs.
        """
        if self.quiet or not text:
            return 0
        place, telling = len(self.events) if place is None else place, self.telling()
        told = self.scenario.paragraphs(text, self.state, telling)
        self.events[place:place] = (Said(kind, each) for each in told)
        self._remember(telling)
        return len(told)

    def words(self, text: str) -> str:
        """One line of the author's, told now."""
        if self.quiet or not isinstance(text, Template):
            return text
        words = (telling := self.telling()).words(text)
        self._remember(telling)
        return one_line(words)

    def _remember(self, telling: Telling) -> None:
        if telling.reached:
            self.emit(Told(telling.reached))
