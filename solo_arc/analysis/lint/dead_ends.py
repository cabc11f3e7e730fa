"""Places that a player can reach, from which no written ending can be reached."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from solo_arc.analysis.graph_algorithms import backwards, circles, reached
from solo_arc.analysis.lint.findings import Code, Finding, LintReport
from solo_arc.analysis.lint.hero_potential import ON_SHEET
from solo_arc.analysis.lint.reachable_states import Link, ReachableStates
from solo_arc.analysis.lint.shortest_scripts import ScriptFinder
from solo_arc.analysis.state_space.graph import Node
from solo_arc.analysis.state_space.search import COARSE, Exploration
from solo_arc.analysis.statistics import few

MOST_SCRIPTS = 20
_MOST_NAMED = 5
_DESTINATION = "into this dead end"
_ON_THE_SHEET = "that no condition on the hero's life, skills or dice can leave a player stuck"

Links = dict[Node, list[Node]]


def _stuck(links: Links, ways_out: Iterable[Node]) -> Links:
    """The part of a graph from which none of these states can be reached."""
    safe = reached(ways_out, backwards(links))
    return {node: targets for node, targets in links.items() if node not in safe}


def _traps(stuck: Links) -> list[list[Node]]:
    """The circles of states that lead nowhere else, in the order that they were reached."""
    circle = circles(stuck)
    leaky = {
        circle[node] for node, targets in stuck.items() if any(circle[t] != circle[node] for t in targets)
    }
    traps: dict[Node, list[Node]] = {}
    for node in stuck:
        if circle[node] not in leaky:
            traps.setdefault(circle[node], []).append(node)
    return list(traps.values())


def add_dead_ends(report: LintReport, states: ReachableStates, finder: ScriptFinder | None) -> None:
    """Without a `finder`, as for a scenario that cannot be played, real states are not searched."""
    links = {node: [link.target for link in onward] for node, onward in states.links.items()}
    ways_out = [*filter(states.ending, links), *states.frontier]
    stuck = _stuck(links, ways_out)
    found = dict(_story_traps(states, stuck, finder))
    certain = {
        n: [link.target for link in on if _is_certain(states, n, link)] for n, on in states.links.items()
    }
    if finder and _stuck(certain, ways_out).keys() - stuck.keys() and certain != links:
        if not finder.search.extend(COARSE, finder.most_work // 2):
            report.unproved.append(f"{_ON_THE_SHEET}. Raise --budget.")
        found = dict(_sheet_traps(finder)) | found
    report.findings += found.values()


def _story_traps(
    states: ReachableStates, stuck: Links, finder: ScriptFinder | None
) -> Iterator[tuple[str, Finding]]:
    graph, groups = states.search.graph, dict[str, list[list[Node]]]()

    @cache
    def is_stuck(found: Exploration, node: Node) -> bool:
        state = states.diceless.seen_from(found.state(node))
        return graph.bounded(graph.node(state), COARSE) in stuck

    firsts: dict[str, str] = {}
    for trap in _traps(stuck):
        scenes = list(map(states.scene, trap))
        first = next((name for name in scenes if name not in firsts), firsts.get(scenes[0], ""))
        firsts = dict.fromkeys(scenes, first) | firsts
        groups.setdefault(first, []).append(trap)
    for number, (first, traps) in enumerate(groups.items()):
        scenes = list(dict.fromkeys(map(states.scene, traps[0])))
        message, script = _description(states, traps[0], scenes), None
        if number < MOST_SCRIPTS:
            message += f" {_points_of_no_return(states, stuck, [trap[0] for trap in traps])}"
            script = _script_into(finder, scenes, is_stuck) if finder and finder.write else None
        finding = Finding.at(states.scenario.document, ("scenes", first), Code.DEAD_END, message)
        yield first, replace(finding, script=script)


def _script_into(
    finder: ScriptFinder, scenes: list[str], is_stuck: Callable[[Exploration, Node], bool]
) -> str | None:
    def arrives(found: Exploration, _: object, node: Node) -> bool:
        stage = found.graph.stage(node)
        return stage.scene in scenes and not (stage.fight or stage.ending) and is_stuck(found, node)

    return finder.script(arrives, _DESTINATION)


def _description(states: ReachableStates, trap: list[Node], scenes: list[str]) -> str:
    names = few([f'"{scene}"' for scene in scenes], _MOST_NAMED)
    if not ((scene := states.scenario.scenes[scenes[0]]).choices or scene.improvise):
        return f'Dead end: the scene {names} has no "ending", "choices" or "improvise".'
    if all(states.diceless.results[scenes[0], e.option.id][0].once for e in states.search.edges(trap[0])):
        return f"Dead end: the player can be left in {names} with no option."
    return f"Dead end: the player can be caught in {names}, with no way to a written ending."


def _points_of_no_return(states: ReachableStates, stuck: Links, traps: list[Node]) -> str:
    """The last steps, from states that still have a way to an ending, on the way into these traps."""
    leading_in = reached(traps, backwards(stuck))
    verbs = {"failure": "failing", "flee": "fleeing from", "defeat": "losing"}
    steps = dict.fromkeys(
        f'{verbs.get(link.result.kind, "taking")} "{link.move.id}" in "{link.move.scene}"'
        for node, links in states.links.items()
        if node not in stuck
        for link in links
        if link.target in leading_in
    )
    return f"It comes of {few(list(steps), _MOST_NAMED, 'or')}." if steps else "That is so from the start."


def _is_certain(states: ReachableStates, node: Node, link: Link) -> bool:
    """Whether the choice is open whatever is on the hero's sheet."""
    gate = link.move.gate
    condition = states.diceless.gates.get(gate or "")
    if not (condition and any(what in ON_SHEET for what, _ in condition.reads)):
        return True
    return False not in states.diceless.possible_results(gate, states.search.state(node))


