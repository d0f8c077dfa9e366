"""One package for each game: its board, its card faces and its own pages."""
