"""The `inkytable` command. It may use libraries, and is not shipped to the browser."""
