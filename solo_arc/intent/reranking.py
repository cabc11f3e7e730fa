"""The small network that weighs an option's signs. A sum cannot say "the verb *and* its object"."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solo_arc.intent.evidence import Evidence
from solo_arc.lexicon.vectors import Vector

NETWORK = Path(__file__).with_name("option_network.npz")


class OptionNetwork(NamedTuple):
    """One hidden layer over the signs in `names`, beside a `direct` sum of the signs and the line's gist."""

    names: Sequence[str]
    inward: Vector
    outward: Vector
    direct: Vector

    def inputs(self, evidence: Sequence[Evidence]) -> Vector:
        return np.array([[*(each.signs[name] for name in self.names), *each.gist] for each in evidence], "f")

    def hidden(self, inputs: Vector) -> Vector:
        found: Vector = np.tanh(inputs[:, : len(self.names)] @ self.inward)
        return found

    def log_odds(self, evidence: Evidence) -> float:
        inputs = self.inputs([evidence])
        return evidence.prior + float((inputs @ self.direct + self.hidden(inputs) @ self.outward)[0])


@cache
def fitted_network() -> OptionNetwork:
    """The network that `benchmarks/understanding.py --fit` wrote."""
    with np.load(NETWORK) as file:
        return OptionNetwork(file["names"].tolist(), file["inward"], file["outward"], file["direct"])
