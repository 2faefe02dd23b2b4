"""The cards: what they cost, what they do, and how their files say so."""
