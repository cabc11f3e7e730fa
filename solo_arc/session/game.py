"""A game in progress: the core, joined to its dice and its save."""

import secrets
from collections.abc import Mapping
from pathlib import Path

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.roller import Faces, SeededDice
from solo_arc.engine.command import Command
from solo_arc.engine.event_lines import lines_of
from solo_arc.engine.solo.author_commands import Reload
from solo_arc.engine.state import State
from solo_arc.engine.step import EpisodeWriter, Step
from solo_arc.engine.worded_position import WordedPosition
from solo_arc.errors import Refused
from solo_arc.narration.narrator import Narrator
from solo_arc.narration.outcome import worded
from solo_arc.resolve_turn import take_turn
from solo_arc.saves.history import History
from solo_arc.saves.scenario_copy import restored
from solo_arc.saves.store import Save, Turn


def new_seed() -> int:
    return secrets.randbelow(10**9)


class Game(WordedPosition):
    """A position with its save. Every change is committed to the save before it is made here."""

    writer: EpisodeWriter | None = None
    named_now = False
    """Whether the present input itself says who is `named`."""

    def __init__(self, scenario: Scenario, state: State, save: Save, narrator: Narrator) -> None:
        super().__init__(scenario, state)
        self.save = save
        self.seed = save.seed
        self.narrator = narrator
        self.history = History(save)
        self.retold: dict[str, int] = {}

    @property
    def told(self) -> Mapping[str, int]:
        """With what was `retold` in answer to a look or a question, which is no turn and so is not saved."""
        kept = self.state.told
        return (
            kept | {key: max(count, kept.get(key, 0)) for key, count in self.retold.items()}
            if self.retold
            else kept
        )

    @classmethod
    def begin(
        cls,
        scenario: Scenario,
        start: Command,
        seed: int,
        path: Path | None,
        narrator: Narrator,
        faces: Faces = (),
        writer: EpisodeWriter | None = None,
    ) -> tuple["Game", Turn]:
        dice = SeededDice(seed, 0, start.dice_key, given=faces)
        step = take_turn(Step(scenario, State(), dice).with_writer(writer), start)
        turn = _told(step, start, "", tuple(dice.faces), narrator, seed)
        game = cls(scenario, step.state, Save.create(scenario, seed, turn, step.state, path), narrator)
        game.writer = writer
        return game, turn

    @classmethod
    def resume(cls, path: Path, narrator: Narrator) -> "Game":
        save = Save.open(path, to_play=True)
        at = save.position()
        return cls(at.scenario, at.state, save, narrator)

    @property
    def turn(self) -> int:
        return self.save.head.depth

    def dice(self, command: Command, faces: Faces = (), ask: bool = False) -> SeededDice:
        """The dice for doing this next. They are the same after an undo, in any process."""
        return SeededDice(self.seed, self.turn + 1, command.dice_key, given=faces, ask=ask)

    def play(self, command: Command, said: str, faces: Faces = (), ask: bool = False, deed: str = "") -> Turn:
        """`faces` are used first. With `ask`, running out of them raises RollNeeded and changes nothing.

        `deed` is what the player did, in words that can follow "you".
        """
        dice = self.dice(command, faces, ask)
        scenario = restored(command.copy) if isinstance(command, Reload) else self.scenario
        step = take_turn(Step(scenario, self.state, dice).with_writer(self.writer), command)
        turn = _told(step, command, said, tuple(dice.faces), self.narrator, self.seed + self.turn + 1, deed)
        self.save.append(turn, step)
        self.stand_at(scenario, step.state)
        return turn

    def catch_up(self) -> None:
        if self.save.caught_up():
            self.stand_at(self.scenario, self.save.state_after(self.save.turn_id(self.turn)))

    def undo(self) -> None:
        if self.turn == 0:
            raise Refused("There is nothing to undo.")
        self._move(self.turn - 1)

    def redo(self) -> None:
        if self.turn == self.save.head.tip:
            raise Refused("There is nothing to redo.")
        self._move(self.turn + 1)

    def _move(self, depth: int) -> None:
        """Going past a reload brings back the scenario of the other side."""
        version = self.save.version()
        state = self.save.move(depth)
        self.stand_at(self.scenario if self.save.version() == version else self.save.scenario(), state)


def _told(
    step: Step, command: Command, said: str, faces: Faces, narrator: Narrator, count: int, deed: str = ""
) -> Turn:
    called = {who: sheet.called for who, sheet in (step.state.parted | step.state.sheets).items()}
    lines = lines_of(step.events, step.rules, worded(narrator.line, count, deed), called)
    return Turn(said, command, faces, tuple(step.events), tuple(lines))
