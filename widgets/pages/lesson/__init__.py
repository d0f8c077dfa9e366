"""Lessons and courses as pages."""
