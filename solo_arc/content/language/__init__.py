"""The parts of the story language that need no scenario: functions, dice, and text with braces in it."""
