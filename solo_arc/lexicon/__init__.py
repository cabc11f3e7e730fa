"""What people do, and what it is called: a source of suggestions, never a master list."""
