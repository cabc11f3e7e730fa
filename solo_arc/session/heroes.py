"""Finding the hero for a game: by name, in a character file, or in another game's save."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from os import PathLike
from pathlib import Path

from solo_arc.content import characters
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.yaml_document import Document
from solo_arc.engine.party import MOST_MEMBERS
from solo_arc.engine.party_names import meant_by
from solo_arc.engine.step import Position
from solo_arc.errors import Refused, SoloArcError
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import Character, Item
from solo_arc.rules.sheet import HERO, Sheet
from solo_arc.saves.database import is_sqlite
from solo_arc.saves.store import Save
from solo_arc.text import name_key


def veteran(at: Position, who: str = HERO) -> Character:
    """A hero as they would go into another adventure."""
    if (hero := at.sheet(who)).has_secrets:
        first = (
            "Between adventures, type /reveal." if at.scenario.open_ended else "Finish this adventure first."
        )
        raise SoloArcError(f"{hero.name} has stats that are still hidden. {first}")
    return characters.as_character(hero, at.rules)


def veteran_of(path: Path) -> Character:
    with closing(Save.open(path)) as save:
        return veteran(save.position())


def veterans(at: Position) -> list[Character]:
    """All of a game's heroes, the leader first."""
    return [veteran(at, who) for who in at.state.party]


def rules_of(hero: str) -> str | None:
    """The ruleset that a hero's file or save names."""
    path = characters.find_character(hero)
    return (veteran_of(path) if is_sqlite(path) else Document.read(path).validate(Character)).rules


def _character(name: str, rules: Ruleset, items: Mapping[str, Item]) -> Character:
    path = characters.find_character(name)
    return veteran_of(path) if is_sqlite(path) else characters.read_character(path, rules, items)


def hero_for(scenario: Scenario, hero: str | Character | None = None) -> Sheet:
    """The scenario's own hero, or one by name, from a character file or from a save."""
    if isinstance(hero, str):
        hero = _character(hero, scenario.rules, scenario.items)
    if hero is None and scenario.hero:
        return scenario.rules.sheet_rules.read(scenario.hero, scenario.items)
    hero = hero or characters.default_hero(
        scenario.rules.name, scenario.setting.heroes if scenario.setting else ()
    )
    return characters.bring(hero, scenario.rules, scenario.items)


OWN_HERO = "*"
"""In a party, the scenario's own hero."""
Party = str | Sequence[str | PathLike[str]]
"""Heroes' names, files or saves: a list of them, or one text with commas between them."""


def names_in(party: Party) -> list[str]:
    written = party.replace(";", ",").split(",") if isinstance(party, str) else map(str, party)
    if not (names := [name.strip() for name in written if name.strip()]):
        raise SoloArcError("A party needs at least one hero, as in: noor,tobit")
    if len(names) > MOST_MEMBERS:
        raise SoloArcError(f"A party has at most {MOST_MEMBERS} heroes, and this has {len(names)}.")
    return names


def each_once(heroes: Iterable[Sheet]) -> tuple[Sheet, ...]:
    """Two heroes of one name could not be told apart."""
    found: dict[str, Sheet] = {}
    for hero in heroes:
        if name_key(hero.name) in found:
            raise SoloArcError(f"{hero.name} is in the party twice. Name each hero once.")
        found[name_key(hero.name)] = hero
    return tuple(found.values())


def party_for(
    scenario: Scenario, hero: str | PathLike[str] | Character | None, party: Party | None
) -> tuple[Sheet, ...]:
    """The heroes of a game, the leader first: a party, or one hero, or the scenario's own."""
    if party is None:
        return (hero_for(scenario, hero if hero is None or isinstance(hero, Character) else str(hero)),)
    if hero is not None:
        raise SoloArcError("Give a hero or a party, not both. The first of a party leads it.")
    return each_once(_member(scenario, name) for name in names_in(party))


def party_under(rules: Ruleset, party: Party) -> tuple[Sheet, ...]:
    """The same, outside any scenario."""
    return each_once(characters.bring(_character(name, rules, {}), rules, {}) for name in names_in(party))


def _member(scenario: Scenario, name: str) -> Sheet:
    """The scenario's own hero can be named too, though they have no file."""
    if name == OWN_HERO:
        return hero_for(scenario)
    try:
        characters.find_character(name)
    except SoloArcError:
        if scenario.hero and meant_by({"": scenario.hero.name}, name):
            return hero_for(scenario)
        raise
    return hero_for(scenario, name)


def newcomer(scenario: Scenario, name: str, guests: Iterable[Sheet]) -> Sheet:
    """A hero who comes into a game under way. Raises Refused."""
    if guest := next((each for each in guests if name_key(each.name) == name_key(name)), None):
        return guest
    try:
        return _member(scenario, name)
    except SoloArcError as error:
        raise Refused(str(error)) from None
