"""What must hold of every generated plot. The tests try a few seeds, and benchmarks/campaigns.py hundreds."""

from functools import cache
from random import Random

from solo_arc import Campaign
from solo_arc.analysis.simulation.bot_games import Prompt
from solo_arc.analysis.simulation.clue_bot import ClueBot
from solo_arc.dice.exact_odds import paths
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.options import options
from solo_arc.gm.adventure_file import write_adventure
from solo_arc.gm.context import context_of
from solo_arc.rules.attempts import DryRun

_context = cache(context_of)


def drafted(setting, rules, seed):
    """The keys of the file that `gm adventure` would write, and the plot behind them."""
    return write_adventure(_context(setting, rules), SeededDice(seed))


def clue_bot_input(campaign):
    at = campaign._session.game
    listed = options(at)
    return listed[ClueBot().choose(Prompt(at, listed), Random(at.turn).random)].id


def leaders(question, known):
    """The answers that these clues point to most strongly."""
    weights = {
        each.id: sum(weight for clues, weight in each.weights.items() if known >= set(clues))
        for each in question.candidates
    }
    return [name for name, weight in weights.items() if weight == max(weights.values())]


def unsettled(draft):
    """The questions whose truth is not singled out by all the clues, and by each of three separate ways."""
    return [
        question.ask
        for question in draft.truth.conclusions
        if len({clue for way in question.ways for clue in way}) < sum(map(len, question.ways))
        or len(question.ways) < 3
        or not all(_names_it(draft, question, way) for way in question.ways)
        or any(
            leaders(question, set(known)) != [question.truth.id]
            for known in (draft.truth.clues, *question.ways)
        )
    ]


def _names_it(draft, question, way):
    """A way either names the answer in so many words, or is a sign for the player to match."""
    words = " ".join(draft.truth.clues[clue] for clue in way).lower()
    name = question.truth.name.lower()
    return way[0].startswith("found_at") or name in words or name.split()[0] in words


def play_solution(path, draft):
    """Play the file, following the clues and passing each roll that can be passed.

    Answers come only from what was learned.
    """
    campaign = Campaign.start(path, seed=0)
    at = campaign._session.game
    while not campaign.reply.ending and at.turn < 120:
        appeal = {
            option: float(
                at.scenario.condition(draft.guide.get(f"{at.state.scene}/{option.id}", "0")).test(at.state)
            )
            for option in options(at)
            if option.id in at.scene.choices and not at.scene.choices[option.id].fight
        }
        # A roll that is sure to pass is better than backing out. A low Unknown Stat can rule one out.
        faces = {each: _passing(at, each.command.attempt(at)) for each in options(at)}
        appeal |= {
            each: (worth + 1) * (faces[each] is not None)
            for each, worth in appeal.items()
            if each.command.attempt(at)
        }
        option = max(appeal or options(at), key=lambda each: appeal.get(each, 0))
        campaign._session.faces = faces[option] or ()
        assert not campaign.send(option.id).error
    return campaign.reply


def _passing(at, attempt):
    ways = paths(lambda dice: at.rules.resolve(DryRun(at.sheet, dice), attempt).success) if attempt else ()
    return next((way.faces for way in ways if way.result), None)
