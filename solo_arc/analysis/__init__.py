"""Testing a scenario: scripts, lint, bots and exact odds."""
