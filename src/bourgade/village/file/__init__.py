"""The parts of a scenario file that the Village rule sets share, and their checks."""
