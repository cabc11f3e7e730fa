"""Nd6 as used by the fan-made Arknights The Roleplaying Game (github.com/yuki-chr/akrpg)."""
