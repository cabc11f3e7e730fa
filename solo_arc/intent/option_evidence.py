"""Which of the scene's options a line may take, by its mood, and the evidence for each."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

from solo_arc.intent.candidates import Candidate
from solo_arc.intent.closeness import plain_words
from solo_arc.intent.evidence import Evidence, LineInScene
from solo_arc.intent.option_approach import OptionApproach, approach_of, opposed, skilled_acts
from solo_arc.intent.option_signs import OptionSigns, with_leads
from solo_arc.intent.phrase_scoring import PhraseScorer
from solo_arc.intent.reading import Listed
from solo_arc.intent.referents import name_stems
from solo_arc.intent.subject_signs import NAMED
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.word_groups import stems, words

MOST_OPTIONS = 30
CERTAIN = 12.0
"""Log-odds that settle the matter."""
AT_ODDS = -2.0
"""An option's log-odds when the line plainly does something else."""
OTHER_SKILL = -3.5
UNMET, AKIN = 0.3, 0.65
TIED = 1.0
"""Those of each option, when several have every word of the line: "open the door"."""
UNSEEN = -1.5
"""What an unlisted option loses: the player has not read it, and must describe it."""


def option_evidence(line: LineInScene, scales: PhraseScorer) -> Iterator[Evidence]:
    """Each option that the line's mood allows, with its signs."""
    options = line.situation.options[:MOST_OPTIONS]
    approaches = [approach_of(option, scales) for option in options]
    way_on = _way_on(line, dict(zip(options, approaches, strict=True)))
    signs = OptionSigns(line, options)
    compared = with_leads([signs.of(*each) for each in zip(options, approaches, strict=True)])
    stems_typed = {term.stem for term in line.whole.terms}
    alike = [each for each in options if len(stems_typed) > 1 and stems_typed <= name_stems(each.text)]
    typed = _essences(line)
    for option, approach, own in zip(options, approaches, compared, strict=True):
        candidate = Candidate("option", input=option.id, option=option.id)
        if option is way_on or not typed.isdisjoint(map(_essence, (option.text, *option.also))):
            yield Evidence(candidate, prior=CERTAIN)
        elif _allows(line, approach):
            if _at_odds(line, option, approach) or _only_names_skill(line, option, approach, approaches):
                yield Evidence(candidate, prior=AT_ODDS)
            elif alike[1:] and option in alike:
                yield Evidence(candidate, prior=TIED)
            else:
                own["all_spoken"] = float(all(word.spoken for word in line.said.sense.words))
                own["unlisted"] = float(option.unlisted)
                own["refusal"] = float(line.said.mood == "refusal")
                prior = UNSEEN * option.unlisted + AT_ODDS * _on_another_object(line, approach, own)
                prior += OTHER_SKILL * _by_another_skill(line, option, own)
                yield Evidence(candidate, own, prior, _passage(option))


def _passage(option: Listed) -> str:
    """Its wordings, what it rolls and what comes of it."""
    wordings = "; ".join([option.text, *option.also[:2]])
    label = [each for each in (option.skill, "fight" * option.fight) if each]
    return f"{wordings} : {' '.join(label)} {option.outcome}"


@lru_cache(maxsize=4096)
def _essence(text: str) -> tuple[str, ...]:
    plain = plain_words(_INTENDING.sub("", text.replace("n't", " not"), count=1))
    return tuple(stem(each) for each in plain if each not in _UNSAID)


def _essences(line: LineInScene) -> set[tuple[str, ...]]:
    """The line as it stands, and without its opening "well" or the name of whoever it calls on."""
    called = "|".join(re.escape(word.text) for word in line.said.called)
    bare = re.sub(rf"\b({called})\b", "", line.said.text, flags=re.IGNORECASE)
    return {_essence(line.said.text), _essence(_OPENING.sub("", bare))} - {()}


_LOOKS_THAT_DO = ("see", "check", "watch")
"""These may be more than a look: "see the captain"."""
_INTENDING = re.compile(r"^\W*(ok\W+)?((i|we) )?((try|tries|want|wants) to|let['’]?s) ", re.IGNORECASE)
_OPENING = re.compile(r"^(\W*(ok|okay|yes|well|so|(all )?right|alright|fine|sure)\b)+\W*", re.IGNORECASE)
_RELEASING = ("let go", "let it go")
_UNSAID = frozenset({"the", "an", "my", "your", "myself", "yourself", "will", "please"})


