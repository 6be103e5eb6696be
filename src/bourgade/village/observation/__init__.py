"""The blocks of an observation that the Village rule sets share."""
