"""Builds the audio in data/sounds. See docs/sound.md."""
