"""The bot that follows the clues of a generated plot."""

from math import inf

from solo_arc.analysis.simulation.bot_games import Chance, Prompt
from solo_arc.analysis.simulation.bots import GreedyBot
from solo_arc.content.scenario.schema import Choice
from solo_arc.engine.options import Option
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.step import Position
from solo_arc.engine.teamwork import Revive

FIGHT = 0.4
"""A fight is as tempting as a roll with this chance."""


class ClueBot(GreedyBot):
    """Hears people out, chases contradictions, keeps its promises, and answers as its clues point.

    It goes by the episode's guide, which reads only what the player has been shown: it believes a liar until
    it knows better. Of options that appeal alike it takes the best chance. It fights as the greedy bot does.
    """

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        if not (at := prompt.at).scenario.episode or at.state.fight:
            return super().choose(prompt, chance)
        appeals = [_appeal(at, option) for option in prompt.options]
        near = [place for place, appeal in enumerate(appeals) if appeal > max(max(appeals) - 1, 0)]
        scores = [
            appeal + (_odds(at, option) if len(near) > 1 and place in near else 0)
            for place, (appeal, option) in enumerate(zip(appeals, prompt.options, strict=True))
        ]
        tied = [place for place, score in enumerate(scores) if score == max(scores)]
        return tied[int(chance() * len(tied))]


def _appeal(at: Position, option: Option) -> float:
    assert at.scenario.episode
    if isinstance(option.command, Revive):
        return inf
    if not (wanted := at.scenario.episode.guide.get(f"{at.state.scene}/{option.id}")):
        return 0
    choice = _choice(at, option)
    if choice and choice.failure and choice.failure.harm >= at.hero.life:
        return 0
    return float(wanted if wanted.isdigit() else at.scenario.condition(wanted).test(at.state))


def _choice(at: Position, option: Option) -> Choice | None:
    return at.scene.choices[option.id] if isinstance(option.command, Choose) else None


def _odds(at: Position, option: Option) -> float:
    if attempt := option.command.attempt(at):
        return at.rules.chance(at.sheet, attempt) or 0
    return FIGHT * bool((choice := _choice(at, option)) and choice.fight)
