"""The load test: simulated players on the loopback stand-in, and the real bot in its own process."""
