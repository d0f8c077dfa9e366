"""The rules of Shadow Hunters (Jäger der Nacht). `turn.py` is the place to start reading."""
