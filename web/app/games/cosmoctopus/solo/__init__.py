"""The casebook, the daily twists and the feats, as the page shows them."""
