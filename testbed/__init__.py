"""Ways to try the bot and its AI without Discord: the playground, the bench and the arena."""
