"""Self-play training: `bourgade train`. It needs NumPy and SciPy, which playing does not."""
