"""Starting a script's game at any scene, with any state."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from solo_arc.authoring.scripts.coverage import all_choices
from solo_arc.authoring.scripts.schema import Beginning
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Start
from solo_arc.engine.events import Joined
from solo_arc.engine.outcomes import enter
from solo_arc.engine.step import Step
from solo_arc.records import record
from solo_arc.rules.events import SheetChanged
from solo_arc.rules.schema import Character
from solo_arc.rules.sheet import HERO, Sheet, Skill
from solo_arc.rules.sheet_rules import Problems, outside
from solo_arc.text import unknown


@record
class StartAt(Command):
    """`values` replace fields of the new game's state. The scene is entered as any other is."""

    hero: Sheet
    scene: str
    values: dict[str, Any]
    reserves: dict[str, int]
    trackers: dict[str, tuple[int, ...]]

    @property
    def dice_key(self) -> str:
        return Start.__name__

    def decide(self, step: Step) -> None:
        step.emit(Joined(HERO, self.hero))
        step.change(**self.values)
        step.rules.enter(step)
        pools = {
            "reserves": step.hero.reserves | self.reserves,
            "trackers": step.hero.trackers | self.trackers,
        }
        step.emit(SheetChanged(HERO, pools))
        enter(step, self.scene)


def first_command(start: Beginning, scenario: Scenario, hero: Sheet) -> Command:
    """The command that opens the game, for a start block that has no problems."""
    if not start.model_fields_set - {"hero"}:
        return Start(hero)
    values = {
        "vars": scenario.file.vars | start.vars,
        "visited": frozenset(start.visited),
        "spent": frozenset(start.spent),
        "out": frozenset(start.out),
    }
    scene = start.scene or scenario.file.start
    return StartAt(_altered(hero, start, scenario), scene, values, start.reserves, start.trackers)


def _altered(hero: Sheet, start: Beginning, scenario: Scenario) -> Sheet:
    skills = {skill.name: skill for skill in hero.skills}
    for name, value in start.skills.items():
        skill = hero.skill(name) or Skill(name, _stat_of(name, scenario), value)
        skills[skill.name] = replace(skill, value=value)
    known = scenario.items | hero.items
    return replace(
        hero,
        life=start.sp or hero.life,
        stats=hero.stats | start.stats,
        unknown=hero.unknown | start.unknown,
        skills=tuple(skills.values()),
        items=hero.items if start.items is None else {name: known[name] for name in start.items},
    )


def _stat_of(name: str, scenario: Scenario) -> str:
    """The stat that the scenario's checks give a skill, or else the lexicon's."""
    wanted = Skill(name, "", 0)
    checks = (choice.check for scene in scenario.scenes.values() for choice in scene.choices.values())
    stats = (check.stat for check in checks if check and check.skill and wanted.answers_to(check.skill))
    return next(filter(None, stats), None) or scenario.rules.sheet_rules.stat_of_skill(name)


def start_problems(start: Beginning, scenario: Scenario, hero: Sheet) -> Problems:
    sheet_rules = scenario.rules.sheet_rules
    pools = sheet_rules.pool_names()
    trackers = pools.get("tracker", ())
    reserves = [name for name in pools.get("pool", ()) if name not in trackers]
    yield from _strangers("scene", "scene", [start.scene] if start.scene else [], scenario.scenes)
    yield from _strangers("visited", "scene", start.visited, scenario.scenes)
    yield from _strangers("items", "item", start.items or (), scenario.items | hero.items)
    yield from _strangers("vars", "variable", start.vars, scenario.variables)
    yield from _strangers("spent", "scene/choice", start.spent, all_choices(scenario))
    yield from _strangers("out", "character", start.out, scenario.cast_ids)
    yield from _strangers("reserves", "reserve", start.reserves, reserves)
    yield from _strangers("trackers", "tracker", start.trackers, trackers)
    sheet = start.model_dump(include={"stats", "unknown"}, exclude_unset=True)
    yield from sheet_rules.character_problems(Character(name=hero.name, **sheet))
    for name, value in start.skills.items():
        yield from outside(("skills", name), name, value, sheet_rules.skill_span)
    for name, held in start.vars.items():
        kind = scenario.variables.get(name, "either")
        if kind != "either" and (kind == "text") != isinstance(held, str):
            yield ("vars", name), f'"{name}" holds {"text" if kind == "text" else "a number or a truth"}.'


def _strangers(key: str, what: str, names: Iterable[str], known: Collection[str]) -> Problems:
    for index, name in enumerate(names):
        if name not in known:
            yield (key, name if isinstance(names, dict) else index), unknown(what, name, known)
