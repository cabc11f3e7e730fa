"""The /commands. Importing a module of them registers it; /help lists them in this order."""

from solo_arc.session.commands import (  # noqa: F401
    check_commands,
    game_controls,
    hero_actions,
    information,
    list_commands,
    narrator_style,
    notebook_commands,
    oracle_commands,
    override_commands,
    party_commands,
    tracker_commands,
    writing_commands,
)
from solo_arc.session.commands.registry import COMMANDS, bare, run

__all__ = ["COMMANDS", "bare", "run"]
