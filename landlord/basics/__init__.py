"""People, places, time and stored actors. Nothing here knows the game."""
