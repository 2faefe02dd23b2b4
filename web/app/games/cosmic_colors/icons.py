"""Cosmic Colors' icons: for each, its name in the Game Icons set and its artist."""

ICONS = {
    "shape-0": ("round-star", "Delapouite"),
    "shape-1": ("moon", "Lorc"),
    "shape-2": ("ringed-planet", "Lorc"),
    "shape-3": ("rocket", "Lorc"),
    "shape-4": ("sun", "Lorc"),
    "wild": ("sparkles", "Delapouite"),
}
