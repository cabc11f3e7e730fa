"""Writing a plot's good turns: each is promised at one stop, done at another, and repaid in the showdown."""

from solo_arc.generation.plots.casting import Role, shuffled
from solo_arc.generation.plots.draft import IN_TIME, Draft, both
from solo_arc.generation.plots.sides import side_name
from solo_arc.generation.plots.topics import wordings
from solo_arc.text import capitalised

_OFFERS_OF_HELP = (
    *("can I help you", "can I do anything for you", "is there anything I can do", "do a favour"),
    *("do you need", "need a favour", "need a hand", "need any help"),
)


def choose_helpers(draft: Draft) -> list[Role]:
    """Those who have an errand. In a dispute, both sides have one."""
    truth = draft.truth
    willing = [each for each in shuffled(draft.sampler, draft.cast.others) if each is not truth.culprit]
    # Someone who has been met before may have had their one errand done.
    willing.sort(key=lambda r: (bool(r.known), r is draft.target or r.persona.child, r is not truth.lender))
    first_of_a_side = {draft.sides.get(role.id): role.id for role in reversed(willing)}.values()
    return sorted(willing, key=lambda role: role.id not in first_of_a_side)[: draft.shape.errands]


def write_errands(draft: Draft) -> None:
    """An errand's variable is 1 once it is promised, and 2 once it is done."""
    for number, role in enumerate(draft.helpers, 1):
        stops = [
            each.stop for each in draft.cast.others if each is not role and each.stop.leg == role.stop.leg
        ]
        errand, stop, state = role.persona.errand, draft.sampler.dice.pick(stops), f"errand_{number}"
        worth = f"a friend in {side_name(draft, draft.sides[role.id])}" if draft.sides else "help at the end"
        draft.file["vars"][state] = 0
        asked = role.says(errand.ask, place=stop.name)
        promised = {
            "text": f"{asked} You promise to see to it.",
            "set": {state: 1},
        }
        when = both(draft.present(role), f"{state} == 0", IN_TIME)
        choice = {
            "text": f"Offer to do {role.name} a good turn",
            "if": when,
            "also": list(_OFFERS_OF_HELP),
            "stakes": f"a promise, for {worth}",
            "then": promised,
        }
        draft.offer(role.stop.id, f"help_{role.id}", choice, "9")
        task = capitalised(role.words(errand.task, person=role.name, place=stop.name))
        done = {
            "text": f"{role.says(errand.done, place=stop.name)} {role.short} will stand by you for this.",
            "set": {state: 2},
        }
        draft.offer(
            stop.id,
            f"errand_for_{role.id}",
            {
                "text": task,
                "if": f"{state} == 1",
                "also": wordings(f"do {role.short}'s errand", "keep my promise", asked),
                "then": done,
            },
            "10",
        )
        draft.pending[stop.id].append(f"{state} == 1")
        draft.purposes[stop.id].append(f"go and {task[0].lower()}{task[1:]}")
        draft.remind(stop, f"{state} == 1", f"You promised {role.name} a good turn at {stop.name}.")
        memory = draft.words.slots["feat"]
        draft.remember("people", role.name, f"{state} == 1", True, standing="grudge", memory=memory)
        draft.remember("people", role.name, f"{state} == 2", True, standing="favour", memory=memory)
