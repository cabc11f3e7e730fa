"""Plot structures for generated adventures, covering the scenes before the climax."""

from copy import deepcopy

from solo_arc.content.settings import ideas
from solo_arc.dice.roller import Dice
from solo_arc.gm.adventures import linking_text
from solo_arc.gm.adventures.scene_writer import FAIR, Keys
from solo_arc.gm.adventures.shared_scenes import DELAY, AdventureDraft
from solo_arc.gm.context import GmContext

CLUES = 2


def pursuit(draft: AdventureDraft) -> None:
    """The plot of a chase: three forks in the road, and two detours."""
    detours = ("informant", "favour") if draft.sampler.one_in(2) else ("favour", "informant")
    opening = draft.opening(linking_text.LEADS)
    opening["choices"] = draft.fork({"goto": "spoils"}, "setback")
    draft.spoils("refuge", "turning")
    draft.setback(linking_text.SETBACKS, "refuge")
    draft.hub("refuge", "A breathing space", ideas.line(draft.sampler, "respites"), "turning", detours[0])
    draft.turning(detours[1])


def inquiry(draft: AdventureDraft) -> None:
    """The plot of a search: three leads in any order. Two clues find the informant; fewer mean a guess."""
    opening = draft.opening(linking_text.THREE_LEADS)
    opening["choices"] = leads = draft.fork({"add": {"clues": 1}, "goto": "leads"}, "leads", roads=3)
    draft.vars["clues"], draft.shown["clues"] = 0, "Clues"
    solved, unsolved, untried = f"clues >= {CLUES}", f"clues < {CLUES}", {}
    for number, (name, lead) in enumerate(leads.items(), 1):
        draft.vars[tried := f"tried_{number}"] = False
        lead["then"] = {"set": {tried: True}, **lead["then"]}
        untried[name] = {"text": lead["text"], "if": f"{unsolved} and not {tried}"} | deepcopy(lead)
    draft.scenes["leads"] = {
        "title": "Taking stock",
        "text": [
            {"if": unsolved, "text": draft.say(linking_text.UNSOLVED)},
            {"if": solved, "text": draft.say(linking_text.SOLVED)},
        ],
        "rest": True,
        "choices": untried
        | {
            "deduce": {"text": draft.say(linking_text.DEDUCE), "if": solved, "then": {"goto": "spoils"}},
            "guess": {
                "text": draft.say(linking_text.GUESS),
                "if": unsolved,
                "then": DELAY | {"goto": "setback"},
            },
        },
    }
    draft.spoils("informant", "eve")
    draft.meet_informant(draft.go_to().text, "turning")
    draft.setback(linking_text.MISGUESSED, "turning")
    draft.turning("favour")


def reprisal(draft: AdventureDraft) -> None:
    """The plot where the antagonist strikes back: failure means capture, and friends are freed or left."""
    opening = draft.opening(linking_text.EXPECTED)
    opening["choices"] = draft.fork({"goto": "spoils"}, "cell")
    draft.spoils("seized", "turning")
    _cell(draft)
    draft.meet_informant(draft.say(linking_text.NEIGHBOUR), "seized")
    draft.vars["abandoned"] = False
    draft.epilogue.append({"if": "abandoned", "text": draft.say(linking_text.UNFORGIVEN)})
    draft.scenes["seized"] = scene = {
        "title": "The price",
        "text": draft.say(linking_text.SEIZED),
        "rest": True,
    }
    rescue = draft.win_friends(linking_text.HELD, linking_text.FREED, "turning")
    left = {"text": draft.say(linking_text.LEFT), "set": {"abandoned": True}, "goto": "turning"}
    scene["choices"] = {
        "rescue": {"text": draft.say(linking_text.RESCUE), "then": DELAY | {"goto": rescue}},
        "leave": {"text": draft.say(linking_text.LEAVE), "then": left},
    }
    draft.turning()


def _cell(draft: AdventureDraft) -> None:
    slip = {
        "text": draft.say(linking_text.SLIP),
        "check": draft.writer.check("Stealth", "agility", "moderate", FAIR),
        "success": {"text": draft.say(linking_text.SLIPPED), "goto": "seized"},
        "failure": {"text": draft.say(linking_text.RELEASED), **DELAY, "goto": "seized"},
    }
    draft.scenes["cell"] = {
        "title": "Under lock and key",
        "text": draft.say(linking_text.CAUGHT),
        "choices": {
            "slip_out": slip,
            "answer": {"text": draft.say(linking_text.ANSWER), "then": DELAY | {"goto": "informant"}},
        },
    }


SHAPES = (pursuit, inquiry, reprisal)


def write_adventure(context: GmContext, dice: Dice) -> Keys:
    """A whole adventure of a random shape, as a scenario file's keys."""
    draft = AdventureDraft(context, dice)
    dice.pick(SHAPES)(draft)
    return draft.scenario()
