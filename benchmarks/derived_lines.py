"""Training lines that writers avoid as too dull: an option in its own words, and its verb on
another object.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random

from labelled_lines import Case

from solo_arc.intent.reading import Listed
from solo_arc.intent.referents import name_stems
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.thesaurus import marks

OTHER_VERBS = (
    "burn", "break", "kick", "paint", "lick", "pat", "polish", "sniff", "sell", "hug", "bite", "wash",
    "bury", "hide", "tap", "count", "kiss", "measure", "smash", "stroke", "shake", "eat", "wipe",
    "decorate", "sketch", "attack", "tickle", "mend", "poke",
)  # fmt: skip
VAGUE = (
    "go", "ask", "tell", "try", "take", "let", "say", "leave", "put", "get", "make", "give", "have", "keep",
    "do", "be", "see", "look", "walk", "turn", "come", "use", "stay", "wait",
)  # fmt: skip
"""Options that start so are told apart by their other words."""
OPENINGS = ("", "", "", "I ", "I ", "i ", "I try to ", "let's ", "ok, ", "I'll ", "I want to ", "try to ")
A_SCREEN = 2
_THING = re.compile(r"\b[Tt]he ([a-z]{3,})\b(?= (?:is|and|of|in|on|to|with|at|for)\b|[.,]|$)")


def _things(text: str) -> list[str]:
    return sorted({word for word in _THING.findall(text) if "n" in marks(stem(word))})


def _near_misses(cases: Sequence[Case], chance: Random) -> Iterator[str]:
    """Each has an option's verb or its object, but not both."""
    screen = cases[0].situation
    meant = [case.text for case in cases if case.group == "option"]
    used = name_stems(" ".join([*meant, *(f"{each.text} {each.outcome}" for each in screen.options)]))
    spare = [each for each in _things(screen.scene) if stem(each) not in used]
    spare += (
        name
        for name in re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", screen.scene)
        if stem(name.lower()) not in used
    )
    verbs = [each.text.split()[0].lower() for each in screen.options if not each.fight]
    verbs = [each for each in verbs if each.isalpha() and "v" in marks(stem(each)) and each not in VAGUE]
    things = [thing for each in screen.options if not each.fight for thing in _things(each.text)]
    for _ in range(A_SCREEN):
        if verbs and spare:
            thing = chance.choice(spare)
            yield f"{chance.choice(verbs)} {'the ' * thing.islower()}{thing}"
        if things and stem(verb := chance.choice(OTHER_VERBS)) not in used:
            yield f"{verb} the {chance.choice(things)}"


def _restated(option: Listed, others: Sequence[Listed], chance: Random) -> str | None:
    """Its words, or enough of them to tell it from the others."""
    whole = option.text.rstrip(".").replace("your", "my")
    first, *rest = whole.split()
    if not first.isalpha() or "v" not in marks(stem(first.lower())):
        return None
    clause = re.split(r",| and | before | while | until ", whole)[0]
    forms = [whole, clause, clause, re.sub(r" (the|an?|my)\b", "", clause), " ".join([first, *rest[:3]])]
    forms += (f"{first} the {thing}" for thing in _things(" ".join([first, *rest[:3]])))
    text = chance.choice(forms).lower()
    text = re.sub(r"( (the|an?|my|to|of|and|for|with|that|at))+$", "", text.rstrip(","))
    return None if any(name_stems(text) <= name_stems(each.text) for each in others) else text


def derived_lines(cases: Sequence[Case]) -> list[Case]:
    """For the screens of these lines, half of which lose their outcomes. A near miss may go at the goal."""
    chance, found = Random(0), []
    for name, group in groupby(cases, lambda case: case.screen):
        screen = (own := list(group))[0].situation
        if chance.random() < 0.5:
            screen = replace(screen, options=tuple(replace(each, outcome="") for each in screen.options))
        for text in dict.fromkeys(_near_misses(own, chance)):
            found.append(Case(name, chance.choice(OPENINGS) + text, "other", "other", screen, ["goal"]))
        for option in screen.options:
            if text := _restated(option, [each for each in screen.options if each is not option], chance):
                found.append(Case(name, chance.choice(OPENINGS) + text, "option", option.id, screen))
    return found
