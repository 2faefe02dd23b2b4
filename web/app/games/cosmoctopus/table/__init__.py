"""Cosmoctopus's table: what it shows, and what gestures on it do."""
