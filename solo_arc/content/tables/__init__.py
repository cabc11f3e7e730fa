"""The user's own random tables: reading them from files, keeping them, and rolling on them."""
