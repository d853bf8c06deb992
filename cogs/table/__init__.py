"""Tables: opening them, playing at them and showing them."""
