"""How Shadow Hunters is drawn."""
