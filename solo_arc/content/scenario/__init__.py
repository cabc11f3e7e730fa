"""Scenarios: the file, what can be wrong with it, and the loaded form that the engine plays."""
