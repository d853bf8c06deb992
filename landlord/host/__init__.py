"""Tables: seats, turns, clocks, and stand-ins for absent players."""
