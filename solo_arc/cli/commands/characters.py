"""The commands that list and make content: `scenarios`, `settings`, `characters` and `character`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.shared_flags import Json, SaveName, Seed, example, group, report, seeded
from solo_arc.errors import Refused, SoloArcError
from solo_arc.text import name_key, shorten

if TYPE_CHECKING:
    from solo_arc.content.kept_heroes import Kept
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


def _report_kept(kept: "list[Kept]", as_json: bool) -> None:
    from solo_arc.cli.kept_report import kept_lines, name_for_flag

    data = [
        {
            "name": name_for_flag(each.path),
            "path": str(each.path),
            "earlier": each.earlier and str(each.earlier),
        }
        for each in kept
    ]
    report(as_json, {**data[0], "party": data}, kept_lines(kept))


def _kept(hero: "Character", output: Path | None, as_json: bool) -> None:
    from solo_arc.content.characters import keep
    from solo_arc.content.kept_heroes import Kept

    _report_kept([Kept(hero, keep(hero, output))], as_json)


def _pairs(text: str) -> list[tuple[str, str]]:
    parts = (part.partition("=") for part in text.split(",") if part.strip())
    pairs = [(key.strip(), value.strip()) for key, _, value in parts]
    if len({name_key(key) for key, _ in pairs}) < len(pairs):
        raise Refused(f'"{shorten(text, 60)}" names something twice.')
    return pairs


@character.command(
    epilog=example(
        "character new",
        "character new Wren --points agility=20,intellect=10",
        "character new Ash --template bound-beater --rules kup",
    )
)
def new(
    name: Annotated[str, typer.Argument(help="The hero's name.")] = "",
    rules: Annotated[str, typer.Option(metavar="arc|kup|nd6", help="The ruleset.")] = "arc",
    points: Annotated[
        str, typer.Option(metavar="STAT=N,…", help="The points to add. Nothing is then asked.")
    ] = "",
    skills: Annotated[
        str, typer.Option(metavar="NAME[=STAT],…", help="Up to three first skills, the best first.")
    ] = "",
    template: Annotated[
        str, typer.Option(metavar="NAME", help="Start from one of a setting's heroes. Nothing is then asked.")
    ] = "",
    setting: Annotated[
        str, typer.Option(metavar="NAME", help="Offer this setting's templates and skills.")
    ] = "",
    output: Output = None,
    seed: Seed = None,
    as_json: Json = False,
) -> None:
    """Make a hero, step by step."""
    from solo_arc.content.characters import from_template, hero_name, new_character
    from solo_arc.rules.registry import ruleset
    from solo_arc.session.exact_input import skill_name

    system, home = ruleset(rules), None
    if setting:
        from solo_arc.content.settings.loading import load_setting

        system = ruleset(rules, home := load_setting(setting))
    if template:
        from solo_arc.cli.character_creation import template_named

        if points or skills:
            raise Refused("A template has its own points and skills. Give one or the other.")
        concept, home = template_named(template, home)
        hero = from_template(ruleset(rules, home), hero_name(name), concept, home.items, seeded(seed))
    elif points or skills or as_json:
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
            hero = create_hero(
                screen := Screen(), Keyboard(), system, seeded(seed), name and hero_name(name), home
            )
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
def keep(
    save: SaveName,
    hero: Annotated[str | None, typer.Option(metavar="NAME", help="Only this one of a party.")] = None,
    output: Output = None,
    as_json: Json = False,
) -> None:
    """Keep a save's heroes, with their skills and things, for another adventure.

    Their own files are brought up to date, and the earlier sheets are put by.
    """
    from contextlib import closing

    from solo_arc.content.kept_heroes import update_hero
    from solo_arc.engine.party_names import member_named
    from solo_arc.saves.save_folder import find_save
    from solo_arc.saves.store import Save
    from solo_arc.session.heroes import veteran, veterans

    with closing(Save.open(find_save(save))) as opened:
        at = opened.position()
    heroes = veterans(at) if hero is None else [veteran(at, member_named(at, hero))]
    if not output:
        _report_kept([update_hero(each) for each in heroes], as_json)
    elif heroes[1:]:
        raise Refused("A file holds one hero, and this is a party. Say which with --hero NAME.")
    else:
        _kept(heroes[0], output, as_json)
