"""The generator of format 1, frozen. It finishes the adventures of old saves, and replays old recordings.

Nothing here may change what it draws, nor may the tables, plots and obstacles of the bundled settings.
"""
