"""A character sheet, as the player may see it."""

from dataclasses import replace

from solo_arc.engine.outcomes import item_name, item_uses
from solo_arc.engine.party import is_down
from solo_arc.engine.reaction_status import item_text
from solo_arc.engine.step import Position
from solo_arc.output_line import Line
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import Sheet, Skill, is_hero
from solo_arc.text import capitalised, label_of, listed, one_line

BEST_SKILLS = 3


def sheet_lines(at: Position, gm: bool = False) -> list[Line]:
    return character_lines(_described(at, at.active), at.rules, gm)


def carrying_lines(at: Position) -> list[Line]:
    """What each of a party carries, unless one is named."""
    sheets = map(at.sheet, [at.named] if at.named else at.state.members)
    laden = [sheet for sheet in sheets if sheet.items] or [at.active]
    return [line for sheet in laden for line in _inventory_lines(_described(at, sheet), at.rules)]


def party_lines(at: Position) -> list[Line]:
    rows: list[tuple[str, ...]] = []
    for who in at.state.members:
        sheet = at.sheet(who)
        best = sorted(sheet.skills, key=lambda skill: -skill.value)[:BEST_SKILLS]
        notes = ("" if is_hero(who) else "companion", "down" * is_down(at, who))
        name = capitalised(sheet.name) + "".join(f" ({note})" for note in notes if note)
        rows.append((name, at.rules.life_view(sheet), ", ".join(f"{s.name} {s.value}" for s in best)))
    how = "/sheet NAME shows one in full." if rows[1:] else "/join NAME brings someone along."
    return [Line("table", "The party", rows=tuple(rows)), Line("hint", how)]


def _described(at: Position, sheet: Sheet) -> Sheet:
    """With each item's description as it now reads."""
    items = {
        name: item.model_copy(update={"text": item_text(at, name, item)})
        for name, item in sheet.items.items()
    }
    return replace(sheet, items=items)


def character_lines(sheet: Sheet, rules: Ruleset, gm: bool = False) -> list[Line]:
    lines = [Line("heading", sheet.name), *([Line("info", one_line(sheet.blurb))] if sheet.blurb else [])]
    lines.append(Line("info", "   ".join([rules.life_view(sheet), *rules.pool_views(sheet)])))
    lines += (Line("table", block.title, rows=tuple(block.rows)) for block in rules.stat_blocks(sheet, gm))
    if sheet.skills:
        lines.append(
            Line("table", "Skills", rows=tuple(_skill_row(sheet, rules, skill) for skill in sheet.skills))
        )
    return lines + (_inventory_lines(sheet, rules) if sheet.items else [])


def _skill_row(sheet: Sheet, rules: Ruleset, skill: Skill) -> tuple[str, ...]:
    notes = (
        "✦ marked" if skill.name in sheet.marks else "",
        "attack" if skill.answers_to(sheet.attack or "") else "",
        "defence" if skill.answers_to(sheet.defense or "") else "",
        f"also {listed(skill.aliases)}" if skill.aliases else "",
    )
    return skill.name, rules.skill_view(skill.value), label_of(skill.stat), ", ".join(filter(None, notes))


def _inventory_lines(sheet: Sheet, rules: Ruleset) -> list[Line]:
    rows = tuple(
        (item_name(name, item), ". ".join(filter(None, (item_uses(item, rules, sheet), one_line(item.text)))))
        for name, item in sheet.items.items()
    )
    title = f"{capitalised(sheet.called)} carries" if sheet.called else "Carrying"
    return [Line("table", title, rows=rows) if rows else Line("info", "You are carrying nothing.")]
