"""What a puzzle's messages say."""
