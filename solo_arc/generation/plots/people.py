"""Writing a plot's people: how each looks and what they can be told, and the options for questioning them."""

from solo_arc.content.settings import ideas
from solo_arc.content.settings.story_schema import Persona
from solo_arc.content.settings.text_templates import sentence
from solo_arc.generation.plots.ally import ally_of
from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.challenged import write_challenges
from solo_arc.generation.plots.difficulty import FAIR, OWN_WAY
from solo_arc.generation.plots.draft import IN_TIME, Draft, Keys, Stakes, both, text_of
from solo_arc.generation.plots.motive import WHY, owning_up
from solo_arc.generation.plots.sides import caught_out, side_name, vouched_for
from solo_arc.generation.plots.topics import add_topic, is_wary, topics_of, wordings
from solo_arc.generation.plots.truth import Contradiction, Testimony
from solo_arc.generation.plots.wording import knows, short_name, without_article
from solo_arc.text import shorten
from solo_arc.world.entries import Person

LOSES_TIME: Keys = {"add": {"time": 1}}
_WORN_DOWN = (
    "{Who} can see that you are not going away.",
    "This time you say less, and {who} fills the silence.",
    "It is easier, in the end, for {who} to give in.",
)
_UNMOVED = (
    "{Who} has had time to think, and thinks the same.",
    "You are very patient. So is {who}.",
    "It takes longer than before, and ends in the same place.",
)
_WHEREABOUTS = [
    "where were you",
    "what were you doing",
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
    add_topic(draft.file["cast"][draft.antagonist]["topics"], "the reason", owning_up(draft), *WHY)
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
        **({"if": stays} if (stays := draft.stays(role)) else {}),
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
    """It is tried once as written.

    Then it can be tried again, or in the player's own way, while there is time.
    """
    coax, tried = role.persona.coax, f"{name}_tried"
    [check] = draft.fitter.checks(
        [draft.way(coax.skill or "Persuasion", coax.difficulty, coax.aptitude)], FAIR
    )
    failure = LOSES_TIME | {"set": {tried: True}}
    stakes = Stakes(success, failure, gain, "threat +1")
    choice = draft.attempt(coax, check, stakes, role.words, person=role.short)
    when, appeal = both(draft.present(role), when, IN_TIME), "7 - 7 * (time > 6)"
    also = [f"win {role.short} over", f"get {role.short} to talk"]
    draft.file["vars"][tried] = False
    draft.offer(
        role.stop.id, name, {"text": "", "if": both(when, f"not {tried}"), "also": also} | choice, appeal
    )
    again = {
        "text": f"Try {role.name} again, more patiently",
        "if": both(when, tried),
        "also": also,
        "stakes": f"{gain} · or else threat +1",
        "check": check,
        "success": success | {"text": text_of(draft.one_of(*_WORN_DOWN, who=role.short), success["text"])},
        "failure": LOSES_TIME | {"text": draft.in_turn(*_UNMOVED, who=role.short)},
    }
    draft.offer(role.stop.id, f"{name}_once_more", again, appeal)
    own_way = {"goal": f"win {role.short} over", **draft.fitter.own_way(OWN_WAY), "if": when}
    outcomes = {"stakes": again["stakes"], "success": success, "failure": LOSES_TIME}
    draft.scenes[role.stop.id].setdefault("improvise", own_way | outcomes)


def _hear(draft: Draft, said: Testimony, name: str) -> None:
    """Someone wary must be won over, unless a friend on their side of a dispute has vouched for the hero."""
    role, is_alibi, unheard = said.speaker, said.clue.endswith("_alibi"), f"not {knows(said.clue)}"
    heard = {"text": said.speech, "learn": [said.clue, *[draft.truth.marks.get(role.id)] * is_alibi]}
    vouched = vouched_for(draft, role) * is_wary(said)
    if is_wary(said):
        _coax(
            draft, role, name, both(unheard, vouched and f"not {vouched}"), heard, f"word on {said.subject}"
        )
        # An ally tells it on the way, as soon as they have joined.
        on_their_side = [each for each in draft.helpers if vouched_for(draft, each) == vouched]
        if not vouched or on_their_side == [role] == [ally_of(draft)]:
            return
        spoken_for = f"{role.short} has heard that you are a friend, and that makes a difference."
        name, heard = f"{name}_as_a_friend", heard | {"text": text_of(spoken_for, said.speech)}
    choice = {
        "text": f"Ask {role.name} {said.question}",
        "if": both(draft.present(role), unheard, vouched),
        "also": [*(shorten(each, 100) for each in said.also), *_WHEREABOUTS * is_alibi],
        "then": heard,
    }
    draft.offer(role.stop.id, name, choice, "10")


def _confront(draft: Draft, lie: Contradiction) -> None:
    role, vouched = lie.liar, vouched_for(draft, lie.liar)
    proved = " or ".join(map(knows, (lie.proof, *lie.other_proofs)))
    ready = both(draft.present(role), knows(lie.heard), f"({proved})", f"not {knows(lie.clue)}")
    label = f"{{{knows(lie.proof)}: {lie.label}|Confront {role.name} with what you have found}}"
    stakes, wise = "", vouched and f"({vouched} or slips == 0)"
    if vouched:
        side = side_name(draft, draft.sides[role.id])
        stakes = f"{{{vouched}: your friend will keep the peace|{draft.risk}, with no friend in {side}}}"
    choice = {
        "text": label if lie.other_proofs else lie.label,
        "if": ready,
        "stakes": stakes,
        "then": caught_out(draft, lie),
    }
    choice["also"] = wordings(
        f"confront {role.short}",
        f"tell {role.short}: {draft.truth.clues[lie.proof]}",
        "you lied to me",
        "why did you lie",
    )
    draft.offer(role.stop.id, f"confront_{role.id}", choice, f"10 * {wise}" if wise else "10")
    draft.pending[role.stop.id].append(both(ready, wise))
    draft.remind(role.stop, ready, f"You have something to put to {role.name}.")
    feat = draft.words.slots["feat"]
    draft.remember("people", role.name, knows(lie.clue), True, standing="grudge", memory=feat)


def question_person(draft: Draft, role: Role) -> None:
    """The listed options at their stop: to hear them, and to put a lie to them."""
    truth = draft.truth
    for number, said in enumerate(each for each in truth.testimony if each.speaker is role):
        _hear(draft, said, f"ask_{role.id}{'_again' * number}")
    for lie in (each for each in truth.contradictions if each.liar is role):
        _confront(draft, lie)
    if role is truth.lender:
        lent = {"text": f"{role.short} has something that may help, and lends it.", "give": "kit"}
        _coax(draft, role, f"ask_{role.id}", 'not has("kit")', lent, "something useful")
