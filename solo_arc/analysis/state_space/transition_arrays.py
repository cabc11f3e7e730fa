"""The state graph's states, options and transitions as flat arrays for the solver."""

from array import array
from collections.abc import Iterable, Sequence


class TransitionArrays:
    """A table of moves. `options` has each state's number of rows, and `ways` each row's number of targets.

    A state with no option has one empty row.
    """

    def __init__(self) -> None:
        self.options, self.ways, self.targets = array("q"), array("q"), array("q")
        self.chances = array("d")

    def add(self, rows: Sequence[tuple[Iterable[int], Sequence[float]]]) -> None:
        """One more state."""
        self.options.append(len(rows) or 1)
        for targets, chances in rows or [((), ())]:
            self.ways.append(len(chances))
            self.targets.extend(targets)
            self.chances.extend(chances)
