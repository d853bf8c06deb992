"""What every feature needs from Discord. It knows nothing of the game."""
