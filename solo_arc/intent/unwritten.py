"""What a line means when it means nothing that an author wrote: the candidates that all others must beat."""

import re
from collections.abc import Iterator
from dataclasses import replace

from solo_arc.intent.candidates import Candidate, Gain
from solo_arc.intent.evidence import Evidence, LineInScene
from solo_arc.intent.reading import SkillGuess
from solo_arc.intent.referents import name_stems, sentences
from solo_arc.intent.subject_signs import NAMED, best_named
from solo_arc.intent.verb_phrase import noun_phrase
from solo_arc.lexicon.thesaurus import marks
from solo_arc.lexicon.word_groups import stems

OTHERWISE = -2.5
"""The log-odds of the second way to take an act: a side action for a try at the goal, and the reverse."""
PLAIN = 6.0
"""The log-odds of a reading that the form of the line settles."""
MOST_SENTENCES = 30
_TALKS_TO_ANOTHER = re.compile(
    r"(i )?(talk|speak|chat) (to|with) (?!(him|her|them|you|every\w+|some\w+|any\w+|people)\b)\w+( \w+)?$"
)
_SO_FAR = ("far", "already", "exactly", "actually")
_OPEN_FORMS = ("do", "say", "use", "take", "show", "name", "search")
_SURROUNDINGS = {
    "around",
    "round",
    "room",
    "here",
    "surroundings",
    "scene",
    "place",
    "area",
    "everything",
    "see",
    "closer",
    "again",
}
_GIVING_IN = re.compile(r"((i|we) )?(surrender( to .+)?|(yield|give (up|in))( to (him|her|them))?)")
_FLEES = re.compile(r"(?<!not )\b(flees|runs (away|off|for (it|the|his|her|their)\b)|turns tail)")
_RUNS_OVER = re.compile(r"\bruns? (him|her|it|them|the \w+) over\b")
_WHAT_IS = re.compile(
    r"(what|who|where) (is|are) (the |that |this |those )?(?!you|he\b|she\b|it\b)\w+( \w+)?$"
)
_BARGAINING = re.compile(
    r"\b(if (he|she|they|you) (will )?(lets?|helps?|gives?|opens?)|in (exchange|return) for)\b"
)
_GAINS: dict[str, Gain] = {"Pickpocketing": "steal", "Forgery": "forge"}


def unwritten(line: LineInScene) -> Iterator[Evidence]:
    """The likeliest has log-odds of 0."""
    moves, said = _in_a_fight(line), line.said
    first, *others = found = moves or _at_ease(line)
    goal = None if moves else line.situation.goal
    # Someone who is greeted answers, and is not described; nor is one thing, for a look at them all.
    settled = first.kind == "look_around" or bool(first.kind == "greet" and first.person)
    settled |= first.kind == "recall" and all(term.text in _SO_FAR for term in line.subject.terms)
    if not line.situation.foes and said.mood in ("act", "speech") and said.form in _OPEN_FORMS and said.plain:
        # Grammar misses many a plan and many a doubt, which the reranker may see.
        if goal and not any(each.kind == "goal" for each in found):
            others.append(_aimed(line, Candidate("goal", skills=_skills(line))))
        if said.sense.words[0] is not said.verb and not _names_the_hero(line):
            yield Evidence(Candidate("musing"), prior=OTHERWISE, passage="")
    for each in (first, *others):
        prior = PLAIN * settled if each is first else OTHERWISE
        yield Evidence(each, prior=prior, passage=goal if each.kind == "goal" else None)


def _names_the_hero(line: LineInScene) -> bool:
    """Third-person prose, such as "Bram picks the lock", tells of an act."""
    return not set(line.said.text.casefold().split()[:1]).isdisjoint(line.situation.hero.casefold().split())


def _at_ease(line: LineInScene) -> list[Candidate]:
    said = line.said
    if said.form in ("wait", "again", "inventory"):
        return [Candidate(said.form)]
    if said.mood in ("musing", "refusal") or not said.sense.words:
        return [Candidate("musing")]
    if said.form == "recall":
        return [Candidate("recall", words=noun_phrase(said, line.about))]
    if said.form == "look" and (looked := _look(line)):
        studies = _rolls(line) if line.reading.proposals and not said.idle else []
        unseen = looked.kind == "look_mention" and not looked.sentence
        pores = said.verb and said.verb.text not in ("look", "x", "l", "examine", "inspect", "check")
        return [*studies, looked] if unseen and pores else [looked, *studies]
    if said.mood == "question":
        if _WHAT_IS.match(said.plain) and not line.addressee and (mention := _mention(line)):
            return [mention]
        return [_talk(line) or _mention(line) or Candidate("musing")]
    if said.form == "name" and not line.reading.proposals and (mention := _mention(line)):
        return [mention]
    rolls = _rolls(line)
    plain = _talk(line) if said.mood == "speech" or said.form in ("show", "greet") else _handling(line)
    plain = plain or _aimed(line, Candidate("everyday", skills=_skills(line)))
    if not rolls:
        return [plain]
    situation = line.situation
    helps = (
        situation.goal
        or not situation.options
        or any(o.rolls or o.skill or o.fight for o in situation.options)
    )
    chats = said.form == "greet" or (
        plain.kind == "talk" and rolls[0].kind == "skill" and not said.sense.rolled
    )
    chats |= said.form == "use" and plain.kind == "use" and rolls[0].kind == "skill"
    return [plain, *rolls] if chats or not (helps or rolls[0].gain) else [*rolls, plain]


