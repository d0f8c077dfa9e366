"""The notebooks that `huntkit lab` copies out for the user."""
