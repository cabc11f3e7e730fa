"""Narrators put words to what the rules have decided. They never decide anything."""
