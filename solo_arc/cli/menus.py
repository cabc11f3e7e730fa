"""The menus that `play` shows when it has no arguments: which game, which setting and which hero."""

from contextlib import suppress
from pathlib import Path

from solo_arc.cli.character_creation import create_hero
from solo_arc.cli.keyboard import Keyboard
from solo_arc.cli.questions import pick
from solo_arc.cli.screen import Screen
from solo_arc.content import characters
from solo_arc.content.scenario.bundled_list import catalogue
from solo_arc.content.scenario.open_ended import open_scenario
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.roller import Dice
from solo_arc.errors import SoloArcError
from solo_arc.rules.entry_points import DEFAULT
from solo_arc.rules.registry import ruleset_class, rulesets
from solo_arc.rules.schema import Character
from solo_arc.saves.save_folder import listings

MOST_SAVES = 3


def pick_game(screen: Screen, keyboard: Keyboard, may_continue: bool) -> Path | str | bool:
    """Ask what to play: a save, a bundled scenario's name, True for a campaign or False for a journal."""
    unfinished = [save for save in listings() if save.goes_on] if may_continue else []
    entries: list[tuple[Path | str | bool, str, str]] = [
        (
            save.path,
            f"Continue {save.title}",
            f"{save.hero}, turn {save.turn}, played {save.played:%d %b %H:%M}",
        )
        for save in unfinished[:MOST_SAVES]
    ]
    for each in catalogue():
        about = [ruleset_class(each.rules).title, *([f"{each.minutes} minutes"] if each.minutes else [])]
        entries.append((each.name, f"{each.title} ({', '.join(about)})", each.blurb))
    entries.append((True, "An open-ended campaign", "One adventure after another, made up as you play."))
    entries.append((False, "A journal", "Only dice, an oracle and your own words."))
    return pick(screen, keyboard, "What would you like to play?", entries)


def pick_world(screen: Screen, keyboard: Keyboard, generator: bool, rules: str | None) -> Scenario:
    """Ask for a setting, and for a ruleset unless the hero has settled that."""
    from solo_arc.content.settings.loading import load_setting, setting_names

    settings: list[tuple[str | None, str, str]] = [] if generator else [(None, "No setting", "")]
    for name in setting_names():
        with suppress(SoloArcError):
            setting = load_setting(name)
            settings.append((name, f"{setting.title} ({name})", setting.blurb))
    chosen = pick(screen, keyboard, "In which world?", settings)
    systems = [(each.name, each.title, "") for each in rulesets()]
    return open_scenario(chosen, rules or pick(screen, keyboard, "By which rules?", systems), generator)


def pick_hero(screen: Screen, keyboard: Keyboard, scenario: Scenario, dice: Dice) -> Character | str | None:
    """Ask who the hero is. None stands for the adventure's own."""
    own, rules = scenario.hero, scenario.rules
    entries: list[tuple[str | None, str, str]] = (
        [(None, f"{own.name} (at home here)", own.blurb)] if own else []
    )
    for files, note in ((characters.own_files(), " (yours)"), (characters.ready_made_files(), "")):
        entries += (
            (str(files[name]), hero.name + note, hero.blurb)
            for name, hero in characters.heroes(files)
            if (hero.rules or DEFAULT) == rules.name and hero != own
        )
    chosen = pick(screen, keyboard, "Who will you be?", [*entries, ("", "Someone new", "Make your own hero")])
    if chosen != "":
        return chosen
    hero = create_hero(screen, keyboard, rules, dice)
    characters.keep(hero)
    return hero
