"""The rules of Hunters of the Lost Creatures. `round.py` is the place to start reading."""
