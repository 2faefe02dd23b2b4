"""Makes the tables in engine/inkytable/content. See docs/solo.md."""
