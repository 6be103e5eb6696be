"""One checker for every game: seeded random play, with the engine's promises checked on the way.

`tools/check_games.py` makes long runs of it.
"""
