"""What a session holds between inputs, which is all that a /command may see and change."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from solo_arc.dice.roller import Faces
from solo_arc.engine.player_view import view
from solo_arc.engine.reaction_status import reading, responses
from solo_arc.output_line import Line
from solo_arc.rules.sheet import Sheet
from solo_arc.session.game import Game
from solo_arc.session.intended_action import Remark
from solo_arc.session.recent_mentions import Conversation
from solo_arc.session.reply import Reply

if TYPE_CHECKING:
    from solo_arc.intent.confirmed_readings import Learned
    from solo_arc.intent.reader import Reader


class SessionState:
    """A game, with how it is being played. `faces` are used next; with `real_dice` the rest are asked for.

    `gm` puts hidden stats on the sheet. `lessons` is the file of what this player has confirmed before.
    `source` is the file that /reload reads, in place of the one that the save knows of.
    `playing` is the member of a party who acts until the player says otherwise. `guests` are heroes
    whom a script supplies, and who are looked for before any file.
    """

    def __init__(self, game: Game, faces: Faces = ()) -> None:
        self.game = game
        self.faces = faces
        self.real_dice = False
        self.gm = False
        self.lessons: Path | None = None
        self.source: Path | None = None
        self._reader: tuple[object, Reader] | None = None
        self.quitting = False
        self.guests: tuple[Sheet, ...] = ()
        self.playing: str | None = None
        self.conversation = Conversation(game.state.scene)

    @cached_property
    def learned(self) -> "Learned | None":
        from solo_arc.intent.confirmed_readings import Learned

        return Learned(self.lessons) if self.lessons else None

    @property
    def reader(self) -> "Reader":
        """Made when it is first needed, and again if a reload brings another setting."""
        setting = self.game.scenario.setting
        if not self._reader or self._reader[0] is not setting:
            from solo_arc.intent.reader import Reader

            self._reader = setting, Reader(setting.activities if setting else (), self.learned)
        return self._reader[1]

    def reply(self, *lines: Line, error: str | None = None) -> Reply:
        """Its options are those of the next input, whoever this one named."""
        game = self.game
        named, game.named = game.named, self.standing_in
        try:
            return Reply(game.turn, view(game, self.gm), lines, error)
        finally:
            game.named = named

    @property
    def standing_in(self) -> str | None:
        """The member whom the player is `playing`, while that holds: outside a fight, and on their feet."""
        state = self.game.state
        return self.playing if self.playing and not state.fight and self.playing in state.standing else None

    def answered(self, remark: Remark, said: str) -> Reply:
        """The reply to what is no turn."""
        self.conversation.about(*remark.about)
        self.conversation.remarks += 1
        if response := remark.id and responses(self.game).get(remark.id):
            self.game.retold |= reading(self.game, response)[1]
        return replace(
            self.reply(*remark.lines),
            said=said,
            manner=remark.manner,
            stock=remark.stock,
            authored=bool(remark.id),
            addressed=remark.addressed,
            brief=not any(line.kind == "title" for line in remark.lines),
        )
