"""Following a game that is played with the real box."""
