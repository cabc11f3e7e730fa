"""A choice that asks the player for a word. Each word that could matter becomes an unlisted move of its own.

So the solver, the bots and `lint` know of a password as they do of any other move that is not on the list.
"""

from contextlib import suppress

from solo_arc.content.conditions import BadCondition, Expressions, Formula
from solo_arc.content.language.templates import Template
from solo_arc.content.scenario import file_index
from solo_arc.content.scenario.schema import Choice, Outcome, ScenarioFile, Scene
from solo_arc.text import name_key, one_line

LONGEST_WORD = 60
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


def known_words(file: ScenarioFile, expressions: Expressions, variable: str) -> list[str]:
    """The texts that a condition may hold this variable against: those in it, and its other variables'."""
    words, beside = list[str](), set[str]()
    for _, source in file_index.expressions(file):
        with suppress(BadCondition):
            if ("variable", variable) in (condition := expressions.compiled(source)).reads:
                words += condition.texts
                beside.update(name for what, name in condition.reads if what == "variable")
    for values in (file.vars, *(outcome.set for _, outcome in file_index.outcomes(file))):
        held = (value for name, value in values.items() if name in beside and name != variable)
        words += (each for each in held if isinstance(each, str) and not isinstance(each, Formula | Template))
    return [word for word in dict.fromkeys(words) if word == one_line(word) and 0 < len(word) <= LONGEST_WORD]


def with_answers(file: ScenarioFile, expressions: Expressions) -> ScenarioFile:
    words: dict[str, list[str]] = {}
    scenes: dict[str, Scene] = {}
    for name, scene in file.scenes.items():
        moves: dict[str, Choice] = {}
        for key, choice in scene.choices.items():
            if not choice.ask:
                continue
            if (into := choice.ask.into) not in words:
                words[into] = known_words(file, expressions, into)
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
