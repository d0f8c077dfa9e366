"""The rules of Dare."""
