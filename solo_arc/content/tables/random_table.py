"""A random table, and a roll on it."""

from bisect import bisect
from collections.abc import Iterable, Sequence

from solo_arc.content.tables.table_dice import roll_die
from solo_arc.dice.roller import Dice, Faces
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.text import name_key, shorten

MOST_ROLLS = 200
DEEPEST = 20
MOST_REPEATS = 3
MOST_REROLLS = 10
MOST_OVERLAPPING = 100
LONGEST_RESULT = 20_000
SLOT = "\t"
DRAWN_ONCE = "Foundry draws each result only once. So do the rolls of one --count; separate rolls may repeat."


@record("table.reference", "table times distinct inline")
class Reference:
    """A further roll that a row calls for. With no `table`, it is on the row's own.

    `distinct` rolls again rather than repeat a row. An `inline` result fills the row's next slot.
    """

    table: str = ""
    times: int = 1
    distinct: bool = False
    inline: bool = False


@record("table.row", "min max text references template")
class Row:
    """`template`, if there is one, is the text with a SLOT for each inline reference."""

    min: int
    max: int
    text: str
    references: tuple[Reference, ...] = ()
    template: str = ""


@record("table", "name dice rows warnings group columns")
class RandomTable:
    """`group` is the headings above it. With several result columns, `columns` has each as its own table."""

    name: str
    dice: str
    rows: tuple[Row, ...]
    warnings: tuple[str, ...] = ()
    group: str = ""
    columns: tuple["RandomTable", ...] = ()


@record()
class TableRoll:
    """`total` is the first roll's and `faces` are those of every roll. `notes` tell of gaps and overlaps."""

    table: str
    dice: str
    faces: Faces
    total: int
    text: str
    notes: tuple[str, ...] = ()


def roll_on(table: RandomTable, tables: Iterable[RandomTable], dice: Dice) -> TableRoll:
    """Roll on `table`, and on those of `tables` that the result refers to. The first of a name is used."""
    roller = _Roller(tables, dice)
    total, rows = roller.land(table)
    text = roller.read(table, total, rows, (table.name,))
    notes = tuple(dict.fromkeys(roller.notes))
    return TableRoll(table.name, table.dice, tuple(roller.faces), total, text, notes)


def roll_many(table: RandomTable, tables: Sequence[RandomTable], dice: Dice, count: int) -> list[TableRoll]:
    """Several rolls. Where each result is drawn only once, a roll that repeats a row is made again."""
    if DRAWN_ONCE not in table.warnings:
        return [roll_on(table, tables, dice) for _ in range(count)]
    drawn: dict[int, TableRoll] = {}
    for _ in range(MOST_ROLLS * count if count <= len(table.rows) else 0):
        roll = roll_on(table, tables, dice)
        drawn.setdefault(bisect(table.rows, roll.total, key=lambda row: row.min), roll)
        if len(drawn) == count:
            return list(drawn.values())
    raise Refused(f'"{table.name}" draws each result only once, and {count} different ones did not come up.')


def circle_message(names: Iterable[str]) -> str:
    return f"These tables refer to each other in a circle: {shorten(' → '.join(names), 300)}."


class _Roller:
    """`trail` is always the names of the tables that led to a roll, with its own last."""

    def __init__(self, tables: Iterable[RandomTable], dice: Dice) -> None:
        self.tables = {name_key(table.name): table for table in reversed(list(tables))}
        self.dice = dice
        self.rolls = 0
        self.faces: list[int] = []
        self.notes: list[str] = []

    def land(self, table: RandomTable) -> tuple[int, list[Row]]:
        self.rolls += 1
        if self.rolls > MOST_ROLLS:
            raise Refused(f'One result may take {MOST_ROLLS} rolls, and "{table.name}" is past that limit.')
        total, faces = roll_die(table.dice, self.dice, table.name)
        self.faces += faces
        return total, [row for row in table.rows if row.min <= total <= row.max]

    def read(self, table: RandomTable, total: int, rows: list[Row], trail: tuple[str, ...]) -> str:
        if not rows:
            self.notes.append(f'"{table.name}" has a gap at {total}: no row covers it.')
            return f"(no row for {total})"
        if len(rows) > 1:
            self.notes.append(f'"{table.name}" has an overlap at {total}: {len(rows)} rows cover it.')
        text = " / ".join([self.fill(table, row, trail) for row in rows[:MOST_OVERLAPPING]])
        return shorten(text[: LONGEST_RESULT * 2], LONGEST_RESULT)

    def fill(self, table: RandomTable, row: Row, trail: tuple[str, ...]) -> str:
        text, further = row.template or row.text, []
        for reference in row.references:
            result = self.follow(reference, table, row, trail)
            if reference.inline:
                text = text.replace(SLOT, result or reference.table or table.name, 1)
            elif result:
                further.append(result)
        return f"{text} → {'; '.join(further)}" if further else text

    def follow(self, reference: Reference, origin: RandomTable, row: Row, trail: tuple[str, ...]) -> str:
        if not (table := self.target(reference, origin, trail)):
            return ""
        seen, results = [[row]] if table is origin else [], []
        for _ in range(reference.times):
            total, rows = self.land(table)
            for _ in range(MOST_REROLLS):
                if reference.distinct and rows in seen:
                    total, rows = self.land(table)
            seen.append(rows)
            results.append(self.read(table, total, rows, (*trail, table.name)))
        return "; ".join(results)

    def target(self, reference: Reference, origin: RandomTable, trail: tuple[str, ...]) -> RandomTable | None:
        table = self.tables.get(name_key(reference.table)) if reference.table else origin
        if table is None:
            self.notes.append(f'There is no table "{reference.table}" to roll on. Import it too.')
        elif table.name == origin.name and trail.count(table.name) > MOST_REPEATS:
            self.notes.append(f'"{table.name}" kept asking to be rolled again, and was stopped.')
            return None
        elif table.name != origin.name and table.name in trail:
            raise Refused(circle_message((*trail[trail.index(table.name) :], table.name)))
        elif len(trail) > DEEPEST:
            raise Refused(f'Tables may refer {DEEPEST} deep, and "{table.name}" is past that limit.')
        return table
