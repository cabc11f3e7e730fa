"""Reading dice notation: 3d6+2, (1d4+1)*2, max(d10!, d6!), 1d20 adv, 1d20+3>=12."""

import re
from dataclasses import replace
from fractions import Fraction

from solo_arc.dice.expression import (
    COMPARISONS,
    MOST_EXPLOSIONS,
    UNARY,
    Comparison,
    DiceTerm,
    Expression,
    Node,
    extent,
)
from solo_arc.dice.term_syntax import MOST_DICE, TERM, read_term
from solo_arc.dice.throwing import throw
from solo_arc.errors import Refused
from solo_arc.text import shorten

__all__ = ["ADVANTAGE", "MOST_EXPLOSIONS", "DiceTerm", "Expression", "NotDice", "parse", "throw"]

LONGEST_EXPRESSION = 200
DEEPEST = 10
LARGEST_TOTAL = 10**12

ADVANTAGE = re.compile(r"(?<![a-z])(?:(?:with|at) )?(adv(?:antage)?|dis(?:adv(?:antage)?)?)(?![a-z])", re.I)
_TOKEN = re.compile(
    rf"{TERM}|(?P<number>[0-9]{{1,9}}(?:\.[0-9]{{1,4}})?)"
    r"|(?:max|min|floor|ceil|round|abs)\(|[)}]k[hl]?1?|//|[<>]=?|dc|[-+*x/=,(){]"
)
_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<="})
_FLAVOUR = re.compile(r"\[[^\[\]]*\]")
_LOOSE_SPACE = re.compile(r"(?<![0-9]) | (?![0-9]|d[0-9])")
"""The other spaces are kept, so that "2d6 3" is not read as 2d63, nor "8d6 d4" as dropping four."""


class NotDice(Refused):
    """Text that is not notation at all, rather than dice that cannot be rolled."""

    def __init__(self, text: str) -> None:
        examples = "3d6+2, d%, 4d6kh3, 3d6!, 4dF, 2d8*10, 1d20 adv or 1d20+3>=12"
        super().__init__(f'Cannot read "{shorten(text, 40)}" as dice. Try {examples}.')


def parse(text: str) -> Expression:
    """Raises Refused for what is not dice, or is past a limit."""
    if len(text) > LONGEST_EXPRESSION:
        raise Refused(f"A dice expression has at most {LONGEST_EXPRESSION} characters.")
    expression = _Parser(text).expression()
    if not 1 <= sum(term.count for term in expression.terms) <= MOST_DICE:
        raise Refused(f"Roll from 1 to {MOST_DICE:,} dice, such as 3d6.")
    if not all(-LARGEST_TOTAL <= end <= LARGEST_TOTAL for end in extent(expression)):
        raise Refused(f"A total is at most {LARGEST_TOTAL:,}.")
    return expression


class _Parser:
    """Recursive descent. `tokens` are those still to read, the next one last."""

    def __init__(self, text: str) -> None:
        self.text = text
        bare = " ".join(text.lower().translate(_SIGNS).replace("==", "=").split())
        bare = _FLAVOUR.sub(" ", bare[2:-2] if bare.startswith("[[") and bare.endswith("]]") else bare)
        edge = ADVANTAGE.search(bare)
        bare = _LOOSE_SPACE.sub("", " ".join(ADVANTAGE.sub(" ", bare, count=1).split()))
        self.tokens = list(_TOKEN.finditer(bare))[::-1]
        if sum(len(token[0]) for token in self.tokens) != len(bare):
            raise NotDice(text)
        self.terms = {token.start(): read_term(token) for token in self.tokens[::-1] if _is_term(token)}
        if edge:
            self._roll_twice(edge[1].startswith("adv"))

    def _roll_twice(self, highest: bool) -> None:
        """Advantage goes to the first d20, or else to the first dice."""
        if not self.terms:
            raise NotDice(self.text)
        at, term = min(self.terms.items(), key=lambda item: (item[1].sides != 20, item[0]))
        if term.count > 1:
            dice = f"{term.count}d{'F' if term.fate else term.sides}"
            better, keep = ("max", "kh") if highest else ("min", "kl")
            ways = f"{term.count + 1}d{dice.partition('d')[2]}{keep}{term.count} or {better}({dice},{dice})"
            raise Refused(f"Advantage and disadvantage are for one die. For {dice}, roll {ways}.")
        self.terms[at] = replace(term, count=2, highest=highest)

    def take(self, *words: str) -> str:
        """The next token, if it is one of these."""
        return self.tokens.pop()[0] if self.tokens and self.tokens[-1][0] in words else ""

    def expression(self) -> Expression:
        total, target = self.sum(0), None
        if sign := self.take(*COMPARISONS, "dc"):
            if not isinstance(mark := self.factor(0), int):
                raise Refused("Compare a total with a whole number, such as 1d20+3>=12.")
            target = Comparison(">=" if sign == "dc" else sign, mark)
        if self.tokens:
            raise NotDice(self.text)
        return replace(total if isinstance(total, Expression) else Expression((total,)), target=target)

    def sum(self, depth: int) -> Node:
        operands = [self.product(depth)]
        while sign := self.take("+", "-"):
            operands.append(_signed(sign, self.product(depth)))
        return Expression(tuple(operands)) if operands[1:] else operands[0]

    def product(self, depth: int) -> Node:
        node = self.factor(depth)
        while sign := self.take("*", "x", "/", "//"):
            right = self.factor(depth)
            if "/" in sign and not (isinstance(right, int | Fraction) and right):
                raise Refused("Divide only by a number other than 0, such as 4d6/2.")
            node = Expression((node, right), "/" if "/" in sign else "*")
            node = Expression((node,), "floor") if sign == "//" else node
        return node

    def factor(self, depth: int) -> Node:
        if depth > DEEPEST:
            raise Refused(f"Brackets and signs may nest {DEEPEST} deep.")
        if sign := self.take("+", "-"):
            return _signed(sign, self.factor(depth + 1))
        if not self.tokens:
            raise NotDice(self.text)
        token = self.tokens.pop()
        if _is_term(token):
            return self.terms[token.start()]
        if number := token["number"]:
            return Fraction(number) if "." in number else int(number)
        if token[0][-1] not in "({":
            raise NotDice(self.text)
        return self.group(token[0], depth + 1)

    def group(self, opening: str, depth: int) -> Node:
        """Brackets, a function, or a set of which one is kept: {d8, d6}kh1."""
        operands = [self.sum(depth)]
        while self.take(","):
            operands.append(self.sum(depth))
        closing = self.tokens.pop()[0] if self.tokens else "?"
        function, keep = opening[:-1], closing[1:]
        name = function or (keep and ("min" if "l" in keep else "max"))
        several = name in ("max", "min")
        if (
            opening[-1] + closing[0] not in ("()", "{}")
            or (function and keep)
            or several != (len(operands) > 1)
        ):
            raise NotDice(self.text)
        return Expression(tuple(operands), name) if several or name in UNARY else operands[0]


def _is_term(token: re.Match[str]) -> bool:
    return token["sides"] is not None or token["fate"] is not None


def _signed(sign: str, node: Node) -> Node:
    if sign == "+":
        return node
    return -node if isinstance(node, int | Fraction) else Expression((node,), "-")
