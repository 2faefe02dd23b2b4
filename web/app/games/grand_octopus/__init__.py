"""Night of the Grand Octopus on the page."""
