"""A scenario's states as a graph, which grows as it is asked about.

A node is one whole number: its place, and above that the facts that are live there. The cast's turns in a
fight are nodes too, and so are the steps that finish a turn. An ending is not wrapped up.
"""

from collections.abc import Hashable, Sequence
from functools import partial
from math import inf
from typing import Any

from solo_arc.analysis.state_space.offers import OpenMove
from solo_arc.analysis.state_space.packing import Packing
from solo_arc.analysis.state_space.state_facts import LEADERS_LIFE, Whereabouts
from solo_arc.analysis.state_space.transition_cache import KnownWays, TransitionCache
from solo_arc.analysis.state_space.transitions import Transition
from solo_arc.content.conditions import Fact
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.downtime import Start
from solo_arc.engine.events import Joined
from solo_arc.engine.options import Option
from solo_arc.engine.state import State
from solo_arc.engine.step import Position, Step
from solo_arc.rules.sheet import HERO, Sheet, in_party

Node = int
BEYOND, PASSING = 1, 2
"""Marks on a node.

One that is BEYOND had a life or a counter past its cap. Without the mark, it has the cap.
"""
RUN_COST, LEARNING_COST = 20, 6
"""Work is counted in states explored. These weigh a run of the engine, and a move that is worked out."""
PLACE_BITS = 24
PLACE = (1 << PLACE_BITS) - 1


class Move:
    """An option, with the ways that it can go. A way leads from a node to `node & keep | put`.

    Moves that are `alike` have the same first of that pair, and the same leads, which keep only the second's
    bits.
    """

    __slots__ = ("alike", "chances", "leads", "offer", "serial", "ways")

    def __init__(self, offer: OpenMove, ways: Sequence[Transition], leads: Sequence[tuple[int, int]]) -> None:
        self.offer, self.ways, self.leads = offer, ways, leads
        self.chances = [way.chance for way in ways]
        self.serial = -1
        self.alike: tuple[object, int] | None = None

    @property
    def option(self) -> Option:
        return self.offer.option

    def targets(self, node: Node) -> list[Node]:
        return [node & keep | put for keep, put in self.leads]


class MoveCache:
    """One offer at one place, with what has been worked out for it, by the bits that it rests on."""

    __slots__ = ("asked", "known", "live", "moves", "opens", "read")

    def __init__(self, known: KnownWays) -> None:
        self.known = known
        self.asked, self.read, self.live = 0, 0, -1
        self.opens: dict[int, bool] = {} if known.offer.is_open else {0: True}
        self.moves: dict[int, Move] = {}


class StateSpace:
    """What graphs of one scenario and party share, whatever their caps: the engine's runs,
    places and bits.
    """

    def __init__(
        self, scenario: Scenario, heroes: Sequence[Sheet], played: bool = True, idle: bool = False
    ) -> None:
        self.cache = TransitionCache(scenario, heroes, played, idle)
        self.packing = Packing(PLACE_BITS, self.cache.facts.first_value, self.cache.live.span)
        self.places = [Whereabouts()]
        self.catalogue: list[Move] = []
        self._codes = {Whereabouts(): 0}
        self.endless = self.code(Whereabouts(members=(HERO,)))
        """Where a fight leads that nobody can win."""

    def code(self, place: Whereabouts) -> int:
        if (code := self._codes.get(place)) is None:
            code = self._codes[place] = len(self.places) << 2 | PASSING * place.is_passing
            self.places.append(place)
        return code

    def listed(self, move: Move) -> Move:
        """The move, with its serial number in the catalogue."""
        move.serial = len(self.catalogue)
        self.catalogue.append(move)
        return move


def with_secrets(scenario: Scenario, hero: Sheet, seed: object) -> Sheet:
    """The hero with the hidden stats that a game with this seed would roll."""
    step = Step(scenario, State(), SeededDice(seed, 0, Start(hero).dice_key), quiet=True)
    step.emit(Joined(HERO, hero))
    scenario.rules.enter(step, HERO)
    return hero.with_unknown(step.hero.unknown)


