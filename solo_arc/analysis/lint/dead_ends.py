"""Places that a player can reach, from which no written ending can be reached."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from solo_arc.analysis.graph_algorithms import backwards, circles, reached
from solo_arc.analysis.lint.findings import Code, Finding, LintReport
from solo_arc.analysis.lint.hero_potential import LOOSE
from solo_arc.analysis.lint.reachable_states import Link, Survey
from solo_arc.analysis.lint.shortest_scripts import Walks
from solo_arc.analysis.state_space.graph import Node
from solo_arc.analysis.state_space.search import COARSE, Exploration
from solo_arc.analysis.statistics import few

MOST_SCRIPTS = 20
_MOST_NAMED = 5
_WHITHER = "into this dead end"
_ON_THE_SHEET = "that no condition on the hero's life, skills or dice can leave a player stuck"

Links = dict[Node, list[Node]]


def _doomed(links: Links, ways_out: Iterable[Node]) -> Links:
    safe = reached(ways_out, backwards(links))
    return {node: targets for node, targets in links.items() if node not in safe}


def _traps(doomed: Links) -> list[list[Node]]:
    """The circles of states that lead nowhere else, in the order that they were reached."""
    circle = circles(doomed)
    leaky = {
        circle[node] for node, targets in doomed.items() if any(circle[t] != circle[node] for t in targets)
    }
    traps: dict[Node, list[Node]] = {}
    for node in doomed:
        if circle[node] not in leaky:
            traps.setdefault(circle[node], []).append(node)
    return list(traps.values())


def add_dead_ends(verdict: LintReport, survey: Survey, walks: Walks | None) -> None:
    """Without `walks`, as for a scenario that cannot be played, there are no scripts."""
    links = {node: [link.target for link in onward] for node, onward in survey.links.items()}
    ways_out = [*filter(survey.ending, links), *survey.frontier]
    doomed = _doomed(links, ways_out)
    found = dict(_story_traps(survey, doomed, walks))
    certain = {
        n: [link.target for link in on if _is_certain(survey, n, link)] for n, on in survey.links.items()
    }
    if walks and _doomed(certain, ways_out).keys() - doomed.keys() and certain != links:
        if not walks.found.extend(COARSE, walks.budget // 2):
            verdict.unproved.append(f"{_ON_THE_SHEET}. Raise --budget.")
        found = dict(_sheet_traps(walks)) | found
    verdict.findings += found.values()


def _story_traps(survey: Survey, doomed: Links, walks: Walks | None) -> Iterator[tuple[str, Finding]]:
    graph, groups = survey.found.graph, dict[str, list[list[Node]]]()

    @cache
    def is_doomed(found: Exploration, node: Node) -> bool:
        state = survey.outline.seen_from(found.state(node))
        return graph.bounded(graph.node(state), COARSE) in doomed

    firsts: dict[str, str] = {}
    for trap in _traps(doomed):
        scenes = list(map(survey.scene, trap))
        first = next((name for name in scenes if name not in firsts), firsts.get(scenes[0], ""))
        firsts = dict.fromkeys(scenes, first) | firsts
        groups.setdefault(first, []).append(trap)
    for number, (first, traps) in enumerate(groups.items()):
        scenes = list(dict.fromkeys(map(survey.scene, traps[0])))
        message, script = _plight(survey, traps[0], scenes), None
        if number < MOST_SCRIPTS:
            message += f" {_points_of_no_return(survey, doomed, [trap[0] for trap in traps])}"
            script = _walk_in(walks, scenes, is_doomed) if walks else None
        finding = Finding.at(survey.scenario.document, ("scenes", first), Code.DEAD_END, message)
        yield first, replace(finding, script=script)


def _walk_in(walks: Walks, scenes: list[str], is_doomed: Callable[[Exploration, Node], bool]) -> str | None:
    def arrives(found: Exploration, _: object, node: Node) -> bool:
        stage = found.graph.stage(node)
        return stage.scene in scenes and not (stage.fight or stage.ending) and is_doomed(found, node)

    return walks.script(arrives, _WHITHER)


def _plight(survey: Survey, trap: list[Node], scenes: list[str]) -> str:
    names = few([f'"{scene}"' for scene in scenes], _MOST_NAMED)
    if not ((scene := survey.scenario.scenes[scenes[0]]).choices or scene.improvise):
        return f'Dead end: the scene {names} has no "ending", "choices" or "improvise".'
    if all(survey.outline.branches[scenes[0], edge.option.id].once for edge in survey.found.edges(trap[0])):
        return f"Dead end: the player can be left in {names} with no option."
    return f"Dead end: the player can be caught in {names}, with no way to a written ending."


def _points_of_no_return(survey: Survey, doomed: Links, traps: list[Node]) -> str:
    """The last steps, from states that still have a way to an ending, on the way into these traps."""
    slope = reached(traps, backwards(doomed))
    verbs = {"failure": "failing", "flee": "fleeing from", "defeat": "losing"}
    steps = dict.fromkeys(
        f'{verbs.get(link.branch.kind, "taking")} "{link.branch.choice}" in "{survey.scene(node)}"'
        for node, links in survey.links.items()
        if node not in doomed
        for link in links
        if link.target in slope
    )
    return f"It comes of {few(list(steps), _MOST_NAMED, 'or')}." if steps else "That is so from the start."


def _is_certain(survey: Survey, node: Node, link: Link) -> bool:
    """Whether the choice is open whatever is on the hero's sheet."""
    gate = link.branch.gate
    condition = survey.outline.gates.get(gate or "")
    if not (condition and any(what in LOOSE for what, _ in condition.reads)):
        return True
    return False not in survey.outline.answers(gate, survey.found.state(node))


def _sheet_traps(walks: Walks) -> Iterator[tuple[str, Finding]]:
    """Real states in which the hero can neither end the story nor fall, and nothing off the list can help."""
    found, stage = walks.found, walks.found.graph.stage
    links = {node: [edge.target for edge in found.edges(node)] for node in found.moves}
    doomed = _doomed(links, [*found.unexplored, *(node for node in links if stage(node).ending)])
    hopeless: dict[str, list[Node]] = {}
    for trap in _traps(doomed):
        if not _may_get_out(walks, trap):
            hopeless.setdefault(stage(trap[0]).scene, []).extend(trap)
    for scene, nodes in list(hopeless.items())[:MOST_SCRIPTS]:
        message = (
            f'Dead end: the player can be stuck in "{scene}", where every way on asks for life, '
            "skill or dice that the hero no longer has any way to get."
        )
        finding = Finding.at(walks.scenario.document, ("scenes", scene), Code.DEAD_END, message)
        yield scene, replace(finding, script=walks.own_script(partial(_among, set(nodes)), _WHITHER))


def _among(nodes: set[Node], _: object, __: object, node: Node) -> bool:
    return node in nodes


def _may_get_out(walks: Walks, trap: list[Node]) -> bool:
    """A new visit allows a side action, a new scene a game session, and some scenes a rest."""
    scenario, edges = walks.scenario, [edge for node in trap for edge in walks.found.edges(node)]
    scenes = [scenario.scenes[name] for name in {walks.found.graph.stage(node).scene for node in trap}]
    asked = {
        what for scene in scenes for _, gate in scene.gates() for what, _ in scenario.condition(gate).reads
    }
    rests, returns = any(scene.rest for scene in scenes), any(edge.way.entered for edge in edges)
    return (
        any(edge.way.faces for edge in edges)
        or ("life" in asked and (rests or (returns and bool(scenario.rules.windfall))))
        or ("skill" in asked and (rests or len(scenes) > 1))
    )
