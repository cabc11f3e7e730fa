"""Lint: what is wrong with a scenario, from its names and from a search of its states."""

BUDGET = 20_000
