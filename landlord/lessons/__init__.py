"""The hands that teach the game."""
