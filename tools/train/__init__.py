"""Training the Cosmoctopus bots by self-play. See docs/dev/bots.md."""
