"""What is still worth trying in a scene: every unlisted move, and whatever has not yet been heard."""

from collections.abc import Sequence

from solo_arc.content.scenario.reaction_index import Response
from solo_arc.content.scenario.schema import IMPROVISE
from solo_arc.engine.options import options, unlisted
from solo_arc.engine.reaction_status import (
    label,
    name_of,
    name_of_topic,
    open_responses,
    person,
    props,
    status,
    words_of,
    would_change,
)
from solo_arc.engine.scene_actions import open_goal
from solo_arc.output_line import Line
from solo_arc.session.game import Game
from solo_arc.text import listed

MOST_SUGGESTED = 4
MOST_HINTED = 5
_LEADS = {"topic": "Look at or ask about", "look": "Look at", "talk": "Talk to"}
_OBJECTIVE = {"he": "him", "she": "her", "they": "them", "it": "it"}


def unheard(game: Game) -> list[Response]:
    """Moves, and reactions whose present words the player has not read. Flat refusals are left out."""
    heard, found = game.history.answers(), []
    for each in open_responses(game).values():
        if (standing := status(game, each)) == "move":
            found += [each] * (not game.state.fight)
        elif standing == "words" and each.verb != "take" and not each.reaction.has_effects:
            found += [each] * (words_of(game, each) not in heard)
    return found


def exact_wordings(game: Game, asks: bool) -> dict[str, str]:
    """The id of each unlisted act, by the words that a hint gives for it. Questions only if one `asks`."""
    found = (each for each in open_responses(game).values() if asks or each.verb not in ("ask", "topic"))
    worded = {label(game, each): each.id for each in found}
    worded |= {prop.text: f"use:{name}" for name, prop in props(game).items()}
    return worded | {move.text: move.id for move in unlisted(game) if move.text != move.id}


def _in_order(game: Game, first: Sequence[str]) -> list[Response]:
    """What is unheard: the first two of these ids, then what would pay, then the rest."""
    near = [*first[:2]]
    return sorted(
        unheard(game),
        key=lambda each: (near.index(each.id) if each.id in near else 2, status(game, each) != "move"),
    )


def still_to_ask(game: Game, who: str = "", first: Sequence[str] = ()) -> str:
    """A sentence that suggests a few of a person's topics, or of the scene's, beginning with these ids."""
    fresh = _in_order(game, first)
    if who:
        names = [name_of_topic(game, each) for each in fresh if (each.verb, each.target) == ("ask", who)]
        lead = f"You could ask {_OBJECTIVE[person(game, who).pronoun]} about"
    else:
        names = [name_of_topic(game, each) for each in fresh if each.verb == "topic"]
        lead = "You could look at or ask about"
    return f"{lead} {listed(names[:MOST_SUGGESTED], 'or')}." if names else ""


def pointers(game: Game, who: str, first: Sequence[str], onward: bool = False) -> list[str]:
    """Sentences that each name something that would work, the most fitting first, and never none.

    One who would go `onward` is told of the options before anything else.
    """
    fresh = _in_order(game, first)
    sights = [name_of(game, each.target) for each in fresh if each.verb == "look"]
    talkers = dict.fromkeys(each.target for each in fresh if each.verb == "ask")
    found = [still_to_ask(game, who, first)] if who else []
    found += [f"You could look at {listed(sights[: MOST_SUGGESTED - 1], 'or')}."] * bool(sights)
    found += [still_to_ask(game, "", first)]
    found += (f"You could talk to {name_of(game, each)}." for each in talkers if each != who)
    ways = [f"“{each.text}” ({n})" for n, each in enumerate(options(game), 1) if each.id != IMPROVISE]
    goes = [f"To go on: {listed(ways[: MOST_SUGGESTED - 1], 'or')}."] * bool(ways)
    goes += [f"To go on, say how you {goal.goal}."] if (goal := open_goal(game)) else []
    found = goes[:1] if onward and goes else [*found, *goes]
    return [*filter(None, found)] or ["/hint lists what is worth trying."]


def _only_talk(game: Game, name: str) -> bool:
    choice = game.scene.choices[name]
    return bool(choice.then and not (choice.ask or choice.once or would_change(game, choice.then)))


def hint_lines(game: Game) -> list[Line]:
    """Every move, with acts in full. Looking and asking come as short lists that do not say which will pay.

    An act that would change nothing is named only when nothing else is left.
    """
    groups: dict[str, list[Response]] = {}
    acts = [move.text for move in unlisted(game) if move.text != move.id and not _only_talk(game, move.id)]
    acts += (prop.text for prop in props(game).values())
    idle: list[str] = []
    for each in unheard(game):
        if each.verb == "ask":
            groups.setdefault(f"Ask {name_of(game, each.target)} about", []).append(each)
        elif each.verb in _LEADS:
            groups.setdefault(_LEADS[each.verb], []).append(each)
        else:
            (acts if status(game, each) == "move" else idle).append(label(game, each))
    rows = [*acts, *(f"{lead} {_short_list(game, group)}" for lead, group in groups.items())] or idle
    if goal := None if game.state.fight else open_goal(game):
        rows.append(f"Say how you {goal.goal}")
    if not rows:
        onward = "Say what you do, or /ask the oracle." if game.scenario.open_ended else ""
        return [Line("info", f"You have tried all that is here, apart from the options. {onward}".strip())]
    return [Line("table", "Still worth trying here", rows=tuple(("•", row) for row in rows))]


def _short_list(game: Game, group: list[Response]) -> str:
    """All that would pay, made up with others to a few, in the author's order."""
    paying = [each for each in group if status(game, each) == "move"]
    others = [each for each in group if each not in paying][: max(MOST_HINTED - len(paying), 1)]
    shown = (each for each in group if each in paying or each in others)
    names = (name_of_topic(game, e) if e.verb in ("ask", "topic") else name_of(game, e.target) for e in shown)
    return listed([*names], "or")
