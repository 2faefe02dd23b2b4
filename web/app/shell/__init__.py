"""The top of the page: its entry from PyScript, and the router."""
