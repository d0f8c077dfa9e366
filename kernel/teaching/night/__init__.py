"""Teaching Shadow Hunters."""
