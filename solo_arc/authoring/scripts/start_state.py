"""Starting a game at any scene, with any state."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from solo_arc.authoring.scripts.schema import Beginning
from solo_arc.content.language.functions import visit_counter
from solo_arc.content.scenario.footprint import trigger_record
from solo_arc.content.scenario.scenario import Scenario, all_choices
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Start
from solo_arc.engine.solo.author_commands import RuledStart, StartAt
from solo_arc.rules.schema import Character
from solo_arc.rules.sheet import Sheet, Skill
from solo_arc.rules.sheet_rules import Problems, outside
from solo_arc.text import unknown


def first_command(start: Beginning, scenario: Scenario, hero: Sheet, *others: Sheet) -> Command:
    """The command that opens the game, for a start block that has no problems."""
    if not start.model_fields_set - {"hero"}:
        return Start(hero, others)
    return _start_at(start, scenario, hero, others)


def ruled_start(start: Beginning, scenario: Scenario, hero: Sheet, *others: Sheet) -> Command:
    """The same for `play`, where it is logged as a ruling."""
    written = start.model_dump(mode="json", exclude_unset=True, exclude={"hero"})
    return (
        RuledStart(_start_at(start, scenario, hero, others), hero, written)
        if written
        else Start(hero, others)
    )


def _start_at(start: Beginning, scenario: Scenario, hero: Sheet, others: tuple[Sheet, ...]) -> StartAt:
    return StartAt(
        _altered(hero, start, scenario),
        start.scene or scenario.file.start,
        scenario.file.vars | _visits(start, scenario) | start.vars,
        start.clues,
        frozenset(start.visited),
        frozenset(_as_recorded(each, scenario) for each in start.spent),
        frozenset(start.out),
        start.reserves,
        start.trackers,
        others,
        start.along,
    )


def _visits(start: Beginning, scenario: Scenario) -> dict[str, int]:
    """A scene counts once for each time that it is listed as visited."""
    counts = Counter(map(visit_counter, start.visited))
    return {name: count for name, count in counts.items() if name in scenario.file.vars}


def _as_recorded(spent: str, scenario: Scenario) -> str:
    if spent in scenario.file.triggers:
        return trigger_record(spent)
    scene, _, name = spent.partition("/")
    return choice.spent_as(scene, name) if (choice := scenario.scenes[scene].choices.get(name)) else spent


def _altered(hero: Sheet, start: Beginning, scenario: Scenario) -> Sheet:
    skills = {skill.name: skill for skill in hero.skills}
    for name, value in start.skills.items():
        skill = hero.skill(name) or Skill(name, _stat_of(name, scenario), value)
        skills[skill.name] = replace(skill, value=value)
    known = scenario.items | hero.items
    return replace(
        hero.with_unknown({**hero.unknown, **start.unknown}),
        life=start.sp or hero.life,
        stats=hero.stats | start.stats,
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
    yield from _strangers("clues", "clue", start.clues, scenario.file.clues)
    yield from _strangers("items", "item", start.items or (), scenario.items | hero.items)
    yield from _strangers("vars", "variable", start.vars, scenario.authored.file.vars)
    yield from _strangers(
        "spent", "scene/choice", start.spent, [*all_choices(scenario.scenes), *scenario.file.triggers]
    )
    yield from _strangers("out", "character", start.out, scenario.cast_ids)
    yield from _strangers("along", "character", start.along, scenario.file.cast)
    yield from _strangers("reserves", "reserve", start.reserves, reserves)
    yield from _strangers("trackers", "tracker", start.trackers, trackers)
    sheet = start.model_dump(include={"stats", "unknown"}, exclude_unset=True)
    yield from sheet_rules.character_problems(Character.model_validate({"name": hero.name, **sheet}))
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
