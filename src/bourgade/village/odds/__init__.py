"""The exact odds of an attack, for the calculator, the table and the bots."""
