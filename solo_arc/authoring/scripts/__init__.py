"""Playtest scripts: reading, running, recording and reporting on them."""
