"""Sessions: a game with its seats, its branches and the roles in which pages have joined it."""