def _allows(line: LineInScene, approach: OptionApproach) -> bool:
    """A question or a refusal takes only an option that says it, and a musing takes none."""
    said = line.said
    if said.form in ("again", "inventory", "recall") or said.mood == "musing":
        return False
    if said.mood == "question":
        return approach.asks or (approach.speaks and (said.has("you") or said.plain.startswith("ask")))
    if said.form == "look" and said.mood == "act" and sum(word.acts for word in said.sense.words) < 2:
        return approach.looks or bool(said.verb and said.verb.text in _LOOKS_THAT_DO)
    return approach.refuses if said.mood == "refusal" else True


def _at_odds(line: LineInScene, option: Listed, approach: OptionApproach) -> bool:
    """The line goes the other way, names nowhere to go, takes something else, only names a thing, or
    stops short of a fight.
    """
    said = line.said
    if opposed(line, approach):
        return True
    if said.form == "onward":
        return not approach.goes or said.plain in _RELEASING
    if _helps_itself(line, option, approach):
        return True
    if (
        said.form == "name"
        and option.skill
        and any(each.stems == name_stems(said.plain) for each in line.stage.referents)
    ):
        return True
    return bool(option.fight and said.verb and said.verb.stem in ("threaten", "pretend", "wait"))


def _on_another_object(line: LineInScene, approach: OptionApproach, signs: Mapping[str, float]) -> bool:
    """It is the option's own verb, on one thing that the option does not name: "search the river"."""
    verbs = name_stems(approach.verbs)
    same_verb = len(line.whole.terms) < 4 and any(term.stem in verbs for term in line.whole.terms)
    names_one = approach.texts.isdisjoint(words("them")) and not (signs["deed_is_all"] or signs["no_object"])
    return same_verb and names_one and signs["same_thing"] < UNMET


def _by_another_skill(line: LineInScene, option: Listed, signs: Mapping[str, float]) -> bool:
    """A few words for a skill that the option does not roll, on nothing that it names: "swim across"."""
    alike = max(signs["same_skill"], signs["same_verb"], signs["same_thing"])
    return bool(option.skill and line.said.sense.rolled) and len(line.whole.terms) < 3 and alike < AKIN


def _helps_itself(line: LineInScene, option: Listed, approach: OptionApproach) -> bool:
    """ "Take the ladder" may mean going up it, but not "take lamp". "Steal her purse" is no sneaking."""
    said, terms = line.said, line.whole.terms
    if said.verb and said.verb.stem in stems("stealing") and not said.has(*words("direction"), "past"):
        met = zip(terms, line.whole.against(f"{option.text} {option.id}").by_word, strict=True)
        named = any(closeness > NAMED and term.stem != said.verb.stem for term, closeness in met)
        return not named and set(skilled_acts(said.sense)).isdisjoint(approach.activities)
    by_way = any(term.stem in stems("route") | name_stems(approach.verbs) for term in terms)
    return said.form == "take" and approach.goes and len(terms) < 3 and not by_way


def _only_names_skill(
    line: LineInScene, option: Listed, approach: OptionApproach, approaches: list[OptionApproach]
) -> bool:
    """ "Persuade him" does not choose between two ways of talking to him."""
    terms = line.whole.terms
    if (
        len(terms) != 1
        or not (option.skill and approach.activities)
        or terms[0].stem in name_stems(option.text)
    ):
        return False
    families = [each.activities[0].family for each in approaches if each.activities]
    return (
        option.skill.casefold()[:5] == terms[0].text[:5] and families.count(approach.activities[0].family) > 1
    )


def _way_on(line: LineInScene, approaches: dict[Listed, OptionApproach]) -> Listed | None:
    """For "let's go" or "yes": the only option, the only way on, or the way just spoken of."""
    said, situation = line.said, line.situation
    shown = [option for option in approaches if not (option.unlisted or option.locked or option.fight)]
    alone = len(shown) == 1 and not any(option.fight for option in approaches)
    if said.plain and set(said.plain.split()) <= words("assenting"):
        return shown[0] if alone else None
    if said.form != "onward" or said.idle:
        return None
    ways = shown if alone and not situation.goal else [each for each in shown if approaches[each].goes]
    # "Go through the bins" is no way out.
    ways = [each for each in ways if alone or not (each.rolls and each.text.lower().startswith("go through"))]
    if said.plain in _RELEASING or any(opposed(line, approaches[each]) for each in ways):
        return None
    if len(ways) > 1 and not said.has("there", "in", "inside", "enter"):
        return _only([each for each in ways if "back" not in approaches[each].texts])
    for passage in (*situation.focus[:1], situation.recent) if len(ways) > 1 else ():
        spoken_of = name_stems(passage)
        if found := _only([each for each in ways if name_stems(approaches[each].things) & spoken_of]):
            return found
    return _only(ways)


def _only(options: list[Listed]) -> Listed | None:
    return options[0] if len(options) == 1 else None
