"""Bots: a search over the rest of the turn, judged by how many turns are then left to go."""
