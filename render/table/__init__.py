"""The table's picture, and its animations."""
