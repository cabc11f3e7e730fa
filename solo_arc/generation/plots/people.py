"""Writing a plot's people: how each looks and what they can be told, and the options for questioning them."""

from solo_arc.content.settings import ideas
from solo_arc.content.settings.story_schema import Persona
from solo_arc.content.settings.text_templates import sentence
from solo_arc.generation.plots.casting import Role, shuffled
from solo_arc.generation.plots.challenged import write_challenges
from solo_arc.generation.plots.difficulty import FAIR, OWN_WAY
from solo_arc.generation.plots.draft import IN_TIME, Draft, Keys, Stakes, both, knows, text_of
from solo_arc.generation.plots.topics import is_wary, topics_of
from solo_arc.generation.plots.wording import short_name, without_article
from solo_arc.text import capitalised, shorten
from solo_arc.world.entries import Person

LOSES_TIME: Keys = {"add": {"time": 1}}
_WHEREABOUTS = [
    "where were you",
    "where were you when it happened",
    "what is your alibi",
    "tell me your side",
]


def greeting_of(persona: Persona, known: Person | None) -> str:
    """Someone who has met the hero before brings up what happened, as its {feat}."""
    if known and known.standing and known.memory:
        return persona.thanks if known.standing == "favour" else persona.grudge
    return persona.greeting


def welcome(role: Role) -> str:
    return role.says(greeting_of(role.persona, role.known), feat=role.known.memory if role.known else "")


def write_antagonist(draft: Draft) -> None:
    """A sheet, and a face if they are not one of the suspects."""
    sampler, truth, name = draft.sampler, draft.truth, draft.words.slots["antagonist"]
    adversaries = draft.given.material.setting.adversaries
    if truth.culprit and truth.culprit.name == name:
        draft.antagonist = truth.culprit.id
        draft.file["cast"][draft.antagonist] = draft.sheet(ideas.person(sampler, "major", name).concept)
        return
    idea = ideas.antagonist(
        sampler, draft.job.adversary if draft.job.adversary in adversaries else "major", name
    )
    known = draft.given.world.named(Person, name)
    look = (
        known.about
        if known and known.about
        else f"{name} is {idea.role}. {sentence(idea.concept.blurb)}".strip()
    )
    draft.antagonist = draft.cast.new_id(short_name(name))
    draft.file["cast"][draft.antagonist] = draft.sheet(idea.concept) | {
        "also": [idea.role],
        "look": look,
        "greeting": f"{short_name(name)} {idea.manner}, and has nothing to say to you.",
        "shrugs": [f"{short_name(name)} has not come this far to answer questions."],
        "topics": {
            draft.words(hold.written.name): {
                "if": knows(hold.clue),
                "text": f"You can see that it is true. {truth.clues[hold.clue]}",
            }
            for hold in truth.holds
        },
    }
    draft.remember("people", name, about=look, fights_as=draft.job.adversary)


def write_person(draft: Draft, role: Role) -> None:
    """Their entry in the cast."""
    persona, truth = role.persona, draft.truth
    look: Keys = {"text": f"{role.says(persona.look)} {role.says(persona.mark)}"}
    if role.id in truth.marks:
        look = {"text": role.says(persona.look), "learn": truth.marks[role.id]}
        look["text"] = text_of([look["text"], (knows(look["learn"]), role.says(persona.mark))])
    trade = role.words(persona.role)
    entry = draft.file["cast"].get(role.id, {}) | {
        "name": role.name,
        "blurb": sentence(trade),
        "also": [without_article(trade)],
        "pronoun": persona.pronoun,
        **({"if": "step_2 != 3"} if role is draft.target else {}),
        "look": look,
        "greeting": welcome(role),
        "shrugs": [role.says(each) for each in persona.shrugs],
        "topics": topics_of(draft, role),
    }
    draft.file["cast"][role.id] = entry
    write_challenges(draft, role)
    about = f"{role.name}, {trade}. {role.says(persona.look)} Last seen at {role.stop.name}."
    draft.remember("people", role.name, f'at == "{role.stop.id}"', about=about, source=role.source)


