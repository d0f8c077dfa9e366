"""The table: a game on screen, to play or to teach with."""
