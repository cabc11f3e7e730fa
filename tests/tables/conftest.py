import json

import pytest

from solo_arc.content.tables.loading import read_tables


@pytest.fixture
def write(tmp_path):
    def write(content, name="sample.txt"):
        text = json.dumps(content, indent=1) if isinstance(content, dict | list) else content
        path = tmp_path / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def read(write):
    return lambda content, name="sample.txt": read_tables(write(content, name))


@pytest.fixture
def outline(read):
    """A file's tables, a line each: "Weather 1d6: 1-3 Fog | 4-6 Rain", with any warnings after a "!"."""

    def numbers(row):
        return row.min if row.min == row.max else f"{row.min}-{row.max}"

    def line(table):
        rows = " | ".join(f"{numbers(row)} {row.text}" for row in table.rows)
        return " ! ".join([f"{table.name} {table.dice}: {rows}", *table.warnings])

    return lambda content, name="sample.txt": "\n".join(map(line, read(content, name)))
