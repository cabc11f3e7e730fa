"""Checking a setting for unknown names, circular references and text that expands without limit."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import islice

from solo_arc.content.settings.obstacle_schema import FOE_TIERS, Approach, Obstacle
from solo_arc.content.settings.schema import Setting
from solo_arc.content.settings.story_slots import story_approaches, story_texts
from solo_arc.content.settings.text_templates import (
    DEEPEST,
    LONGEST,
    SLOTS,
    references,
    role_skills,
    split_row,
    table_of,
)
from solo_arc.content.yaml_document import MOST_FAULTS
from solo_arc.file_model import Where
from solo_arc.rules.registry import ruleset, rulesets
from solo_arc.text import find_name, name_key, shorten, unknown

Flaw = tuple[Where, str, str]
"""The place, the message and the kind of a fault."""


def flaws(setting: Setting) -> list[Flaw]:
    """What is wrong with a setting that has been merged with all it inherits."""
    checks = (_table_names, _references, _slots, _items, _concepts, _approaches, _roles, _antagonists)
    found = list(islice((flaw for check in checks for flaw in check(setting)), MOST_FAULTS))
    return found or list(islice(_growth(setting), 1))


def _obstacles(setting: Setting) -> Iterator[tuple[Where, Obstacle]]:
    for section in ("obstacles", "climaxes", "disasters"):
        for name, obstacle in getattr(setting, section).items():
            yield (section, name), obstacle


def _each_approach(setting: Setting) -> Iterator[tuple[Where, Approach]]:
    for where, obstacle in _obstacles(setting):
        for index, approach in enumerate(obstacle.approaches):
            yield (*where, "approaches", index), approach


def _texts(setting: Setting) -> Iterator[tuple[Where, str]]:
    for name, rows in setting.tables.items():
        yield from ((("tables", name, index), row) for index, row in enumerate(rows))
    for name, plot in setting.plots.items():
        for key in ("text", "goal", "threat", "won", "lost"):
            yield ("plots", name, key), getattr(plot, key)
    for where, obstacle in _obstacles(setting):
        yield from (((*where, key), getattr(obstacle, key)) for key in ("text", "goal"))
        yield from (((*where, "topics", topic), text) for topic, text in obstacle.topics.items())
    for where, approach in _each_approach(setting):
        yield from (((*where, key), getattr(approach, key)) for key in ("text", "success", "failure"))


def _table_names(setting: Setting) -> Iterator[Flaw]:
    seen: dict[str, str] = {}
    for name in setting.tables:
        if (key := name_key(name)) in SLOTS:
            message = f'"{name}" is filled in by the story. Call this table "{SLOTS[key]}" or something else.'
            yield ("tables", name), message, "invalid"
        elif seen.setdefault(key, name) != name:
            yield ("tables", name), f'The tables "{seen[key]}" and "{name}" have the same name.', "invalid"


def _references(setting: Setting) -> Iterator[Flaw]:
    names = [*setting.tables, *SLOTS]
    keys = {name_key(name) for name in names}
    for where, text in _texts(setting):
        for reference in references(text):
            if name_key(reference) not in keys:
                yield where, unknown("table", reference, names), "table"


def _slots(setting: Setting) -> Iterator[Flaw]:
    tables = set(map(name_key, setting.tables))
    for where, text, may, must in story_texts(setting):
        used = {name_key(reference): reference for reference in references(text)}
        for key in used.keys() - may - tables:
            yield where, unknown("name or table", used[key], [*sorted(may), *setting.tables]), "table"
        for slot in sorted(must - used.keys()):
            yield where, f"This text needs {{{slot}}} in it.", "invalid"


def _items(setting: Setting) -> Iterator[Flaw]:
    """An item is scaled to each ruleset, and must then be one that the ruleset accepts."""
    particular = {name: item for name, item in setting.items.items() if item.own}
    for sheet_rules in (ruleset(each.name).sheet_rules for each in (rulesets() if particular else ())):
        for name, item in particular.items():
            if sheet_rules.own_values(item):
                for where, message in sheet_rules.item_problems(sheet_rules.adapt(item)):
                    yield ("items", name, *where), message, "invalid"


def _concepts(setting: Setting) -> Iterator[Flaw]:
    for section in ("templates", "adversaries"):
        for name, concept in getattr(setting, section).items():
            for index, item in enumerate(concept.items):
                if item not in setting.items:
                    yield (section, name, "items", index), unknown("item", item, setting.items), "item"
            if concept.attack and not find_name(concept.attack, concept.skills):
                message = f'The attack "{concept.attack}" must be one of this character\'s skills.'
                yield (section, name, "attack"), message, "skill"
    for tier in FOE_TIERS:
        if not setting.of_tier(tier):
            yield ("adversaries",), f'There is no adversary of the tier "{tier}".', "invalid"


def _approaches(setting: Setting) -> Iterator[Flaw]:
    foes = dict.fromkeys([*setting.adversaries, *FOE_TIERS, "antagonist"])
    skills = set(map(name_key, setting.known_skills()))
    for where, approach in (*_each_approach(setting), *story_approaches(setting)):
        for foe in approach.fight:
            if foe not in foes:
                owner = f'It is fought in "{where[1]}".'
                yield (*where, "fight"), f"{unknown('adversary', foe, foes)} {owner}", "adversary"
        if approach.skill and not (approach.aptitude or name_key(approach.skill) in skills):
            advice = f'For a new one, give an aptitude in "{where[1]}" or list it under "skills".'
            yield (*where, "skill"), f"{unknown('skill', approach.skill, setting.skills)} {advice}", "skill"


def _roles(setting: Setting) -> Iterator[Flaw]:
    table, skills = find_name("roles", setting.tables) or "", set(map(name_key, setting.known_skills()))
    for index, row in enumerate(setting.tables.get(table, ())):
        for skill in role_skills(split_row(row)[1]):
            if name_key(skill) not in skills:
                message = f'{unknown("skill", skill, setting.skills)} List a new one under "skills".'
                yield ("tables", table, index), message, "skill"


def _antagonists(setting: Setting) -> Iterator[Flaw]:
    for section in ("plots", "cases"):
        for name, plot in getattr(setting, section).items():
            if plot.antagonist and plot.antagonist not in setting.adversaries:
                message = unknown("adversary", plot.antagonist, setting.adversaries)
                yield (section, name, "antagonist"), f'{message} It is behind "{name}".', "adversary"


def _growth(setting: Setting) -> Iterator[Flaw]:
    """Works out the deepest and longest that any text could grow to, without growing it."""
    names = {name_key(name): name for name in setting.tables}

    def used(text: str) -> list[tuple[str, int]]:
        return [(names[name_key(table_of(name))], count) for name, count in references(text).items()]

    uses = {name: [table for row in rows for table, _ in used(row)] for name, rows in setting.tables.items()}
    try:
        order = list(TopologicalSorter(uses).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        own = min(circle, key=list(setting.tables).index)
        message = f"These tables refer to each other in a circle: {shorten(' → '.join(circle), 200)}."
        yield ("tables", own), message, "invalid"
        return
    depth: dict[str, int] = {}
    size: dict[str, int] = {}

    def grown(text: str) -> int:
        return len(text) + sum(size[table] * count for table, count in used(text))

    for name in order:
        depth[name] = 1 + max((depth[table] for table in uses[name]), default=0)
        size[name] = max(map(grown, setting.tables[name]))
        if depth[name] > DEEPEST:
            yield ("tables", name), f'"{name}" goes more than {DEEPEST} tables deep.', "invalid"
    for where, text in _texts(setting):
        if grown(text) > LONGEST:
            yield where, f"This text could grow past the limit of {LONGEST:,} characters.", "invalid"
