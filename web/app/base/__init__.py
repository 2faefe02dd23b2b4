"""What every part of the page uses: screens, intents, translation and rendering."""
