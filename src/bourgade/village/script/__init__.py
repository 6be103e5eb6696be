"""The scenario language: moments, conditions and effects, played as hooks of the core rules."""
