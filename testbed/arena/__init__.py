"""Matches between computer players, built in or outside."""
