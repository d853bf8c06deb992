"""Tournaments: entering them, showing them and looking over their results."""
