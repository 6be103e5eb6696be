"""What the bots of every Village rule set look at: troops, distances, threats and stocks."""
