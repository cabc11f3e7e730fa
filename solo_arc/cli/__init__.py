"""The `solo-arc` command. A command imports what it needs as it runs, so that the others start quickly."""
