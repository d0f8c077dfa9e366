"""The companion's tasks for Shadow Hunters."""
