"""Which of the scene's options a line may take, by its mood, and the evidence for each."""

from collections.abc import Iterator

from solo_arc.intent.candidates import Candidate
from solo_arc.intent.closeness import plain_words
from solo_arc.intent.evidence import Evidence, LineInScene
from solo_arc.intent.option_approach import OptionApproach, approach_of, opposed, skilled_acts
from solo_arc.intent.option_signs import OptionSigns, with_leads
from solo_arc.intent.phrase_scoring import PhraseScorer
from solo_arc.intent.reading import Listed
from solo_arc.intent.referents import name_stems
from solo_arc.intent.subject_signs import NAMED
from solo_arc.lexicon.word_groups import stems, words

MOST_OPTIONS = 30
CERTAIN = 12.0
"""Log-odds that settle the matter."""
AT_ODDS = -2.0
"""An option's log-odds when the line plainly does something else."""
UNSEEN = -1.5
"""What an unlisted option loses: the player has not read it, and must describe it."""


def option_evidence(line: LineInScene, scales: PhraseScorer) -> Iterator[Evidence]:
    """Each option that the line's mood allows, with its signs."""
    options = line.situation.options[:MOST_OPTIONS]
    approaches = [approach_of(option, scales) for option in options]
    way_on = _way_on(line, dict(zip(options, approaches, strict=True)))
    signs = OptionSigns(line, options)
    compared = with_leads([signs.of(*each) for each in zip(options, approaches, strict=True)])
    for option, approach, own in zip(options, approaches, compared, strict=True):
        candidate = Candidate("option", input=option.id, option=option.id)
        typed = _essence(line.said.text)
        if option is way_on or (typed and typed in map(_essence, (option.text, *option.also))):
            yield Evidence(candidate, prior=CERTAIN)
        elif _allows(line, approach):
            if _at_odds(line, option, approach) or _only_names_skill(line, option, approach, approaches):
                yield Evidence(candidate, prior=AT_ODDS)
            else:
                yield Evidence(candidate, own, UNSEEN * option.unlisted, signs.gist)


def _essence(text: str) -> list[str]:
    return [each for each in plain_words(text.replace("n't", " not")) if each not in _UNSAID]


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
        return approach.looks
    return approach.refuses if said.mood == "refusal" else True


def _at_odds(line: LineInScene, option: Listed, approach: OptionApproach) -> bool:
    """The line goes the other way, names nowhere to go, takes something else, or only talks of the deed."""
    said = line.said
    if opposed(line, approach):
        return True
    if said.form == "onward":
        return not approach.goes or said.plain in _RELEASING
    if _helps_itself(line, option, approach):
        return True
    if all(word.spoken for word in said.sense.words) and option.skill and not approach.speaks:
        return True
    return bool(option.fight and said.verb and said.verb.stem in ("threaten", "pretend", "wait"))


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
