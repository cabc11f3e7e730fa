"""The rulesets by name."""

from collections.abc import Mapping

from solo_arc.errors import Refused
from solo_arc.rules.arc.ruleset import Arc
from solo_arc.rules.kup.ruleset import Kup
from solo_arc.rules.nd6.ruleset import Nd6
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import HouseRules, Reserve, Tracker
from solo_arc.text import unknown

REVISION = 1
"""Raise this with any change that could decide a saved turn differently. `verify` then trusts older turns."""
RULESETS: dict[str, type[Ruleset]] = {rules.name: rules for rules in (Arc, Kup, Nd6)}
DEFAULT = Arc.name


def ruleset(
    name: str = DEFAULT,
    house: HouseRules | None = None,
    reserves: Mapping[str, Reserve] | None = None,
    trackers: Mapping[str, Tracker] | None = None,
) -> Ruleset:
    match name.strip().lower():
        case Arc.name:
            return Arc(house or HouseRules())
        case Kup.name:
            return Kup(house or HouseRules())
        case Nd6.name:
            return Nd6(reserves or {}, trackers or {})
    raise Refused(unknown("ruleset", name, RULESETS))
