"""Live tables: who sits where, what each page may send, and what it is told."""
