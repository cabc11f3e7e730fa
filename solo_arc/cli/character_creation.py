"""Guided character creation, under any ruleset."""

from functools import partial

from solo_arc.cli.keyboard import Keyboard
from solo_arc.cli.questions import ask
from solo_arc.cli.screen import Screen
from solo_arc.content.characters import hero_name, new_character
from solo_arc.dice.roller import Dice
from solo_arc.engine.sheet_view import character_lines
from solo_arc.errors import Refused
from solo_arc.output_line import Line
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import Character
from solo_arc.session.exact_input import skill_name
from solo_arc.text import find_name, label_of


def create_hero(screen: Screen, keyboard: Keyboard, rules: Ruleset, dice: Dice, name: str = "") -> Character:
    screen.show([Line("heading", f"A new {rules.title} hero")])
    name = name or ask(screen, keyboard, "Name: ", hero_name)
    blurb = ask(screen, keyboard, "Who are they, in a line? (optional) ", str)
    hero = new_character(
        rules, name, _shares(screen, keyboard, rules), _skills(screen, keyboard, rules), dice, blurb
    )
    screen.show(character_lines(rules.sheet_rules.read(hero, {}), rules))
    return hero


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


def _skills(screen: Screen, keyboard: Keyboard, rules: Ruleset) -> dict[str, str]:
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
    for value in plan.skills:
        if name := ask(screen, keyboard, f"A skill at {rules.skill_view(value)} (Enter skips): ", new_skill):
            usual = rules.sheet_rules.stat_of_skill(name)
            skills[name] = ask(
                screen, keyboard, f"  It rests on (Enter for {label_of(usual)}): ", partial(stat, usual)
            )
    return skills
