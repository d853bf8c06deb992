"""Keeps messages up to date, without ever holding up a move."""
