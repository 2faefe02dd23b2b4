"""The ways to play, a module for each. See `app.session.mode`."""
