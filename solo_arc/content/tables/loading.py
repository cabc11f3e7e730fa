"""Reading a file of tables, whatever its kind, and choosing one of them by name."""

import re
from collections.abc import Iterable
from pathlib import Path

from solo_arc.content.tables import limits
from solo_arc.content.tables.decoding import decoded
from solo_arc.content.tables.draft import TableDraft, source_lines
from solo_arc.content.tables.draft_to_table import build_tables
from solo_arc.content.tables.generator_text import generator_drafts
from solo_arc.content.tables.json_tables import json_drafts
from solo_arc.content.tables.json_values import line_of, parse_json
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.markdown import has_pipe_table, markdown_drafts
from solo_arc.content.tables.random_table import RandomTable
from solo_arc.content.tables.row_ranges import short_list
from solo_arc.content.tables.spreadsheet import sheet_drafts
from solo_arc.content.yaml_document import read_bytes
from solo_arc.errors import ContentError, Fault, Refused
from solo_arc.text import label_of, name_key, one_line, shorten, unknown

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_JSON = re.compile(r'\s*(?:(?:\[\s*)?\{\s*"|\[\s*"[^"\n]*"\s*,)')
_TYPESET = re.compile(r"\s*(?:\{\|(?: *\w+=|$)|\\begin\{\w*tab|\[table\]\s*(?:$|\[tr))", re.I)
_SAVE_AS = {
    "Save the sheet as CSV.": (".xlsx", ".xls", ".ods", ".numbers"),
    "Paste the table into a text file.": (".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm"),
    "Use the JSON export.": (".yaml", ".yml", ".toml", ".xml"),
}


def read_tables(path: Path, encoding: str | None = None) -> tuple[RandomTable, ...]:
    """A file's tables: at least one, or a SoloArcError that names the line and the cause."""
    return parse_tables(read_bytes(path), path, encoding)


def parse_tables(data: bytes, path: Path, encoding: str | None = None) -> tuple[RandomTable, ...]:
    """The tables in a file's bytes. `path` hints at the kind, names an untitled table and is in messages."""
    suffix, untitled = path.suffix.lower(), label_of(one_line(path.stem).replace("-", " ")) or "Table"
    values = None
    try:
        for advice, suffixes in _SAVE_AS.items():
            if suffix in suffixes:
                raise Unreadable(1, f"Tables are not read from {suffix} files. {advice}")
        text, warnings = decoded(data, encoding)
        text = _COLOUR_CODE.sub("", text).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        if suffix == ".json" or _JSON.match(text):
            drafts = json_drafts(values := parse_json(text))
        else:
            drafts = _text_drafts(text.replace("\xa0", " "), suffix)
        if not (drafts := [draft for draft in drafts if draft.rows]):
            cause = "No table with rows is in this file." if text.strip() else "The file is empty."
            raise Unreadable(1, cause)
        for draft in drafts:
            draft.warnings[:0] = warnings
            draft.name = draft.name or untitled * bool(values)  # Only a text has a header among its rows.
        return build_tables(drafts, untitled)
    except Unreadable as fault:
        line = fault.place if values is None else line_of(text, fault.place)
        raise ContentError([Fault(str(path), line, fault.message)]) from None


def _text_drafts(text: str, suffix: str) -> list[TableDraft]:
    limits.CHARACTERS.check(len(text), text.count("\n", 0, limits.CHARACTERS.most) + 1)
    limits.LINES.check(text.count("\n"), limits.LINES.most + 1)
    for line in (lines := source_lines(text)):
        limits.LINE_LENGTH.check(len(line.text), line.number)
        if _TYPESET.match(line.text):
            raise Unreadable(
                line.number, "Wikitext, LaTeX and BBCode are not read. Paste the table as shown."
            )
    sheet = suffix in (".csv", ".tsv", ".tab")
    if has_pipe_table(text) or suffix in (".md", ".markdown"):
        return markdown_drafts(text, prose=True)
    if suffix != ".csv" and (drafts := generator_drafts(lines)):
        return drafts
    prose = not sheet and bool(re.search(r"(?m)^#{1,6} \w", text))
    cells = None if prose else sheet_drafts(lines, sheet)
    return markdown_drafts(text, prose) if cells is None else cells


def pick_table(tables: Iterable[RandomTable], name: str) -> RandomTable:
    """The table or column with this name in any case, or the only one whose name has these words."""
    tables = list(tables)
    columns = [column for table in tables for column in table.columns]
    key, words = name_key(name), [name_key(word) for word in name.replace("/", " ").split()]
    tests = (
        lambda table: name_key(table.name) == key,
        lambda table: name_key(table.name.rpartition(" / ")[2]) == key,
        lambda table: key in name_key(table.name),
        lambda table: all(word in name_key(table.group + table.name) for word in words),
    )
    for test in tests if words else ():
        found = list(filter(test, tables)) or list(filter(test, columns))
        outer = found and all(table.name.startswith(f"{found[0].name} / ") for table in found[1:])
        if outer or (found and test is tests[0]):
            return found[0]
        if found:
            names = short_list([f'"{table.name}"' for table in found])
            raise Refused(f'"{shorten(name, 60)}" fits {names}. Give more of the name.')
    raise Refused(unknown("table", name, (table.name for table in tables)))
