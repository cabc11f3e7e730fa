"""What a plot's people say when the hero puts evidence to them."""

from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.draft import Draft, Keys
from solo_arc.generation.plots.sides import caught_out
from solo_arc.generation.plots.topics import add_topic, is_wary
from solo_arc.generation.plots.wording import knows

_CAUGHT_OUT = (
    '{Who} starts three answers. "You will not say that in front of everybody," is the fourth.',
    '"Anybody might," says {who}, a good deal too quickly, and has nothing to add.',
    "{Who} goes very still, and asks whether you mean to make something of it.",
)
_NOT_THEIRS = (
    '"Look at me," says {who}. "Is that the sort of thing that I leave behind?" It is not.',
    '{Who} turns right round, with arms out. "Find me any, and welcome." There is none.',
)
_LOOK_AT_THEM = (
    '"I should have a good look at each of the three," says {who}, "and see whom it fits."',
    '"That came off somebody," says {who}. "Look them over, when you meet them."',
)


def _to_their_face(draft: Draft, role: Role) -> Keys:
    """A lie gives way to its disproof, and to the trace of the truth. Nothing else changes a story."""
    truth, told = draft.truth, dict[str, object]()
    for lie in (each for each in truth.contradictions if each.liar is role):
        [said] = (each for each in truth.testimony if each.clue == lie.heard)
        insists: Keys = {"text": f"{role.short} brushes that aside, and has a story ready.\n{said.speech}"}
        insists = {"text": role.says(role.persona.wary)} if is_wary(said) else insists | {"learn": said.clue}
        cases = [
            {"if": knows(lie.clue), "text": lie.speech},
            {"if": knows(lie.heard)} | caught_out(draft, lie),
            insists,
        ]
        caught = {"cases": cases}
        told |= dict.fromkeys([lie.proof, *lie.other_proofs], caught)
    if role is truth.culprit:
        for way in truth.conclusions[0].ways:
            told.setdefault(way[0], draft.one_of(*_CAUGHT_OUT, who=role.short))
    return told


def write_challenges(draft: Draft, role: Role) -> None:
    """Only a suspect has an answer of their own about the culprit's trace."""
    truth, entry = draft.truth, draft.file["cast"][role.id]
    told = _to_their_face(draft, role)
    if (trace := truth.at_the_scene) and (culprit := truth.culprit):
        among = _CAUGHT_OUT if role is culprit else _NOT_THEIRS if role.id in truth.marks else _LOOK_AT_THEM
        answer = draft.one_of(*among, who=role.short)
        told |= {trace.clue: answer} if role.id in truth.marks else {}
        add_topic(
            entry["topics"],
            culprit.words(culprit.persona.trace).removeprefix("some "),
            {"if": knows(trace.clue), "text": answer},
        )
    if told:
        entry["told"] = told
