"""What the Village scenarios share: rounds, orders, movement, combat and cards."""
