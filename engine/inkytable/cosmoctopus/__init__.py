"""Cosmoctopus: its cards, state and rules."""
