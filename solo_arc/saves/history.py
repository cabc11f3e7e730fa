"""Looking back over a campaign: what was shown, in order or by search. Nothing here is secret."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from solo_arc.engine.event_lines import PROSE
from solo_arc.output_line import Line
from solo_arc.records import loads
from solo_arc.saves.database import guarded
from solo_arc.saves.search_index import matches
from solo_arc.saves.store import Save

MOST_SEARCH_WORDS = 24
MOST_ANSWERS = 1000


@dataclass(frozen=True, slots=True)
class PastTurn:
    """A turn as it was shown, with its latest narration, and the looking and asking that followed it.

    `written` has the answers in that talk which an author wrote, as against stock replies.
    """

    turn: int
    input: str
    lines: tuple[Line, ...]
    narration: str = ""
    talk: tuple[tuple[str, str], ...] = ()
    written: tuple[str, ...] = ()

    @property
    def story(self) -> str:
        """Its words, without the dice."""
        told = [line.text for line in self.lines if line.kind in {*PROSE, "note", "oracle"}]
        return " ".join(filter(None, [*told, self.narration, *(answer for _, answer in self.talk)]))


class History:
    """The present line of play: undone turns are left out."""

    def __init__(self, save: Save) -> None:
        self._save = save

    def entries(self, first: int = 0, last: int | None = None) -> Iterator[PastTurn]:
        save, db = self._save, self._save.connection
        span = (first, save.head.depth if last is None else last)
        query = """SELECT path.depth, id, input, lines FROM path JOIN turns ON id = turn
                   WHERE path.depth BETWEEN ? AND ? ORDER BY path.depth"""
        with guarded(save.path):
            for depth, turn, said, lines in db.execute(query, span).fetchall():
                prose = db.execute(
                    "SELECT kind, input, text FROM prose WHERE turn = ? ORDER BY id", (turn,)
                ).fetchall()
                told = [text for kind, _, text in prose if kind == "narration" and text]
                talk = tuple((asked, text) for kind, asked, text in prose if kind != "narration")
                written = tuple(text for kind, _, text in prose if kind == "talk")
                yield PastTurn(depth, said, loads(lines), told[-1] if told else "", talk, written)

    def recent(self, count: int) -> list[PastTurn]:
        """The last turns, oldest first, the present one included."""
        return list(self.entries(self._save.head.depth - count + 1))

    def answers(self) -> str:
        """The latest replies to looking and asking, as one text."""
        query = """SELECT text FROM prose WHERE kind != 'narration' AND turn IN (SELECT turn FROM path)
                   ORDER BY id DESC LIMIT ?"""
        with guarded(self._save.path):
            return "\n".join(text for (text,) in self._save.connection.execute(query, (MOST_ANSWERS,)))

    def search(self, text: str, limit: int, before: int | None = None) -> list[PastTurn]:
        """The turns that best match any of the words, best first. Search syntax in the text is only text."""
        words = list(dict.fromkeys(re.findall(r"[^\W_]+", text.lower())))[:MOST_SEARCH_WORDS]
        if not words:
            return []
        end = self._save.head.depth + 1 if before is None else before
        with guarded(self._save.path):
            depths = list(dict.fromkeys(matches(self._save.connection, words, end, limit * 4)))[:limit]
        return [entry for depth in depths for entry in self.entries(depth, depth)]

    def tokens(self) -> tuple[int, int]:
        """All that models have read and written for this campaign, undone turns included."""
        with guarded(self._save.path):
            read, written = self._save.connection.execute(
                "SELECT total(tokens_in), total(tokens_out) FROM prose"
            ).fetchone()
        return int(read), int(written)
