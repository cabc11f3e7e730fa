"""The commands for random tables and for rulings on actions: `gm table` and `gm ruling`."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.commands.gm_flags import Count, Markdown, Rules, publish, warn
from solo_arc.cli.shared_flags import Faces, Json, Seed, example, seeded
from solo_arc.errors import SoloArcError
from solo_arc.text import counted, one_line

if TYPE_CHECKING:
    from solo_arc.content.tables.random_table import RandomTable
    from solo_arc.output_line import Line

app = typer.Typer()
MOST_IN_FULL = 12
"""Of more tables than this, a list for the screen gives only the names."""


def _table_json(table: "RandomTable") -> dict[str, object]:
    return {
        "name": table.name,
        "dice": table.dice,
        "rows": [{"min": row.min, "max": row.max, "text": row.text} for row in table.rows],
        "warnings": list(table.warnings),
        "group": table.group,
        "columns": [column.name for column in table.columns],
    }


def _heading(table: "RandomTable") -> str:
    """The nearest heading above it that its name does not give."""
    return next((part for part in reversed(table.group.split(" / ")) if part not in table.name), "")


def _listing(tables: Sequence["RandomTable"], in_full: bool) -> Iterable["Line"]:
    from solo_arc.content.tables.table_dice import run_name
    from solo_arc.output_line import Line

    if not in_full:
        rows = tuple(
            (table.name, table.dice, counted(len(table.rows), "row"), _heading(table)) for table in tables
        )
        yield Line("table", counted(len(tables), "table"), rows=rows)
        yield from (Line("info", f"Warning, {t.name}: {warning}") for t in tables for warning in t.warnings)
        return
    for table in tables:
        spans = ((run_name(row.min, row.max), row.text) for row in table.rows)
        yield Line("table", f"{table.name} ({table.dice})", rows=tuple(spans))
        yield from (Line("info", f"Warning: {warning}") for warning in table.warnings)


def _source(words: list[str]) -> tuple[Path | None, str]:
    """The file, if the first word is one, and the name of a table."""
    from solo_arc import filesystem

    path = Path(words[0]) if words else None
    looks_like_one = path and (path.suffix[1:].isalpha() or path.is_absolute() or words[0].startswith("."))
    if path and (filesystem.is_file(path) or looks_like_one):
        return path, " ".join(words[1:])
    return None, " ".join(words)


def _outermost(tables: Sequence["RandomTable"]) -> list["RandomTable"]:
    """Those that no other leads to."""
    inner = {link.table for table in tables for row in table.rows for link in row.references}
    return [table for table in tables if table.name not in inner]


def _roll(
    table: "RandomTable", among: Sequence["RandomTable"], count: int, seed: int | None, faces: str
) -> tuple[object, list["Line"]]:
    from solo_arc.content.tables.random_table import roll_many
    from solo_arc.output_line import Line

    dice = seeded(seed, faces)
    rolls = roll_many(table, among, dice, count)
    for warning in dict.fromkeys([*table.warnings, *(note for roll in rolls for note in roll.notes)]):
        warn(f"Warning: {warning}")
    data = [
        {"text": r.text, "table": r.table, "dice": list(r.faces), "total": r.total, "notes": list(r.notes)}
        for r in rolls
    ]
    rows = tuple((str(roll.total), roll.text) for roll in rolls)
    return data, [Line("table", f"{table.name} ({table.dice})", rows=rows)]


@app.command(
    epilog=example(
        "gm table rumours.txt --list",
        "gm table oracles.json weather --count 3",
        "gm table rumours.txt --import",
        "gm table rumours",
    )
)
def table(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FILE] [TABLE]", help="With no file, your imported tables are used."),
    ] = None,
    show: Annotated[bool, typer.Option("--list", help="Show the tables as they were read.")] = False,
    keep: Annotated[
        bool, typer.Option("--import", help="Keep the file's tables for /table in play.")
    ] = False,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The file's, if it is not UTF-8: cp1250, say.")
    ] = None,
    count: Count = 1,
    seed: Seed = None,
    faces: Faces = "",
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """List, roll or import your own random tables."""
    from solo_arc.content.tables.import_store import import_tables, imported_tables
    from solo_arc.content.tables.loading import pick_table, read_tables
    from solo_arc.output_line import Line

    path, name = _source(words or [])
    if keep:
        if path is None or name:
            raise SoloArcError("--import takes one file, and keeps all of its tables.")
        kept = import_tables(path, encoding)
        hint = Line("hint", f"Imported. In play, roll one with /table {kept[0].name}")
        publish(as_json, markdown, list(map(_table_json, kept)), [*_listing(kept, False), hint])
        return
    tables = read_tables(path, encoding) if path else imported_tables()
    if not tables and (name or not as_json):
        missing = f'There is no file "{one_line(name)}", and no' if name else "No"
        raise SoloArcError(f"{missing} tables have been imported. Try: solo-arc gm table FILE --import")
    chosen = [pick_table(tables, name)] if name else tables
    if show or not words:
        in_full = bool(words) and (markdown or len(chosen) <= MOST_IN_FULL)
        hint = Line("hint", "Add a table's name to see its rows.")
        lines = [*_listing(chosen, in_full), *[hint] * (not in_full)]
        publish(as_json, markdown, list(map(_table_json, chosen)), lines)
    elif len(chosen := _outermost(chosen)) > 1:
        raise SoloArcError(
            f'{path} has {len(tables)} tables. Name one after the file, such as "{chosen[0].name}". '
            "--list shows them all."
        )
    else:
        refers = any(link.table for each in tables for row in each.rows for link in row.references)
        among = [*tables, *imported_tables()] if path and refers else tables
        publish(as_json, markdown, *_roll(chosen[0], among, count, seed, faces))


@app.command(
    epilog=example('gm ruling "I shin up the drainpipe" --skills Athletics,Stealth', "gm ruling - --json"),
)
def ruling(
    action: Annotated[list[str], typer.Argument(help="What the player does, or - for an action a line.")],
    skills: Annotated[list[str] | None, typer.Option(metavar="A,B", help="The skills on the sheet.")] = None,
    rules: Rules = None,
    setting: Annotated[
        str | None, typer.Option(metavar="NAME", help="Add this setting's activities.")
    ] = None,
    seed: Annotated[int | None, typer.Option(hidden=True)] = None,
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """What an action should roll, as play would propose."""
    from solo_arc.gm.action_rulings import RollSuggester
    from solo_arc.rules.entry_points import DEFAULT
    from solo_arc.rules.registry import ruleset

    sheet = [name.strip() for given in skills or () for name in given.split(",") if name.strip()]
    if setting:
        from solo_arc.gm.context import context_of

        context = context_of(setting, rules)
        suggester = RollSuggester(context.rules, sheet, context.setting.activities)
    else:
        suggester = RollSuggester(ruleset(rules or DEFAULT), sheet)
    for text in sys.stdin if action == ["-"] else [" ".join(action)]:
        found = suggester.rule(one_line(text).removeprefix("\ufeff"))
        if as_json or found.action or action != ["-"]:
            publish(as_json, markdown, found.as_json(), [found.line()])
