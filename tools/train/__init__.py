"""Training the Cosmoctopus bots by self-play. See docs/bots.md."""
