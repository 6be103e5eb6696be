"""What every game shares: the Game and State contract, hexes and areas, dice."""
