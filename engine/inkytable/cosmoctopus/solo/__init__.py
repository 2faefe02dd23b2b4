"""What the casebook, the puzzles and the daily deal add to the game. All of it is our own."""
