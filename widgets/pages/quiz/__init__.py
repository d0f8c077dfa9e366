"""The quiz as a page."""
