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
from solo_arc.engine.party import MOST_MEMBERS
from solo_arc.errors import SoloArcError
from solo_arc.rules.entry_points import DEFAULT
from solo_arc.rules.registry import ruleset_class, rulesets
from solo_arc.saves.save_folder import listings
from solo_arc.session.heroes import OWN_HERO
from solo_arc.text import listed

MOST_SAVES = 3
_NEW = ("new", "Someone new", "Make your own hero")
_SEVERAL = ("several", "A party", "Up to eight heroes")
_ENOUGH = ("enough", "Nobody else", "")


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


def pick_heroes(screen: Screen, keyboard: Keyboard, scenario: Scenario, dice: Dice) -> list[str]:
    """Ask who plays, and give them as `--party` takes them."""
    own, rules = scenario.hero, scenario.rules
    entries = [(OWN_HERO, f"{own.name} (at home here)", own.blurb)] if own else []
    names = {OWN_HERO: own.name} if own else {}
    for files, note in ((characters.own_files(), " (yours)"), (characters.ready_made_files(), "")):
        for name, hero in characters.heroes(files):
            if (hero.rules or DEFAULT) == rules.name and hero != own:
                entries.append((str(files[name]), hero.name + note, hero.blurb))
                names[str(files[name])] = hero.name

    def made(chosen: str) -> str:
        if chosen != _NEW[0]:
            return chosen
        hero = create_hero(screen, keyboard, rules, dice, "", scenario.setting if keyboard.typing else None)
        names[path := str(characters.keep(hero))] = hero.name
        return path

    if (chosen := pick(screen, keyboard, "Who will you be?", [*entries, _NEW, _SEVERAL])) != _SEVERAL[0]:
        return [made(chosen)]
    party: list[str] = []
    while len(party) < MOST_MEMBERS:
        so_far = [names[each] for each in party]
        left = [(value, name, "") for value, name, _ in entries if names[value] not in so_far]
        question = f"Who goes with {listed(so_far)}?" if party else "Who leads?"
        if (chosen := pick(screen, keyboard, question, [*[_ENOUGH] * bool(party), *left, _NEW])) == _ENOUGH[
            0
        ]:
            break
        party.append(made(chosen))
    return party
