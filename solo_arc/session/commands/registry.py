"""What a /command is, and finding the one that was typed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from solo_arc.engine.command import Command
from solo_arc.errors import Refused
from solo_arc.output_line import Line
from solo_arc.session.intended_action import Deed
from solo_arc.session.reply import Reply
from solo_arc.session.session_state import SessionState
from solo_arc.text import name_key, nearest, shorten

Handler = Callable[[SessionState, str], Command | Deed | Reply | list[Line]]
"""Given the words after the name: a command to play as a turn, or else something to show."""
Completer = Callable[[SessionState], Iterable[str]]

_SHORT = {
    "i": "inventory",
    "l": "look",
    "q": "quit",
    "exit": "quit",
    "?": "help",
    "h": "help",
    "hints": "hint",
    "x": "look",
    "stats": "sheet",
    "skills": "sheet",
    "oracle": "ask",
    "r": "roll",
    "npcs": "lists",
    "people": "lists",
    "places": "place",
    "factions": "faction",
    "damage": "hurt",
    "threads": "thread",
    "clocks": "clock",
    "tables": "table",
    "maneuver": "manoeuvre",
    "practise": "train",
    "practice": "train",
}
_BARE = {
    "help",
    "?",
    "quit",
    "exit",
    "undo",
    "redo",
    "look",
    "l",
    "inventory",
    "i",
    "sheet",
    "recap",
    "odds",
    "hint",
    "hints",
    "clues",
}


@dataclass(frozen=True, slots=True)
class Slash:
    """`usage` is what follows the name; without one, nothing may. `words` gives its completions."""

    name: str
    usage: str
    group: str
    help: str
    handler: Handler
    words: Completer | None = None


COMMANDS: dict[str, Slash] = {}


def slash(form: str, group: str, words: Completer | None = None) -> Callable[[Handler], Handler]:
    """Register a handler as "/name USAGE". Its docstring is its help."""

    def register(handler: Handler) -> Handler:
        name, _, usage = form.removeprefix("/").partition(" ")
        COMMANDS[name] = Slash(name, usage, group, " ".join((handler.__doc__ or "").split()), handler, words)
        return handler

    return register


def find(name: str) -> Slash:
    by_key = {name_key(known): command for known, command in COMMANDS.items()}
    if command := by_key.get(name_key(_SHORT.get(name.lower(), name))):
        return command
    begun = [known for known in COMMANDS if name and known.startswith(name.lower())]
    close = begun[0] if begun else nearest(name, COMMANDS, 0.5)
    hint = f"Did you mean /{close}?" if close else "/help lists the commands."
    raise Refused(f"There is no command /{shorten(name, 30)}. {hint}")


def run(session: SessionState, text: str) -> Command | Deed | Reply | list[Line]:
    name, _, rest = text.removeprefix("/").strip().partition(" ")
    command = find(name)
    if (rest and not command.usage) or (not rest and command.usage and not command.usage.startswith("[")):
        raise Refused(f"Type it as: /{command.name} {command.usage}".strip())
    return command.handler(session, rest)


def bare(text: str) -> str | None:
    """The command meant by a word such as "help", typed without its slash."""
    return f"/{text}" if text.lower() in _BARE else None


def skill_names(session: SessionState) -> list[str]:
    return [skill.name for skill in session.game.active.skills]
