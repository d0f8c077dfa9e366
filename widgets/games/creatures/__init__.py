"""How Lost Creatures is drawn."""
