"""The built site in Chromium, with real Pyodide."""
