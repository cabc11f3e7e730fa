"""The bots that need no solver. They choose among the moves, by what the screen would show."""

from collections import Counter
from collections.abc import Sequence

from solo_arc.analysis.simulation.bot_games import Chance, Prompt
from solo_arc.engine.fight_actions import Attack
from solo_arc.engine.options import Option
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.step import Position
from solo_arc.engine.teamwork import Revive

NO_ROLL = 0.6
"""An option with no roll is as tempting as a roll with this chance: safe, but it seldom gains much."""
UNKNOWN_ODDS = 0.65
"""A roll whose chance is hidden, or that cannot fail, is worth a try."""
RETRY, RETREAD = 0.8, 0.5
"""What is left of an option's appeal each time it is taken: for a roll, and for anything else."""


class RandomBot:
    """Uniform over the options."""

    def begin(self) -> None:
        pass

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        return int(chance() * len(prompt.options))


class GreedyBot:
    """Takes the best chance shown, and tires of what it has tried. It flees a fight that is going badly."""

    def __init__(self) -> None:
        self.tried = Counter[str]()

    def begin(self) -> None:
        self.tried.clear()

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        if len(prompt.options) == 1:
            return 0
        appeals = prompt.appeals = prompt.appeals or [_appeal(prompt.at, each) for each in prompt.options]
        scores = [first * fading ** self.tried.get(name, 0) for name, first, fading in appeals]
        top = max(scores)
        tied = [place for place, score in enumerate(scores) if score == top]
        place = tied[int(chance() * len(tied))]
        self.tried[appeals[place][0]] += 1
        return place


def _appeal(at: Position, option: Option) -> tuple[str, float, float]:
    """The name that an option is remembered by, its appeal at first, and how that fades."""
    name, command = f"{at.state.scene}/{option.id}", option.command
    if at.state.fight:
        return name, _fighting(at, option, usual_flee_at(at)), 1.0
    if isinstance(command, Revive):
        return name, 1.0, 1.0
    if attempt := command.attempt(at):
        shown = at.rules.chance(at.sheet, attempt)
        return name, UNKNOWN_ODDS if shown is None else max(shown, 0.01), RETRY
    listed = at.scene.choices[command.option].fight if isinstance(command, Choose) else ()
    if against := sum(at.sheet(foe).life for foe in listed if foe not in at.state.out):
        return name, 0.9 * _life(at) / (_life(at) + against), RETREAD
    return name, NO_ROLL, RETREAD


def _life(at: Position) -> int:
    return sum(at.sheet(who).life for who in at.state.members)


def usual_flee_at(at: Position) -> int:
    """The life at which a hero thinks of fleeing: two mishaps from the end."""
    return 2 * at.rules.setback


def fighting_choice(at: Position, listed: Sequence[Option], flee_at: int) -> int:
    """The place of the option to take in a fight."""
    return max(range(len(listed)), key=lambda place: _fighting(at, listed[place], flee_at))


def _fighting(at: Position, option: Option, flee_at: int) -> float:
    """Strike the foe who is nearest to falling. Flee at that life: at the usual one, only if behind."""
    assert at.state.fight
    if isinstance(option.command, Attack):
        return 1 / at.sheet(option.command.foe).life
    if isinstance(option.command, Revive):
        return 1 / (4 * at.rules.setback)
    against = sum(at.sheet(foe).life for foe in at.state.fight.standing)
    behind = _life(at) < against or flee_at > usual_flee_at(at)
    return 2.0 if _life(at) <= flee_at and behind else 0.0
