"""The deck file: one spreadsheet with every card and starting hand. See docs/decks.md."""
