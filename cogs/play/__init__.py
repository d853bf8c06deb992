"""What every game in play has: a panel, the card controls, `/hand`, `/cards` and `/leave`."""
