"""Running the table: one input in, one reply out."""

import re
from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from solo_arc.dice.roller import Faces, NoSuchFace, RollNeeded, die_name, parse_faces
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Note, Rest, at_ease
from solo_arc.engine.event_lines import around_narration
from solo_arc.engine.outcomes import item_name
from solo_arc.engine.player_view import view
from solo_arc.engine.scene_actions import Choose, Improvised
from solo_arc.engine.solo.own_scenes import in_own_scene
from solo_arc.engine.step import Position
from solo_arc.engine.turns import story_over
from solo_arc.errors import Refused
from solo_arc.generation.campaign_commands import NEXT
from solo_arc.intent.reading import Reading
from solo_arc.narration.passage import Passage, SceneText, stage, topics, voice
from solo_arc.output_line import Line
from solo_arc.session import commands, journal
from solo_arc.session.exact_input import amended, listed_option, split_spend
from solo_arc.session.free_text import Deed, deed_of, missing_skill, situation, with_stand_in
from solo_arc.session.game import Game
from solo_arc.session.reply import Reply
from solo_arc.text import one_line, plain

if TYPE_CHECKING:
    from solo_arc.intent.confirmed_readings import Learned
    from solo_arc.intent.reader import Reader

LONGEST_INPUT = 2000
LONGEST_PROSE = 20_000
_RESTING = re.compile(
    r"(i |i'll )?((take|have|get) (a|some) (\w+ )?)?(rest|nap|sleep)\b(?! (my|the|an?|it)\b)", re.IGNORECASE
)


class Player(Protocol):
    """Someone who can be asked. With nobody there, the first offline proposal is taken."""

    def confirm(self, deed: Deed) -> Command:
        """One of the deed's ways, perhaps amended. Raises Refused to cancel."""

    def how(self, goal: str) -> str:
        """The player's own way to a goal, or nothing for a bare roll."""


@dataclass(frozen=True, slots=True)
class _Waiting:
    """A turn that needs real dice. Nothing of it is saved or shown until the last face is in."""

    command: Command
    said: str
    faces: Faces
    sides: tuple[int, ...]


def _handful(dice: Iterable[str]) -> str:
    """Dice as they are asked for at a table: "3d6", "d8, d6"."""
    runs = ((name, len(list(run))) for name, run in groupby(dice))
    return ", ".join(f"{count}{name}" if count > 1 else name for name, count in runs)


