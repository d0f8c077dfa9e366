"""Presenters: each turns what a role may see into a page, and knows no transport."""
