"""Tables: seats, turns, clocks, and substitutes for absent players."""
