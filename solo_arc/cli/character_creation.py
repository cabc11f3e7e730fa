"""Guided character creation, under any ruleset."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from solo_arc.cli.keyboard import Keyboard
from solo_arc.cli.questions import ask, pick
from solo_arc.cli.screen import Screen
from solo_arc.content.characters import from_template, hero_name, new_character
from solo_arc.content.settings.loading import load_setting, setting_names
from solo_arc.content.settings.schema import Setting
from solo_arc.dice.roller import Dice
from solo_arc.engine.sheet_view import character_lines
from solo_arc.errors import Refused, SoloArcError
from solo_arc.output_line import Line
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import Character, Concept
from solo_arc.session.exact_input import skill_name
from solo_arc.text import find_name, label_of, listed, shorten

MOST_SUGGESTED = 24


def create_hero(
    screen: Screen,
    keyboard: Keyboard,
    rules: Ruleset,
    dice: Dice,
    name: str = "",
    setting: Setting | None = None,
) -> Character:
    """Answers from a pipe are only those that have always been asked for, unless a `setting` is named."""
    screen.show([Line("heading", f"A new {rules.title} hero")])
    name = name or ask(screen, keyboard, "Name: ", hero_name)
    at_length = keyboard.typing or setting is not None
    if not setting and keyboard.typing:
        setting = _pick_setting(screen, keyboard)
    if setting and (template := _pick_template(screen, keyboard, setting)):
        hero = from_template(rules, name, template, setting.items, dice)
    else:
        blurb = ask(screen, keyboard, "Who are they, in a line? (optional) ", str)
        shares = _shares(screen, keyboard, rules)
        named = at_length or not rules.sheet_rules.creation.over_stat
        skills = _skills(screen, keyboard, rules, setting) if named else {}
        hero = new_character(rules, name, shares, skills, dice, blurb)
    screen.show(character_lines(rules.sheet_rules.read(hero, {}), rules))
    return hero


def _pick_setting(screen: Screen, keyboard: Keyboard) -> Setting | None:
    entries: list[tuple[Setting | None, str, str]] = [
        (None, "No setting", "Share out points, and name your skills.")
    ]
    entries += (
        (each, f"{each.title} ({each.name})", listed(t.name for t in each.templates.values()))
        for each in readable_settings()
    )
    return pick(screen, keyboard, "Where are they from? Each setting has heroes to start from.", entries)


def _pick_template(screen: Screen, keyboard: Keyboard, setting: Setting) -> Concept | None:
    entries: list[tuple[Concept | None, str, str]] = [
        (each, f"{each.name}: {', '.join(each.skills)}", each.blurb) for each in setting.templates.values()
    ]
    own = (None, "From scratch", "Share out points, and name your skills.")
    return pick(screen, keyboard, "What kind of hero?", [own, *entries]) if entries else None


def readable_settings() -> Iterator[Setting]:
    for name in setting_names():
        with suppress(SoloArcError):
            yield load_setting(name)


def template_named(wanted: str, setting: Setting | None) -> tuple[Concept, Setting]:
    """By its id or its name: this setting's, or with none any setting's."""
    known: dict[str, tuple[Concept, Setting]] = {}
    for each in [setting] if setting else readable_settings():
        for key, template in each.templates.items():
            known = {key: (template, each), template.name: (template, each)} | known
    if not (found := find_name(wanted, known)):
        names = listed(sorted({template.name for template, _ in known.values()}), "or")
        raise Refused(f'Unknown template "{shorten(wanted, 40)}". Use {names}.')
    return known[found]


def _share(least: int, most: int, usual: int, answer: str) -> int:
    digits = answer.removeprefix("+") or str(usual)
    if not (digits.isdecimal() and len(digits) < 4 and least <= int(digits) <= most):
        raise Refused(f"Give the points to add, from {least} to {most}.")
    return int(digits)


def _shares(screen: Screen, keyboard: Keyboard, rules: Ruleset) -> dict[str, int]:
    """Each answer leaves a remainder that the other stats can still take, so the sum always comes out."""
    plan = rules.sheet_rules.creation
    rows = tuple((label_of(stat), covers) for stat, covers in plan.stats.items())
    screen.show([Line("table", f"Each starts at {plan.base}. Share out {plan.points} more.", rows=rows)])
    screen.gap()
    shares: dict[str, int] = {}
    for stat in plan.stats:
        left, others = plan.points - sum(shares.values()), len(plan.stats) - len(shares) - 1
        least, most = max(0, left - others * plan.most_each), min(left, plan.most_each)
        usual = -(-left // (others + 1))
        if least == most:
            screen.say(f"{label_of(stat)} takes {least}.")
        prompt = f"{label_of(stat)} ({left} left, Enter for {usual}): +"
        shares[stat] = (
            least if least == most else ask(screen, keyboard, prompt, partial(_share, least, most, usual))
        )
    return shares


def _skills(screen: Screen, keyboard: Keyboard, rules: Ruleset, setting: Setting | None) -> dict[str, str]:
    plan, skills = rules.sheet_rules.creation, dict[str, str]()

    def new_skill(answer: str) -> str:
        if find_name(answer, skills):
            raise Refused("They have that one already.")
        return answer and skill_name(answer)

    def stat(usual: str, answer: str) -> str:
        return rules.sheet_rules.stat_named(answer or usual)

    more = (
        "Name what they are good at, such as Swordplay or Stealth. More skills" if plan.skills else "Skills"
    )
    screen.show([Line("info", f"{more} will come from what they try in play.")])
    if plan.skills and setting and setting.skills:
        screen.say(f"In this setting: {', '.join(list(setting.skills)[-MOST_SUGGESTED:])}.", "dim")
    for value in plan.skills:
        level = f"{value} above its stat" if plan.over_stat else rules.skill_view(value)
        if name := ask(screen, keyboard, f"A skill at {level} (Enter skips): ", new_skill):
            usual = rules.sheet_rules.stat_of_skill(name)
            skills[name] = ask(
                screen, keyboard, f"  It rests on (Enter for {label_of(usual)}): ", partial(stat, usual)
            )
    return skills
