"""What every game with cards shares: one path for a click, and the controls that lay cards."""