class Session:
    """`faces` are the next faces to be used. With `real_dice` the rest are asked for.

    `gm` puts hidden stats on the sheet. `lessons` is the file of what this player has confirmed before.
    """

    def __init__(self, game: Game, faces: Faces = ()) -> None:
        self.game = game
        self.faces = faces
        self.real_dice = False
        self.gm = False
        self.lessons: Path | None = None
        self.player: Player | None = None
        self.waiting: _Waiting | None = None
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

    def send(self, text: str) -> Reply:
        """A refused input sets the reply's `error`. A save that cannot be written raises SaveError."""
        try:
            if len(text) > LONGEST_INPUT:
                raise Refused(f"That is too long: type at most {LONGEST_INPUT:,} characters.")
            text = one_line(text)
            return self._faces_given(self.waiting, text) if self.waiting else self._answer(text)
        except Refused as refusal:
            reply = self.reply(error=plain(str(refusal)))
            return replace(reply, needs=tuple(map(die_name, self.waiting.sides))) if self.waiting else reply

    def _answer(self, text: str) -> Reply:
        game = self.game
        if not text:
            raise Refused("Type an option's number, or what you do. /help lists the commands.")
        if text.startswith("/"):
            return self._slash(text)
        bare_word = commands.bare(text)
        if game.state.ending:
            if bare_word:
                return self._slash(bare_word)
            if game.scenario.open_ended and text.lower() in ("1", "n", "next"):
                return self._slash(NEXT)
            raise story_over(game)
        words, spend = split_spend(game, text)
        deed: Deed | Reply
        if bare_word and text not in game.scene.choices:
            return self._slash(bare_word)
        if option := listed_option(game, words):
            deed = (
                self._how(option.text)
                if option.command == Improvised()
                else Deed(option.text, (option.command,))
            )
        else:
            deed = self._understood(words)
        if isinstance(deed, Reply):
            return deed
        if spend and isinstance(deed.ways[0], journal.WRITTEN):
            deed = Deed(text, (Note(text),))
        elif spend:
            if not hasattr(deed.ways[0], "spend"):
                raise Refused("That has no roll to add dice to.")
            ways, otherwise = (
                tuple(way if isinstance(way, Note) else amended(way, spend=spend) for way in each)
                for each in (deed.ways, deed.otherwise)
            )
            deed = Deed(deed.said, ways, otherwise)
        command = self._settled(deed)
        return self._play(command, command.typed() if isinstance(command, journal.WRITTEN) else deed.said)

    def _slash(self, text: str) -> Reply:
        result = commands.run(self, text)
        if isinstance(result, Command):
            return self._play(result, text)
        return result if isinstance(result, Reply) else self.reply(*result)

    def _how(self, text: str) -> Deed:
        goal = Improvised().way(self.game).goal
        if self.player and (said := one_line(self.player.how(goal))[:LONGEST_INPUT]):
            reading = self.reader.read(said, replace(situation(self.game), options=()))
            bare = Improvised(None, Improvised().attempt(self.game).stat)
            return deed_of(self.game, said, reading, at_goal=True) or Deed(said, (bare,))
        return Deed(text, (Improvised(),))

    def read(self, text: str) -> Reading:
        return self.reader.read(text, situation(self.game))

    def _understood(self, text: str) -> Deed | Reply:
        reading = self.read(text)
        if not reading.option and _RESTING.match(text) and at_ease(self.game):
            return Deed(text, (Rest(),))
        if in_own_scene(self.game) and not self.game.state.fight:
            return journal.entry(text, deed_of(self.game, text, reading))
        return deed_of(self.game, text, reading) or self.talk(text, reading.manner, reading.topic)

    def talk(self, said: str, manner: str, topic: str | None) -> Reply:
        """Looking, asking and everyday acts are no turn. The author's answer comes first, if there is one."""
        lines = (Line("aside", text) for text in topics(self.game).get(topic or "", "").splitlines())
        return replace(self.reply(*lines), said=said, manner=manner)

    def _settled(self, deed: Deed) -> Command:
        """Listed options and the usual attack are simply done. Anything proposed is put to the player."""
        first = deed.ways[0]
        if not self.player:
            return first
        if isinstance(first, Choose) and missing_skill(self.game, first):
            deed = with_stand_in(self.game, deed, self.reader)
        proposed = len(deed.ways) > 1 or deed.otherwise or getattr(first, "stat", None)
        return self.player.confirm(deed) if proposed else first

    def _play(self, command: Command, said: str, faces: Faces = ()) -> Reply:
        given = (*self.faces, *faces)
        try:
            turn = self.game.play(command, said, given, self.real_dice)
        except RollNeeded as needed:
            self.waiting = _Waiting(command, said, faces, needed.sides)
            dice = tuple(map(die_name, needed.sides))
            return replace(self.reply(Line("info", f"Roll {_handful(dice)}: {needed.label}")), needs=dice)
        except NoSuchFace:
            # A face given in advance that fits no die would otherwise stop every roll from now on.
            self.faces = ()
            raise
        self.faces, self.waiting = self.faces[len(turn.faces) :], None
        return replace(self.reply(*turn.lines), said=said, manner="")

    def _faces_given(self, waiting: _Waiting, text: str) -> Reply:
        if text.lower().lstrip("/") in ("cancel", "c", "undo", "quit", "q"):
            self.waiting, self.quitting = None, "q" in text.lower()
            return self.reply(Line("info", "Cancelled. Nothing has changed."))
        if text:
            run_together = text.isdecimal() and len(text) == len(waiting.sides) and max(waiting.sides) < 10
            faces = parse_faces(" ".join(text) if run_together else text)
            if not 0 < len(faces) <= len(waiting.sides):
                raise Refused(f"Give the faces of {_handful(map(die_name, waiting.sides))}, or /cancel.")
        else:
            dice = self.game.dice(waiting.command)
            dice.faces += (*self.faces, *waiting.faces)
            faces = dice.throw(waiting.sides)
        return self._play(waiting.command, waiting.said, (*waiting.faces, *faces))

    def passage(self, reply: Reply) -> Passage:
        game = self.game
        return Passage(
            turn=reply.turn,
            input=reply.said,
            lines=reply.lines,
            manner=reply.manner or "",
            view=view(game) if self.gm else reply.view,
            adventure=game.scenario.title,
            hero=game.hero.name,
            hero_blurb=game.hero.blurb,
            scene_text="\n".join(game.scenario.paragraphs(game.scene.text, game.state)),
            facts=game.scene.facts,
            topics=topics(game),
            items=tuple(item_name(name, item) for name, item in game.hero.items.items()),
            pins=game.state.pins,
            voice=voice(game, game.narrator.wishes),
            history=game.history,
            before=lambda: self._stage_at(max(reply.turn - 1, 0)),
        )

    def _stage_at(self, turn: int) -> SceneText:
        save = self.game.save
        return stage(Position(self.game.scenario, save.state_after(save.turn_id(turn))))

    def narrate(self, reply: Reply) -> Generator[str, None, None]:
        """The narrator's words for a reply, as they come. What was given out is stored, even if cut short."""
        if reply.manner is None:
            return
        narrator, passage, told = self.game.narrator, self.passage(reply), ""
        try:
            for piece in narrator.answer(passage) if reply.manner else narrator.narrate(passage):
                told += (piece := plain(piece)[: LONGEST_PROSE - len(told)])
                yield piece
                if len(told) >= LONGEST_PROSE:
                    break
        finally:
            tokens = narrator.take_tokens()
            if reply.manner:
                self.game.save.add_prose("talk", reply.said, f"{reply.text}\n{told}".strip(), tokens)
            elif told.strip() or any(tokens):
                self.game.save.add_prose("narration", "", told.strip(), tokens)

    def narrated(self, reply: Reply) -> Reply:
        """The reply with its narration in it, for those who do not stream."""
        told = "".join(self.narrate(reply)).strip()
        lines = [Line("aside" if reply.manner else "narration", told)] if told else []
        if notice := self.game.narrator.take_notice():
            lines.append(Line("info", notice))
        before, after = around_narration(reply.lines)
        return replace(reply, lines=(*before, *lines, *after))
