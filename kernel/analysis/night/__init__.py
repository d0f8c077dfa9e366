"""Analysis of Shadow Hunters."""
