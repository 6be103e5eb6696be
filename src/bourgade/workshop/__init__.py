"""Tools for designers: simulation, statistics, reports and dice odds."""
