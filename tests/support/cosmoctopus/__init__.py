"""Positions of Cosmoctopus, built in a line or two."""
