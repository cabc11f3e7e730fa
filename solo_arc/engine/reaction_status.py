"""Who and what is in the present scene, and how each of their reactions stands."""

import re
from typing import Literal

from solo_arc.content.conditions import Formula, Value
from solo_arc.content.language.templates import Template
from solo_arc.content.scenario import reaction_index
from solo_arc.content.scenario.reaction_index import Response
from solo_arc.content.scenario.rewriting import reworded
from solo_arc.content.scenario.schema import CastMember, Outcome, Prop, SceneThing
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.branches import branch_taken, possible_branches
from solo_arc.engine.outcomes import item_name
from solo_arc.engine.own_companions import as_one_of_the_cast
from solo_arc.engine.step import Position
from solo_arc.engine.topic_names import topic_in_a_sentence
from solo_arc.rules.schema import Item
from solo_arc.rules.sheet import COMPANION, companion_id, in_party
from solo_arc.text import capitalised, mid_sentence
from solo_arc.world.entries import Clue

Status = Literal["closed", "spent", "words", "move"]
"""Its `if` is false; it has been had; it would only say something; it would change the game."""


_ACTS = {"look": "Look at", "take": "Take", "use": "Use", "talk": "Talk to"}


def people_here(at: Position) -> dict[str, CastMember]:
    """The scene's people, less any who have left the story, and then the companions."""
    cast, out = at.scenario.file.cast, at.state.out
    here = [who for who in at.scene.people if who not in out and at.holds(cast[who].when)]
    here += (who.removeprefix(COMPANION) for who in at.state.companions)
    return {who: person(at, who) for who in here}


def person(at: Position, who: str) -> CastMember:
    """One of the cast, with their name and the like as those now read; or a companion with no author."""
    if who not in at.scenario.file.cast:
        return as_one_of_the_cast(at, at.sheet(companion_id(who)))
    member = at.scenario.file.cast[who]
    return reworded(member, lambda text, _: at.name(text)) if at.scenario.authored.texts else member


def item_text(at: Position, name: str, item: Item) -> str:
    """A carried item's description, as it now reads."""
    written = at.scenario.items.get(name, item).text
    return at.name(written) if isinstance(written, Template) else item.text


def things_here(at: Position) -> dict[str, SceneThing]:
    """Those that have not been carried off."""
    return {
        name: thing
        for name, thing in at.scene.things.items()
        if reaction_index.taken_as(at.state.scene, name, thing) not in at.state.spent
    }


def props(at: Position) -> dict[str, Prop]:
    """The things that can still be used in this fight."""
    found = things_here(at).items() if at.state.fight and in_party(at.state.fight.order[0]) else ()
    return {n: t.prop for n, t in found if t.prop and f"{at.state.scene}/prop:{n}" not in at.state.spent}


def responses(at: Position) -> dict[str, Response]:
    """By id, those of everyone and everything here, less any for a clue or an item that the hero lacks."""
    found = [
        each for who, member in people_here(at).items() for each in reaction_index.of_person(who, member)
    ]
    found += reaction_index.of_scene(at.state.scene, at.scene)
    return {each.id: each for each in found if each.gone not in at.state.spent and at.holds(each.needs)}


def would_change(at: Position, outcome: Outcome) -> bool:
    """Whether it would leave the game any different."""
    hero, state = at.active, at.state
    return bool(
        any((outcome.target, outcome.harm, outcome.own, *outcome.grant.values()))
        or (outcome.returns and state.calls)
        or any(foreseen(at, amount) != 0 for amount in outcome.add.values())
        or (outcome.heal and hero.life < hero.full_life)
        or any(would_differ(at, state.vars[name], value) for name, value in outcome.set.items())
        or not all(map(state.carries, outcome.give))
        or any(map(state.carries, outcome.take))
        or any(not state.along(who) and who not in state.out for who in outcome.join)
        or any(map(state.along, outcome.leave))
        or not all(map(state.knows, outcome.learn))
        or any(would_change(at, branch) for branch in possible_branches(at, outcome))
    )


def foreseen(at: Position, written: Value) -> Value | None:
    """What a `set` or an `add` would give, unless that rests on dice or wording."""
    if not isinstance(written, Formula):
        return None if isinstance(written, Template) else written
    amount = at.scenario.condition(written)
    return None if amount.dice else int(amount.test(at.state))


def would_differ(at: Position, held: Value, written: Value) -> bool:
    new = foreseen(at, written)
    return held != new if isinstance(written, Formula) else repr(held) != repr(new)


