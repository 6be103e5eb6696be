"""Improves a map of the harbour or of the Wild Beasts by hill-climbing on its gauges."""
