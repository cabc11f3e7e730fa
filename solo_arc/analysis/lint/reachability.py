"""Findings on what can never happen, and on rolls that can be retried for free."""

from collections.abc import Iterator

from solo_arc.analysis.graph_algorithms import circles
from solo_arc.analysis.lint.findings import Code, Finding
from solo_arc.analysis.lint.reachable_states import Link, ReachableStates
from solo_arc.analysis.lint.scenario_with_chosen_rolls import ANYWHERE, SceneMove
from solo_arc.analysis.lint.unbounded_counters import surplus_flag
from solo_arc.analysis.state_space.graph import Node
from solo_arc.text import listed, nearest, shorten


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
    targets = {outcome.goto for scene in scenario.scenes.values() for _, outcome in scene.outcomes()}
    possible = states.linked if states.frontier else states.scenes
    for name in scenario.scenes:
        if name not in possible and name not in states.diceless.endless:
            why = "every way to it is out of reach" if name in targets else 'no "goto" leads to it'
            message = f'The scene "{name}" can never be reached: {why}.'
            yield Finding.at(scenario.document, ("scenes", name), Code.UNREACHABLE_SCENE, message)


def _unoffered(states: ReachableStates) -> Iterator[tuple[SceneMove, str]]:
    """Each move that was not on offer in any state of its scene, and why."""
    stood_in = set(map(states.scene, states.links))
    # A person's reaction is written once, and need only be open in one of their scenes.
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


def unlearnable_clues(states: ReachableStates) -> Iterator[Finding]:
    scenario, searched = states.scenario, states.diceless.deciding
    taught = {name for scene in scenario.scenes.values() for _, o in scene.outcomes() for name in o.learn}
    met = [each for links in states.links.values() for link in links for each in link.result.outcomes]
    met += filter(None, (scenario.scenes[name].on_enter for name in states.scenes))
    for name in set(map(states.scene, states.links)).intersection(searched):
        # What was not searched has no condition, so it is open to whoever stands there.
        choices = scenario.scenes[name].choices.items()
        met += (each.then for key, each in choices if each.then and key not in searched[name].choices)
    learned = taught if states.frontier else {name for outcome in met for name in outcome.learn}
    meant = {
        nearest(name, scenario.file.clues, 0.75) for name in sorted(taught - scenario.file.clues.keys())[:50]
    }
    for name in scenario.file.clues:
        if name not in learned and name not in meant:
            why = 'every "learn" of it is out of reach' if name in taught else 'no scene has a "learn" of it'
            message = f'The clue "{name}" can never be learned: {why}.'
            yield Finding.at(scenario.document, ("clues", name), Code.UNLEARNABLE_CLUE, message)


def _is_free(states: ReachableStates, node: Node, link: Link) -> bool:
    """It costs nothing, and does not hang on a lucky roll."""
    if link.result.kind not in ("then", "failure") or link.move.once:
        return False
    scenario, diceless = states.scenario, states.diceless
    arrivals = (scenario.scenes[name].on_enter for name in link.entered if name in scenario.scenes)
    life: float = (full := diceless.potential.hero.full_life)
    for outcome in (*link.result.outcomes, *filter(None, arrivals)):
        life = min(diceless.life.after(life, outcome))
        paid = (name for name, n in outcome.add.items() if n < 0 and name in diceless.counters.drains)
        from_surplus = any(states.search.state(node).vars[surplus_flag(name)] for name in paid)
        weakens = any(n < 0 for n in outcome.grant.values())
        if from_surplus or scenario.rules.summary(outcome).costs or weakens:
            return False
    return life >= full


def free_retries(states: ReachableStates) -> Iterator[Finding]:
    """A roll is free when failing it leads back to the very same state, at no cost and no risk."""
    free = {node: [on for on in states.links[node] if _is_free(states, node, on)] for node in states.links}
    circle = circles({node: [link.target for link in links] for node, links in free.items()})
    rolls = {
        link.move: states.scene(link.target)
        for node, links in free.items()
        for link in links
        if link.result.kind == "failure" and circle[node] == circle[link.target]
    }
    rules = states.scenario.rules
    abuse = f"and so farmed for {rules.life_unit}" if rules.windfall else "until it succeeds"
    for move, after in rolls.items():
        way_back = f' by way of "{after}"' if after != move.scene else ""
        message = (
            f'The roll of "{move.id}" in "{move.scene}" can be retried for free{way_back}, {abuse}. '
            'Give its failure a cost, or add "once: true".'
        )
        yield Finding.at(states.scenario.document, move.where, Code.FREE_RETRY, message)


def unproved(states: ReachableStates) -> Iterator[str]:
    """What a search that ran out of budget leaves open."""
    if not states.frontier:
        return
    if not states.can_win and any(states.diceless.scenes[name].ending == "win" for name in states.linked):
        yield "that there is a way to win."
    unseen = [name for name in states.scenario.scenes if name in states.linked - states.scenes]
    unopened = [f"{move.scene}/{move.id}" for move, _ in _unoffered(states)]
    for names, claim in ((unseen, "scenes can be reached"), (unopened, "choices can be offered")):
        if names:
            yield f"that these {claim}: {shorten(', '.join(names), 400)}."
    yield "that there is no other dead end or free retry. The search ran out of states: raise --budget."
