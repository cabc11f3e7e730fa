"""Rolling a dice expression, and writing out its faces."""

import math
from dataclasses import dataclass

from solo_arc.dice.expression import MOST_EXPLOSIONS, DiceTerm, Expression, Node, Number
from solo_arc.dice.roller import Dice, Faces, Roll

_JOINTS = {"*": " × ", "/": " ÷ "}


@dataclass(frozen=True, slots=True)
class Throw:
    """A rolled expression. `shown` is its faces as a person would write them, dropped dice in brackets.

    `success` is None where there is no target.
    """

    faces: Faces
    total: int
    shown: str
    success: bool | None = None

    @property
    def verdict(self) -> str:
        return {True: "success", False: "failure", None: ""}[self.success]


def throw(expression: Expression, dice: Dice, label: str = "") -> Throw:
    """Roll from left to right. A total that is not whole is rounded down."""
    thrower = _Thrower(dice, label)
    value, shown = thrower.node(expression)
    total, target = math.floor(value), expression.target
    return Throw(tuple(thrower.faces), total, shown, target.passes(total) if target else None)


class _Thrower:
    """Each method gives a value, and how it is shown."""

    def __init__(self, dice: Dice, label: str) -> None:
        self.dice = dice
        self.label = label
        self.faces: list[int] = []

    def node(self, node: Node, bracketed: bool = False) -> tuple[Number, str]:
        if isinstance(node, DiceTerm):
            return self.term(node)
        if not isinstance(node, Expression):
            return node, f"{float(node):.13g}".replace("-", "−")
        if node.operation == "+":
            value, shown = self.sum(node.operands)
            return value, f"({shown})" if bracketed else shown
        infix = node.operation in ("-", *_JOINTS)
        values, texts = zip(*(self.node(operand, infix) for operand in node.operands), strict=True)
        if node.operation in _JOINTS:
            shown = _JOINTS[node.operation].join(texts)
        else:
            shown = f"− {texts[0]}" if infix else f"{node.operation}({', '.join(texts)})"
        return node.applied(list(values)), shown

    def sum(self, operands: tuple[Node, ...]) -> tuple[Number, str]:
        """Its numbers are shown as one, after the dice."""
        constant = sum(node for node in operands if not isinstance(node, DiceTerm | Expression))
        parts = [self.node(node) for node in operands if isinstance(node, DiceTerm | Expression)]
        if constant or not parts:
            parts.append((constant, "− " * (constant < 0) + self.node(max(constant, -constant))[1]))
        shown = " ".join(text if text.startswith("− ") else f"+ {text}" for _, text in parts)
        return sum(value for value, _ in parts), shown.removeprefix("+ ")

    def term(self, term: DiceTerm) -> tuple[int, str]:
        values, texts = zip(*(self.die(term) for _ in range(term.count)), strict=True)
        kept = set(sorted(range(term.count), key=values.__getitem__, reverse=term.highest)[: term.kept])
        shown = " ".join(text if index in kept else f"({text})" for index, text in enumerate(texts))
        return sum(term.score(values[index]) for index in kept), f"[{shown}]"

    def die(self, term: DiceTerm) -> tuple[int, str]:
        """A die is rerolled, and explodes, before the next is rolled."""
        faces, passed = [self.face(term)], ""
        while term.is_rerolled(faces[0]) and not (passed and term.rerolls_once):
            faces, passed = [self.face(term)], f"{passed}{faces[0]}→"
        while term.explodes and term.explodes.passes(faces[-1]) and len(faces) <= MOST_EXPLOSIONS:
            faces.append(self.face(term))
        value = term.value(sum(faces))
        if term.fate:
            return value, "−0+"[value + 1]
        return value, passed + "!".join(map(str, faces)) + f"→{value}" * (value != sum(faces))

    def face(self, term: DiceTerm) -> int:
        label = f"{self.label} (1 is −, 2 is blank, 3 is +)" if term.fate else self.label
        faces = self.dice.roll(Roll((6, 6) if term.digits else (term.sides,)), tuple, label=label)[1]
        self.faces += faces
        return faces[0] * 10 + faces[1] if term.digits else faces[0]
