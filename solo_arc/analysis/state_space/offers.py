"""What may be done at a place, each with the facts that open it and those that its roll depends on."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from solo_arc.analysis.state_space.live_facts import LiveFacts, fighter_facts
from solo_arc.analysis.state_space.state_facts import Whereabouts
from solo_arc.content.conditions import Fact
from solo_arc.content.scenario.footprint import trigger_record, written_by
from solo_arc.content.scenario.reaction_index import ReactionChoice
from solo_arc.content.scenario.schema import IMPROVISE, Choice, Outcome
from solo_arc.engine.branches import possible_branches
from solo_arc.engine.command import Command
from solo_arc.engine.events import Added
from solo_arc.engine.fights import CastAttacks, fight_of, weakest
from solo_arc.engine.options import Option, options, revival, unlisted
from solo_arc.engine.outcomes import follow
from solo_arc.engine.reaction_status import foreseen, would_differ
from solo_arc.engine.scene_actions import Choose, Improvised, goal_stats, is_open, open_goal
from solo_arc.engine.step import Position, Step
from solo_arc.engine.teamwork import HEALING, revivable
from solo_arc.records import record
from solo_arc.rules.sheet import in_party, is_hero

CASTS_TURN = Option("", "", CastAttacks())
"""An option with no id is part of the turn before it, and nobody chooses it."""


@record()
class Follow(Command):
    """The part of a turn that is left after a fight, or a trigger that is applied."""

    outcome: Outcome | None
    spent: str = ""

    def decide(self, step: Step) -> None:
        if self.spent:
            step.emit(Added("spent", self.spent))
        follow(step, self.outcome)


class OpenMove(NamedTuple):
    """An option, which `is_open` by the facts that it `asks`. Its roll `needs` some more.

    It leaves the triggers before `next_trigger` behind it. One that is `informed` is only for a player who
    knows the hidden stats.
    """

    option: Option
    is_open: Callable[[Position], object] | None = None
    asks: tuple[Fact, ...] = ()
    needs: tuple[Fact, ...] = ()
    next_trigger: int = 0
    informed: bool = False
    gate: str | None = None
    """The condition, if nothing else decides whether it is open."""


class Offers:
    """Lists the offers at each place, and the moves of a real position as a search has them."""

    def __init__(self, live: LiveFacts) -> None:
        self.live, self.facts, self.deciding = live, live.facts, live.deciding
        self._lives = tuple(("life", who) for who in self.facts.members)
        self._with_unlisted = {
            name
            for name, scene in self.deciding.scenes.items()
            if any(c.unlisted for c in scene.choices.values())
        }

    def moves(self, at: Position) -> list[Option]:
        """The listed options, and the unlisted moves that would make a difference from here on."""
        if at.state.scene not in self._with_unlisted or at.state.staged:
            return options(at)
        scene = self.deciding.scenes[at.state.scene]
        return options(at) + [
            each for each in unlisted(at, scene) if self._matters(at, scene.choices[each.id])
        ]

    def at(self, place: Whereabouts, example: Callable[[], Position]) -> Iterator[OpenMove]:
        """`example` gives any one position there.

        At a place that is passed through, the first open one is taken.
        """
        if place.ending:
            return
        if place.after:
            name, key = place.after
            outcome = getattr(self.deciding.scenes[place.scene].choices[name], key) if key else None
            yield OpenMove(Option("", "", Follow(outcome)))
        elif place.is_passing:
            yield from self._triggers(place.trigger)
        elif place.fight:
            yield from self._in_a_fight(place, example())
        else:
            yield from self._choices(place.scene, False)
            yield from self._goals(place.scene, example)
            for who in place.members if place.members[1:] else ():
                needs = tuple(self.facts.for_rolling(HEALING))
                yield OpenMove(revival(example(), who), partial(_is_down, who), self._lives, needs)
            yield from self._choices(place.scene, True)

    def _asked(self, gate: str | None, records: tuple[str, ...]) -> tuple[Fact, ...]:
        read = self.facts.read_by(self.deciding.tests[gate].reads) if gate else ()
        return (*read, *(("spent", record) for record in records))

    def _triggers(self, first: int) -> Iterator[OpenMove]:
        for place, (name, trigger) in list(enumerate(self.deciding.triggers.items()))[first:]:
            spent = trigger_record(name)
            due = partial(_is_due, trigger.when, spent)
            yield OpenMove(
                Option("", "", Follow(trigger, spent)),
                due,
                self._asked(trigger.when, (spent,)),
                (),
                place + 1,
                gate=spent,
            )
        yield OpenMove(Option("", "", Follow(None)), next_trigger=len(self.deciding.triggers))

    def _in_a_fight(self, place: Whereabouts, at: Position) -> Iterator[OpenMove]:
        fight = fight_of(at)
        choice = self.deciding.scenes[place.scene].choices[fight.choice]
        needs = (*self.facts.for_choice(choice), *(("sheet", foe) for foe in fight.standing))
        if is_hero(who := fight.order[0]):
            yield from (OpenMove(option, needs=needs) for option in options(at))
        elif in_party(who) and fight.standing[1:]:
            asks = tuple(fact for foe in fight.standing for fact in fighter_facts(foe))
            yield from (
                OpenMove(CASTS_TURN, partial(_is_weakest, foe), asks, needs) for foe in fight.standing
            )
        else:
            yield OpenMove(CASTS_TURN, needs=needs)

    def _choices(self, scene: str, hidden: bool) -> Iterator[OpenMove]:
        for name, choice in self.deciding.scenes[scene].choices.items():
            if choice.unlisted == hidden:
                asks = self._asked(choice.when, choice.barred_by(scene, name))
                if isinstance(choice, ReactionChoice):
                    asks += tuple(self._bearing_on(choice))
                test = partial(self._is_open, name, choice) if asks or choice.when or hidden else None
                gate = None if choice.once or isinstance(choice, ReactionChoice) else choice.when
                needs = tuple(self.facts.for_choice(choice))
                yield OpenMove(Option(name, choice.text, Choose(name)), test, asks, needs, gate=gate)

    def _goals(self, scene: str, example: Callable[[], Position]) -> Iterator[OpenMove]:
        """Which stat looks best changes as a player learns, so one who knew them all might roll any."""
        if goal := self.deciding.scenes[scene].improvise:
            asks = self._asked(goal.when, (f"{scene}/{IMPROVISE}",) * goal.once)
            option = Option(IMPROVISE, f"Find your own way to {goal.goal}", Improvised())
            yield (usual := OpenMove(option, open_goal, asks, tuple(self.facts.sheets())))
            if (
                self.facts.rules.hides_stats
                and not self.deciding.played
                and (stats := goal_stats(example(), goal))[1:]
            ):
                for stat in stats:
                    yield usual._replace(option=option._replace(command=Improvised(stat=stat)), informed=True)

    def _is_open(self, name: str, choice: Choice, at: Position) -> bool:
        return is_open(at, name, choice) and self._matters(at, choice)

    def _bearing_on(self, choice: Choice) -> Iterator[Fact]:
        """All that decides whether a reaction would make a difference."""
        for _, outcome in choice.outcomes():
            yield from self.facts.read_by((*self.live.reads_in(outcome), *written_by(outcome)))
            yield from (*self._lives, *self.facts.sheets()) if outcome.heal else ()

    def _matters(self, at: Position, choice: Choice) -> bool:
        if not (isinstance(choice, ReactionChoice) and choice.then):
            return True
        return choice.record == choice.gone or self._differs(at, choice.then)

    def _differs(self, at: Position, outcome: Outcome) -> bool:
        """Whether it would change anything that can still matter."""
        state, live = at.state, self.live.in_scene(at.state.scene)

        def counts(item: str) -> bool:
            return any(fact in live or fact[0] == "sheet" for fact in self.facts.holding(item))

        return bool(
            any((outcome.target, outcome.harm, outcome.own, *outcome.grant.values()))
            or (outcome.returns and state.calls)
            or (outcome.heal and at.active.life < at.active.full_life)
            or any(not state.along(who) and who not in state.out for who in outcome.join)
            or any(map(state.along, outcome.leave))
            or any(counts(name) and not state.carries(name) for name in outcome.give)
            or any(counts(name) and state.carries(name) for name in outcome.take)
            or any(("clue", name) in live and not state.knows(name) for name in outcome.learn)
            or any(("variable", k) in live and foreseen(at, n) != 0 for k, n in outcome.add.items())
            or any(
                ("variable", k) in live and would_differ(at, state.vars[k], v) for k, v in outcome.set.items()
            )
            or any(
                self._differs(at, each)
                for each in possible_branches(at, outcome)
                if self.deciding.counts(each)
            )
        )


def _is_down(who: str, at: Position) -> bool:
    return who in revivable(at)


def _is_due(condition: str | None, spent: str, at: Position) -> bool:
    return spent not in at.state.spent and at.holds(condition)


def _is_weakest(foe: str, at: Position) -> bool:
    return weakest(at, fight_of(at).standing) == foe
