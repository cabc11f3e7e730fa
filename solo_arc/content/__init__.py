"""Scenarios, characters, settings and tables: their shapes, and reading them from files."""
