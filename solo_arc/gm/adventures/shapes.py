"""The shapes that a written adventure can take, from its opening to the eve of its climax."""

from copy import deepcopy

from solo_arc.content.settings import ideas
from solo_arc.dice.source import Dice
from solo_arc.gm.adventures import script
from solo_arc.gm.adventures.plot import DELAY, Plot, rolling
from solo_arc.gm.adventures.workshop import FAIR, Keys
from solo_arc.gm.world import World

CLUES = 2


def pursuit(plot: Plot) -> None:
    """Three forks in the road, and two detours."""
    detours = ("informant", "favour") if plot.muse.one_in(2) else ("favour", "informant")
    opening = plot.opening(script.LEADS)
    opening["choices"] = plot.fork({"goto": "spoils"}, "setback")
    plot.spoils("refuge", "turning")
    plot.setback(script.SETBACKS, "refuge")
    plot.hub("refuge", "A breathing space", ideas.line(plot.muse, "respites"), "turning", detours[0])
    plot.turning(detours[1])


def inquiry(plot: Plot) -> None:
    """Three leads, in any order. Two clues find the informant, and with fewer the hero must guess."""
    opening = plot.opening(script.THREE_LEADS)
    opening["choices"] = leads = plot.fork({"add": {"clues": 1}, "goto": "leads"}, "leads", roads=3)
    plot.vars["clues"], plot.shown["clues"] = 0, "Clues"
    solved, unsolved, untried = f"clues >= {CLUES}", f"clues < {CLUES}", {}
    for number, (name, lead) in enumerate(leads.items(), 1):
        plot.vars[tried := f"tried_{number}"] = False
        lead["then"] = {"set": {tried: True}, **lead["then"]}
        untried[name] = {"text": lead["text"], "if": f"{unsolved} and not {tried}"} | deepcopy(lead)
    plot.scenes["leads"] = {
        "title": "Taking stock",
        "text": [
            {"if": unsolved, "text": plot.say(script.UNSOLVED)},
            {"if": solved, "text": plot.say(script.SOLVED)},
        ],
        "rest": True,
        "choices": untried
        | {
            "deduce": {"text": plot.say(script.DEDUCE), "if": solved, "then": {"goto": "spoils"}},
            "guess": {"text": plot.say(script.GUESS), "if": unsolved, "then": DELAY | {"goto": "setback"}},
        },
    }
    plot.spoils("informant", "eve")
    plot.meet_informant(plot.go_to().text, "turning")
    plot.setback(script.MISGUESSED, "turning")
    plot.turning("favour")


def reprisal(plot: Plot) -> None:
    """The antagonist strikes back: a first failure means capture, and friends must be freed or left."""
    opening = plot.opening(script.EXPECTED)
    opening["choices"] = plot.fork({"goto": "spoils"}, "cell")
    plot.spoils("seized", "turning")
    _cell(plot)
    plot.meet_informant(plot.say(script.NEIGHBOUR), "seized")
    plot.vars["abandoned"] = False
    plot.epilogue.append({"if": "abandoned", "text": plot.say(script.UNFORGIVEN)})
    plot.scenes["seized"] = scene = {"title": "The price", "text": plot.say(script.SEIZED), "rest": True}
    rescue = plot.win_friends(script.HELD, script.FREED, "turning")
    left = {"text": plot.say(script.LEFT), "set": {"abandoned": True}, "goto": "turning"}
    scene["choices"] = {
        "rescue": {"text": plot.say(script.RESCUE), "then": DELAY | {"goto": rescue}},
        "leave": {"text": plot.say(script.LEAVE), "then": left},
    }
    plot.turning()


def _cell(plot: Plot) -> None:
    slip = {
        "text": plot.say(script.SLIP),
        "success": {"text": plot.say(script.SLIPPED), "goto": "seized"},
        "failure": {"text": plot.say(script.RELEASED), **DELAY, "goto": "seized"},
    }
    plot.scenes["cell"] = {
        "title": "Under lock and key",
        "text": plot.say(script.CAUGHT),
        "choices": {
            "slip_out": rolling(slip, plot.shop.check("Stealth", "agility", "moderate", FAIR)),
            "answer": {"text": plot.say(script.ANSWER), "then": DELAY | {"goto": "informant"}},
        },
    }


SHAPES = (pursuit, inquiry, reprisal)


def write_adventure(world: World, dice: Dice) -> Keys:
    plot = Plot(world, dice)
    dice.pick(SHAPES)(plot)
    return plot.scenario()
