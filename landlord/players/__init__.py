"""All that a player can ask, as plain calls that any front end can make."""
