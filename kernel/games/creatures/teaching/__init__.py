"""Teaching Lost Creatures."""
