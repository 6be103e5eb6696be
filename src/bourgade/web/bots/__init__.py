"""The processes in which the bots of live tables think."""
