"""Writing a plot's ally: someone for whom a good turn was done, and who then comes along."""

from solo_arc.engine.own_companions import companion_sheet
from solo_arc.engine.party import MOST_MEMBERS
from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.draft import Draft, both
from solo_arc.generation.plots.wording import knows
from solo_arc.rules.schema import Concept

SPURNED = 3
"""The state of the errand of an ally who has walked out."""


def ally_of(draft: Draft) -> Role | None:
    """The first of those with an errand who is neither a child nor in danger of vanishing."""
    fit = (each for each in draft.helpers if not each.persona.child and each is not draft.target)
    return next(fit, None) if len(draft.given.heroes) < MOST_MEMBERS else None


def _write_what_they_know(draft: Draft, role: Role, along: str) -> None:
    """A companion needs no coaxing, and can be questioned on the road as well as at home."""
    at_home, leg = draft.scenes[role.stop.id]["choices"], role.stop.leg
    stops = [each.stop.id for each in draft.cast.everyone if each is not role and each.stop.leg == leg]
    if choice := at_home.get(name := f"confront_{role.id}"):
        draft.file["choices"][f"{name}_along"] = choice | {"if": both(along, choice["if"]), "in": stops}
        draft.guide |= {f"{stop}/{name}_along": draft.guide[f"{role.stop.id}/{name}"] for stop in stops}
    for said in (each for each in draft.truth.testimony if each.speaker is role):
        draft.file["triggers"][f"ally_{said.clue}"] = {
            "if": both(along, f"not {knows(said.clue)}"),
            "text": f"You take the chance to ask {role.short} {said.question}. {said.speech}",
            "learn": said.clue,
        }
    if role is draft.truth.lender:
        lent = f"{role.short} has brought something that may help."
        draft.file["triggers"]["ally_lends"] = {
            "if": both(along, 'not has("kit")'),
            "text": lent,
            "give": "kit",
        }


def write_ally(draft: Draft) -> None:
    """They join once their errand is done, and leave if the hero then accuses someone who is innocent."""
    if not (role := ally_of(draft)):
        return
    file, along, errand = draft.file, f'along("{role.id}")', f"errand_{draft.helpers.index(role) + 1}"
    trade = role.words(role.persona.role)
    rules, setting = draft.given.rules, draft.given.material.setting
    sheet = companion_sheet(rules, Concept(name=role.name), trade, setting, draft.sampler.dice)
    file["cast"][role.id] = rules.sheet_rules.write_for_cast(sheet) | file["cast"][role.id]
    insider = draft.insider
    wronged = f'(accused != "" and accused != "{insider.id}")' if insider else ""
    file["triggers"]["ally"] = {
        "if": both(f"{errand} == 2", wronged and f"not {wronged}"),
        "text": draft.one_of(
            "Word travels. Before long {person} is at your elbow, and means to see this through.",
            "{person} hears of it in no time, and comes to find you: one good turn deserves another.",
            "Shortly afterwards {person} arrives, dressed for a walk, and will not be sent home.",
            person=role.short,
        ),
        "join": role.id,
    }
    _write_what_they_know(draft, role, along)
    if wronged:
        file["triggers"]["ally_leaves"] = {
            "if": both(along, wronged),
            "text": f"{role.short} did not come along to see that done to an innocent, and tells you so.",
            "set": {errand: SPURNED},
            "leave": role.id,
        }
        feat = draft.words.slots["feat"]
        draft.remember("people", role.name, f"{errand} == {SPURNED}", True, standing="grudge", memory=feat)
