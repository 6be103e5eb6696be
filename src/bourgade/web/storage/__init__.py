"""The database of saved tables."""
