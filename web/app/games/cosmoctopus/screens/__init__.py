"""Cosmoctopus's own screens, other than the table and the box."""
