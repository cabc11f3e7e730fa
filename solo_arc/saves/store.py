"""Writing turns to a save and reading them back. Undo moves a pointer, so no branch is lost."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from solo_arc import filesystem
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.tables.random_table import RandomTable
from solo_arc.dice.roller import Faces
from solo_arc.engine.command import SECRET, Command
from solo_arc.engine.events import folded
from solo_arc.engine.solo.author_commands import Reload
from solo_arc.engine.solo.oracle_and_dice import RollTable
from solo_arc.engine.state import State
from solo_arc.engine.step import Position
from solo_arc.errors import SaveError
from solo_arc.output_line import Line
from solo_arc.records import dumps, loads
from solo_arc.resolve_turn import revision_of
from solo_arc.rules.events import Event
from solo_arc.saves import database, search_index
from solo_arc.saves.database import guarded
from solo_arc.saves.hash_chain import PROSE_COLUMNS, TURN_COLUMNS, Head, checked_head, digest, root_hash
from solo_arc.saves.scenario_copy import copy_of, restored, source_of

CHECKPOINT = 50
"""The whole state is stored every so many turns, so that loading folds only those since."""


@dataclass(frozen=True, slots=True)
class Turn:
    """One turn as it is saved. `input` is what the player did, and `lines` what they were shown."""

    input: str
    command: Command
    faces: Faces
    events: tuple[Event, ...]
    lines: tuple[Line, ...]


class Save:
    """One campaign. With no path it lives in memory."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None, head: Head) -> None:
        self.connection = connection
        self.path = path
        self.head = head

    @classmethod
    def create(cls, scenario: Scenario, seed: int, first: Turn, state: State, path: Path | None) -> "Save":
        """The file appears with its first turn in it, or not at all."""
        save = cls(database.in_memory(), None, Head())
        about = {"seed": seed, "title": scenario.title, "source": source_of(scenario)}
        meta = {key: dumps(value) for key, value in about.items()} | copy_of(scenario)
        with save.connection:
            save.connection.executemany("INSERT INTO meta VALUES (?, ?)", meta.items())
            save.connection.execute("UPDATE head SET seal = ?", (save.head.seal,))
        save.append(first, Position(scenario, state))
        if path is None:
            return save
        filesystem.write_new(path, database.as_bytes(save.connection))
        save.close()
        return cls(database.connect(path), path, save.head)

    @classmethod
    def open(cls, path: Path, to_play: bool = False) -> "Save":
        """A damaged, altered, foreign or newer file is refused, and left untouched.

        One of an earlier format is upgraded: in its file `to_play`, and otherwise in a copy in memory.
        """
        from solo_arc.saves import known_tags  # noqa: F401

        connection = database.connect(path)
        try:
            with guarded(path):
                connection.execute("BEGIN")
                head = checked_head(connection, path)
                database.check_whole(connection, path)
                if connection.execute("PRAGMA user_version").fetchone()[0] < database.VERSION:
                    from solo_arc.saves.upgrade import upgrade

                    if not to_play:
                        with closing(connection) as file:
                            connection = database.copy_of(file)
                    head = upgrade(connection, head)
                connection.commit()
        except BaseException:
            connection.close()
            raise
        return cls(connection, path, head)

    def close(self) -> None:
        self.connection.close()

    def meta(self, key: str) -> str:
        with guarded(self.path):
            return str(self.connection.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()[0])

    @property
    def seed(self) -> int:
        return int(self.meta("seed"))

    @cached_property
    def reloads(self) -> set[int]:
        """The rows of the turns that took up an edited scenario."""
        query = """SELECT id FROM turns WHERE command LIKE '{"$":"reload"%'"""
        with guarded(self.path):
            return {turn for (turn,) in self.connection.execute(query)}

    def version(self) -> int:
        """The row of the turn that brought in the scenario now played; 0 for the one that play began with."""
        query = "SELECT 1 FROM path WHERE turn = ? AND depth <= ?"
        with guarded(self.path):
            latest = sorted(self.reloads, reverse=True)
            return next(
                (n for n in latest if self.connection.execute(query, (n, self.head.depth)).fetchone()), 0
            )

    def _kept(self, version: int) -> dict[str, str]:
        if not version:
            return dict(self.connection.execute("SELECT key, value FROM meta"))
        (stored,) = self.connection.execute("SELECT command FROM turns WHERE id = ?", (version,)).fetchone()
        command: Reload = loads(stored)
        return command.copy | {"source": dumps(command.source)}

    def scenario(self, version: int | None = None) -> Scenario:
        """The scenario that is now played, or another version of it."""
        with guarded(self.path):
            return restored(self._kept(self.version() if version is None else version))

    def source(self) -> Path | None:
        """The author's file that the scenario now played was read from, if the save knows of one."""
        with guarded(self.path):
            known = loads(self._kept(self.version()).get("source", '""'))
            return Path(known) if known else None

    @cached_property
    def tables(self) -> dict[str, tuple[RandomTable, ...]]:
        """The player's own tables, by digest. The first roll on each holds it, just as it then was."""
        query = """SELECT command FROM turns WHERE command LIKE '{"$":"roll_table"%"tables":[{%'"""
        with guarded(self.path):
            rolls: list[RollTable] = [loads(row[0]) for row in self.connection.execute(query)]
        return {roll.digest: roll.tables for roll in rolls}

    def command(self, stored: str) -> Command:
        """A stored command, with any tables that an earlier turn holds for it."""
        command: Command = loads(stored)
        if isinstance(command, RollTable) and command.digest:
            return replace(command, tables=self.tables[command.digest])
        return command

    def position(self) -> Position:
        """Where the campaign stands."""
        return Position(self.scenario(), self.state_after(self.turn_id(self.head.depth)))

    def turn_id(self, depth: int) -> int:
        """The row of the turn at this depth on the present line of play; 0 before the first."""
        with guarded(self.path):
            found = self.connection.execute("SELECT turn FROM path WHERE depth = ?", (depth,)).fetchone()
        return found[0] if found else 0

    def state_after(self, turn_id: int) -> State:
        """The nearest checkpoint, with the events since folded in."""
        with guarded(self.path):
            since, stored = [], ""
            while not stored:
                query = "SELECT parent, events, state FROM turns WHERE id = ?"
                turn_id, events, stored = self.connection.execute(query, (turn_id,)).fetchone()
                since.append(events)
            return folded(
                loads(stored), (event for events in reversed(since[:-1]) for event in loads(events))
            )

    def turns(self, first: int = 0) -> Iterator[Turn]:
        """The line of play that led here, from this depth."""
        query = """SELECT input, command, faces, events, lines FROM path JOIN turns ON id = turn
                   WHERE path.depth BETWEEN ? AND ? ORDER BY path.depth"""
        with guarded(self.path):
            for said, command, *records in self.connection.execute(
                query, (first, self.head.depth)
            ).fetchall():
                yield Turn(said, self.command(command), *map(loads, records))

    def append(self, turn: Turn, after: Position) -> None:
        """Commit the next turn. Turns that had been undone stay in the file, off the line of play."""
        depth, row_id, parent = self.head.depth + 1, self.head.rows + 1, self.turn_id(self.head.depth)
        command, state = turn.command, after.state
        if isinstance(command, RollTable) and command.digest in self.tables:
            command = replace(command, tables=())
        records = map(dumps, (command, turn.faces, turn.events, turn.lines))
        row = (
            row_id,
            parent,
            depth,
            revision_of(after),
            turn.input,
            *records,
            "" if depth % CHECKPOINT else dumps(state),
        )
        with guarded(self.path):
            above = self.connection.execute("SELECT hash FROM turns WHERE id = ?", (parent,)).fetchone()
            row_hash = digest(above[0] if above else root_hash(self.connection), *row)
        head = Head(depth, depth, row_hash, row_id, self.head.prose_hash, _summary(state))
        with self._moving_to(head) as db:
            db.execute(
                f"INSERT INTO turns ({TURN_COLUMNS}, hash) VALUES ({'?,' * len(row)}?)", (*row, row_hash)
            )
            db.execute("DELETE FROM path WHERE depth >= ?", (depth,))
            db.execute("INSERT INTO path VALUES (?, ?)", (depth, row_id))
            search_index.add_turn(db, row_id, turn.input, turn.lines)
        if isinstance(command, RollTable) and command.tables:
            self.tables[command.digest] = command.tables
        if isinstance(command, Reload):
            self.reloads.add(row_id)

    def caught_up(self) -> bool:
        """Take up any secret notes that another program has added since, such as a kept idea."""
        with guarded(self.path):
            if (
                not self.path
                or self.connection.execute("SELECT seal FROM head").fetchone()[0] == self.head.seal
            ):
                return False
            with self.connection as db:
                db.execute("BEGIN")
                head = checked_head(db, self.path)
                added = db.execute("SELECT input FROM turns WHERE id > ?", (self.head.rows,)).fetchall()
        if only_notes := added == [(SECRET,)] * (head.depth - self.head.depth) and bool(added):
            self.head = head
        return only_notes

    def move(self, depth: int) -> State:
        """Undo or redo to a depth from 0 to the tip."""
        state = self.state_after(self.turn_id(depth))
        with self._moving_to(replace(self.head, depth=depth, summary=_summary(state))):
            return state

    def add_prose(self, kind: str, said: str, text: str, tokens: tuple[int, int] = (0, 0)) -> None:
        """Words that follow the present turn and change nothing: "narration", or an answer.

        That is "talk" if an author wrote it, and otherwise "stock".
        """
        row = (self.turn_id(self.head.depth), kind, said, text, *tokens)
        with self._moving_to(replace(self.head, prose_hash=digest(self.head.prose_hash, *row))) as db:
            db.execute(f"INSERT INTO prose ({PROSE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", row)
            (place,) = db.execute("SELECT count(*) FROM prose WHERE turn = ?", row[:1]).fetchone()
            search_index.add_prose(db, row[0], place, said, text)

    @contextmanager
    def _moving_to(self, head: Head) -> Iterator[sqlite3.Connection]:
        """One transaction, which goes ahead only if nobody else has written since we last did."""
        with guarded(self.path), self.connection as db:
            values = (head.depth, head.summary, head.seal, self.head.seal)
            if not db.execute(
                "UPDATE head SET depth = ?, summary = ?, seal = ? WHERE seal = ?", values
            ).rowcount:
                raise SaveError(
                    f"Another program has played on in {self.path} since this one opened it. "
                    "Nothing was written. Resume the save to go on from where it now stands."
                )
            yield db
        self.head = head


def _summary(state: State) -> str:
    now = {"hero": state.hero.name, "scene": state.scene, "ending": state.ending}
    return json.dumps({**now, "adventure": state.adventure} if state.adventure else now)
