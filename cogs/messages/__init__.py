"""What each message says and shows. Layouts take views, and never a hand."""
