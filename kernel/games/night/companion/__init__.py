"""Following a game that is played with the real box, from the few notes that one player takes."""
