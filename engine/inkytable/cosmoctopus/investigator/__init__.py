"""The Investigator's cards, its forecast, and the companion for a real table."""
