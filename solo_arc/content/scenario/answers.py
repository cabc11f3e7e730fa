"""A choice that asks the player for a word. Each word that could matter becomes an unlisted move of its own.

So the solver, the bots and `lint` know of a password as they do of any other move that is not on the list.
"""

from collections import defaultdict
from contextlib import suppress
from itertools import chain, islice

from solo_arc.content.conditions import BadCondition, Expressions, Formula
from solo_arc.content.language.templates import Template
from solo_arc.content.scenario import file_index
from solo_arc.content.scenario.schema import Choice, Outcome, ScenarioFile, Scene
from solo_arc.errors import Refused
from solo_arc.text import name_key, one_line

LONGEST_WORD = 60
MOST_WORDS = 50
ALL_ANSWERS = 20_000
ANY_OTHER = "something else"
"""The answer that stands for all those that no condition asks about."""


class AnswerChoice(Choice):
    """A choice that asks, with one `word` as its answer. Its id is what a player would type for both."""

    word: str
    record: str

    def spent_as(self, scene: str, name: str) -> str:
        return self.record


def answer_id(choice: str, word: str) -> str:
    return f"{choice}: {word}"


def word_key(word: str) -> str:
    """What two ways of typing a word share, whatever their case, spacing, quotes and full stop."""
    return name_key(word.strip(" \"'“”‘’.,!?"))


def _known_words(file: ScenarioFile, expressions: Expressions, asked: set[str]) -> dict[str, list[str]]:
    """For each variable, the texts that a condition may hold it against: its own, and other variables'."""
    held = defaultdict[str, dict[str, None]](dict)
    for values in (file.vars, *(outcome.set for _, outcome in file_index.outcomes(file))):
        for name, value in values.items():
            if isinstance(value, str) and not isinstance(value, Formula | Template):
                held[name][value] = None
    words: dict[str, dict[str, None]] = {name: {} for name in asked}
    for source in dict.fromkeys(source for _, source in file_index.expressions(file)):
        with suppress(BadCondition):
            condition = expressions.compiled(source)
            read = [name for what, name in condition.reads if what == "variable"]
            for name in asked.intersection(read):
                others = (word for other in read if other != name for word in held[other])
                found = filter(_can_be_typed, chain(condition.texts, others))
                words[name] |= dict.fromkeys(islice(found, MOST_WORDS + 1))
                if len(words[name]) > MOST_WORDS:
                    raise Refused(f'Conditions hold the answer "{name}" against at most {MOST_WORDS} words.')
    return {name: list(found) for name, found in words.items()}


def _can_be_typed(word: str) -> bool:
    return word == one_line(word) and 0 < len(word) <= LONGEST_WORD


def with_answers(file: ScenarioFile, expressions: Expressions) -> ScenarioFile:
    """Raises Refused past a limit."""
    asks = [
        choice.ask.into for scene in file.scenes.values() for choice in scene.choices.values() if choice.ask
    ]
    if not asks:
        return file
    words = _known_words(file, expressions, set(asks))
    if sum(len(words[name]) for name in asks) > ALL_ANSWERS:
        raise Refused(f"A scenario's questions have at most {ALL_ANSWERS:,} answers that count, in all.")
    scenes: dict[str, Scene] = {}
    for name, scene in file.scenes.items():
        moves: dict[str, Choice] = {}
        for key, choice in scene.choices.items():
            if not choice.ask:
                continue
            into = choice.ask.into
            for word in (*words[into], ANY_OTHER) if words[into] else ():
                moves[answer_id(key, word)] = AnswerChoice.model_construct(
                    text=answer_id(key, word),
                    when=choice.when,
                    once=choice.once,
                    unlisted=True,
                    then=Outcome.model_construct(set={into: word}, cases=(choice.then or Outcome(),)),
                    word=word,
                    record=choice.spent_as(name, key),
                )
        if moves:
            scenes[name] = scene.model_copy(update={"choices": scene.choices | moves})
    return file.model_copy(update={"scenes": file.scenes | scenes}) if scenes else file
