"""Loading a ruleset by its name."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from pkgutil import resolve_name

from solo_arc.errors import Refused, SoloArcError
from solo_arc.rules.entry_points import BUNDLED, DEFAULT, installed, known_name
from solo_arc.rules.own_keys import Extensible, FilePart, OwnKeys
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import HouseRules
from solo_arc.text import name_key


@cache
def ruleset_class(name: str) -> type[Ruleset]:
    try:
        name = known_name(name)
    except ValueError as error:
        raise Refused(str(error)) from None
    try:
        found: type[Ruleset] = resolve_name(BUNDLED.get(name) or installed()[name])
        if not issubclass(found, Ruleset) or found.name != name:
            raise TypeError("its entry point must be a Ruleset of that name")
    except Exception as error:  # Importing another package can raise anything.
        raise SoloArcError(f'The ruleset "{name}" is installed, but cannot be loaded: {error}.') from None
    return found


def rulesets() -> Iterator[type[Ruleset]]:
    """All that can be loaded, the bundled first. A broken plugin troubles only those who ask for it."""
    yield from map(ruleset_class, BUNDLED)
    for name in list(installed())[len(BUNDLED) :]:
        with suppress(SoloArcError):
            yield ruleset_class(name)


def ruleset(name: str = DEFAULT, *sources: Extensible | None) -> Ruleset:
    """With the options that these parts of files give: a setting, a scenario, house rules. The last wins."""
    given = {key: value for source in sources if source for key, value in source.own.items() if value != {}}
    rules = ruleset_class(name)(HouseRules().with_own(given))
    rules.sheet_rules.local_skills = {
        name_key(skill): aptitude
        for source in sources
        for skill, aptitude in getattr(source, "skills", {}).items()
    }
    return rules


def own_schemas(first: object, part: FilePart) -> Iterator[type[OwnKeys]]:
    """Each ruleset's keys for a part of a file, beginning with those of the ruleset that the file names."""
    named: list[type[Ruleset]] = []
    with suppress(Refused):
        named.append(ruleset_class(str(first or DEFAULT)))
    return filter(None, (rules.sheet_rules_type.own_keys.get(part) for rules in chain(named, rulesets())))
