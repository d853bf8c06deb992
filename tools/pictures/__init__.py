"""Scripts that build the fonts and the documentation's pictures."""
