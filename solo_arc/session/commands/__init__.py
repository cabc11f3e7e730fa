"""The /commands. Importing a module of them registers it; /help lists them in this order."""

from solo_arc.session.commands import (  # noqa: F401
    checks_and_fights,
    game_controls,
    hero_actions,
    information,
    narrator_style,
    notebook,
    oracle_and_dice,
    overrides,
)
from solo_arc.session.commands.registry import COMMANDS, bare, run

__all__ = ["COMMANDS", "bare", "run"]
