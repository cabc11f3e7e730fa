"""Reading a file of tables, whatever its kind, and choosing one of them by name."""

import re
from collections.abc import Iterable
from pathlib import Path

from solo_arc.content.tables import json_tables, limits
from solo_arc.content.tables.draft import Draft, SourceLine
from solo_arc.content.tables.draft_to_table import build_tables
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.markdown import boxes_as_pipes, has_headings, has_pipe_table, markdown_drafts
from solo_arc.content.tables.random_table import RandomTable
from solo_arc.content.tables.row_ranges import short_list
from solo_arc.content.tables.spreadsheet import sheet_drafts
from solo_arc.content.tables.strip_markup import start_file
from solo_arc.content.yaml_document import read_bytes
from solo_arc.errors import ContentError, Fault, Refused
from solo_arc.text import label_of, name_key, one_line, shorten, unknown

# Left to choose among every code page, a detector reads a short table's "ñ" as "ń".
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_SAVE_AS = {
    "Save the sheet as CSV.": (".xlsx", ".xls", ".ods", ".numbers"),
    "Paste the table into a text file.": (".pdf", ".doc", ".docx", ".odt", ".rtf", ".html", ".htm"),
    "Use the JSON export.": (".yaml", ".yml"),
}


def read_tables(path: Path) -> tuple[RandomTable, ...]:
    """A file's tables: at least one, or a SoloArcError that names the line and the cause."""
    from charset_normalizer import from_bytes

    data, suffix = read_bytes(path), path.suffix.lower()
    for advice, suffixes in _SAVE_AS.items():
        if suffix in suffixes:
            raise _error(path, 1, f"Tables are not read from {suffix} files. {advice}")
    text = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if text is None or "\0" in str(text):
        raise _error(path, 1, "This is not text in an encoding that can be read. Save it as UTF-8.")
    return parse_tables(str(text), path)


def parse_tables(text: str, path: Path) -> tuple[RandomTable, ...]:
    """The tables in a text. `path` hints at the kind, names an untitled table and stands in messages."""
    text = _COLOUR_CODE.sub("", text).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    suffix, untitled = path.suffix.lower(), label_of(one_line(path.stem).replace("-", " ")) or "Table"
    values = None
    start_file()
    try:
        if suffix == ".json" or _JSON.match(text):
            values = json_tables.parse_json(text)
            return build_tables(json_tables.json_drafts(values), untitled)
        return build_tables(_text_drafts(text, suffix), untitled)
    except Unreadable as fault:
        line = fault.place if values is None else json_tables.line_of(text, fault.place)
        raise _error(path, line, fault.message) from None


def _error(path: Path, line: int, message: str) -> ContentError:
    return ContentError([Fault(str(path), line, message)])


def _text_drafts(text: str, suffix: str) -> list[Draft]:
    last = text.count("\n", 0, limits.CHARACTERS.most) + 1
    limits.CHARACTERS.check(len(text), last)
    limits.LINES.check(text.count("\n"), limits.LINES.most + 1)
    lines = [SourceLine(number, line) for number, line in enumerate(text.replace("\xa0", " ").split("\n"), 1)]
    for line in lines:
        limits.LINE_LENGTH.check(len(line.text), line.number)
    lines = boxes_as_pipes(lines)
    sheet = suffix in (".csv", ".tsv", ".tab")
    prose = has_pipe_table(lines) or (not sheet and (suffix in (".md", ".markdown") or has_headings(lines)))
    drafts = None if prose else sheet_drafts(lines, sheet)
    if drafts is None:
        drafts = markdown_drafts(lines, prose)
    if not (drafts := [draft for draft in drafts if draft.rows]):
        raise Unreadable(1, "No table with rows is in this file." if text.strip() else "The file is empty.")
    return drafts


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
