"""The /commands. Importing a module of them registers it; /help lists them in this order."""

from solo_arc.play.commands import asking, calling, deeds, keeping, looking, ruling, table, wishes  # noqa: F401
from solo_arc.play.commands.registry import COMMANDS, bare, run

__all__ = ["COMMANDS", "bare", "run"]
