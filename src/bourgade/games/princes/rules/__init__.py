"""The Queen and her Princes: the blank map (X1 to X9) and the game that carries it (Q1 to Q6)."""
