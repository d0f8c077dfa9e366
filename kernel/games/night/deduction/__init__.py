"""What one viewer can work out about who is who."""
