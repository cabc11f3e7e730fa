"""The bot that follows the clues of a generated plot."""

from math import inf

from solo_arc.analysis.simulation.bot_games import Chance, Prompt
from solo_arc.analysis.simulation.bots import GreedyBot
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
        scores = [_appeal(at, option) for option in prompt.options]
        tied = [place for place, score in enumerate(scores) if score == max(scores)]
        return tied[int(chance() * len(tied))]


def _appeal(at: Position, option: Option) -> float:
    assert at.scenario.episode
    if isinstance(option.command, Revive):
        return inf
    if not (wanted := at.scenario.episode.guide.get(f"{at.state.scene}/{option.id}")):
        return 0
    if not (appeal := float(at.scenario.condition(wanted).test(at.state))):
        return 0
    choice = at.scene.choices[option.id] if isinstance(option.command, Choose) else None
    if choice and choice.failure and choice.failure.harm >= at.hero.life and not at.state.members[1:]:
        return 0
    if attempt := option.command.attempt(at):
        return appeal + (at.rules.chance(at.sheet, attempt) or 0)
    return appeal + FIGHT * bool(choice and choice.fight)
