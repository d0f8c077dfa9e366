"""What one viewer can work out about the piles."""
