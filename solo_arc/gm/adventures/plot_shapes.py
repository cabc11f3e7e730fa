"""The shapes that a written adventure can take, from its opening to the eve of its climax."""

from copy import deepcopy

from solo_arc.content.settings import ideas
from solo_arc.dice.roller import Dice
from solo_arc.gm.adventures import linking_text
from solo_arc.gm.adventures.scene_writer import FAIR, Keys
from solo_arc.gm.adventures.shared_scenes import DELAY, AdventureDraft, rolling
from solo_arc.gm.context import GmContext

CLUES = 2


def pursuit(plot: AdventureDraft) -> None:
    """Three forks in the road, and two detours."""
    detours = ("informant", "favour") if plot.drawer.one_in(2) else ("favour", "informant")
    opening = plot.opening(linking_text.LEADS)
    opening["choices"] = plot.fork({"goto": "spoils"}, "setback")
    plot.spoils("refuge", "turning")
    plot.setback(linking_text.SETBACKS, "refuge")
    plot.hub("refuge", "A breathing space", ideas.line(plot.drawer, "respites"), "turning", detours[0])
    plot.turning(detours[1])


def inquiry(plot: AdventureDraft) -> None:
    """Three leads, in any order. Two clues find the informant, and with fewer the hero must guess."""
    opening = plot.opening(linking_text.THREE_LEADS)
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
            {"if": unsolved, "text": plot.say(linking_text.UNSOLVED)},
            {"if": solved, "text": plot.say(linking_text.SOLVED)},
        ],
        "rest": True,
        "choices": untried
        | {
            "deduce": {"text": plot.say(linking_text.DEDUCE), "if": solved, "then": {"goto": "spoils"}},
            "guess": {
                "text": plot.say(linking_text.GUESS),
                "if": unsolved,
                "then": DELAY | {"goto": "setback"},
            },
        },
    }
    plot.spoils("informant", "eve")
    plot.meet_informant(plot.go_to().text, "turning")
    plot.setback(linking_text.MISGUESSED, "turning")
    plot.turning("favour")


def reprisal(plot: AdventureDraft) -> None:
    """The antagonist strikes back: a first failure means capture, and friends must be freed or left."""
    opening = plot.opening(linking_text.EXPECTED)
    opening["choices"] = plot.fork({"goto": "spoils"}, "cell")
    plot.spoils("seized", "turning")
    _cell(plot)
    plot.meet_informant(plot.say(linking_text.NEIGHBOUR), "seized")
    plot.vars["abandoned"] = False
    plot.epilogue.append({"if": "abandoned", "text": plot.say(linking_text.UNFORGIVEN)})
    plot.scenes["seized"] = scene = {
        "title": "The price",
        "text": plot.say(linking_text.SEIZED),
        "rest": True,
    }
    rescue = plot.win_friends(linking_text.HELD, linking_text.FREED, "turning")
    left = {"text": plot.say(linking_text.LEFT), "set": {"abandoned": True}, "goto": "turning"}
    scene["choices"] = {
        "rescue": {"text": plot.say(linking_text.RESCUE), "then": DELAY | {"goto": rescue}},
        "leave": {"text": plot.say(linking_text.LEAVE), "then": left},
    }
    plot.turning()


def _cell(plot: AdventureDraft) -> None:
    slip = {
        "text": plot.say(linking_text.SLIP),
        "success": {"text": plot.say(linking_text.SLIPPED), "goto": "seized"},
        "failure": {"text": plot.say(linking_text.RELEASED), **DELAY, "goto": "seized"},
    }
    plot.scenes["cell"] = {
        "title": "Under lock and key",
        "text": plot.say(linking_text.CAUGHT),
        "choices": {
            "slip_out": rolling(slip, plot.shop.check("Stealth", "agility", "moderate", FAIR)),
            "answer": {"text": plot.say(linking_text.ANSWER), "then": DELAY | {"goto": "informant"}},
        },
    }


SHAPES = (pursuit, inquiry, reprisal)


def write_adventure(world: GmContext, dice: Dice) -> Keys:
    plot = AdventureDraft(world, dice)
    dice.pick(SHAPES)(plot)
    return plot.scenario()
