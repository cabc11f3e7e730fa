"""Building a fight for a GM: who takes part, and foes made to suit a chance."""
