"""The exact odds of each total of a dice expression."""

from collections import Counter
from math import comb

from solo_arc.dice.notation import MOST_EXPLOSIONS, DiceTerm, Expression

MOST_STEPS = 1_500_000
Weights = dict[int, int]


class _TooLarge(Exception):
    pass


def totals(expression: Expression) -> Weights | None:
    """How many equally likely throws give each total, lowest first; None if too large to count quickly."""
    counter = _Counter()
    weights = {expression.constant: 1}
    try:
        for term in expression.terms:
            weights = counter.add(weights, {term.sign * n: ways for n, ways in counter.term(term).items()})
    except _TooLarge:
        return None
    return dict(sorted(weights.items()))


def _die(term: DiceTerm) -> Weights:
    sides = term.sides
    if term.digits:
        return {tens * 10 + ones: 1 for tens in range(1, 7) for ones in range(1, 7)}
    last = MOST_EXPLOSIONS if term.explodes else 0
    return {
        sides * depth + face: sides ** (last - depth)
        for depth in range(last + 1)
        for face in range(1, sides + (depth == last))
    }


class _Counter:
    """Counts throws, and gives up past MOST_STEPS. A step on a long number counts for more."""

    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int, weight: int) -> None:
        self.steps += steps * (1 + weight.bit_length() // 1024)
        if self.steps > MOST_STEPS:
            raise _TooLarge

    def add(self, left: Weights, right: Weights) -> Weights:
        self.spend(len(left) * len(right), max(left.values()) * max(right.values()))
        sums: Weights = {}
        for a, a_ways in left.items():
            for b, b_ways in right.items():
                sums[a + b] = sums.get(a + b, 0) + a_ways * b_ways
        return sums

    def term(self, term: DiceTerm) -> Weights:
        die = _die(term)
        if term.kept < term.count:
            return self.keeping(term, die)
        scores: Counter[int] = Counter()
        for value, ways in die.items():
            scores[term.score(value)] += ways
        weights = {0: 1}
        for _ in range(term.count):
            weights = self.add(weights, scores)
        return weights

    def keeping(self, term: DiceTerm, die: Weights) -> Weights:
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
