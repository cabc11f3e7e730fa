"""Understanding what a player types, with no model."""
