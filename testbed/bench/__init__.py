"""The load test: simulated players on the stand-in, and the real bot in its own process."""
