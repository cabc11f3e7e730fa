"""Findings on what can never happen, and on rolls that can be retried for free."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from solo_arc.analysis.graph_algorithms import circles
from solo_arc.analysis.lint.diceless_outcomes import ANYWHERE
from solo_arc.analysis.lint.findings import Code, Finding
from solo_arc.analysis.lint.reachable_states import Happening, ReachableStates
from solo_arc.analysis.lint.scenario_with_chosen_rolls import SceneMove
from solo_arc.analysis.lint.unbounded_counters import surplus_flag
from solo_arc.analysis.state_space.graph import PLACE, Node
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import Outcome
from solo_arc.text import listed, nearest, shorten


def _outcomes(scenario: Scenario) -> Iterator[Outcome]:
    yield from (outcome for scene in scenario.scenes.values() for _, outcome in scene.outcomes())
    yield from (
        outcome for trigger in scenario.file.triggers.values() for _, outcome in trigger.with_branches()
    )


def no_win(states: ReachableStates) -> Iterator[Finding]:
    scenario = states.scenario
    wins = [name for name, scene in scenario.scenes.items() if scene.ending == "win"]
    if not wins:
        message = f'There is no way to win from "{scenario.file.start}": no scene has "ending: win".'
        yield Finding.at(scenario.document, ("start",), Code.NO_WIN, message)
    elif not states.can_win and not (states.frontier and states.linked & {*wins, ANYWHERE}):
        names = listed((f'"{name}"' for name in wins[:6]), "or")
        message = f'There is no way to win: no game leads from "{scenario.file.start}" to {names}.'
        yield Finding.at(scenario.document, ("scenes", wins[0]), Code.NO_WIN, message)


def unreachable(states: ReachableStates) -> Iterator[Finding]:
    scenario = states.scenario
    targets = {outcome.target for outcome in _outcomes(scenario)}
    possible = states.linked if states.frontier else states.scenes
    for name in scenario.scenes:
        if name not in possible and name not in states.diceless.outcomes.endless:
            why = "every way to it is out of reach" if name in targets else 'no "goto" leads to it'
            message = f'The scene "{name}" can never be reached: {why}.'
            yield Finding.at(scenario.document, ("scenes", name), Code.UNREACHABLE_SCENE, message)


def _unoffered(states: ReachableStates) -> Iterator[tuple[SceneMove, str]]:
    """Each move that was not on offer in any state of its scene, and why."""
    stood_in = states.stood_in
    # A person's reaction, or a shared choice, is written once, and need only be open in one of its scenes.
    told = {move.where for move in states.offered}
    for move in states.diceless.moves:
        scene = states.scenario.scenes[move.scene]
        relay = bool(scene.on_enter and scene.on_enter.goto) and move.scene in states.scenes
        if move.where not in told and not scene.ending and (move.scene in stood_in or relay):
            told.add(move.where)
            shut = f"its condition, {shorten(move.gate or '', 80)}, never holds there"
            yield move, shut if move.gate and not relay else "the scene passes the hero on"


def never_offered(states: ReachableStates) -> Iterator[Finding]:
    for move, why in () if states.frontier else _unoffered(states):
        message = f'The choice "{move.id}" in "{move.scene}" can never be offered: {why}.'
        yield Finding.at(states.scenario.document, move.where, Code.NEVER_OFFERED, message)


def _taught(scenario: Scenario) -> set[str]:
    return {name for outcome in _outcomes(scenario) for name in outcome.learn}


def _learned(states: ReachableStates) -> set[str]:
    scenario, searched = states.scenario, states.diceless.deciding
    met = [origin.written for happening in states.happenings.values() for origin in happening.origins]
    if states.diceless.is_coarse:
        # It does not tell apart the branches and triggers that only teach.
        met = [
            each for first in (*met, *scenario.file.triggers.values()) for _, each in first.with_branches()
        ]
    for name in states.stood_in.intersection(searched):
        # What was not searched has no condition, so it is open to whoever stands there.
        choices = scenario.scenes[name].choices.items()
        met += (each.then for key, each in choices if each.then and key not in searched[name].choices)
    return {name for outcome in met for name in outcome.learn}


def unlearnable_clues(states: ReachableStates) -> Iterator[Finding]:
    scenario, taught = states.scenario, _taught(states.scenario)
    learned = taught if states.frontier else _learned(states)
    meant = {
        nearest(name, scenario.file.clues, 0.75) for name in sorted(taught - scenario.file.clues.keys())[:50]
    }
    for name in scenario.file.clues:
        if name not in learned and name not in meant:
            why = 'every "learn" of it is out of reach' if name in taught else 'no scene has a "learn" of it'
            message = f'The clue "{name}" can never be learned: {why}.'
            yield Finding.at(scenario.document, ("clues", name), Code.UNLEARNABLE_CLUE, message)


def _costs(states: ReachableStates, happening: Happening) -> list[str] | None:
    """None if it has a cost, or hangs on a lucky roll. Or else the counters whose surplus it would drain."""
    if happening.result.kind not in ("then", "failure") or happening.move.once:
        return None
    scenario, diceless, paid = states.scenario, states.diceless, list[str]()
    life: float = (full := diceless.potential.hero.full_life)
    for outcome in (origin.written for origin in happening.origins):
        life = min(diceless.life.after(life, outcome))
        paid += (
            k
            for k, n in outcome.add.items()
            if k in diceless.counters.drains and (isinstance(n, str) or n < 0)
        )
        if scenario.rules.summary(outcome).costs or any(n < 0 for n in outcome.grant.values()):
            return None
    return paid if life >= full else None


def free_rolls(states: ReachableStates) -> list[tuple[Happening, str]]:
    """Failures that lead back to the very same state, at no cost and no risk, each with the scene that it
    leads to.
    """
    costs = {key: _costs(states, happening) for key, happening in states.happenings.items()}
    if not any(
        costs[key] is not None and each.result.kind == "failure" for key, each in states.happenings.items()
    ):
        return []

    drained = {name for paid in costs.values() for name in paid or ()}
    masks = {name: states.graph.packing.mask([("variable", surplus_flag(name))]) | PLACE for name in drained}

    @cache
    def has_surplus(name: str, node: Node) -> bool:
        return bool(states.graph.state(node).vars[surplus_flag(name)])

    def is_free(node: Node, paid: list[str] | None) -> bool:
        return paid is not None and not any(has_surplus(name, node & masks[name]) for name in paid)

    free = {
        node: [link for link in links if is_free(node, costs[id(link[0])])]
        for node, links in states.links.items()
    }
    circle = circles({node: [target for _, target in links] for node, links in free.items()})
    found = {
        id(happening): states.scene(target)
        for node, links in free.items()
        for happening, target in links
        if happening.result.kind == "failure" and circle[node] == circle[target]
    }
    return [(states.happenings[key], scene) for key, scene in found.items()]


def free_retries(states: ReachableStates) -> Iterator[Finding]:
    rolls = {happening.move: scene for happening, scene in free_rolls(states)}
    rules = states.scenario.rules
    abuse = f"and so farmed for {rules.life_unit}" if rules.windfall else "until it succeeds"
    for move, after in rolls.items():
        way_back = f' by way of "{after}"' if after != move.scene else ""
        message = (
            f'The roll of "{move.id}" in "{move.scene}" can be retried for free{way_back}, {abuse}. '
            'Give its failure a cost, or add "once: true".'
        )
        yield Finding.at(states.scenario.document, move.where, Code.FREE_RETRY, message)


class Unseen(NamedTuple):
    """What a search has not shown to be possible. `wins` has the winning scenes, if it came to none."""

    wins: list[str]
    scenes: list[str]
    moves: list[SceneMove]
    clues: list[str]

    @classmethod
    def by(cls, states: ReachableStates) -> "Unseen":
        scenes, missed = states.diceless.scenes, states.linked - states.scenes - {ANYWHERE}
        wins = (
            []
            if states.can_win
            else [name for name in scenes if name in states.linked and scenes[name].ending == "win"]
        )
        untaught = _taught(states.scenario) - _learned(states)
        clues = [name for name in states.scenario.file.clues if name in untaught]
        return cls(
            wins, [name for name in scenes if name in missed], [move for move, _ in _unoffered(states)], clues
        )

    def shown_by(self, happening: Happening) -> bool:
        return happening.move in self.moves or any(
            origin.entering in self.scenes or {*origin.written.learn} & {*self.clues}
            for origin in happening.origins
        )

    def yet_possible_in(self, coarse: ReachableStates) -> "Unseen":
        """Without what that search rules out."""
        offered, learned = {move.where for move in coarse.offered}, _learned(coarse)
        return Unseen(
            self.wins * coarse.can_win,
            [name for name in self.scenes if name in coarse.scenes],
            [move for move in self.moves if move.where in offered],
            [name for name in self.clues if name in learned],
        )

    def doubts(self) -> Iterator[str]:
        if self.wins:
            yield "that there is a way to win."
        for names, claim in (
            (self.scenes, "scenes can be reached"),
            ([f"{move.scene}/{move.id}" for move in self.moves], "choices can be offered"),
            (self.clues, "clues can be learned"),
        ):
            if names:
                yield f"that these {claim}: {shorten(', '.join(names), 400)}."
