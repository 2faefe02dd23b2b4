"""`inkytable sim`: plays many games between bots, and reports on them."""
