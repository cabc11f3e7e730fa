"""The generator: open-ended adventures, made a scene at a time from a setting."""
