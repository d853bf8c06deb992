"""What a tournament's messages say."""
