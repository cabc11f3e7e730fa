"""The exact chance of each ending, under best and under random play."""
