"""A KUP ARC character's sheet, which holds their Unknown Stats and what the player knows of them."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Self

from solo_arc.records import record
from solo_arc.rules.kup.hidden_stats import Bounds, likelihoods
from solo_arc.rules.sheet import Sheet


@record("kup.sheet", "unknown bounds")
class KupSheet(Sheet):
    """`unknown` is secret: only `bounds`, the lowest and highest values still possible, may be shown."""

    unknown: Mapping[str, int] = field(default_factory=dict, repr=False)
    bounds: dict[str, Bounds] = field(default_factory=dict)

    def with_unknown(self, scores: Mapping[str, int]) -> Self:
        return replace(self, unknown=scores)

    def with_knowledge_of(self, other: Sheet) -> Self:
        return replace(self, bounds=bounds_of(other))

    @property
    def possible(self) -> dict[str, dict[int, float]]:
        return {stat: likelihoods(span) for stat, span in self.bounds.items()}


def bounds_of(sheet: Sheet) -> dict[str, Bounds]:
    assert isinstance(sheet, KupSheet)
    return sheet.bounds
