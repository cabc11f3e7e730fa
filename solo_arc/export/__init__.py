"""Writing a saved game out, to be read or shared."""
