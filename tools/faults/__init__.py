"""The fault run: hands are played while things break, and then the books are checked."""
