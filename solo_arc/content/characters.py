"""Character files: the ready-made heroes, the player's own, and bringing one into a scenario."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from solo_arc import filesystem
from solo_arc.content.yaml_document import Document
from solo_arc.content.yaml_writer import dumped
from solo_arc.dice.roller import Dice
from solo_arc.errors import ContentError, Refused, SoloArcError
from solo_arc.file_model import LONGEST_NAME, Where
from solo_arc.rules.entry_points import DEFAULT
from solo_arc.rules.registry import ruleset, ruleset_class
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import Character, Concept, Item
from solo_arc.rules.sheet import Sheet
from solo_arc.text import find_name, listed, name_key, one_line, slug, unknown


def ready_made_files() -> dict[str, Path]:
    return filesystem.yaml_files(filesystem.bundled("data", "heroes"))


def own_files() -> dict[str, Path]:
    return filesystem.yaml_files(filesystem.data_path("characters"))


def _named(wanted: str, files: Mapping[str, Path]) -> Path:
    """By the file's name, or else by the hero's, or else by a word of theirs that nobody else has."""
    if name := find_name(wanted, files):
        return files[name]
    sharing = {}
    for name, hero in heroes(files):
        if name_key(hero.name) == name_key(wanted):
            return files[name]
        if find_name(wanted, hero.name.split()):
            sharing[name] = f"{hero.name} ({name})"
    if len(sharing) > 1:
        raise SoloArcError(f'"{wanted}" could be {listed(sharing.values(), "or")}. Say which.')
    if sharing:
        return files[next(iter(sharing))]
    raise SoloArcError(unknown("hero", wanted, files))


def ready_made(name: str, rules: str) -> Character:
    """A scenario can name only these, so that it reads no other folder."""
    character = Document.read(_named(name, ready_made_files())).validate(Character)
    _same_rules(character, rules)
    return character


def heroes(files: Mapping[str, Path]) -> Iterator[tuple[str, Character]]:
    """Those of the files that can be read, by name."""
    for name, path in files.items():
        with suppress(SoloArcError):
            yield name, Document.read(path).validate(Character)


def default_hero(rules: str, liked: Collection[str] = ()) -> Character:
    """A ready-made hero for these rules: one of those liked, if there is one. With none, a plain sheet."""
    files = ready_made_files()
    files = {name: files[name] for name in liked if name in files} | files
    return next((hero for _, hero in heroes(files) if hero.rules == rules), Character(name="The stranger"))


def find_character(name_or_path: str) -> Path:
    """A file, one of the player's own heroes, or a ready-made one."""
    path = Path(name_or_path)
    if filesystem.is_file(path) or path.suffix.lower() in filesystem.YAML:
        return path
    own = own_files()
    return _named(
        name_or_path, own | {name: path for name, path in ready_made_files().items() if name not in own}
    )


def _same_rules(character: Character, rules: str) -> None:
    if character.rules not in (None, rules):
        theirs, ours = ruleset_class(character.rules or DEFAULT).title, ruleset_class(rules).title
        raise SoloArcError(
            f"{character.name} is a hero for {theirs}, and this game is played by the {ours} rules."
        )


def read_character(path: Path, rules: Ruleset, items: Mapping[str, Item]) -> Character:
    """A character that these rules can play. `items` defines what its own `gear` does not."""
    document = Document.read(path)
    character = document.validate(Character)
    _same_rules(character, rules.name)
    if found := [document.fault(*problem) for problem in problems_of(character, rules, items)]:
        raise ContentError(found)
    return character


def problems_of(
    character: Character, rules: Ruleset, items: Mapping[str, Item]
) -> Iterator[tuple[Where, str, str]]:
    """Each with its place, its message and its kind."""
    yield from ((*problem, "invalid") for problem in rules.sheet_rules.character_problems(character))
    for index, held in enumerate(character.items):
        if held not in character.gear and held not in items:
            message = f'{unknown("item", held, [*character.gear, *items])} Define it under "gear".'
            yield ("items", index), message, "item"


def read_alone(path: Path) -> tuple[Sheet, Ruleset]:
    """A character outside any scenario, with their rules."""
    character = Document.read(path).validate(Character)
    rules = ruleset(character.rules or DEFAULT, character)
    return rules.sheet_rules.read(read_character(path, rules, {}), {}), rules


def hero_name(text: str) -> str:
    if not 0 < len(name := one_line(text)) <= LONGEST_NAME:
        raise Refused(f"A hero needs a name, of at most {LONGEST_NAME} characters.")
    return name


def new_character(
    rules: Ruleset,
    name: str,
    shares: Mapping[str, int],
    skills: Mapping[str, str],
    dice: Dice,
    blurb: str = "",
) -> Character:
    """`shares` is the points given to each stat, and `skills` is name → stat, best first."""
    hero = rules.sheet_rules.create(name, shares, skills, dice)
    return hero.model_copy(update={"rules": rules.name, "blurb": blurb})


def from_template(
    rules: Ruleset, name: str, template: Concept, items: Mapping[str, Item], dice: Dice
) -> Character:
    """A new hero of one of a setting's kinds. `items` are that setting's."""
    concept = template.model_copy(
        update={"name": name, "blurb": f"{template.name}. {template.blurb}".strip()}
    )
    return rules.sheet_rules.sealed(as_character(rules.sheet_rules.build(concept, items, dice), rules), dice)


def bring(character: Character, rules: Ruleset, items: Mapping[str, Item]) -> Sheet:
    """A hero's sheet in a scenario with these items. Their own "key" is not the scenario's: it is renamed."""
    _same_rules(character, rules.name)
    for _, problem in rules.sheet_rules.character_problems(character):
        raise SoloArcError(f"{character.name} cannot play here. {problem}")
    skills = {
        name: entry.model_copy(update={"stat": entry.stat or rules.sheet_rules.local_stat(name)})
        for name, entry in character.skills.items()
    }
    sheet = rules.sheet_rules.read(character.model_copy(update={"skills": skills}), items)
    carried = {}
    for held, item in sheet.items.items():
        while items.get(held, item) != item or held in carried:
            held = f"own_{held}"
        carried[held] = item
    return replace(sheet, items=carried)


def as_character(sheet: Sheet, rules: Ruleset) -> Character:
    """A hero who moves on, with their skills and the definitions of their things."""
    return Character.model_validate({"rules": rules.name, **rules.sheet_rules.write(sheet)})


def character_text(character: Character) -> str:
    return dumped({"format": character.format, **character.as_written()})


def keep(character: Character, path: Path | None = None) -> Path:
    """Write a new character file, among the player's own unless a path is given. Nothing is overwritten."""
    path = path or filesystem.unused_path(filesystem.data_path("characters"), slug(character.name), ".yaml")
    filesystem.write_new(path, character_text(character).encode())
    return path
