"""What a session holds between inputs, which is all that a /command may see and change."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from solo_arc.dice.roller import Faces
from solo_arc.engine.player_view import view
from solo_arc.intent.reading import Reading
from solo_arc.narration.passage import topics
from solo_arc.output_line import Line
from solo_arc.session.free_text import situation
from solo_arc.session.game import Game
from solo_arc.session.reply import Reply

if TYPE_CHECKING:
    from solo_arc.intent.confirmed_readings import Learned
    from solo_arc.intent.reader import Reader


class SessionState:
    """A game, with how it is being played. `faces` are used next; with `real_dice` the rest are asked for.

    `gm` puts hidden stats on the sheet. `lessons` is the file of what this player has confirmed before.
    """

    def __init__(self, game: Game, faces: Faces = ()) -> None:
        self.game = game
        self.faces = faces
        self.real_dice = False
        self.gm = False
        self.lessons: Path | None = None
        self.quitting = False

    @cached_property
    def learned(self) -> "Learned | None":
        from solo_arc.intent.confirmed_readings import Learned

        return Learned(self.lessons) if self.lessons else None

    @cached_property
    def reader(self) -> "Reader":
        from solo_arc.intent.reader import Reader

        setting = self.game.scenario.setting
        return Reader(setting.activities if setting else (), self.learned)

    def reply(self, *lines: Line, error: str | None = None) -> Reply:
        return Reply(self.game.turn, view(self.game, self.gm), lines, error)

    def read(self, text: str) -> Reading:
        return self.reader.read(text, situation(self.game))

    def talk(self, said: str, manner: str, topic: str | None) -> Reply:
        """Looking, asking and everyday acts are no turn. The author's answer comes first, if there is one."""
        lines = (Line("aside", text) for text in topics(self.game).get(topic or "", "").splitlines())
        return replace(self.reply(*lines), said=said, manner=manner)
