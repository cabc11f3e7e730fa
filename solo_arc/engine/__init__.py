"""The pure core: state, the commands that may change it, and what a player may see of it."""
