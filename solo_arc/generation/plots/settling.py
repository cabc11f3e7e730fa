"""Settling a plot's truth from its seed: giving each of the cast a part, and hiding the finds."""

from solo_arc.content.settings.drawing import Sampler
from solo_arc.content.settings.story_schema import Case, Find, Riddle, Whodunit
from solo_arc.content.settings.text_templates import sentence
from solo_arc.generation.plots.casting import Cast, Role, shuffled
from solo_arc.generation.plots.shapes import SHAPES
from solo_arc.generation.plots.truth import (
    GIVEN_AWAY,
    HEARSAY,
    PROOF,
    Candidate,
    Conclusion,
    Contradiction,
    Exhibit,
    Hold,
    Testimony,
    Truth,
)
from solo_arc.generation.plots.wording import Wording, as_known
from solo_arc.text import listed


class _Settler:
    """Clues are named for where they come from, so that no id says which are true."""

    def __init__(self, case: Case, cast: Cast, sampler: Sampler, words: Wording) -> None:
        self.case, self.cast, self.sampler, self.words = case, cast, sampler, words
        self.truth = Truth()
        self.free = shuffled(sampler, [role.stop for role in cast.others])
        # The obstacle at a place that was in an earlier plot may have been got past already.
        self.guarded = {stop.id for stop in sorted(self.free, key=lambda stop: bool(stop.known))[:3]}

    def clue(self, name: str, text: str) -> str:
        self.truth.clues[name] = self.words.shortened(sentence(text))
        return name

    def hide(self, find: Find, leg: int | None, away_from: Role | None = None, **slots: str) -> str:
        """Put a find at a free site on this leg, or with no leg at the case's own scene."""
        stop = self.cast.patron.stop
        if leg is not None:
            fitting = [each for each in self.free if each.leg == leg]
            stop = next((each for each in fitting if not away_from or each is not away_from.stop), fitting[0])
            self.free = [each for each in self.free if each is not stop]
        clue = self.clue(f"found_at_{stop.id}", self.words(find.note, **slots))
        self.truth.exhibits.append(
            Exhibit(stop, self.words(find.object, **slots), clue, stop.id in self.guarded)
        )
        return clue

    def testify(self, speaker: Role, about: Riddle | Whodunit, speech: str, note: str, wary: bool) -> str:
        number = sum(each.speaker is speaker for each in self.truth.testimony)
        clue = self.clue(f"{speaker.id}_says{'_too' * number}", note)
        also, subject = (self.words(about.ask), "what did you see"), self.words(about.subject)
        self.truth.testimony.append(Testimony(speaker, subject, f"about {subject}", also, speech, clue, wary))
        return clue

    def catch(
        self, liar: Role, heard: str, proof: str, label: str, speech: str, note: str, why: str = ""
    ) -> str:
        clue = self.clue(f"{liar.id}_pressed", note)
        self.truth.contradictions.append(Contradiction(liar, heard, proof, label, speech, clue, why))
        return clue

    def alibis(self, who: Whodunit, suspects: list[Role]) -> dict[str, tuple[str, str]]:
        """Each suspect's clue, and what they claim to have been doing."""
        words, when, claims = self.words, self.words(who.when), {}
        for role, alibi in zip(suspects, shuffled(self.sampler, list(who.alibis)), strict=True):
            clue = self.clue(f"{role.id}_alibi", f"{role.name} claims to have been {words(alibi.was)} {when}")
            also = ("alibi", f"where were you {when}", "did you do it")
            pronoun = role.persona.pronoun
            question = f"where {pronoun} {'were' if pronoun == 'they' else 'was'} {when}"
            said = Testimony(role, words(who.subject), question, also, words(alibi.says), clue)
            self.truth.testimony.append(said)
            mark = role.says(role.persona.mark)
            self.truth.marks[role.id] = self.clue(
                f"{role.id}_look", f"{role.name}: {mark[0].lower()}{mark[1:]}"
            )
            claims[role.id] = clue, words(alibi.was)
        return claims

    def whodunit(self, who: Whodunit, culprit: Role, liar: Role, honest: Role, witness: Role) -> None:
        words, truth, home = self.words, self.truth, self.cast.patron.stop
        names = {"culprit": culprit.name, "liar": liar.name, "witness": witness.name}
        suspects = [
            role for role in self.cast.others if any(role is each for each in (culprit, liar, honest))
        ]
        claims = self.alibis(who, suspects)
        trace = self.clue("trace", words(who.trace.note, trace=culprit.words(culprit.persona.trace)))
        truth.at_the_scene = Exhibit(home, words(who.trace.object), trace)
        wary = not self.sampler.one_in(3)
        seen = self.testify(witness, who, words(who.witness, **names), words(who.sighting, **names), wary)
        heard, was = claims[culprit.id]
        label, note = (
            f"Tell {culprit.name} what {witness.name} saw",
            f"{culprit.name} was not {was}, and cannot explain what {witness.name} saw",
        )
        cornered = self.catch(culprit, heard, seen, label, words(who.cornered, **names), note)
        proof = self.hide(who.disproof, 0, liar, **names)
        label = f"Confront {liar.name} with {as_known(truth.exhibits[-1].object)}"
        why = f"{liar.name} was not {claims[liar.id][1]}, and lied {words(who.reason)}."
        admitted = self.catch(
            liar,
            claims[liar.id][0],
            proof,
            label,
            words(who.confession, **names),
            words(who.admission, **names),
            why,
        )
        weights: dict[str, dict[tuple[str, ...], int]] = {
            culprit.id: {
                (trace, truth.marks[culprit.id]): PROOF,
                (seen,): HEARSAY,
                (cornered,): PROOF,
                (admitted,): PROOF,
            },
            liar.id: {(proof,): HEARSAY, (admitted,): -PROOF},
        }
        candidates = tuple(
            Candidate(r.id, r.name, f"Accuse {r.name}", weights.get(r.id, {})) for r in suspects
        )
        each_of = [f"{role.name} ({role.words(role.persona.role)})" for role in suspects]
        ask = words(who.ask)
        listing = self.clue("suspects", f"The suspects are {listed(each_of)}")
        truth.culprit = culprit
        truth.conclusions.append(
            Conclusion(
                who,
                ask,
                words(who.subject),
                words(who.intro),
                listing,
                candidates,
                next(each for each in candidates if each.id == culprit.id),
                f"{ask} It was {culprit.name}.",
                ((trace, truth.marks[culprit.id]), (seen,), (admitted,)),
                (witness,),
            )
        )

    def riddle(self, riddle: Riddle, witness: Role, liar: Role) -> None:
        words, truth, leg = self.words, self.truth, witness.stop.leg
        right, wrong, _ = shuffled(self.sampler, list(riddle.answers))
        names = {
            "witness": witness.name,
            "liar": liar.name,
            "answer": words(right.name),
            "wrong": words(wrong.name),
        }
        claim, false = words(riddle.claim, **names), words(riddle.claim, answer=names["wrong"])
        wary = self.sampler.one_in(2)
        told = self.testify(
            witness, riddle, words(riddle.witness, **names), f"{witness.name} says that {claim}", wary
        )
        lie = self.testify(
            liar, riddle, words(riddle.lie, **names), f"{liar.name} says that {false}", not wary
        )
        proof = self.hide(riddle.disproof, leg, liar, **names)
        label = f"Confront {liar.name} with {as_known(truth.exhibits[-1].object)}"
        reason = words(riddle.reason)
        note, why = (
            f"{liar.name} lied, {reason}, and admits that {claim}",
            f"{liar.name} lied about {names['wrong']}, {reason}.",
        )
        admitted = self.catch(liar, lie, proof, label, words(riddle.confession, **names), note, why)
        trace = self.hide(right.trace, leg)
        truth.contradictions[-1] = truth.contradictions[-1]._replace(other_proofs=(trace,))
        weights: dict[str, dict[tuple[str, ...], int]] = {
            right.name: {(told,): HEARSAY, (trace,): PROOF, (admitted,): PROOF},
            wrong.name: {(lie,): HEARSAY, (proof,): -PROOF},
        }
        candidates = tuple(
            Candidate(
                self.cast.new_id(words(each.name)),
                words(each.name),
                words(each.choose),
                weights.get(each.name, {}),
            )
            for each in riddle.answers
        )
        signs = " ".join(words.sentence(each.about) for each in riddle.answers)
        listing = self.clue(
            f"choices_{len(truth.conclusions) + 1}",
            f"{words(riddle.ask)} {signs}",
        )
        truth.conclusions.append(
            Conclusion(
                riddle,
                words(riddle.ask),
                words(riddle.subject),
                words(riddle.intro),
                listing,
                candidates,
                candidates[riddle.answers.index(right)],
                sentence(claim),
                ((trace,), (told,), (admitted,)),
                (witness, liar),
            )
        )


