"""What any Discord bot of this kind needs. It knows no game."""
