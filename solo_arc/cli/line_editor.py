"""Line editing at a terminal, with history and completion."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import DummyHistory, FileHistory
from prompt_toolkit.output import create_output
from prompt_toolkit.shortcuts import CompleteStyle

from solo_arc import filesystem

Completions = Callable[[str], Iterable[tuple[str, int, str]]]
"""For the text so far: each word that could follow, how many characters it replaces, and a note on it."""


class _Completer(Completer):
    def __init__(self, completions: Completions) -> None:
        self._completions = completions

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        for word, replaces, note in self._completions(document.text_before_cursor):
            yield Completion(word, -replaces, display_meta=note)


class _History(FileHistory):
    """A history that cannot be kept is no reason to stop playing."""

    def load_history_strings(self) -> list[str]:
        with suppress(OSError):
            return list(super().load_history_strings())
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            super().store_string(string)


class Editor:
    """A prompt with editing. It lists completions as a shell does, so no rows are kept blank for a menu."""

    def __init__(self) -> None:
        output = create_output()
        # Nothing is drawn below the line, so there is no need to ask the terminal where its cursor is.
        output.enable_cpr = False  # type: ignore[attr-defined]
        self._turns: PromptSession[str] = PromptSession(
            history=_History(filesystem.data_path("history")),
            complete_style=CompleteStyle.READLINE_LIKE,
            output=output,
        )
        self._questions: PromptSession[str] | None = None

    def ask(self, prompt: str, completions: Completions | None) -> str:
        if completions:
            return self._turns.prompt(prompt, completer=_Completer(completions))
        self._questions = self._questions or PromptSession(history=DummyHistory(), output=self._turns.output)
        return self._questions.prompt(prompt)
