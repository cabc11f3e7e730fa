"""What in the scene an act is aimed at: its goal, or a foe."""

from collections.abc import Iterable, Mapping, Set
from functools import cache, lru_cache
from itertools import pairwise

from solo_arc.intent.phrase_matching import PLAIN, REFLEX, TACTIC
from solo_arc.intent.phrase_scoring import PhraseScorer, Sense
from solo_arc.intent.reading import Manner, Move, Situation
from solo_arc.intent.sentence import content
from solo_arc.lexicon.activities import DATA, entries
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.word_groups import like, stems, words

_FINDING_OUT = ("senses", "lore")
_ORDINALS = {"first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "last": -1, "other": 1}


@lru_cache(maxsize=512)
def stems_of(text: str) -> frozenset[str]:
    return frozenset(content(text))


def local_words(situation: Situation) -> frozenset[str]:
    """The stems of everything on the screen and the sheet."""
    texts = [
        situation.scene,
        situation.goal or "",
        *(option.text for option in situation.options),
        *situation.topics,
        *situation.foes.values(),
        *situation.items,
        *(each.name for each in situation.people),
        *(topic for each in situation.people for topic in each.topics),
        *(each.name for each in situation.things),
        *situation.clues.values(),
        *(each.name for each in situation.carried),
        *(skill.name for skill in situation.skills),
    ]
    return frozenset().union(*map(stems_of, texts))


def widened(meaning: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(like, meaning))


@cache
def _means() -> list[tuple[frozenset[str], frozenset[str]]]:
    """The words that mark a kind of goal, and the families and activities that go at it."""
    return [
        (frozenset(map(stem, heading.split())), frozenset(map(str.strip, body.split(","))))
        for heading, body in entries(DATA / "goals.txt")
    ]


def at_goal(sense: Sense, situation: Situation, scales: PhraseScorer, manner: Manner, rolls: bool) -> bool:
    """Whether the act would reach the goal, where a side action would only help towards it."""
    if not situation.goal or situation.foes:
        return False
    goal = scales.weigh(situation.goal, stems_of(situation.goal))
    marks = {word.stem for word in goal.words}
    said = {word.stem for word in sense.words if not word.denied}
    ways = widened(marks & stems("way")) & said
    shared = widened(goal.meaning - stems("common")) & sense.meaning
    means = frozenset().union(*(fit for kind, fit in _means() if kind & marks))
    if not rolls:
        if manner == "do":
            return _plainly_tries(sense, goal, ways, shared)
        return manner != "look" and _pleads(
            sense, manner, shared, "social" in means or _talk_may_do(situation, scales)
        )
    if not sense.rolled:
        return bool(ways or shared)
    activity = sense.rolled.activity
    fits = activity.family in means or activity.name in means
    if goal.rolled and (activity is goal.rolled.activity or activity.family == goal.rolled.activity.family):
        fits = True
    if activity.family in _FINDING_OUT or _is_to_find_out(sense):
        return (fits and "senses" in means) or (activity.name in means and not _is_to_find_out(sense))
    if fits or _states_purpose(sense, shared):
        return not (sense.verb and sense.verb.stem == "hide" and marks.isdisjoint(stems("unseen")))
    travels = not marks.isdisjoint(stems("passage"))
    # A goal of no known kind is open to any deed.
    return not means or bool(ways - {"in", "up", "down"}) or len(shared) > travels


def _plainly_tries(sense: Sense, goal: Sense, ways: Set[str], shared: Set[str]) -> bool:
    """With no skilled verb: going the goal's way, doing its own verb, or handling what it is about."""
    verbs = {word.stem for word in sense.words if word.acts}
    if any(
        word.stem in stems("ceasing") and then.text.endswith("ing") for word, then in pairwise(sense.words)
    ):
        return False
    aim = next((word.stem for word in goal.words if word.acts), "")
    if like(aim) & verbs and (aim not in stems("loose") or len(shared) > 1):
        return True
    if verbs & stems("going") and (shared or len(sense.meaning) < 4):
        passes = any(
            word.text in words("passage") and then.text not in ("to", "my")
            for word, then in pairwise([*sense.words, *sense.words[-1:]])
        )
        if ways or (passes and any(word.text in words("passage") for word in goal.words)):
            return True
    things = [word.stem for word in goal.words if word.meaningful and not word.acts]
    things = [thing for thing in things if thing not in stems("stative")]
    named = bool(things) and (things[0] in shared or things[-1] in shared)
    placed = any(word.text in ("in", "into") for word in sense.words) and named
    return bool(verbs & stems("handling")) and (placed or (named and things[0] in shared))


def _talk_may_do(situation: Situation, scales: PhraseScorer) -> bool:
    skills = (scales.catalogue.nearest(option.skill) for option in situation.options if option.skill)
    return any(skill and skill.family == "social" for skill in skills)


def _pleads(sense: Sense, manner: Manner, shared: Set[str], by_talk: bool) -> bool:
    """Where talk can reach the goal, words to the one it names are an attempt, unless they are small talk."""
    if not by_talk or any(word.stem in stems("small_talk") for word in sense.words):
        return False
    return len(shared - stems("loose")) > (manner == "ask")


def _is_to_find_out(sense: Sense) -> bool:
    """ "I climb a tree to look around" is scouting."""
    pairs = pairwise(sense.words)
    return any(word.text == "to" and then.acts and then.stem in stems("glancing") for word, then in pairs)


def _states_purpose(sense: Sense, shared: Set[str]) -> bool:
    start = next((i for i, word in enumerate(sense.words) if word.text in ("to", "so")), len(sense.words))
    return any(word.stem in shared for word in sense.words[start:])


def move(sense: Sense, situation: Situation, rolls: bool) -> Move | None:
    """A blow is an attack, and any other deed in a fight a manoeuvre."""
    tactics = {each.activity.name: each.score for each in sense.acts(TACTIC)}
    main = sense.rolled
    blow = max((each.score for each in sense.acts("combat")), default=0.0)
    rivals = [each.score for each in sense.ranked if each.act and each.activity.family != PLAIN]
    if not blow and tactics.get("flee", 0) >= max(rivals, default=1) - 0.3:
        return "flee"
    if "manoeuvre" in tactics and tactics["manoeuvre"] >= blow - 0.75:
        return "manoeuvre"
    if blow or "attack" in tactics:
        return "attack"
    if not rolls:
        return None
    if main is None or (
        main.activity.family not in (REFLEX, "social") and main.activity.name == situation.attack
    ):
        aimed = _named_foe(sense, situation.foes) or any(word.text in words("them") for word in sense.words)
        return "attack" if aimed or main else "manoeuvre"
    return "manoeuvre"


def foe(sense: Sense, situation: Situation) -> str | None:
    """The foe who is named, or else the one last spoken of, or else the only one."""
    only = list(situation.foes) if len(situation.foes) == 1 else []
    implied = (each for each in (*situation.focus, *only) if each in situation.foes)
    return _named_foe(sense, situation.foes) or next(implied, None)


def _named_foe(sense: Sense, foes: Mapping[str, str]) -> str | None:
    said = [word for word in sense.words if not word.denied]
    verb = sense.verb
    scores = dict.fromkeys(foes, 0.0)
    for key, name in foes.items():
        own = stems_of(name) | stems_of(key)
        for word in said:
            weight = 2 if verb and word.clause == verb.clause else 1
            scores[key] += weight * (1 if word.stem in own else 0.5 if like(word.stem) & own else 0)
            scores[key] += word.text.isdigit() and word.text in name.split()
    best = [key for key, score in scores.items() if score == max(scores.values())]
    place = next((_ORDINALS[word.text] for word in said if word.text in _ORDINALS), None)
    if place is not None and place < len(best):
        return best[place]
    # "Hob" is all of one name, and only half of "Lesser Hob".
    unsaid = {key: len(stems_of(foes[key]) - sense.meaning) for key in best}
    return min(best, key=unsaid.__getitem__) if scores[best[0]] else None
