"""Exact odds of an attack, from dice notation or from an action that a game offers."""
