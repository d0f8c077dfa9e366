"""Analysis of Lost Creatures."""