class Graph:
    """States and the moves between them. `opening` starts the game, from node 0.

    Lives and counters that have no limit are capped this much `slack` above their usual size, or not at all.
    Raises NotExact at a command whose dice cannot be enumerated.
    """

    def __init__(
        self, space: StateSpace, slack: int | None = None, cache: TransitionCache | None = None
    ) -> None:
        self.space, self.slack, self.cache = space, slack, cache or space.cache
        self.scenario, self.packing = self.cache.scenario, space.packing
        self.capped: set[Fact] = set()
        self.learned = 0
        self._slots: dict[KnownWays, MoveCache] = {}
        self._ready: dict[int, list[MoveCache]] = {}
        self._gates: dict[Hashable, dict[int, bool]] = {}
        self._version = -1
        self._limits: dict[Fact, tuple[float, float, float]] = {}
        self._masks: dict[tuple[int, int], int] = {}
        leader, *others = self.cache.heroes
        start = KnownWays(Whereabouts(), OpenMove(Option("", "", Start(leader, tuple(others)))))
        self.opening = self.move(start, 0)
        onward = OpenMove(Option("", "", start.offer.option.command))
        self.to_the_cap, self._for_ever = (
            space.listed(Move(onward, [Transition(1.0, Whereabouts())], [lead]))
            for lead in ((~BEYOND, 0), (-1, 0))
        )

    @property
    def work(self) -> int:
        return RUN_COST * self.cache.tally[0] + LEARNING_COST * self.learned

    # Nodes

    def place(self, node: Node) -> Whereabouts:
        return self.space.places[(node & PLACE) >> 2]

    def value(self, node: Node, fact: Fact) -> Any:
        """Of a fact that is live there."""
        return self.packing.value(fact, node)

    def life(self, node: Node) -> int:
        """The leader's."""
        return int(self.value(node, LEADERS_LIFE))

    def position(self, node: Node) -> Position:
        """One that the engine can play on from. What can no longer matter is as it was at the start."""
        return self.cache.position(self.place(node), partial(self.value, node))

    def state(self, node: Node) -> State:
        return self.position(node).state

    def node(self, state: State) -> Node:
        """Of a state between turns, or else of the nearest within the caps."""
        place, facts = self.cache.place_of(state), self.cache.facts
        codes = (self._code(fact, facts.value(state, fact)) for fact in self.cache.live.at(place))
        return self.space.code(place) | sum(code & ~BEYOND for code in codes)

    # Moves

    def moves(self, node: Node) -> list[Move]:
        """There are none at an ending, or at a dead end."""
        if node & BEYOND or node == self.space.endless:
            return [] if node == BEYOND else [self.to_the_cap if node & BEYOND else self._for_ever]
        found, slots = [], self._ready.get(node & PLACE) if self._version == self.packing.version else None
        for slot in slots or self._ready_at(node):
            if (is_open := slot.opens.get(node & slot.asked)) is None:
                is_open = self._tried(slot, node)
            if is_open:
                found.append(slot.moves.get(node & slot.read) or self.learn(slot, node))
                if node & PASSING:
                    break
        return found

    def taking(self, node: Node, option: str) -> Move:
        """The move of one option that is always open there, with no work spent on the rest."""
        slot = next(each for each in self._ready_at(node) if each.known.offer.option.id == option)
        return slot.moves.get(node & slot.read) or self.learn(slot, node)

    def _ready_at(self, node: Node) -> list[MoveCache]:
        if self._version != self.packing.version:
            self._version, self._ready, self._masks = self.packing.version, {}, {}
        if (slots := self._ready.get(node & PLACE)) is None:
            slots = self._ready[node & PLACE] = self.slots(node)
        return slots

    def settled(self, node: Node, quietly: bool = False) -> Node:
        """Past any steps that finish a turn and can go only one way; or, `quietly`, that do nothing."""
        while node & (PASSING | BEYOND) == PASSING:
            [move] = self.moves(node)
            if move.leads[1:] or (quietly and move.ways[0].outcomes):
                break
            keep, put = move.leads[0]
            node = node & keep | put
        return node

    def slots(self, node: Node) -> list[MoveCache]:
        """Those of its place, fit for the bits that facts now have."""
        place, mask = self.place(node), self.packing.mask
        live, found = self.cache.live.at(place), []
        all_bits = mask(live)
        for known in self.cache.known_at(place, partial(self.position, node)):
            slot = self._slots.get(known) or self._slots.setdefault(known, MoveCache(known))
            if slot.live != all_bits:
                slot.live, slot.read, slot.moves = all_bits, mask(known.facts), {}
                slot.asked = mask(asked := live.intersection(known.offer.asks))
                if gate := known.offer.gate:
                    slot.opens = self._gates.setdefault((gate, asked, place.calls, place.members), slot.opens)
            found.append(slot)
        return found

    def _tried(self, slot: MoveCache, node: Node) -> bool:
        offer, self.learned = slot.known.offer, self.learned + 1
        at = self.cache.position(slot.known.place, partial(self.value, node), offer.asks)
        is_open = slot.opens[node & slot.asked] = not offer.is_open or bool(offer.is_open(at))
        return is_open

    def learn(self, slot: MoveCache, node: Node) -> Move:
        move = self.move(slot.known, node)
        if (read := self.packing.mask(slot.known.facts)) != slot.read:
            slot.read, slot.moves = read, {}
        slot.moves[node & read] = move
        return move

    def move(self, known: KnownWays, node: Node) -> Move:
        self.learned += 1
        ways = self.cache.ways(known, partial(self.value, node))
        return self.space.listed(Move(known.offer, ways, [self.lead(node, way) for way in ways]))

    def lead(self, node: Node, way: Transition) -> tuple[int, int]:
        put = code = self.space.code(way.place)
        changed = [*way.set, *((fact, self.value(node, fact) + more) for fact, more in way.added)]
        for fact, value in changed:
            put |= self._code(fact, value)
        return self.kept(node & PLACE, code) & ~self.packing.mask(fact for fact, _ in changed), put

    def kept(self, source: int, target: int) -> int:
        """The bits of the facts that are live at both these places."""
        if self._version != self.packing.version or (source, target) not in self._masks:
            before, after = (self.cache.live.at(self.place(each)) for each in (source, target))
            self._masks[source, target] = self.packing.mask(before & after)
        return self._masks[source, target]

    # Caps

    def _code(self, fact: Fact, value: Hashable) -> int:
        """Marked BEYOND if the value had to be cut down to its cap."""
        if fact[0] not in ("variable", "life") or not isinstance(value, int):
            return self.packing.code(fact, value)
        low, high, cap = self.limits(fact)
        value = int(max(low, min(high, value)))
        if abs(value) <= cap:
            return self.packing.code(fact, value)
        self.capped.add(fact)
        return self.packing.code(fact, int(cap if value > 0 else -cap)) | BEYOND

    def limits(self, fact: Fact) -> tuple[float, float, float]:
        """The least and most that are worth telling apart, and the cap on its size."""
        if (found := self._limits.get(fact)) is None:
            found = self._limits[fact] = self._limits_of(*fact)
        return found

    def _limits_of(self, what: str, name: str) -> tuple[float, float, float]:
        slack, counters = self.slack, self.cache.counters
        if what == "variable":
            counted = counters.range_of(name)
            return counted.low, counted.high, inf if slack is None else counted.cap(slack)
        sheet = self.cache.facts.first_sheet(name)
        if slack is None or self.scenario.rules.most_life(sheet) < inf:
            return 0, inf, inf
        if not in_party(name):
            # Foes get less slack than the party: their lucky rolls matter far less.
            return 0, inf, self.scenario.cast(name).life + min((slack + 1) // 2, 6 + slack // 8)
        asked = counters.largest_compared(("life", "sp")) if name == HERO else 0
        return 0, inf, max(sheet.full_life, sheet.life, asked) + slack
