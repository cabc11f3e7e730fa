"""The commands that list and make content: `scenarios`, `settings`, `characters` and `character`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.shared_flags import Json, SaveName, Seed, example, group, report, seeded
from solo_arc.errors import Refused, SoloArcError
from solo_arc.text import name_key, shorten

if TYPE_CHECKING:
    from solo_arc.rules.schema import Character

app = typer.Typer()
character = group(
    "Make a hero, look at one, or keep one from a save.", "character new", "character show noor"
)
app.add_typer(character, name="character")
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="A new file, instead of your own folder.")
]


def _list(as_json: bool, title: str, data: list[dict[str, object]], *columns: str) -> None:
    from solo_arc.output_line import Line

    report(as_json, data, [Line("table", title, rows=tuple(tuple(str(d[c]) for c in columns) for d in data))])


@app.command(epilog=example("scenarios"))
def scenarios(as_json: Json = False) -> None:
    """List the bundled adventures."""
    from solo_arc.content.scenario.bundled_list import catalogue

    _list(as_json, "Adventures", [each._asdict() for each in catalogue()], "name", "rules", "blurb")


@app.command(epilog=example("settings"))
def settings(as_json: Json = False) -> None:
    """List the settings, bundled and your own."""
    from solo_arc.content.settings.loading import load_setting, setting_names

    data: list[dict[str, object]] = []
    for name in setting_names():
        try:
            setting = load_setting(name)
            data.append({"name": name, "title": setting.title, "blurb": setting.blurb})
        except SoloArcError as error:
            data.append(
                {"name": name, "title": name, "blurb": f"Cannot be read: {str(error).splitlines()[0]}"}
            )
    _list(as_json, "Settings", data, "name", "blurb")


@app.command(epilog=example("characters"))
def characters(as_json: Json = False) -> None:
    """List the heroes, ready-made and your own."""
    from solo_arc.content.characters import heroes, own_files, ready_made_files

    data: list[dict[str, object]] = [
        {"name": name, "hero": hero.name, "rules": hero.rules or "arc", "setting": hero.setting}
        | {"blurb": hero.blurb or hero.name, "own": own}
        for own, files in ((True, own_files()), (False, ready_made_files()))
        for name, hero in heroes(files)
    ]
    _list(as_json, "Heroes", data, "name", "rules", "blurb")


def _kept(hero: "Character", output: Path | None, as_json: bool) -> None:
    from solo_arc.content.characters import keep
    from solo_arc.output_line import Line

    path = keep(hero, output)
    name = str(output or path.stem)
    lines = [
        Line("info", f"{hero.name} is kept in {path}. To bring them:"),
        Line("command", f"solo-arc play --hero {shlex.quote(name)}"),
    ]
    report(as_json, {"name": name, "path": str(path)}, lines)


def _pairs(text: str) -> list[tuple[str, str]]:
    parts = (part.partition("=") for part in text.split(",") if part.strip())
    pairs = [(key.strip(), value.strip()) for key, _, value in parts]
    if len({name_key(key) for key, _ in pairs}) < len(pairs):
        raise Refused(f'"{shorten(text, 60)}" names something twice.')
    return pairs


@character.command(epilog=example("character new", "character new Wren --points agility=20,intellect=10"))
def new(
    name: Annotated[str, typer.Argument(help="The hero's name.")] = "",
    rules: Annotated[str, typer.Option(metavar="arc|kup|nd6", help="The ruleset.")] = "arc",
    points: Annotated[
        str, typer.Option(metavar="STAT=N,…", help="The points to add. Nothing is then asked.")
    ] = "",
    skills: Annotated[
        str, typer.Option(metavar="NAME[=STAT],…", help="First skills, for KUP ARC and Nd6.")
    ] = "",
    output: Output = None,
    seed: Seed = None,
    as_json: Json = False,
) -> None:
    """Make a hero, step by step."""
    from solo_arc.content.characters import hero_name, new_character
    from solo_arc.rules.registry import ruleset
    from solo_arc.session.exact_input import skill_name

    system = ruleset(rules)
    if points or skills or as_json:
        if not all(share.isdecimal() and len(share) < 4 for _, share in _pairs(points)):
            raise Refused("Give --points as stat=number pairs, such as agility=20,intellect=10.")
        shares = {stat.lower(): int(share) for stat, share in _pairs(points)}
        known = {
            skill_name(skill): stat or system.sheet_rules.stat_of_skill(skill)
            for skill, stat in _pairs(skills)
        }
        hero = new_character(system, hero_name(name), shares, known, seeded(seed))
    else:
        from solo_arc.cli.character_creation import create_hero
        from solo_arc.cli.keyboard import Keyboard
        from solo_arc.cli.screen import Screen

        try:
            hero = create_hero(screen := Screen(), Keyboard(), system, seeded(seed), name and hero_name(name))
        except (EOFError, KeyboardInterrupt):
            raise Refused("No hero was made.") from None
        screen.gap()
    _kept(hero, output, as_json)


@character.command(epilog=example("character show noor"))
def show(name: Annotated[str, typer.Argument(help="A hero's name or file.")], as_json: Json = False) -> None:
    """Show a hero's sheet."""
    from solo_arc.content.characters import find_character, read_alone
    from solo_arc.engine.player_view import hero_view
    from solo_arc.engine.sheet_view import character_lines

    sheet, rules = read_alone(find_character(name))
    report(as_json, hero_view(sheet, rules), character_lines(sheet, rules))


@character.command(epilog=example("character keep first-steps"))
def keep(save: SaveName, output: Output = None, as_json: Json = False) -> None:
    """Keep a save's hero, with their skills and things, for another adventure."""
    from solo_arc.saves.save_folder import find_save
    from solo_arc.session.heroes import veteran_of

    _kept(veteran_of(find_save(save)), output, as_json)
