"""The exact odds of each total of a dice expression."""

from collections import Counter
from math import comb, floor

from solo_arc.dice.expression import BINARY, MOST_EXPLOSIONS, UNARY, DiceTerm, Expression, Node, Number

MOST_STEPS = 1_500_000
Weights = dict[Number, int]


class _TooLarge(Exception):
    pass


def totals(expression: Expression, most_steps: int = MOST_STEPS) -> dict[int, int] | None:
    """How many equally likely throws give each total, lowest first; None if too large to count quickly."""
    try:
        weights = _Counter(most_steps).node(expression)
    except _TooLarge:
        return None
    rounded: Counter[int] = Counter()
    for total, ways in weights.items():
        rounded[floor(total)] += ways
    return dict(sorted(rounded.items()))


class _Counter:
    """Counts throws, and gives up when its steps run out. A step on a long number counts for more."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int, weight: int) -> None:
        self.steps -= steps * (1 + weight.bit_length() // 1024)
        if self.steps < 0:
            raise _TooLarge

    def node(self, node: Node) -> Weights:
        if isinstance(node, DiceTerm):
            return self.term(node)
        if not isinstance(node, Expression):
            return {node: 1}
        weights = self.node(node.operands[0])
        if node.operation in UNARY:
            self.spend(len(weights), 1)
            changed: Counter[Number] = Counter()
            for value, ways in weights.items():
                changed[node.applied([value])] += ways
            return changed
        for operand in node.operands[1:]:
            weights = self.join(weights, self.node(operand), node.operation)
        return weights

    def join(self, left: Weights, right: Weights, operation: str = "+") -> Weights:
        whole = operation != "/" and all(type(value) is int for value in (*left, *right))
        self.spend(len(left) * len(right) * (1 if whole else 20), max(left.values()) * max(right.values()))
        apply, joined = BINARY[operation], Weights()
        for a, a_ways in left.items():
            for b, b_ways in right.items():
                value = apply(a, b)
                joined[value] = joined.get(value, 0) + a_ways * b_ways
        return joined

    def die(self, term: DiceTerm) -> dict[int, int]:
        """The weight of each value of one die."""
        self.spend(term.sides * (1 + len(term.rerolls)), 1)
        faces = [face for face in range(1, term.sides + 1) if not term.digits or _is_d66(face)]
        again = sum(map(term.is_rerolled, faces)) * term.rerolls_once
        throws = {(0, f): (not term.is_rerolled(f)) * (term.sides if again else 1) + again for f in faces}
        values: Counter[int] = Counter()
        for left in range(MOST_EXPLOSIONS if term.explodes else 0, -1, -1):
            exploded: Counter[int] = Counter()
            for (before, face), ways in throws.items():
                if ways and left and term.explodes and term.explodes.passes(face):
                    exploded[before + face] += ways
                elif ways:
                    values[term.value(before + face)] += ways * term.sides**left
            self.spend(len(exploded) * term.sides * 3, 1)
            throws = {(before, face): ways for before, ways in exploded.items() for face in faces}
        return values

    def term(self, term: DiceTerm) -> Weights:
        die = self.die(term)
        if term.kept < term.count:
            return self.keeping(term, die)
        scores: Counter[Number] = Counter()
        for value, ways in die.items():
            scores[term.score(value)] += ways
        weights: Weights = {0: 1}
        for _ in range(term.count):
            weights = self.join(weights, scores)
        return weights

    def keeping(self, term: DiceTerm, die: dict[int, int]) -> Weights:
        """Deal out the values, best first: a state is how many dice have one, and the total kept."""
        states: dict[tuple[int, int], int] = {(0, 0): 1}
        for value in sorted(die, reverse=term.highest):
            self.spend(len(states) * term.count * 2, max(states.values()) * die[value] ** term.count << 1024)
            dealt: Counter[tuple[int, int]] = Counter()
            for (used, total), ways in states.items():
                for more in range(term.count - used + 1):
                    kept = max(0, min(more, term.kept - used))
                    weight = ways * comb(term.count - used, more) * die[value] ** more
                    dealt[used + more, total + kept * term.score(value)] += weight
            states = dealt
        return {total: ways for (used, total), ways in states.items() if used == term.count}


def _is_d66(number: int) -> bool:
    return number > 10 and 1 <= number % 10 <= 6
