"""All that a player can ask of the game, for any front end."""
