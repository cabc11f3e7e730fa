"""A campaign on disk: one SQLite file, with a row for every turn."""
