"""How large a scenario may be. Each limit is far above what the built-in scenarios use."""

MAX_BYTES = 512 * 1024
MAX_DEPTH = 40  # Tables and lists inside one another, with every list of effects written out.
MAX_VALUES = 30_000
MAX_TEXT = 200  # Letters in one key or value.
MAX_PROBLEMS = 200  # Listed in one report.

MAX_HEXES = 1000
MAX_RADIUS = 20  # Of the Princes' board: 1,261 hexes.
MAX_ROUNDS = 200
MAX_NUMBER = 999  # Any count, cost or score.
MAX_GAIN = 30  # Of one thing, from one card or answer.
MAX_ENTRIES = 48  # Kinds of card in a deck, hold cards, kinds of unit in a format 1 file.
MAX_SLOTS = 60
MAX_ORDERS = 30
MAX_PIECES = 12  # In one area.
MAX_UNITS = 48  # In one harbour army, on all sides of a beasts game, or on one side of a battle.
MAX_ROSTER = 240  # Slots in a battle, and kinds of unit in a format 2 file.
MAX_DICE = 6
MAX_RANK = 8  # Range, Celerity, Leap, Terror, and both values of Command.
MAX_EFFECTS = 1000  # In all of a script.
MAX_OPTIONS = 8  # Of one choice.
MAX_POINTS = 99  # Of one effect.
MAX_REACH = 20  # A Prince's movement points, and a banner's distance.
