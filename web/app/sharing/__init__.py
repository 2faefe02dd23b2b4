"""Opening links, and making them."""
