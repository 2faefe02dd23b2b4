"""For owners of the box: decks of their own, and the companion for the real table."""
