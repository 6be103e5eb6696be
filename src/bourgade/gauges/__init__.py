"""What a report counts. Each rule set says so in its `report.py`, with these types."""
