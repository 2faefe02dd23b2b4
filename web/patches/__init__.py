"""All that leans on the insides of Pyodide, PyScript and Jinja. README.md lists it."""
