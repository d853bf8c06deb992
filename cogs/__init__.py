"""All that speaks Discord."""
