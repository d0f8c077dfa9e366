"""A class: pupils, the rooms in which they play, and the store that keeps both. No network."""
