"""Two-handed endings with the cards face up: solving them exactly, and playing them as puzzles."""
