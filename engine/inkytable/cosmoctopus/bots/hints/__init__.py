"""Hints and the review: what a planned line leads to, and what it prevents."""
