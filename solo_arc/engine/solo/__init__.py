"""The player's own hand: what a solo player decides and rolls for themselves, in any game."""
