"""Cosmoctopus on the page."""
