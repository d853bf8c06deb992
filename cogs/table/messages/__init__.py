"""What a table's messages say. They take views, and never a hand."""
