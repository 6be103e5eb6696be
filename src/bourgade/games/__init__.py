"""The rules of each game, one package to a game."""
