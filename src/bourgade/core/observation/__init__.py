"""The means to turn what a seat sees into numbers. Each rule set's `observation` uses them.

The full observation is read from a view, in Python. The compact one is written from the state, by
compiled code. docs/observations.md lists the blocks of both.
"""
