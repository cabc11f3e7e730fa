"""Places that a player can reach, from which no written ending can be reached."""

from collections.abc import Iterable, Iterator
from functools import cache, partial

from solo_arc.analysis.graph_algorithms import backwards, circles, reached
from solo_arc.analysis.lint.findings import Code, Finding
from solo_arc.analysis.lint.reachable_states import ReachableStates
from solo_arc.analysis.lint.shortest_scripts import SEEDS, ScriptFinder
from solo_arc.analysis.report_figures import few
from solo_arc.analysis.state_space.graph import BEYOND, Node
from solo_arc.analysis.state_space.search import Exploration

MOST_SCRIPTS = 20
_MOST_NAMED = 5
_DESTINATION = "into this dead end"
_UNPROVED = "that no condition on the hero's life, skills or dice can leave a player stuck. Raise --budget."

Links = dict[Node, list[Node]]
_Found = tuple[str, Finding]


def stuck_in(links: Links, ways_out: Iterable[Node]) -> Links:
    """The part of a graph from which none of these states can be reached."""
    safe = reached(ways_out, backwards(links))
    return {node: targets for node, targets in links.items() if node not in safe}


def traps_in(stuck: Links) -> list[list[Node]]:
    """The circles of states that lead nowhere else, in the order that they were reached."""
    circle = circles(stuck)
    leaky = {circle[node] for node in stuck if any(circle[target] != circle[node] for target in stuck[node])}
    traps: dict[Node, list[Node]] = {}
    for node in stuck:
        if circle[node] not in leaky:
            traps.setdefault(circle[node], []).append(node)
    return list(traps.values())


def _links_and_ways_out(states: ReachableStates) -> tuple[Links, list[Node]]:
    links = {node: [target for _, target in onward] for node, onward in states.links.items()}
    return links, [*filter(states.ending, links), *states.frontier]


def trapping_scenes(states: ReachableStates) -> set[str]:
    return {states.scene(node) for trap in traps_in(stuck_in(*_links_and_ways_out(states))) for node in trap}


