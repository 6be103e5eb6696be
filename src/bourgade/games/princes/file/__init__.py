"""Its scenario files."""
