"""The battle: the core rules, and whatever a scenario scripts (B1 to B5)."""