def _sheet_traps(finder: ScriptFinder) -> Iterator[tuple[str, Finding]]:
    """Real states in which the hero can neither end the story nor fall, and nothing off the list can help."""
    found, stage = finder.search, finder.search.graph.stage
    links = {node: [edge.target for edge in found.edges(node)] for node in found.moves}
    stuck = _stuck(links, [*found.unexplored, *(node for node in links if stage(node).ending)])
    hopeless: dict[str, list[Node]] = {}
    for trap in _traps(stuck):
        if not _may_get_out(finder, trap):
            hopeless.setdefault(stage(trap[0]).scene, []).extend(trap)
    for scene, nodes in list(hopeless.items())[:MOST_SCRIPTS]:
        message = (
            f'Dead end: the player can be stuck in "{scene}", where every way on asks for life, '
            "skill or dice that the hero no longer has any way to get."
        )
        finding = Finding.at(finder.scenario.document, ("scenes", scene), Code.DEAD_END, message)
        yield (
            scene,
            replace(finding, script=finder.script_for_seed(partial(_among, set(nodes)), _DESTINATION)),
        )


def _among(nodes: set[Node], _: object, __: object, node: Node) -> bool:
    return node in nodes


def _may_get_out(finder: ScriptFinder, trap: list[Node]) -> bool:
    """A new visit allows a side action, a new scene a game session, and some scenes a rest."""
    scenario, edges = finder.scenario, [edge for node in trap for edge in finder.search.edges(node)]
    scenes = [scenario.scenes[name] for name in {finder.search.graph.stage(node).scene for node in trap}]
    asked = {
        what for scene in scenes for _, gate in scene.gates() for what, _ in scenario.condition(gate).reads
    }
    rests, returns = any(scene.rest for scene in scenes), any(edge.way.entered for edge in edges)
    return (
        any(edge.way.faces for edge in edges)
        or ("life" in asked and (rests or (returns and bool(scenario.rules.windfall))))
        or ("skill" in asked and (rests or len(scenes) > 1))
    )
