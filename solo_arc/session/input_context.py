"""The people, things and actions in the current scene, against which typed input is matched.

A reaction whose `if` is false is left out, so a line cannot tell it from one that was never written.
"""

import re
from collections.abc import Iterator

from solo_arc.content.scenario.answers import AnswerChoice
from solo_arc.content.scenario.reaction_index import ReactionChoice, Response
from solo_arc.content.scenario.schema import Choice
from solo_arc.engine.branches import possible_branches
from solo_arc.engine.outcomes import item_name
from solo_arc.engine.reaction_status import label, open_responses, people_here, props, things_here, words_of
from solo_arc.engine.scene_actions import is_open, is_spent, open_goal
from solo_arc.engine.step import Position
from solo_arc.intent.reading import ItemHeld, Known, Listed, PersonHere, Situation, ThingHere
from solo_arc.session.recent_mentions import Conversation
from solo_arc.text import name_key
from solo_arc.world.entries import Clue


def known_skills(at: Position, who: str = "") -> tuple[Known, ...]:
    """Those of this member, or of the one who is acting."""
    return tuple(Known(skill.name, skill.aliases) for skill in at.sheet(who or at.acting).skills)


def situation(at: Position, conversation: Conversation) -> Situation:
    fight, goal, found = at.state.fight, open_goal(at), open_responses(at)
    topics = {each.target: each for each in found.values() if each.verb == "topic"}
    things = things_here(at)
    aliases = {name_key(name): (thing.name, *thing.also) for name, thing in things.items() if not thing.look}

    used_with = {name: re.findall(r"\b(?:the|an?) (\w+)", prop.text) for name, prop in props(at).items()}

    def text(response_id: str) -> str:
        return words_of(at, found[response_id]) if response_id in found else ""

    def of(verb: str, who: str) -> dict[str, Response]:
        return {each.subject: each for each in found.values() if (each.verb, each.target) == (verb, who)}

    return Situation(
        skills=known_skills(at),
        options=() if fight else (*_choices(at), *_worded(at, found)),
        goal=goal.goal if goal else None,
        scene=" ".join(at.scenario.paragraphs(at.scene.text, at.state)),
        topics={name: words_of(at, each) for name, each in topics.items()},
        topic_also={n: (*each.reaction.also, *aliases.get(name_key(n), ())) for n, each in topics.items()},
        foes={foe: at.sheet(foe).name for foe in fight.standing} if fight else {},
        attack=at.rules.usual_attack(at.active)[0],
        items=tuple(item_name(name, item) for name, item in at.state.carried.items()),
        hero=at.active.name,
        people=tuple(
            PersonHere(
                who,
                member.name,
                member.also,
                member.pronoun,
                text(f"look:{who}") or member.blurb,
                {name: words_of(at, each) for name, each in of("ask", who).items()},
                {name: each.reaction.also for name, each in of("ask", who).items()},
                tuple(of("tell", who)),
                tuple(of("show", who)),
            )
            for who, member in people_here(at).items()
        ),
        things=tuple(
            ThingHere(
                name,
                thing.name,
                (*thing.also, *used_with.get(name, ())),
                text(f"look:{name}"),
                f"take:{name}" in found,
            )
            for name, thing in things.items()
        ),
        carried=tuple(
            ItemHeld(name, item_name(name, item), item.also, item.text)
            for name, item in at.state.carried.items()
        ),
        clues={clue.id: clue.name for clue in at.world.all(Clue)},
        recent=conversation.recent,
        focus=conversation.focus,
    )


def _choices(at: Position) -> Iterator[Listed]:
    """Those that are open, and listed ones that are locked or spent, so that a refusal can say why."""
    for name, choice in at.scene.choices.items():
        if isinstance(choice, ReactionChoice | AnswerChoice):
            continue
        barred = not is_open(at, name, choice)
        if not barred or (not choice.unlisted and (choice.locked or is_spent(at, name, choice))):
            skill, outcome = choice.check.skill if choice.check else None, _outcome(at, choice)
            fight, rolls = bool(choice.fight), bool(choice.check)
            yield Listed(
                name, choice.text, skill, fight, choice.also, choice.unlisted, barred, outcome, rolls
            )


def _outcome(at: Position, choice: Choice) -> str:
    best = choice.then or choice.success or choice.results.get(max(choice.results, default=0))
    told: list[str] = []
    onward = None
    while best:
        told += at.scenario.paragraphs(best.text, at.state)
        onward, best = (
            at.scenario.scenes.get(best.target or ""),
            next(iter(possible_branches(at, best)), None),
        )
    return " ".join([*told, onward.title if onward else ""]).strip()


def _worded(at: Position, found: dict[str, Response]) -> Iterator[Listed]:
    """A reaction with wordings of its own is matched as an unlisted choice is."""
    for each in found.values():
        if each.verb not in ("topic", "ask") and (each.reaction.also or each.verb == "use"):
            also, told = each.reaction.also, words_of(at, each)
            yield Listed(each.id, label(at, each), also=also, unlisted=True, outcome=told)
