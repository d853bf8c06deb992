"""Duplicate tournaments: several tables that are all dealt the same cards."""
