"""An Nd6 character's sheet, which holds reserves and trackers as well."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Self

from solo_arc.dice.roller import Faces
from solo_arc.records import record
from solo_arc.rules.sheet import Sheet


@record("nd6.sheet", "reserves trackers")
class Nd6Sheet(Sheet):
    reserves: Mapping[str, int] = field(default_factory=dict)
    trackers: Mapping[str, Faces] = field(default_factory=dict)

    def with_pools(self, reserves: Mapping[str, int], trackers: Mapping[str, Faces]) -> Self:
        return replace(self, reserves=reserves, trackers=trackers)
