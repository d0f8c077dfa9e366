"""Internal: the rules and all that is worked out from them. Knows nothing of Jupyter or drawing."""
