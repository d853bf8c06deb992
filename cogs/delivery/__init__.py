"""Keeps messages up to date with their tables, without ever holding up a move."""
