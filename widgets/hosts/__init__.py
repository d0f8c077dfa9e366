"""What carries a page to a browser."""
