"""A server's weekly tournament, which opens and starts by itself."""
