"""Plans: the runs of small steps that one gesture stands for, found on clones of the state."""
