"""Asking the player for the word that a choice wants, and reading their answer."""

from solo_arc.engine.answering import GiveWord
from solo_arc.engine.command import Command
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.step import Position
from solo_arc.records import record
from solo_arc.session.reply import Question
from solo_arc.text import find_name


@record()
class AwaitingWord:
    """A choice that asks has been picked, and the player has yet to answer."""

    option: str
    actor: str


def awaited(at: Position, way: Command) -> AwaitingWord | None:
    """For a command that takes such a choice with no word."""
    if isinstance(way, Choose) and not isinstance(way, GiveWord) and way.choice(at).ask:
        return AwaitingWord(way.option, way.actor)
    return None


def question(at: Position, waiting: AwaitingWord) -> Question:
    choice = at.scene.choices[waiting.option]
    return Question((choice.ask and choice.ask.prompt) or f"{choice.text.rstrip('.:')}:", (), wants_word=True)


def answered_at_once(at: Position, text: str, numbered: list[str]) -> GiveWord | None:
    """ "name: Wren", or "2: Wren": a choice that asks, by its id or its place among the `numbered` ids."""
    head, colon, word = text.partition(":")
    asking = [name for name, choice in at.scene.choices.items() if choice.ask] if colon else []
    by_number = {str(number): name for number, name in enumerate(numbered, 1) if name in asking}
    name = by_number.get(head.strip()) or (head if head in asking else find_name(head, asking))
    return GiveWord(name, word=word.strip()) if name else None
