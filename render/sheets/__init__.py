"""Every picture other than a table's."""
