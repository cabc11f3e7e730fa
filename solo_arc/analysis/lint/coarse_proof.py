"""Proving things of a scenario that has too many states, by forgetting most of its facts.

A coarse scenario allows all that the real one does, and more. So what cannot happen in it never does. And if
a move that is surely open leads on from each of its states, the same holds of the real ones. Where a proof
fails, the facts that were missed are taken up, and it is tried again.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping

from solo_arc.analysis.graph_algorithms import backwards, reached
from solo_arc.analysis.lint.dead_ends import Links, certain_links, stuck_in, traps_in
from solo_arc.analysis.lint.reachability import Unseen, free_rolls
from solo_arc.analysis.lint.reachable_states import Happening, ReachableStates
from solo_arc.analysis.lint.scenario_with_chosen_rolls import DicelessScenario, SceneMove, Written
from solo_arc.content.conditions import Fact
from solo_arc.content.scenario.footprint import written_by

WayOut = tuple[frozenset[Fact], int, str]
"""The forgotten facts that a move rests on, how many steps from safety it ends, and its scene."""

MOST_ROUNDS = 16
MANY_FACTS = 4
"""A way out that rests on more than this is the last to be tried, since each fact multiplies the states."""


def _ever_finer(written: Written, keep: set[Fact], budget: int) -> Iterator[ReachableStates]:
    """A whole search of each coarse scenario, for as long as the caller adds to the facts to `keep`."""
    for _ in range(MOST_ROUNDS):
        while (diceless := DicelessScenario(written, frozenset(keep))).outcomes.needed:
            keep |= diceless.outcomes.needed
        (states := ReachableStates(diceless, mortal=False)).extend(budget)
        budget, kept = budget - states.search.work, len(keep)
        if states.frontier:
            return
        yield states
        if len(keep) == kept:
            return


def has_no_other_fault(written: Written, traps: Collection[str], free: set[SceneMove], budget: int) -> bool:
    """Whether there is surely no dead end but in these scenes, and no free retry but these."""
    keep, leads_on = set[Fact](), False
    for states in _ever_finer(written, keep, budget):
        ends = (node for node in states.links if states.ending(node) or states.scene(node) in traps)
        stuck = {} if leads_on else stuck_in(certain_links(states), ends)
        others = [happening for happening, _ in free_rolls(states) if happening.move not in free]
        if (leads_on := not stuck) and not others:
            return True
        if stuck:
            keep.update(_for_ways_out(states, stuck))
        keep.update(_for_costs(states, others))
    return False


def ruling_out(written: Written, unseen: Unseen, budget: int) -> ReachableStates | None:
    """The finest search that could be afforded, in which as little as may be of what is `unseen` happens."""
    keep, found = set[Fact](), None
    for found in _ever_finer(written, keep, budget):
        suspects = [each for each in found.happenings.values() if unseen.shown_by(each)]
        keep.update(fact for each in suspects for fact in _doubts(found, each) or _of_a_cause(found, each))
    return found


def _of_a_cause(states: ReachableStates, effect: Happening) -> frozenset[Fact]:
    """The doubts about what opens a move, or brings the hero to it: the nearest cause that has any, and
    fewest.
    """
    causes = defaultdict[Fact, list[Happening]](list)
    for each in states.happenings.values():
        for origin in each.origins:
            for fact in (*written_by(origin.written), ("in", origin.entering)):
                causes[fact].append(each)
    effects, seen = [effect], set[Fact]()
    while effects:
        gates = (states.diceless.gates.get(each.move.gate or "") for each in effects)
        needs = {fact for gate in gates if gate for fact in gate.reads} | {
            ("in", each.move.scene) for each in effects
        }
        needs, seen = needs - seen, seen | needs
        doubts = (
            frozenset[Fact]().union(*(_doubts(states, each) for each in causes[fact]))
            for fact in sorted(needs)
        )
        if found := min(filter(None, doubts), key=len, default=frozenset()):
            return found
        effects = [each for fact in needs for each in causes[fact]]
    return frozenset()


def _doubts(states: ReachableStates, happening: Happening) -> frozenset[Fact]:
    """The forgotten facts on which it rests whether this comes about."""
    conditions, gate = states.diceless.conditions, states.diceless.gates.get(happening.move.gate or "")
    found = happening.result.forgotten | conditions.forgotten(gate.reads if gate else ())
    return found.union(*(origin.forgotten for origin in happening.origins))


def _for_ways_out(states: ReachableStates, stuck: Links) -> set[Fact]:
    sources = backwards({node: [to for _, to in links] for node, links in states.links.items()})
    steps: dict[int | None, int] = {None: -1}
    for node, onward in reached(states.links.keys() - stuck.keys(), sources).items():
        steps[node] = steps[onward] + 1
    traps = [(trap, _ways_out(states, trap, steps)) for trap in traps_in(stuck)]
    scenes = defaultdict[frozenset[Fact], set[str]](set)
    for facts, _, scene in (way for _, ways in traps for way in ways):
        scenes[facts].add(scene)
    return {fact for trap, ways in traps for fact in _for_a_way_out(states, trap, ways, scenes, sources)}


def _ways_out(states: ReachableStates, trap: list[int], steps: Mapping[int | None, int]) -> list[WayOut]:
    inside = set(trap)
    links = (
        link for node in trap for link in states.links[node] if link[1] not in inside and link[1] in steps
    )
    return [(facts, steps[to], each.move.scene) for each, to in links if (facts := _doubts(states, each))]


def _for_a_way_out(
    states: ReachableStates,
    trap: list[int],
    ways: list[WayOut],
    scenes: Mapping[frozenset[Fact], set[str]],
    sources: Links,
) -> Iterator[Fact]:
    """Those of the doubtful move out of it whose facts would open most `scenes`; or else that ends fewest
    steps from safety, and needs fewest facts.

    With no such move, those of the moves that come to it.
    """
    doubts = [
        (len(facts) > MANY_FACTS, -len(scenes[facts]), steps, len(facts), sorted(facts), scene)
        for facts, steps, scene in ways
    ]
    if doubts:
        *_, chosen, scene = min(doubts)
        yield from chosen
        # Once one try at a scene is known to be spent, the next is in doubt.
        tries = (
            facts for *_, facts, at in doubts if at == scene and all(what == "spent" for what, _ in facts)
        )
        yield from (fact for facts in tries if chosen[0][0] == "spent" for fact in facts)
        return
    for node in (near := reached(trap, sources)):
        ways_in = (_doubts(states, each) for each, to in states.links[node] if to == near[node])
        if missed := min(filter(None, ways_in), key=sorted, default=()):
            yield from missed
            return


def _for_costs(states: ReachableStates, failures: list[Happening]) -> set[Fact]:
    """For each failure that looks free, what it writes that most of them do, which may be what it costs; or
    else what opens it.
    """
    diceless = states.diceless
    writes = [{fact for origin in each.origins for fact in written_by(origin.written)} for each in failures]
    costs = [diceless.conditions.forgotten(diceless.facts_read.intersection(each)) for each in writes]
    counts, found = Counter(fact for each in costs for fact in each), set[Fact]()
    for failure, facts in zip(failures, costs, strict=True):
        most = max(map(counts.__getitem__, facts), default=0)
        found.update([fact for fact in facts if counts[fact] == most] or _doubts(states, failure))
    return found
