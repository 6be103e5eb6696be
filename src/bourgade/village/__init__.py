"""The Village game: what the harbour, the Wild Beasts and the battle share."""
