"""One simulated game, told as it would have been in play."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from solo_arc.analysis.results import Kind
from solo_arc.analysis.simulation.bot_games import BotMove
from solo_arc.analysis.simulation.simulate import Trial
from solo_arc.dice.roller import Contestant, Dice, Faces, Outcome, Roll, SeededDice
from solo_arc.engine.command import Command
from solo_arc.engine.options import Option, options
from solo_arc.engine.step import Step
from solo_arc.narration.narrator import Narrator
from solo_arc.output_line import Line
from solo_arc.resolve_turn import take_turn
from solo_arc.session.game import Game

MOST_TRIES = 2000


class ReplayedTurn(NamedTuple):
    """A turn: the option's id and words, its faces, and what was said. The opening has no option."""

    input: str
    option: str
    faces: Faces
    lines: tuple[Line, ...]


class Replay(NamedTuple):
    """How one game ended, and its turns."""

    kind: Kind
    scene: str
    life: int
    turns: list[ReplayedTurn]


class _Alike(SeededDice):
    """Fair throws, kept only if they read as the example does, so that a story's dice look like dice."""

    def __init__(self, example: Faces, *key: object) -> None:
        super().__init__(*key)
        self._example = iter(example)
        self.kept: Faces = ()

    def roll(
        self, roll: Roll, read: Callable[..., Outcome], *args: Hashable, label: str = ""
    ) -> tuple[Outcome, Faces]:
        example = tuple(islice(self._example, len(roll.sides)))
        if len(example) < len(roll.sides):
            example = self.throw(roll.sides)
        wanted = read(example, *args)
        faces = self._like(example, roll.sides, lambda faces: read(faces, *args) == wanted)
        return wanted, faces

    def rank(self, entries: Sequence[Contestant]) -> tuple[tuple[int, ...], tuple[Faces, ...]]:
        def ranked(faces: Faces) -> tuple[tuple[int, ...], tuple[Faces, ...]]:
            return Dice.rank(SeededDice(given=faces), entries)

        sides = tuple(size for entry in entries for size in entry.roll.sides)
        example = tuple(islice(self._example, len(sides)))
        wanted = ranked(example)[0]
        return ranked(self._like(example, sides, lambda faces: ranked(faces)[0] == wanted))

    def _like(self, example: Faces, sides: tuple[int, ...], fits: Callable[[Faces], bool]) -> Faces:
        faces = next(filter(fits, (self.throw(sides) for _ in range(MOST_TRIES))), example)
        self.kept += faces
        return faces


def _inputs(trail: list[BotMove]) -> Iterator[tuple[Command, Faces]]:
    """The foes' turns, and all else that follows unasked, belong to the input before them."""
    command, faces = trail[0].command, trail[0].faces
    for played in trail[1:]:
        if not played.chosen:
            faces += played.faces
        else:
            yield command, faces
            command, faces = played.command, played.faces
    yield command, faces


def replay(trial: Trial, seed: int) -> Replay:
    played = trial.player().play(seed)
    (start, faces), *inputs = _inputs(played.trail)
    game, turn = Game.begin(trial.scenario, start, seed, None, Narrator(), faces)
    turns = [ReplayedTurn("", "", turn.faces, turn.lines)]
    with closing(game.save):
        for command, faces in inputs:
            if faces:
                dice = _Alike(faces, seed, game.turn)
                take_turn(Step(game.scenario, game.state, dice, quiet=True), command)
                faces = dice.kept
            option = next((each for each in options(game) if each.command == command), None)
            option = option or Option(command.typed(), command.typed(), command)
            turn = game.play(command, option.id, faces)
            turns.append(ReplayedTurn(option.id, option.text, turn.faces, turn.lines))
    return Replay(played.kind, game.state.scene, game.hero.life, turns)
