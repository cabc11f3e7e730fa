"""The tables that the user has imported. Each import is a file of its own, which is never written again."""

import json
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path

from solo_arc import records
from solo_arc.content.tables.draft_to_table import free_name
from solo_arc.content.tables.loading import read_tables
from solo_arc.content.tables.random_table import RandomTable, Row
from solo_arc.content.tables.references import find_circle
from solo_arc.errors import SoloArcError
from solo_arc.filesystem import data_path, files_in, write_new
from solo_arc.format_1 import upgraded
from solo_arc.text import name_key, one_line, slug

FORMAT = 2
SUFFIX = ".tables"

Tables = tuple[RandomTable, ...]


def import_tables(path: Path, encoding: str | None = None) -> Tables:
    """Keep a file's tables for play. Gives them as they are now named, with a warning where names met."""
    tables, source = read_tables(path, encoding), str(path.resolve())
    shelf = _Shelf()
    before = shelf.tables()
    added = shelf.add(source, tables)
    if circle := find_circle(shelf.tables()):
        raise SoloArcError(f"{path} was not imported. {circle[1]}")
    if shelf.tables() != before:
        _write(source, tables)
    return added


def imported_tables() -> Tables:
    return _Shelf().tables()


class _Shelf:
    """The imports, in order. No two tables share a name, and none is dropped for another."""

    def __init__(self) -> None:
        self.held: dict[str, RandomTable] = {}
        self.names: dict[tuple[str, str], str] = {}
        """What each table, known by its file and its name there, is called here."""
        for file in _files():
            self.add(*_read(file))

    def tables(self) -> Tables:
        return tuple(self.held.values())

    def add(self, source: str, tables: Tables) -> Tables:
        taken = set(self.held)
        names = {table.name: self._name(source, table, taken) for table in tables}
        return tuple(self._hold(_renamed(table, names), table.name) for table in tables)

    def _name(self, source: str, table: RandomTable, taken: set[str]) -> str:
        """A name that another file's table has is followed by this file's."""
        key = name_key(table.name)
        if (source, key) not in self.names:
            free = key not in taken or self.held.get(key) == table
            name = table.name if free else free_name(f"{table.name} ({one_line(Path(source).stem)})", taken)
            self.names[source, key] = name
            taken.add(name_key(name))
        return self.names[source, key]

    def _hold(self, table: RandomTable, written: str) -> RandomTable:
        """A table that has changed in its file takes the place of the earlier one, which is kept."""
        key, notes = name_key(table.name), []
        if table.name != written:
            notes.append(f'The name "{written}" is taken, so this one is "{table.name}".')
        if (earlier := self.held.get(key)) and earlier != table:
            kept = free_name(f"{earlier.name} (earlier)", self.held)
            self.held[name_key(kept)] = replace(earlier, name=kept, columns=())
            notes.append(f'The version imported before is kept as "{kept}".')
        self.held[key] = table
        return replace(table, warnings=(*table.warnings, *notes))


def _renamed(table: RandomTable, names: dict[str, str]) -> RandomTable:
    if all(old == new for old, new in names.items()):
        return table

    def relinked(row: Row) -> Row:
        links = tuple(replace(link, table=names.get(link.table, link.table)) for link in row.references)
        return replace(row, references=links) if links else row

    name = names.get(table.name, table.name)
    columns = (replace(part, name=part.name.replace(table.name, name, 1)) for part in table.columns)
    rows = tuple(map(relinked, table.rows))
    return replace(table, name=name, rows=rows, columns=tuple(_renamed(part, names) for part in columns))


def _files() -> list[Path]:
    return files_in(data_path("tables"), f"*{SUFFIX}")


def _digest(body: bytes) -> str:
    return blake2b(body.strip(), digest_size=8).hexdigest()


def _read(file: Path) -> tuple[str, Tables]:
    """A line of JSON with the format, the source and a digest; then the tables as records."""
    try:
        head, _, body = file.read_bytes().partition(b"\n")
        header = json.loads(head)
        if header["format"] > FORMAT:
            raise SoloArcError(f"{file} is in the newer format {header['format']}. Upgrade solo-arc.")
        if header["digest"] != _digest(body):
            raise ValueError
        data = json.loads(body)
        return str(header["source"]), records.decode(upgraded(data) if header["format"] == 1 else data)
    except OSError as error:
        raise SoloArcError(f"Cannot read {file}: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise SoloArcError(f"{file} is damaged. Delete it, and import its tables again.") from None


def _write(source: str, tables: Tables) -> None:
    body = records.dumps(tables).encode()
    header = json.dumps({"format": FORMAT, "source": source, "digest": _digest(body)}).encode()
    numbers = [int(file.name[:6]) for file in _files() if file.name[:6].isdecimal()]
    name = f"{max(numbers, default=0) + 1:06}-{slug(Path(source).stem)}-{_digest(header)}"
    write_new(data_path("tables") / f"{name}{SUFFIX}", b"%b\n%b\n" % (header, body))
