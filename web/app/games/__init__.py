"""A folder for each game, found by its `manifest.py`."""
