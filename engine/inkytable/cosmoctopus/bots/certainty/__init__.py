"""Sure wins and sure losses, by a search of every line with blanks for the hidden cards."""