def _coax(draft: Draft, role: Role, name: str, when: str, success: Keys, gain: str) -> None:
    """It can be tried for as long as there is time, as written or in the player's own way."""
    coax = role.persona.coax
    check = draft.fitter.checks(
        [draft.way(coax.skill or "Persuasion", coax.difficulty, coax.aptitude)], FAIR
    )[0]
    choice = draft.attempt(
        coax, check, Stakes(success, LOSES_TIME, gain, "threat +1"), role.words, person=role.short
    )
    when = both(draft.present(role), when, IN_TIME)
    also = [f"win {role.short} over", f"get {role.short} to talk"]
    draft.offer(role.stop.id, name, {"text": "", "if": when, "also": also} | choice, "7 - 7 * (time > 6)")
    own_way = {"goal": f"win {role.short} over", **draft.fitter.own_way(OWN_WAY), "if": when}
    outcomes = {"stakes": choice["stakes"], "success": success, "failure": LOSES_TIME}
    draft.scenes[role.stop.id].setdefault("improvise", own_way | outcomes)


def question_person(draft: Draft, role: Role) -> None:
    """The listed options at their stop: to hear them, and to put a lie to them."""
    truth, here, present = draft.truth, role.stop.id, draft.present(role)
    for number, said in enumerate(each for each in truth.testimony if each.speaker is role):
        name, unheard = f"ask_{role.id}{'_again' * number}", f"not {knows(said.clue)}"
        heard = {"text": said.speech, "learn": [said.clue]}
        if said.clue.endswith("_alibi"):
            heard["learn"] = [said.clue, truth.marks[role.id]]
        if is_wary(said):
            _coax(draft, role, name, unheard, heard, f"word on {said.subject}")
        else:
            also = [shorten(each, 100) for each in said.also]
            also += _WHEREABOUTS * said.clue.endswith("_alibi")
            choice = {
                "text": f"Ask {role.name} {said.question}",
                "if": both(present, unheard),
                "also": also,
                "then": heard,
            }
            draft.offer(here, name, choice, "10")
    for lie in (each for each in truth.contradictions if each.liar is role):
        ready = both(present, knows(lie.heard, lie.proof), f"not {knows(lie.clue)}")
        choice = {"text": lie.label, "if": ready, "then": {"text": lie.speech, "learn": lie.clue}}
        draft.offer(here, f"confront_{role.id}", choice, "10")
        draft.pending[here].append(ready)
        draft.reminders.append((ready, f"You have something to put to {role.name}."))
        draft.remember(
            "people", role.name, knows(lie.clue), True, standing="grudge", memory=draft.words.slots["feat"]
        )
    if role is truth.lender:
        lent = {"text": f"{role.short} has something that may help, and lends it.", "give": "kit"}
        _coax(draft, role, f"ask_{role.id}", 'not has("kit")', lent, "something useful")


def write_errands(draft: Draft) -> None:
    """A good turn is promised at one stop, done at another, and repaid in the showdown."""
    truth, pick = draft.truth, draft.sampler.dice.pick
    willing = [each for each in shuffled(draft.sampler, draft.cast.others) if each is not truth.culprit]
    # Someone who has been met before may have had their one errand done.
    willing.sort(key=lambda r: (bool(r.known), r is draft.target or r.persona.child, r is not truth.lender))
    for role in willing[: draft.shape.errands]:
        stops = [
            each.stop for each in draft.cast.others if each is not role and each.stop.leg == role.stop.leg
        ]
        errand, stop, state = role.persona.errand, pick(stops), f"errand_{len(draft.helpers) + 1}"
        draft.helpers.append(role)
        draft.file["vars"][state] = 0
        promised = {
            "text": f"{role.says(errand.ask, place=stop.name)} You promise to see to it.",
            "set": {state: 1},
        }
        when = both(draft.present(role), f"{state} == 0", IN_TIME)
        choice = {
            "text": f"Offer to do {role.name} a good turn",
            "if": when,
            "also": ["can I help you", "can I do anything for you", "do you need anything", "do a favour"],
            "stakes": "a promise, for help at the end",
            "then": promised,
        }
        draft.offer(role.stop.id, f"help_{role.id}", choice, "9")
        task = capitalised(role.words(errand.task, person=role.name, place=stop.name))
        done = {
            "text": f"{role.says(errand.done, place=stop.name)} {role.short} will stand by you for this.",
            "set": {state: 2},
        }
        draft.offer(
            stop.id, f"errand_for_{role.id}", {"text": task, "if": f"{state} == 1", "then": done}, "10"
        )
        draft.pending[stop.id].append(f"{state} == 1")
        draft.purposes[stop.id].append(f"go and {task[0].lower()}{task[1:]}")
        draft.reminders.append((f"{state} == 1", f"You promised {role.name} a good turn at {stop.name}."))
        memory = draft.words.slots["feat"]
        draft.remember("people", role.name, f"{state} == 1", True, standing="grudge", memory=memory)
        draft.remember("people", role.name, f"{state} == 2", True, standing="favour", memory=memory)
