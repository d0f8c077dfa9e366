"""What every game shares: steps, the match that drives them, events, views and errors."""
