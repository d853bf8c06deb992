"""The game's home on a server: `/admin channel` and its standing message."""
