"""What every game shares: the protocol, random numbers, history, undo and saves."""
