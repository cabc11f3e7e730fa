"""The people, places, things and clues of a game, each with an id."""
