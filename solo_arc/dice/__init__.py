"""Dice: where faces come from, their exact odds, and dice notation."""
