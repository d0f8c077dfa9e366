"""The files that people write and keep: scenarios, saved games and editions."""
