"""Stat blocks: a character's numbers, laid out for a game master."""

from collections import Counter
from collections.abc import Iterable, Mapping

from solo_arc.output_line import Line
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import Sheet
from solo_arc.text import label_of


def _scores(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{label_of(name)} {score}" for name, score in scores.items())


def stat_block(sheet: Sheet, rules: Ruleset) -> tuple[tuple[str, str], ...]:
    """A few rows with all that is needed to run a character."""
    yields = f", yields at {sheet.yields_at}" if sheet.yields_at else ""
    skills = (f"{s.name} {s.value}{' (attack)' * s.answers_to(sheet.attack or '')}" for s in sheet.skills)
    things = (
        (item.name or label_of(held)) + "".join(f" ({use})" for use in rules.item_uses(item))
        for held, item in sheet.items.items()
    )
    rows = (
        ("Life", f"{sheet.life} {rules.life_unit}{yields}"),
        ("Stats", _scores(sheet.stats)),
        ("Unknown", _scores(sheet.unknown)),
        ("Skills", ", ".join(skills)),
        ("Carries", ", ".join(things)),
    )
    return tuple(row for row in rows if row[1])


def sheet_tables(sheets: Iterable[Sheet], rules: Ruleset) -> list[Line]:
    """One for each kind, with how many there are."""
    blocks = Counter((sheet.name, stat_block(sheet, rules)) for sheet in sheets)
    return [Line("table", f"{n} × " * (n > 1) + name, rows=rows) for (name, rows), n in blocks.items()]