def status(at: Position, response: Response) -> Status:
    if response.reaction.once and response.record in at.state.spent:
        return "spent"
    if not at.holds(response.reaction.when):
        return "closed"
    return "move" if response.record == response.gone or would_change(at, response.reaction) else "words"


def open_responses(at: Position) -> dict[str, Response]:
    """By id, those whose `if` holds, and those that are spent."""
    return {name: each for name, each in responses(at).items() if status(at, each) != "closed"}


def name_of(at: Position, target: str) -> str:
    """A thing here or one of the cast, as named inside a sentence."""
    name = mid_sentence((at.scene.things.get(target) or person(at, target)).name)
    return re.sub(r"^an? ", "the ", name)


def name_of_item(at: Position, item: str) -> str:
    """Something carried, as named inside a sentence: "Pawn ticket" is "the pawn ticket"."""
    name = re.sub(r"^(a|an|the) ", "", item_name(item, at.state.carried[item]), flags=re.IGNORECASE)
    first, _, rest = name.partition(" ")
    owner = re.match(r"([A-Z][\w.]* )*[\w-]+['’]s\b|(Your|My) ", name)
    # "Hermit's beard" is any hermit's, if the author also writes the word with a small letter.
    if owner and not (
        first == owner[0] and re.search(rf"\b{re.escape(first[:-2].lower())}\b", _prose_of(at, item))
    ):
        return re.sub("^(Your|My) ", "your ", name)
    return (
        f"the {first.lower()} {rest}".strip() if rest == rest.lower() and first.istitle() else f"the {name}"
    )


def _prose_of(at: Position, item: str) -> str:
    scene = at.scenario.paragraphs(at.scene.text, at.state)
    return " ".join([at.state.carried[item].text, at.scenario.file.blurb, *scene])


def name_of_topic(at: Position, response: Response) -> str:
    """A topic's name inside a sentence, with the article or the capital that the author's texts give it."""
    topic = response.subject or response.target
    if topic in at.scenario.file.cast:
        return mid_sentence(person(at, topic).name)
    if topic == "place":
        return "this place"
    cast, parts = at.scenario.file.cast, (*response.reaction.text, *at.scene.text)
    theirs = person(at, response.target).topics.values() if response.verb == "ask" else ()
    parts += tuple(part for each in theirs for part in each.text)
    texts = " - ".join(["", *response.reaction.also, *(part.text for part in parts)])
    names = " - ".join(["", *(name for each in cast.values() for name in (each.name, *each.also))])
    owner = person(at, response.target).pronoun if response.verb == "ask" else ""
    whole = _all_told(at) if topic != topic.lower() or " " in topic else ""
    return topic_in_a_sentence(topic.replace("_", " "), texts, names, whole, owner)


def _all_told(at: Position) -> str:
    """The text of every scene and topic, to show how the author writes a name."""
    scenes = at.scenario.file.scenes.values()
    topics = [*(each.topics for each in at.scenario.file.cast.values()), *(each.topics for each in scenes)]
    texts = [*(each.text for each in scenes), *(each.text for own in topics for each in own.values())]
    return " - ".join(part.text for text in texts for part in text)


def label(at: Position, response: Response) -> str:
    """The act that sets it off, as an option would put it."""
    verb, subject = response.verb, response.subject
    if verb == "topic":
        return f"Ask about {name_of_topic(at, response)}"
    target = name_of(at, response.target)
    if verb == "ask":
        return f"Ask {target} about {name_of_topic(at, response)}"
    if verb == "tell":
        return f"Tell {target}: {at.world.the(Clue, subject).name}"
    if subject:
        item = name_of_item(at, subject)
        return f"Show {item} to {target}" if verb == "show" else f"Use {item} on {target}"
    if verb == "use" and response.reaction.also:
        return capitalised(response.reaction.also[0])
    return f"{_ACTS[verb]} {target}"


def words_of(at: Position, response: Response) -> str:
    """What it says just now, a paragraph a line. Nothing, while its `if` is false."""
    return reading(at, response)[0]


def reading(at: Position, response: Response) -> tuple[str, dict[str, int]]:
    """Its words, and the new counts of tellings once they have been heard. That takes no turn and no dice."""
    outcome: Outcome | None = None if status(at, response) == "closed" else response.reaction
    telling, told, heard = at.telling(), list[str](), at.told.get(response.record, 0)
    dice = SeededDice(telling.seed, response.record, heard)
    while outcome:
        told += at.scenario.paragraphs(outcome.text, at.state, telling)
        outcome = branch_taken(at, outcome, dice)
    return "\n".join(told), telling.reached | ({response.record: heard + 1} if dice.faces else {})
