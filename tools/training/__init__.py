"""Trains the AI's networks from scratch by self-play: `python -m tools.training`."""
