"""Conditions and other expressions. They read like Python, but only listed syntax is allowed. None is run."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from solo_arc.content.language import syntax
from solo_arc.content.language.compiler import NO_FACT, Compiler, Reader, Use, allowed
from solo_arc.content.language.compiler import Fact as Fact
from solo_arc.content.language.functions import LARGEST as LARGEST
from solo_arc.content.language.functions import VISITS
from solo_arc.content.language.functions import Kind as Kind
from solo_arc.content.language.functions import StoryFacts as StoryFacts
from solo_arc.content.language.functions import Value as Value
from solo_arc.dice.notation import DiceTerm
from solo_arc.errors import Refused, SoloArcError
from solo_arc.text import first_invisible, shorten, unknown

LONGEST = 1000


class Formula(str):
    """An expression in a `set` or an `add`, as against text that is stored as it stands."""

    __slots__ = ()


class Derived(str):
    """A condition put together from those that were written, which may be longer than any of them."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Condition:
    """A compiled expression: its `test`, which gives a value of this `kind`, and the facts that it `reads`.

    `ties` has each group of those that it adds together or holds against each other. `magnitude` is the sum
    of its numbers, without their signs. `thresholds` has each variable that it only compares with written
    numbers or tests for truth, with those numbers. A count of visits is a variable, "_visits:scene".
    `two_edged` has the facts that might make it false by coming true: those that it negates, compares or
    computes with. One that multiplies or divides is not `linear`, and its magnitude bounds nothing.

    One with `dice` is tested on an Evaluation, which has their totals. `names` are the named
    conditions in it, and `terms` is its size with them written out. `texts` are those in quotes.
    """

    test: Reader
    reads: tuple[Fact, ...] = ()
    ties: tuple[frozenset[Fact], ...] = ()
    magnitude: int = 0
    thresholds: Mapping[str, list[float]] = field(default_factory=dict)
    two_edged: frozenset[Fact] = frozenset()
    linear: bool = True
    kind: Kind = "number"
    dice: tuple[DiceTerm, ...] = ()
    names: frozenset[str] = frozenset()
    terms: int = 0
    texts: tuple[str, ...] = ()


class BadCondition(SoloArcError):
    """An expression that does not compile. `words` has everything in it that could be a name.

    If all that is wrong with it is unknown variables, `reads` has everything that it looks at.
    `names` has the named conditions that it was found to use.
    """

    def __init__(self, message: str, source: str, reads: tuple[Fact, ...] = ()) -> None:
        super().__init__(message)
        self.words = {*re.findall(r"\w+", source), *re.findall(r"[\w-]+", source)}
        self.reads = reads
        self.names = frozenset[str]()
        self.terms = 0


def compile_condition(
    source: str, variables: Mapping[str, Kind], named: Mapping[str, str] | None = None, use: Use = "format 1"
) -> Condition:
    """`named` has the scenario's named conditions. Raises BadCondition."""
    compiler = Compiler(source, variables, named or {}, use)
    try:
        return _compiled(compiler)
    except BadCondition as bad:
        bad.names, bad.terms = frozenset(compiler.names), compiler.terms
        raise


def _compiled(compiler: Compiler) -> Condition:
    source, noun = compiler.source, "expression" if compiler.use in ("amount", "text") else "condition"
    if len(source) > LONGEST and not isinstance(source, Derived):
        raise BadCondition(f"A condition or expression has at most {LONGEST:,} characters.", source)
    try:
        tree = compiler.parse(source)
    except syntax.UNREADABLE:
        assigns = re.search(r"(?<![=!<>])=(?!=)", source)
        hint = "Compare with ==, not =." if assigns else f"Use {allowed(compiler.use)}."
        if hidden := first_invisible(source):
            hint = f"Delete the invisible character, {hidden}."
        raise BadCondition(f'Cannot read the {noun} "{shorten(source, 60)}". {hint}', source) from None
    try:
        test, kind = compiler.whole(tree)
    except Refused as why:
        raise BadCondition(f'In the {noun} "{shorten(source, 60)}": {why}', source) from None
    reads = tuple(fact for fact in dict.fromkeys(compiler.reads) if fact != NO_FACT)
    named = (name for what, name in reads if what == "variable" and not name.startswith(VISITS))
    if strays := [name for name in named if name not in compiler.variables]:
        raise BadCondition(unknown("variable", strays[0], ()), source, reads)
    return Condition(
        test,
        reads,
        tuple(tie - {NO_FACT} for tie in compiler.ties),
        compiler.magnitude,
        {name: each for name, each in compiler.compared.items() if name not in compiler.computed},
        frozenset(compiler.two_edged - {NO_FACT}),
        compiler.linear,
        kind,
        tuple(compiler.dice),
        frozenset(compiler.names),
        compiler.terms,
        tuple(compiler.texts),
    )


class Expressions:
    """The expressions of one scenario, each compiled when it is first wanted."""

    def __init__(self, variables: Mapping[str, Kind], named: Mapping[str, str], file_format: int) -> None:
        self.variables = variables
        self.named = named
        self._in_an_if: Use = "condition" if file_format > 1 else "format 1"
        self._compiled: dict[Use, dict[str, Condition]] = {self._in_an_if: {}, "amount": {}, "text": {}}

    def compiled(self, source: str, in_text: bool = False) -> Condition:
        """A Formula is compiled as an amount. Raises BadCondition."""
        use: Use = "text" if in_text else "amount" if isinstance(source, Formula) else self._in_an_if
        if (found := self._compiled[use].get(source)) is None:
            found = self._compiled[use][source] = compile_condition(source, self.variables, self.named, use)
        return found
