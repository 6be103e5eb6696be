"""Work that would hold up the tables is done in other processes: bots, and slow jobs."""
