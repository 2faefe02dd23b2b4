"""Night of the Grand Octopus."""
