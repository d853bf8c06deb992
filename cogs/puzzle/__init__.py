"""Puzzles: choosing one, playing it and the board."""