def _let_the_insider_tell(truth: Truth, words: Wording) -> None:
    """It is a fourth way to where the victim is."""
    who, where = truth.conclusions
    assert isinstance(who.written, Whodunit)
    why = words.sentence(who.written.why or "", culprit=who.truth.name)
    assert isinstance(where.written, Riddle)
    claim = words(where.written.claim, answer=where.truth.name)
    told = f"{who.truth.name} has confessed, and says that {claim}."
    truth.clues[GIVEN_AWAY] = words.shortened(f"{told} {why}".strip())
    where.truth.weights[GIVEN_AWAY,] = PROOF
    truth.conclusions[1] = where._replace(ways=(*where.ways, (GIVEN_AWAY,)))


def _casting_order(role: Role) -> tuple[int, bool, bool]:
    """The last parts are honest witnesses, which go to a child and then to a friend."""
    return role.stop.leg, role.persona.child, bool(role.known and role.known.standing == "favour")


def settle_truth(case: Case, cast: Cast, sampler: Sampler, words: Wording) -> Truth:
    """Give each of the cast a part, and hide the finds. A hidden antagonist's name is now among the slots."""
    settler, rules = _Settler(case, cast, sampler, words), SHAPES[case.shape]
    parts, truth = sorted(shuffled(sampler, cast.others), key=_casting_order), settler.truth
    if case.who:
        culprit, liar, honest, other, witness = parts
        if rules.accusation == "decisive":
            words.slots["antagonist"] = culprit.name
        settler.whodunit(case.who, culprit, liar, honest, witness)
        pairs = (honest, other), (other, honest), (other, honest), (liar, other)
        settler.riddle(case.questions[0], *sampler.dice.pick(pairs))
        truth.confidant = other
        if rules.accusation == "optional":
            _let_the_insider_tell(truth, words)
    else:
        settler.riddle(case.questions[0], parts[0], parts[1])
        settler.riddle(case.questions[1], parts[4], parts[3])
        truth.lender = parts[2]
        truth.confidant = sampler.dice.pick([each for each in parts[2:] if not each.persona.child])
    motive, means = sampler.dice.pick(case.motives), sampler.dice.pick(case.means)
    unnamed = {"antagonist": "the culprit"} if rules.accusation == "decisive" else {}
    truth.holds = [
        Hold(each, settler.hide(each, leg, None, **unnamed)) for each, leg in ((motive, 0), (means, None))
    ]
    kit = words(case.kit.name)
    truth.exhibits += (Exhibit(stop, kit, "", stop.id in settler.guarded) for stop in settler.free)
    return truth