def dead_ends(states: ReachableStates, finder: ScriptFinder | None) -> tuple[list[Finding], list[str]]:
    """The dead ends, and what is left unproved. A scenario that cannot be played has no `finder`."""
    links, ways_out = _links_and_ways_out(states)
    stuck = stuck_in(links, ways_out)
    found = dict(_story_traps(states, stuck, finder))
    certain = certain_links(states)
    if (
        finder
        and not states.frontier
        and certain != links
        and stuck_in(certain, ways_out).keys() - stuck.keys()
    ):
        complete = finder.search.extend(finder.most_work // 2)
        return list((dict(_sheet_traps(finder)) | found).values()), [] if complete else [_UNPROVED]
    return list(found.values()), []


def _story_traps(states: ReachableStates, stuck: Links, finder: ScriptFinder | None) -> Iterator[_Found]:
    graph, groups = states.graph, dict[str, list[list[Node]]]()

    @cache
    def is_stuck(search: Exploration, node: Node) -> bool:
        state = states.diceless.seen_from(search.graph.state(node))
        return graph.node(state) in stuck

    def arrives(scenes: list[str], search: Exploration, _: object, node: Node) -> bool:
        place = search.graph.place(node)
        return (
            place.scene in scenes
            and not (place.fight or place.ending or place.is_passing)
            and is_stuck(search, node)
        )

    firsts: dict[str, str] = {}
    for trap in traps_in(stuck):
        scenes = list(map(states.scene, trap))
        first = next((name for name in scenes if name not in firsts), firsts.get(scenes[0], ""))
        firsts = dict.fromkeys(scenes, first) | firsts
        groups.setdefault(first, []).append(trap)
    for number, (first, traps) in enumerate(groups.items()):
        scenes = list(dict.fromkeys(map(states.scene, traps[0])))
        message, script = _description(states, traps[0], scenes), None
        if number < MOST_SCRIPTS:
            message += f" {_points_of_no_return(states, stuck, [trap[0] for trap in traps])}"
            script = finder.script(partial(arrives, scenes), _DESTINATION) if finder else None
        yield first, Finding.at(states.scenario.document, ("scenes", first), Code.DEAD_END, message, script)


def _description(states: ReachableStates, trap: list[Node], scenes: list[str]) -> str:
    names = few([f'"{scene}"' for scene in scenes], _MOST_NAMED)
    if not (states.diceless.deciding[scenes[0]].choices or states.diceless.deciding[scenes[0]].improvise):
        return f'Dead end: the scene {names} has no "ending", "choices" or "improvise".'
    results = (
        states.diceless.results.get((scenes[0], edge.option.id)) for edge in states.search.edges(trap[0])
    )
    if all(each and each[0].once for each in results):
        return f"Dead end: the player can be left in {names} with no option."
    return f"Dead end: the player can be caught in {names}, with no way to a written ending."


def _points_of_no_return(states: ReachableStates, stuck: Links, traps: list[Node]) -> str:
    """The last steps, from states that still have a way to an ending, on the way into these traps."""
    leading_in = reached(traps, backwards(stuck))
    verbs = {"failure": "failing", "flee": "fleeing from", "defeat": "losing"}
    steps = dict.fromkeys(
        f'{verbs.get(result.kind, "taking")} "{move.id}" in "{move.scene}"'
        if move.where
        else f'a trigger in "{move.scene}"'
        for node, links in states.links.items()
        if node not in stuck
        for (move, result, _), target in links
        if target in leading_in
    )
    return f"It comes of {few(list(steps), _MOST_NAMED, 'or')}." if steps else "That is so from the start."


def certain_links(states: ReachableStates) -> Links:
    """Where the moves lead that are open, and go that way, whatever is on the hero's sheet or
    was forgotten.
    """
    is_doubtful, happenings = states.diceless.conditions.is_doubtful, states.happenings
    unsure = {
        key
        for key, each in happenings.items()
        if each.result.forgotten or any(o.doubtful for o in each.origins)
    }
    gates = {
        key: each.move.gate
        for key, each in happenings.items()
        if each.move.gate and is_doubtful(each.move.gate)
    }
    return {
        node: [
            target
            for happening, target in links
            if (key := id(happening)) not in unsure
            and not (key in gates and False in states.gate_results(gates[key], node))
        ]
        for node, links in states.links.items()
    }


def _sheet_traps(finder: ScriptFinder) -> Iterator[_Found]:
    """Real states in which the hero can neither end the story nor fall, and nothing off the list can help."""
    search, stage = finder.search, finder.search.graph.place
    links = {node: [edge.target for edge in search.edges(node)] for node in search.nodes if not node & BEYOND}
    stuck = stuck_in(links, [*search.unexplored, *(node for node in links if stage(node).ending)])
    hopeless: dict[str, list[Node]] = {}
    for trap in traps_in(stuck):
        if not _may_get_out(finder, trap):
            hopeless.setdefault(stage(trap[0]).scene, []).extend(trap)
    for scene, nodes in list(hopeless.items())[:MOST_SCRIPTS]:
        message = (
            f'Dead end: the player can be stuck in "{scene}", where every way on asks for life, '
            "skill or dice that the hero no longer has any way to get."
        )
        script = finder.script(partial(_among, set(nodes)), _DESTINATION, SEEDS[:1])
        yield scene, Finding.at(finder.scenario.document, ("scenes", scene), Code.DEAD_END, message, script)


def _among(nodes: set[Node], _: object, __: object, node: Node) -> bool:
    return node in nodes


def _may_get_out(finder: ScriptFinder, trap: list[Node]) -> bool:
    """A new visit allows a side action, a new scene a game session, and some scenes a rest."""
    scenario, edges = finder.scenario, [edge for node in trap for edge in finder.search.edges(node)]
    scenes = [scenario.scenes[name] for name in {finder.search.graph.place(node).scene for node in trap}]
    gates = (scenario.condition(gate) for scene in scenes for _, gate in scene.gates())
    asked = {what for gate in gates for what, _ in gate.reads}
    rests, returns = any(scene.rest for scene in scenes), any(edge.way.entered for edge in edges)
    return (
        any(edge.way.faces for edge in edges)
        or ("life" in asked and (rests or (returns and bool(scenario.rules.windfall))))
        or ("skill" in asked and (rests or len(scenes) > 1))
    )
