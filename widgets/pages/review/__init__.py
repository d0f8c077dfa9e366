"""The review of a game: the chance to win, and the moments that mattered."""
