"""How Dare is drawn."""
