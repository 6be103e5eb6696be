"""Four villages race to fill the holds of a ship (A1 to A35)."""
