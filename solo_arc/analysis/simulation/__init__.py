"""Bots that play thousands of games, and what came of them."""
