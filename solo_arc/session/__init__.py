"""One turn, end to end: typed text, a command, the save, and the words."""