def _skills(line: LineInScene) -> tuple[SkillGuess, ...]:
    return line.reading.proposals or line.reading.otherwise


def _rolls(line: LineInScene) -> list[Candidate]:
    """The act as a try at the goal and as a side action, the likelier first."""
    reading, goal = line.reading, line.situation.goal
    skill = _aimed(line, Candidate("skill", skills=_skills(line)))
    skill = replace(skill, gain=_gain(line) if skill.words else None)
    planned = line.has_purpose or bool(_BARGAINING.search(line.said.plain))
    planned = planned or line.whole.against(goal or "").of_passage > 0.6
    for_the_loot = skill.gain == "steal" and not planned and not re.search(r"\b(get|take|steal)", goal or "")
    if goal and ((reading.at_goal and not for_the_loot) or (planned and line.said.form != "look")):
        return [replace(skill, kind="goal"), skill]
    if not (reading.proposals or skill.gain):
        return []
    return [skill, replace(skill, kind="goal")] if goal else [skill]


def _gain(line: LineInScene) -> Gain | None:
    """Whether the act would leave the hero holding something."""
    main, verbs = line.said.sense.rolled, {word.stem for word in line.said.sense.words if word.acts}
    if main and main.activity.name in _GAINS:
        return _GAINS[main.activity.name]
    if verbs & stems("stealing"):
        return "steal"
    of_something = main or re.search(r"\b(from|out of|with)\b", line.said.plain)
    crafts = (main and main.activity.family == "crafts") or (verbs & stems("make") and of_something)
    return "make" if crafts and not verbs & stems("fix") and line.said.has("a", "an", "some") else None


def _aimed(line: LineInScene, candidate: Candidate) -> Candidate:
    """With the person, thing and item that the act names, and the player's words for its object."""
    said, stage = line.said, line.stage
    person = line.addressee or stage.person_in(said.sense.words)
    thing, item = (best_named(line, [e for e in stage.referents if e.kind == k]) for k in ("thing", "item"))
    if thing and person and not any(word.stem in thing.stems - person.stems for word in said.sense.words):
        # Dilly is not Dilly's house.
        thing = None
    verb = said.sense.verb if said.sense.rolled else said.verb
    after = said.sense.words[said.sense.words.index(verb) + 1 :] if verb else ()
    owner = max((i for i, word in enumerate(after[:3]) if word.text in stage.names), default=-1)
    return replace(
        candidate,
        person=person.id if person and person.kind == "person" else None,
        topic=person.id if person and person.kind == "topic" else None,
        thing=thing.id if thing else None,
        item=item.id if item else None,
        words=noun_phrase(said, after[owner + 1 :]) or noun_phrase(said, after),
    )


def _look(line: LineInScene) -> Candidate | None:
    vague = all(word.text in _SURROUNDINGS or not word.meaningful for word in line.about)
    if vague and not any(map(line.stage.meant_by, line.about)):
        return Candidate("look_around")
    if mention := _mention(line):
        return mention
    said = line.said
    looks = [place for place, word in enumerate(said.sense.words) if word.stem in stems("looking")]
    after = [word for word in line.about if word in said.sense.words[looks[0] if looks else 0 :]]
    after = [word for word in after if word.stem not in stems("looking")]
    unseen = Candidate("look_mention", words=noun_phrase(said, after or line.about))
    return None if line.reading.proposals and not line.said.idle and line.reading.at_goal else unseen


def _mention(line: LineInScene) -> Candidate | None:
    """The sentence on the screen that best mentions what the line is about."""
    matcher, situation = line.subject, line.situation
    nouns = [i for i, term in enumerate(matcher.terms) if "n" in marks(term.stem) or not marks(term.stem)]
    shown = (*sentences(situation.scene), *sentences(situation.recent))[:MOST_SENTENCES]
    met = {sentence: matcher.against(sentence) for sentence in shown if nouns}
    fitting = [sentence for sentence, overlap in met.items() if overlap.by_word[nouns].max() >= NAMED + 0.1]
    if not fitting:
        return None
    sentence = max(fitting, key=lambda each: met[each].of_line)
    return Candidate("look_mention", words=noun_phrase(line.said, line.about), sentence=sentence)


