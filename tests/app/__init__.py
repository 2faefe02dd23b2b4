"""The page under CPython, with a stand-in for the browser."""
