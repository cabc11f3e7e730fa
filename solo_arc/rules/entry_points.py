"""Where each ruleset is to be found: the bundled ones, and those of other packages, by entry point."""

from functools import cache

from solo_arc.text import unknown

GROUP = "solo_arc.rulesets"
DEFAULT = "arc"
BUNDLED = {
    "arc": "solo_arc.rules.arc.ruleset:Arc",
    "kup": "solo_arc.rules.kup.ruleset:Kup",
    "nd6": "solo_arc.rules.nd6.ruleset:Nd6",
}
"""These are known without a search of the installed packages, which would slow every start."""


@cache
def installed() -> dict[str, str]:
    """Every ruleset's name, with its "module:Class". A plugin cannot take a bundled one's name."""
    from importlib.metadata import entry_points

    found = {point.name.lower(): point.value for point in entry_points(group=GROUP)}
    return BUNDLED | {name: found[name] for name in sorted(found) if name not in BUNDLED}


def known_name(text: str) -> str:
    """A ruleset's name in its one spelling, or ValueError."""
    if (name := text.strip().lower()) in BUNDLED or name in installed():
        return name
    raise ValueError(f"{unknown('ruleset', text, installed())} Any other must be installed first.")
