"""Keeps the French catalogues in step with the source."""
