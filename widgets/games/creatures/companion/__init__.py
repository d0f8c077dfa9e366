"""The companion's tasks for Lost Creatures."""
