"""The odds of a single fight, exact or sampled."""
