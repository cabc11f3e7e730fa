"""What an activity asks of a person, in words that belong to no ruleset.

The lexicon and the settings speak in aptitudes, and each ruleset says which of its stats serves for each.
"""

from typing import Literal, get_args

Aptitude = Literal[
    "strength",
    "endurance",
    "finesse",
    "agility",
    "knowledge",
    "reasoning",
    "perception",
    "will",
    "presence",
    "empathy",
]
APTITUDES: tuple[Aptitude, ...] = get_args(Aptitude)
