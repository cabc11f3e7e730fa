"""The odds of a fight, and foes built to a wanted chance."""
