"""The Inky Realm: its tiles and its layouts."""
