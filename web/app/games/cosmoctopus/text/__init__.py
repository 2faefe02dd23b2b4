"""Cosmoctopus in words and icons."""
