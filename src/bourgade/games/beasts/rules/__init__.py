"""Villagers and their herds against the Griffin and the Cockatrice (W1 to W19)."""
