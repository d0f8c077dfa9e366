"""The bots of this game."""

BOTS = {}
