"""The bot that plays as a sensible beginner does."""