def _talk(line: LineInScene) -> Candidate | None:
    """Words for someone with no reaction to them. Where people are only topics, `topic` is the hearer."""
    said, stage = line.said, line.stage
    hearer = line.addressee or next(iter(stage.people), None)
    if not line.addressee and said.form == "greet" and _TALKS_TO_ANOTHER.match(said.plain):
        return Candidate("talk", words=noun_phrase(said, line.about))
    if not hearer and (
        said.has("you", "your") or (said.verb and not said.verb.asked and said.form != "show")
    ):
        hearer = next((each for each in stage.referents if each.animate), None)
        if not hearer:
            return Candidate("talk", words=noun_phrase(said, line.about))
    if not hearer:
        return None
    greets = all(word.stem in stems("small_talk") or not word.meaningful for word in line.about)
    greets = said.form == "greet" or (greets and said.mood != "question")
    item = best_named(line, [each for each in stage.referents if each.kind == "item"])
    return Candidate(
        "greet" if greets and said.form != "show" else "talk",
        person=hearer.id if hearer.kind == "person" else None,
        topic=hearer.id if hearer.kind == "topic" else None,
        item=item.id if item and said.form == "show" else None,
        words="" if greets else noun_phrase(said, [word for word in line.about if word is not said.verb]),
    )


def _handling(line: LineInScene) -> Candidate | None:
    """Using what is carried, or reaching for what cannot be had."""
    aimed = _aimed(line, Candidate("use"))
    if line.said.form == "take" and (aimed.thing or not aimed.item):
        mention = _mention(line)
        head = line.subject.terms[0].stem if line.subject.terms else ""
        if aimed.thing or mention or "o" in marks(head):
            return replace(aimed, kind="cannot_take", sentence=mention.sentence if mention else "")
    return aimed if aimed.item else None


def _in_a_fight(line: LineInScene) -> list[Candidate]:
    """A move, with the foe and any prop; or nothing, for a line that is no move."""
    said, reading = line.said, line.reading
    if not line.situation.foes or said.idle or said.form in ("again", "inventory", "wait", "recall"):
        return []
    opening = " ".join(word.text for word in said.sense.words if word.clause == said.sense.words[0].clause)
    orders = said.called or (said.has("you", "your") and not said.has("i", "we"))
    if _GIVING_IN.fullmatch(opening) and (said.sense.words[0].text in ("i", "we") or not orders):
        return [Candidate("surrender")]
    move = "attack" if _RUNS_OVER.search(said.plain) else reading.move
    if said.form == "look" and move != "attack" and not said.sense.acts("tactics"):
        return []
    tactics = {each.activity.name for each in said.sense.acts("tactics")}
    if move == "flee" or (tactics == {"flee"} and move != "attack") or _FLEES.search(said.plain):
        return [Candidate("flee", skills=_skills(line))]
    aimed = replace(_aimed(line, Candidate("attack", skills=_skills(line))), foe=reading.foe, topic=None)
    # A thing counts only by its own name: "Hob" does not mean Hob's rake, nor "sword" a shovel.
    own = {word.stem for word in said.sense.words} - name_stems(" ".join(line.situation.foes.values()))
    things = [each for each in line.stage.referents if each.kind == "thing" and each.stems & own]
    aimed = replace(aimed, thing=thing.id if (thing := best_named(line, things)) else None)
    at_a_foe = len(own) < len({word.stem for word in said.sense.words}) or said.has("him", "her", "them")
    if not move and at_a_foe and said.mood == "act" and said.form in ("do", "use") and not aimed.thing:
        move = "attack"
    scenery = [each for each in line.stage.referents if each.kind == "topic" and not each.animate]
    scenery = [each for each in scenery if each.stems & own or not said.has("it")]
    if not aimed.thing and (prop := best_named(line, scenery)):
        aimed = replace(aimed, topic=prop.id)
    uses_prop = bool(aimed.thing or aimed.topic) and not _is_armed(line)
    speaks = said.mood == "speech" or bool(reading.foe and said.has("you", "your"))
    if not (move or uses_prop or _is_armed(line) or speaks):
        return []
    ways = [aimed, replace(aimed, kind="manoeuvre")]
    blow = move == "attack" if move else _is_armed(line)
    return ways if blow and not uses_prop and not speaks else ways[::-1]


def _is_armed(line: LineInScene) -> bool:
    """The line names a weapon, and does more with it than draw it or put it away."""
    said = line.said
    idles = said.verb and said.verb.stem in ("draw", "sheath", "drop", "lower", "put", "wipe", "clean")
    return not (idles and not line.reading.move) and any(w.stem in stems("weapon") for w in said.sense.words)
