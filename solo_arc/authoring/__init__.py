"""Tools for authors: playtest scripts, reports, JSON Schema and a starter scenario."""
